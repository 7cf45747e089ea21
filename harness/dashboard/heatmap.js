// One probe's heat map at a time. A cell has the worst verdict of its cases, and is filled by their share.

const WORST_FIRST = Object.keys(data.marks);
const LABEL_CHARACTERS = 24;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const grid = byId("map");
const mapChoice = byId("map-choice");

// Probe -> its rows.
const mapped = new Map();
for (let row = 0; row < data.count; row++) {
  const probe = field("probe", row);
  if (!data.probes[probe].map) continue;
  if (!mapped.has(probe)) mapped.set(probe, []);
  mapped.get(probe).push(row);
}

function isOnMap(row) {
  const { map } = probeOf(row);
  return Boolean(map?.rows.includes(field("row", row)) && map.columns.includes(field("column", row)));
}

const failingShare = (rows) => `${number(rows.filter(fails).length)} of ${number(rows.length)} fail`;

// A pattern shows best where many cases pass and many fail.
function clearestMap() {
  const contrast = (rows) => {
    const drawn = rows.filter((row) => field("row", row));
    return Math.min(drawn.filter(fails).length, drawn.filter((row) => field("verdict", row) === "ok").length);
  };
  const fitting = ([probe, rows]) => [probe, contrast(rows) / (data.probes[probe].map.turned ? 100 : 1)];
  return [...mapped].map(fitting).sort((a, b) => b[1] - a[1])[0]?.[0];
}

function fillMapChoice() {
  byId("maps").hidden = mapped.size === 0;
  for (const [probe, rows] of mapped) {
    const label = `${data.probes[probe].title} (${data.topics[topicOf(probe)]}; ${failingShare(rows)})`;
    mapChoice.append(new Option(label, probe));
  }
}

function showMap(probe) {
  if (!mapped.has(probe) || grid.dataset.probe === probe) return;
  mapChoice.value = grid.dataset.probe = probe;
  const { rows: lines, columns: heads, turned } = data.probes[probe].map;
  const [down, across] = turned ? [heads, lines] : [lines, heads];
  const key = (...place) => JSON.stringify(place);
  const cells = Map.groupBy(mapped.get(probe), (row) => key(field("row", row), field("column", row)));
  const label = (scope, text) => element("th", { scope, title: text }, element("span", {}, clip(text, LABEL_CHARACTERS)));
  const cell = (...place) => mapCell(...place, cells.get(key(...place)));
  const mapLine = (line) => across.map((head) => (turned ? cell(head, line) : cell(line, head)));
  grid.classList.toggle("crowded", across.some((head) => head.length > Math.min(8, 70 / across.length)));
  grid.replaceChildren(
    element("tr", {}, element("th", {}), ...across.map((head) => label("col", head))),
    ...down.map((line) => element("tr", {}, label("row", line), ...mapLine(line))),
  );
  grid.querySelector("td").tabIndex = 0;
  byId("map-note").textContent = "A cell such as 2/6 has two failing cases of six. Click it, or use the arrows and Enter.";
  showUnmapped(probe);
}

function showUnmapped(probe) {
  const left = mapped.get(probe).filter((row) => !isOnMap(row));
  const view = { probe, unmapped: "yes", ...(left.some(fails) && { verdict: "failing" }), at: "cases" };
  const parts = [`Not on the map: ${plural(left.length, "case")}; `, linkTo(view, failingShare(left)), "."];
  byId("unmapped").replaceChildren(...(left.length ? parts : []));
}

function mapCell(row, column, cases) {
  const place = `${row}, ${column}`;
  if (!cases) return element("td", { tabindex: -1, "aria-label": `${place}: not asked` });
  const harm = (own) => WORST_FIRST.indexOf(field("verdict", own));
  const worst = cases.reduce((a, b) => (harm(b) < harm(a) ? b : a));
  const verdict = field("verdict", worst);
  const count = cases.filter(fails(worst) ? fails : (own) => harm(own) === harm(worst)).length;
  const share = cases.length === 1 ? "" : fails(worst) ? `; ${failingShare(cases)}` : ` in ${count} of ${cases.length}`;
  const answers = `reference ${clip(field("expected", worst), 70)}; ${data.subject} ${clip(field("actual", worst), 70)}`;
  const description = `${place}: ${verdict}${share}. For ${clip(questionOf(worst), 70)}: ${answers}.`;
  const isPartial = count < cases.length;
  const attributes = { tabindex: -1, "data-row": row, "data-column": column, "aria-label": description };
  const look = { class: `${classOf(verdict)}${isPartial ? " partial" : ""}`, style: `--share: ${count / cases.length}` };
  return element("td", { ...attributes, ...look }, isPartial && fails(worst) ? `${count}/${cases.length}` : data.marks[verdict]);
}

function describeCell({ target }) {
  if (target.matches("td")) byId("map-note").textContent = target.getAttribute("aria-label");
}

function openCell({ target }) {
  const { row, column } = target.dataset;
  if (row !== undefined) followLink({ probe: mapChoice.value, row, column, at: "cases" });
}

// The map is one stop for Tab; the arrow keys move inside it.
function moveInMap(event) {
  const from = event.target;
  const step = ARROWS[event.key];
  if (!step && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  if (!step) return openCell(event);
  const to = grid.rows[from.parentElement.rowIndex + step[0]]?.cells[from.cellIndex + step[1]];
  if (!to?.matches("td")) return;
  grid.querySelector('[tabindex="0"]').tabIndex = -1;
  to.tabIndex = 0;
  to.focus();
}
