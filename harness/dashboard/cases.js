// The table of cases: one page of the rows that match the filters.

const PAGE_SIZE = 50;
const CELL_CHARACTERS = 160;

const pageCount = (rows) => Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
const pageOf = (view, rows) => Math.min(pageCount(rows), Math.max(1, parseInt(view.page, 10) || 1));

function showCases(rows, page) {
  const start = (page - 1) * PAGE_SIZE;
  const shown = rows.slice(start, start + PAGE_SIZE);
  byId("rows").replaceChildren(...shown.map(caseLine));
  byId("count").textContent = shown.length
    ? `${number(start + 1)}–${number(start + shown.length)} of ${number(rows.length)}`
    : "No case matches.";
  // Not `disabled`, which would take the keyboard's focus away on the last page.
  byId("previous").setAttribute("aria-disabled", page === 1);
  byId("next").setAttribute("aria-disabled", page === pageCount(rows));
  if (rows.length === 1) byId("rows").querySelector("button").click();
}

const answerOf = (row) => (row < data.count ? field("actual", row) : "(not in this run)");

function caseLine(row) {
  // A narrow screen has no head line, so each cell carries its label.
  const cell = (label, text) => element("td", { "data-label": label }, clip(text, CELL_CHARACTERS));
  const question = clip(questionOf(row), CELL_CHARACTERS) || "(empty)";
  const opener = element("button", { type: "button", "aria-expanded": false }, question);
  const change = element("small", field("regression", row) ? { class: "worse" } : {}, field("change", row));
  const line = element(
    "tr",
    {},
    element("td", {}, opener),
    cell("Probe", probeOf(row).title),
    cell("Reference", field("expected", row)),
    cell(data.subject, answerOf(row)),
    element("td", {}, verdictLabel(field("verdict", row)), change),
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
  const quoted = (word) => (/^[\w+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);
  const input = field("input", row);
  const rest = input.startsWith("-") ? [...data.options, "--", input] : [input, ...data.options];
  return ["ga-conformance", "ask", field("probe", row), ...rest].map(quoted).join(" ");
}

function commandNote() {
  if (data.options.includes("--recorded")) return "It judges the recorded answer again, without running anything.";
  if (data.options.includes("--ref")) return "It needs your build command, in GA_BUILD_COMMAND.";
  return data.options.includes("PATH") ? "PATH is the checkout that this run asked." : "";
}

// What both a case and a finding's example tell.
function answerFacts(row) {
  const [url, drawing, verdict] = ["url", "picture", "verdict"].map((name) => field(name, row));
  return [
    ["Input", url ? link(url, questionOf(row)) : questionOf(row)],
    ["Asked as", field("asked", row)],
    ["Reference", field("expected", row)],
    [data.subject, answerOf(row)],
    ["Verdict", verdictLabel(verdict), `: ${data.meanings[verdict]}`],
    ["Picture", drawing && element("pre", {}, drawing)],
    ["Reproduce", element("code", { class: "command" }, askCommand(row)), element("small", {}, commandNote())],
  ];
}

function caseDetail(row) {
  const [probe, name] = [probeOf(row), field("finding", row)];
  const finding = findings.has(name) ? linkTo({ finding: name, at: "findings" }, findings.get(name).title) : name;
  const facts = factList([
    ...answerFacts(row),
    ["Baseline", field("before", row)],
    ["Regression", field("regression", row)],
    ["Finding", finding || (fails(row) && (probe.unproven ? "none: a lead, and no accusation" : "unexplained"))],
    ["Asks", link(probe.url, probe.target)],
    ["Rule", `${probe.title}. ${probe.rule}`],
    ["Source", probe.source],
  ]);
  return element("tr", { class: "detail" }, element("td", { colspan: 5 }, facts));
}
