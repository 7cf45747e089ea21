// The filters: what each is called, what it offers, and which rows it keeps.

const isCounted = (row) => !probeOf(row).unproven;
const VERDICT_GROUPS = new Map([
  ["failing", (row) => fails(row) && isCounted(row)],
  ["unexplained", (row) => fails(row) && !field("finding", row) && isCounted(row)],
  ["unjudged", (row) => data.unjudged.includes(field("verdict", row)) && isCounted(row)],
  ["leads", (row) => fails(row) && !isCounted(row)],
]);

const same = (values) => values.map((value) => [value, value]);
const byLabel = (choices) => choices.sort((a, b) => a[1].localeCompare(b[1], "en", { numeric: true }));
const ofFindings = (choices) => byLabel([...new Map(data.findings.flatMap(choices))].filter(([value]) => value));
const inColumn = (name) => (value, row) => field(name, row) === value;
const inFinding = (name) => (value, row) => findingOf(row)?.[name] === value;
const changeKinds = [...new Set(Object.values(columns.change))].map((index) => texts[index]);

// `choices` are [value, label, group].
const FILTERS = {
  q: { label: "Search" },
  topic: {
    label: "Topic",
    choices: byLabel(Object.entries(data.topics)),
    keeps: (value, row) => topicOf(field("probe", row)) === value,
  },
  probe: {
    label: "Probe",
    choices: Object.entries(data.probes).map(([name, { title }]) => [name, title, data.topics[topicOf(name)]]),
    keeps: inColumn("probe"),
  },
  row: { label: "Map", keeps: inColumn("row") },
  column: { label: "Map", keeps: inColumn("column") },
  unmapped: { label: "Map", choices: [["yes", "not on it"]], keeps: (value, row) => !isOnMap(row) },
  verdict: {
    label: "Verdict",
    choices: same([...VERDICT_GROUPS.keys(), ...Object.keys(data.marks)]),
    keeps: (value, row) => VERDICT_GROUPS.get(value)?.(row) ?? field("verdict", row) === value,
  },
  change: {
    label: "Change",
    choices: changeKinds.length ? [["regression", "any regression"], ...same(changeKinds)] : [],
    keeps: (value, row) => (value === "regression" ? field("regression", row) : field("change", row) === value),
  },
  finding: { label: "Finding", choices: ofFindings((own) => [[own.name, own.title]]), keeps: inColumn("finding") },
  file: { label: "File", choices: ofFindings(({ file }) => [[file, fileName(file)]]), keeps: inFinding("file") },
  reach: { label: "Reach", choices: ofFindings(({ reach }) => same([reach])), keeps: inFinding("reach") },
  theme: { label: "Theme", choices: ofFindings((own) => [[own.theme, own.themeTitle]]), keeps: inFinding("theme") },
  issue: {
    label: "Upstream",
    choices: ofFindings(({ upstream }) => upstream.map(({ number, text }) => [number, `#${number}: ${text.replace(` ${number}`, "")}`])),
    keeps: (value, row) => findingOf(row)?.upstream.some(({ number }) => number === value),
  },
};

const controls = () => document.querySelectorAll("[data-filter]");
const activeFilters = (view) => Object.keys(FILTERS).filter((name) => view[name]);

// The rows in order: the very input, the cases of findings that the search names, and the others.
function matching(view) {
  const query = (view.q ?? "").trim();
  const words = wordSearches(query);
  const tests = activeFilters(view).filter((name) => name !== "q").map((name) => (row) => FILTERS[name].keeps(view[name], row));
  tests.push(...words.map(({ finds }) => finds));
  // Cases that only the baseline has are shown as changes, never as this run's.
  const end = view.change ? columns.probe.length : data.count;
  const [exact, named, others] = [[], [], []];
  const [ofNamed, ofAll] = [new Map(), new Map()];
  for (let row = 0; row < end; row++) {
    if (!tests.every((test) => test(row))) continue;
    const isNamed = words.some(({ namesFinding }) => namesFinding(row));
    (query && field("input", row) === query ? exact : isNamed ? named : others).push(row);
    const finding = findingOf(row);
    for (const counts of !finding ? [] : isNamed ? [ofNamed, ofAll] : [ofAll]) {
      counts.set(finding, (counts.get(finding) ?? 0) + 1);
    }
  }
  return { rows: exact.concat(named, others), causes: ofNamed.size ? ofNamed : ofAll };
}

function fillFilters() {
  for (const select of document.querySelectorAll("select[data-filter]")) {
    const groups = new Map([[undefined, select]]);
    select.append(new Option("any", ""));
    for (const [value, label, group] of FILTERS[select.name].choices) {
      if (!groups.has(group)) groups.set(group, select.appendChild(element("optgroup", { label: group })));
      groups.get(group).append(new Option(label, value));
    }
  }
}

function showFilters(view, { rows, causes }) {
  for (const control of controls()) {
    if (control.value !== (view[control.name] ?? "")) control.value = view[control.name] ?? "";
  }
  const chip = (name) => {
    const { label, choices = [] } = FILTERS[name];
    const text = `${label}: ${choices.find(([value]) => value === view[name])?.[1] ?? view[name]}`;
    return element("button", { type: "button", "data-remove": name, title: `Remove ${text}` }, text);
  };
  const active = activeFilters(view);
  const explained = [...causes.values()].reduce((sum, count) => sum + count, 0);
  const others = rows.length - explained;
  byId("active").hidden = active.length === 0;
  byId("chips").replaceChildren(...active.filter((name) => name !== "q").map(chip));
  byId("found").replaceChildren(
    ...(causes.size ? [link("#findings", plural(causes.size, "finding")), " with "] : []),
    link("#cases", plural(causes.size ? explained : others, "case")),
    causes.size && others ? `, and ${plural(others, "other case")}` : "",
  );
}
