// Wires the controls. The whole view lives in the address, so it can be linked to and reloaded, and Back works.
// Besides the filters it has `at` (a section), `page`, `findings` (all of them), `map` and `scheme`.

const firstMap = clearestMap();
let view = {};
let matches;

const parsed = (hash) => (hash.includes("=") ? Object.fromEntries(new URLSearchParams(hash.slice(1))) : { at: hash.slice(1) });

// Draws only what the new view changes, so that opened cases and findings stay open.
function show(next) {
  const differs = (names) => !matches || names.some((name) => next[name] !== view[name]);
  const filters = Object.keys(FILTERS);
  const stale = { matches: differs(filters), cases: differs([...filters, "page"]), list: differs([...filters, "findings"]) };
  view = next;
  if (stale.matches) showFilters(view, (matches = matching(view)));
  if (stale.cases) showCases(matches.rows, pageOf(view, matches.rows));
  if (stale.list) showFindings(matches.causes, Boolean(view.findings));
  showMap([view.map, view.probe, firstMap].find((probe) => mapped.has(probe)));
  document.documentElement.style.colorScheme = ["light", "dark"].includes(view.scheme) ? view.scheme : "";
}

function scrollToSection(id) {
  const section = byId(id);
  if (!section?.matches("section")) return;
  section.style.scrollMarginTop = `${byId("bar").offsetHeight + 8}px`;
  section.querySelector("#terms > details")?.setAttribute("open", "");
  section.scrollIntoView();
  return section;
}

function followAddress() {
  show(parsed(location.hash));
  scrollToSection(view.at || (activeFilters(view).length ? "cases" : ""))?.focus({ preventScroll: true });
}

function change(changes, record = "replaceState") {
  const next = Object.fromEntries(Object.entries({ ...view, ...changes }).filter(([, value]) => value));
  history[record](null, "", `#${new URLSearchParams(next)}`);
  show(next);
}

const noFilters = () => Object.fromEntries([...Object.keys(FILTERS), "page"].map((name) => [name, ""]));

// A link to a section keeps the filters, and a link that has filters replaces them.
function followLink(target) {
  const map = mapped.has(target.probe) ? target.probe : view.map;
  change(activeFilters(target).length ? { ...noFilters(), at: "cases", map, ...target } : target, "pushState");
  followAddress();
}

function setFilter(name, value) {
  // A probe belongs to one topic, and a cell to one probe.
  const cell = { row: "", column: "", unmapped: "" };
  const replaced = { topic: { probe: "", ...cell }, probe: { topic: "", ...cell, ...(mapped.has(value) && { map: value }) } };
  change({ ...replaced[name], [name]: value, page: "" });
}

function turnPage(step) {
  const page = pageOf({ page: pageOf(view, matches.rows) + step }, matches.rows);
  change({ page: page > 1 ? String(page) : "", at: "cases" });
}

function switchScheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  change({ scheme: (view.scheme || system) === "dark" ? "light" : "dark" });
}

addEventListener("input", ({ target }) => {
  if (!target.matches("[data-filter]")) return;
  setFilter(target.name, target.value);
  const at = target.closest("section")?.id ?? (matches.causes.size ? "findings" : "cases");
  change({ at });
  // The search box is always in sight; what it finds must be too.
  if (byId(at).getBoundingClientRect().top > innerHeight * 0.8) scrollToSection(at);
});
addEventListener("click", (event) => {
  const { remove } = event.target.dataset;
  if (remove) return setFilter(remove, "");
  const href = event.target.closest("a")?.getAttribute("href");
  if (!href?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  followLink(parsed(href));
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input")) return;
  event.preventDefault();
  byId("search").focus();
});
addEventListener("hashchange", followAddress);
byId("clear").addEventListener("click", () => change(noFilters()));
byId("previous").addEventListener("click", () => turnPage(-1));
byId("next").addEventListener("click", () => turnPage(1));
byId("more").addEventListener("click", () => change({ findings: view.findings ? "" : "all", at: "findings" }));
byId("scheme").addEventListener("click", switchScheme);
mapChoice.addEventListener("change", () => change({ map: mapChoice.value, at: "maps" }));
grid.addEventListener("click", openCell);
grid.addEventListener("keydown", moveInMap);
grid.addEventListener("focusin", describeCell);
grid.addEventListener("mouseover", describeCell);

fillFilters();
fillMapChoice();
followAddress();
