// The rows, and the filters over them. A row is an index into the columns that data.py writes.

const data = JSON.parse(document.getElementById("data").textContent);
const { texts, columns } = data;
const FILTERS = ["q", "topic", "probe", "verdict", "finding", "change"];
const SEARCHED = ["input", "expected", "actual", "probe", "finding", "verdict"];

const byId = (id) => document.getElementById(id);
const field = (name, row) => texts[columns[name][row]];
const topicOf = (probe) => probe.split(".")[0];
const number = (count) => count.toLocaleString("en-US");
const clip = (text, limit) => (text.length > limit ? `${text.slice(0, limit - 1)}…` : text);
const passes = (row) => data.passing.includes(field("verdict", row));
const fails = (row) => data.defects.includes(field("verdict", row));

const VERDICT_GROUPS = new Map([
  ["failing", fails],
  ["unexplained", (row) => fails(row) && !field("finding", row)],
  ["unjudged", (row) => !fails(row) && !passes(row)],
]);

// Strings become text nodes, so nothing in a row is ever read as markup.
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// Every word must occur. Case counts only in a word with a capital, since CM7 is not Cm7.
let lowerTexts;
function wordTest(word) {
  lowerTexts ??= texts.map((text) => text.toLowerCase());
  const hits = (word === word.toLowerCase() ? lowerTexts : texts).map((text) => text.includes(word));
  const searched = SEARCHED.map((name) => columns[name]);
  return (row) => searched.some((column) => hits[column[row]]);
}

function matchingRows(filters) {
  const equal = (name) => (row) => field(name, row) === filters[name];
  const tests = ["probe", "finding", "change"].filter((name) => filters[name]).map(equal);
  if (filters.topic) tests.push((row) => field("probe", row).startsWith(`${filters.topic}.`));
  if (filters.verdict) tests.push(VERDICT_GROUPS.get(filters.verdict) ?? equal("verdict"));
  if (filters.cell) tests.push((row) => columns.cell[row] === Number(filters.cell));
  const query = (filters.q ?? "").trim();
  tests.push(...query.split(/\s+/).filter(Boolean).map(wordTest));
  // Cases that only the baseline has are shown as changes, never as this run's.
  const end = filters.change ? columns.probe.length : data.count;
  const exact = [];
  const others = [];
  for (let row = 0; row < end; row++) {
    if (tests.every((test) => test(row))) (field("input", row) === query ? exact : others).push(row);
  }
  return exact.concat(others);
}
