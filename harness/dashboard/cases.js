// The table of cases: one page of the rows that match the filters.

const PAGE_SIZE = 50;
const CELL_CHARACTERS = 160;
const form = byId("filters");
let matches = [];
let pageStart = 0;

function fillFilters() {
  const probes = Object.keys(data.probes).sort();
  const choices = {
    topic: [...new Set(probes.map(topicOf))],
    probe: probes,
    verdict: [...VERDICT_GROUPS.keys(), ...Object.keys(data.marks)],
    finding: Object.keys(data.findings).sort(),
    change: [...new Set(columns.change)].map((index) => texts[index]).filter(Boolean),
  };
  for (const [name, values] of Object.entries(choices)) {
    form.elements[name].append(new Option("any", ""), ...values.map((value) => new Option(value)));
  }
}

function showCases(filters) {
  for (const name of FILTERS) {
    const value = filters[name] ?? "";
    if (form.elements[name].value !== value) form.elements[name].value = value;
  }
  matches = matchingRows(filters);
  showPage(0);
  if (matches.length === 1) byId("rows").querySelector("button").click();
}

function showPage(start) {
  if (start < 0 || (start > 0 && start >= matches.length)) return;
  pageStart = start;
  const shown = matches.slice(start, start + PAGE_SIZE);
  byId("rows").replaceChildren(...shown.map(caseLine));
  byId("count").textContent = shown.length
    ? `${number(start + 1)}–${number(start + shown.length)} of ${number(matches.length)}`
    : "No case matches.";
  // Not `disabled`, which would take the keyboard's focus away on the last page.
  byId("previous").setAttribute("aria-disabled", start === 0);
  byId("next").setAttribute("aria-disabled", start + PAGE_SIZE >= matches.length);
}

function caseLine(row) {
  const short = (name) => clip(field(name, row), CELL_CHARACTERS);
  const verdict = field("verdict", row);
  const opener = element("button", { type: "button", "aria-expanded": false }, short("input") || "(empty)");
  const mark = element("span", { class: `mark ${verdict}`, "aria-hidden": true }, data.marks[verdict]);
  const line = element(
    "tr",
    {},
    element("td", {}, opener),
    ...["probe", "expected", "actual"].map((name) => element("td", {}, short(name))),
    element("td", {}, mark, ` ${verdict}`, element("small", {}, field("change", row))),
  );
  opener.addEventListener("click", () => {
    const open = opener.getAttribute("aria-expanded") === "true";
    opener.setAttribute("aria-expanded", !open);
    if (open) line.nextElementSibling.remove();
    else line.after(caseDetail(row));
  });
  return line;
}

function askCommand(row) {
  const input = field("input", row);
  const quoted = /^[\w+=:,./-]+$/.test(input) ? input : `'${input.replaceAll("'", `'"'"'`)}'`;
  return `ga-conformance ask ${field("probe", row)} ${input.startsWith("-") ? "-- " : ""}${quoted}`;
}

function caseDetail(row) {
  const probe = data.probes[field("probe", row)];
  const finding = field("finding", row);
  const facts = [
    ["Asks", probe.target],
    ["Rule", `${probe.title}. ${probe.rule}`],
    ["Source", probe.source],
    ["Reference", field("expected", row)],
    ["Answer", row < data.count ? field("actual", row) : "(not in this run)"],
    ["Baseline", field("before", row)],
    ["Cause", finding ? (data.findings[finding] ?? finding) : fails(row) && "unexplained"],
    ["Reproduce", element("code", {}, askCommand(row))],
  ];
  const terms = facts
    .filter(([, value]) => value)
    .flatMap(([term, value]) => [element("dt", {}, term), element("dd", {}, value)]);
  return element("tr", { class: "detail" }, element("td", { colspan: 5 }, element("dl", {}, ...terms)));
}
