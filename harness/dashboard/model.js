// The rows and findings. A row is an index into the columns that data.py writes.

const data = JSON.parse(document.getElementById("data").textContent);
const { texts, columns } = data;
const findings = new Map(data.findings.map((finding) => [finding.name, finding]));

const byId = (id) => document.getElementById(id);
const field = (name, row) => texts[columns[name][row] ?? 0];
const probeOf = (row) => data.probes[field("probe", row)];
const findingOf = (row) => findings.get(field("finding", row));
const questionOf = (row) => field("words", row) || field("input", row);
const topicOf = (probe) => probe.split(".")[0];
const fileName = (path) => path.split("/").slice(path.endsWith(".md") ? -2 : -1).join("/");
const number = (count) => count.toLocaleString("en-US");
const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const clip = (text, limit) => (text.length > limit ? `${text.slice(0, limit - 1)}…` : text);
const fails = (row) => data.defects.includes(field("verdict", row));
const classOf = (verdict) => verdict.split(" ").at(-1);

// Strings become text nodes, so nothing in a row is ever read as markup.
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const link = (href, ...children) => element("a", { href }, ...children);
const linkTo = (view, ...children) => link(`#${new URLSearchParams(view)}`, ...children);

function verdictLabel(verdict) {
  const mark = element("span", { class: `mark ${classOf(verdict)}`, "aria-hidden": true }, data.marks[verdict]);
  return element("span", { title: data.meanings[verdict] }, mark, ` ${verdict}`);
}

// Of [term, ...parts]; a term whose first part is empty is left out.
function factList(facts) {
  const entry = ([term, ...parts]) => [element("dt", {}, term), element("dd", {}, ...parts)];
  return element("dl", {}, ...facts.filter(([, first]) => first).flatMap(entry));
}
