// One probe's heat map at a time. A cell shows the worst verdict of its cases.

const WORST_FIRST = Object.keys(data.marks);
const LABEL_CHARACTERS = 24;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const grid = byId("map");
const mapChoice = byId("map-choice");

// Probe -> its number of cases, and the rows in each cell.
const maps = new Map();
for (let row = 0; row < data.count; row++) {
  const probe = field("probe", row);
  if (!data.probes[probe].map) continue;
  if (!maps.has(probe)) maps.set(probe, { cases: 0, failing: 0, cells: new Map() });
  const map = maps.get(probe);
  const cell = columns.cell[row];
  map.cases++;
  map.failing += fails(row);
  if (cell < 0) continue;
  if (!map.cells.has(cell)) map.cells.set(cell, []);
  map.cells.get(cell).push(row);
}

function fillMapChoice() {
  byId("maps").hidden = maps.size === 0;
  for (const [probe, { cases, failing }] of maps) {
    const label = `${probe}: ${data.probes[probe].title} (${number(failing)} of ${number(cases)} fail)`;
    mapChoice.append(new Option(label, probe));
  }
  // A pattern shows best where many cells pass and many fail.
  const contrast = ({ cases, failing, cells }) => (Math.min(failing, cases - failing) * cells.size) / cases;
  const [best] = [...maps.keys()].sort((a, b) => contrast(maps.get(b)) - contrast(maps.get(a)));
  showMap(best);
}

function showMap(probe) {
  if (!maps.has(probe)) return;
  mapChoice.value = probe;
  const { lines, columns: heads } = data.probes[probe].map;
  const { cases, cells } = maps.get(probe);
  const label = (scope, text) =>
    element("th", { scope, title: text }, element("span", {}, clip(text, LABEL_CHARACTERS)));
  const mapLine = (line, y) =>
    heads.map((head, x) => mapCell(`${line}, ${head}`, y * heads.length + x, cells));
  grid.classList.toggle("crowded", heads.some((head) => head.length > Math.min(8, 70 / heads.length)));
  grid.replaceChildren(
    element("tr", {}, element("th", {}), ...heads.map((head) => label("col", head))),
    ...lines.map((line, y) => element("tr", {}, label("row", line), ...mapLine(line, y))),
  );
  grid.querySelector("td").tabIndex = 0;
  const left = cases - [...cells.values()].reduce((sum, rows) => sum + rows.length, 0);
  byId("map-note").textContent =
    "Arrow keys move; Enter or a click lists a cell's cases." +
    (left ? ` Not on the map: ${number(left)} of ${number(cases)} cases.` : "");
}

function mapCell(place, cell, cells) {
  const rows = cells.get(cell);
  if (!rows) return element("td", { tabindex: -1, "aria-label": `${place}: not asked` });
  const harm = (row) => WORST_FIRST.indexOf(field("verdict", row));
  const worst = rows.reduce((a, b) => (harm(b) < harm(a) ? b : a));
  const verdict = field("verdict", worst);
  const alike = rows.filter((row) => harm(row) === harm(worst)).length;
  const share = rows.length > 1 ? ` in ${alike} of ${rows.length} cases` : "";
  const answers = `Reference: ${clip(field("expected", worst), 70)}. Answer: ${clip(field("actual", worst), 70)}.`;
  const attributes = { "data-cell": cell, "aria-label": `${place}: ${verdict}${share}. ${answers}` };
  return element("td", { class: verdict, tabindex: -1, ...attributes }, data.marks[verdict]);
}

function describeCell({ target }) {
  if (target.matches("td")) byId("map-note").textContent = target.getAttribute("aria-label");
}

function openCell({ target }) {
  const { cell } = target.dataset;
  if (cell) goTo(`#${new URLSearchParams({ probe: mapChoice.value, cell })}`);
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
