// Wires the controls. The filters live in the address, so a view can be linked to and Back works.

function followAddress() {
  if (!location.hash.includes("=")) return showCases({});
  const filters = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  showCases(filters);
  showMap(filters.probe);
  byId("cases").focus({ preventScroll: true });
  byId("cases").scrollIntoView();
}

// The browser reports nothing when a link leads to the address that it already shows.
function goTo(hash) {
  if (location.hash === hash) followAddress();
  else location.hash = hash;
}

function applyFilters(filters) {
  const chosen = Object.entries(filters).filter(([, value]) => value);
  showCases(filters);
  history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
}

function switchTheme() {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
}

form.addEventListener("input", ({ target }) => {
  const filters = Object.fromEntries(new FormData(form));
  // A probe belongs to one topic, so choosing either replaces the other.
  if (target.name === "topic") filters.probe = "";
  if (target.name === "probe") filters.topic = "";
  applyFilters(filters);
});
form.addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", () => applyFilters({}));
byId("previous").addEventListener("click", () => showPage(pageStart - PAGE_SIZE));
byId("next").addEventListener("click", () => showPage(pageStart + PAGE_SIZE));
byId("theme").addEventListener("click", switchTheme);
mapChoice.addEventListener("change", () => showMap(mapChoice.value));
grid.addEventListener("click", openCell);
grid.addEventListener("keydown", moveInMap);
grid.addEventListener("focusin", describeCell);
grid.addEventListener("mouseover", describeCell);
addEventListener("hashchange", followAddress);
addEventListener("click", ({ target }) => {
  if (target.closest("a")?.href === location.href) followAddress();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input")) return;
  event.preventDefault();
  form.elements.q.focus();
});

fillFilters();
fillMapChoice();
followAddress();
