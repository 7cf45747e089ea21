// The list of findings: those that the matching cases show, in the order of their rank.

const FIRST_FINDINGS = 12;

function showFindings(causes, showsAll) {
  const ranked = data.findings.filter((finding) => causes.has(finding));
  const shown = showsAll ? ranked : ranked.slice(0, FIRST_FINDINGS);
  byId("finding-list").replaceChildren(...shown.map(findingLine));
  byId("no-finding").hidden = ranked.length > 0;
  byId("more").hidden = ranked.length <= FIRST_FINDINGS;
  byId("more").textContent = showsAll ? `Show the first ${FIRST_FINDINGS}` : `Show all ${number(ranked.length)}`;
  if (ranked.length === 1) byId("finding-list").querySelector("summary").click();
}

function findingLine(finding) {
  const cases = `${number(finding.cases)} of ${plural(finding.outOf, "case")}`;
  const summary = element("summary", {}, finding.title);
  const details = element("details", {}, summary);
  summary.addEventListener("click", () => details.append(findingDetail(finding)), { once: true });
  const tags = [
    element("span", {}, [finding.reach, finding.harm, finding.aside, finding.state].filter(Boolean).join(" · ")),
    ...finding.upstream.map(({ url, number, text }) => element("a", { href: url, title: text }, `#${number}`)),
    linkTo({ finding: finding.name, at: "cases" }, cases),
  ];
  return element("li", { value: finding.rank }, element("div", {}, details, element("p", { class: "tags" }, ...tags)));
}

function findingDetail(finding) {
  const { name, file, symbol, through, theme, upstream } = finding;
  return factList([
    ["Cause", `${finding.cause} ${finding.caveat}`.trim()],
    ["Place", file && link(finding.url, file), symbol && `, at ${symbol}`],
    ["Reach", finding.reach, through && `, through ${through}`],
    ["Theme", theme && linkTo({ theme, at: "findings" }, finding.themeTitle)],
    ["Upstream", ...upstream.flatMap(({ url, text }) => ["; ", link(url, text)]).slice(1)],
    ...answerFacts(finding.example),
    ["Draft an issue", element("code", {}, `ga-conformance evidence ${name}`)],
  ]);
}
