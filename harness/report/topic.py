"""One topic's report: per probe the rule, the counts, a table and what the differences have in common."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from harness.model.answers import DEFECTS, PASSING, UNJUDGED, Verdict, show
from harness.model.catalog import Catalog, Topic
from harness.model.findings import Finding
from harness.model.probe import DIGEST, Probe, Table
from harness.model.rows import CaseKey, Row
from harness.model.triage import read_triage
from harness.report import markdown as md
from harness.report.cells import answers, question
from harness.report.links import file_link, upstream_links
from harness.report.origin import source_line
from harness.report.unproven import LEADS, WAITING, is_waiting
from harness.results.format import Run, describe_counts
from harness.results.ranking import simplest
from harness.system.output import signature_comment

REPORT = "A report"
INDEX_NAME = "README.md"
_NO_SUMMARY = "No summary"
_PASSING_EXAMPLES = 3
_SMALL_PROBE = 14
_UNEXPLAINED_EXAMPLES = 5


def check_mark(verdict: Verdict) -> str:
    return str(verdict) if verdict in PASSING else f"**{verdict}**"


class TopicReport:
    def __init__(self, topic: Topic, run: Run, catalog: Catalog, quotes: Mapping[CaseKey, str]) -> None:
        self._topic = topic
        self._run = run
        self._catalog = catalog
        self._quotes = quotes
        self._probes = [probe for probe in topic.probes if probe.name in run.by_probe]
        self._findings = catalog.findings
        self._triage = read_triage(catalog)
        self._rows = [row for probe in self._probes if not probe.unproven for row in run.by_probe[probe.name]]
        self._described: set[str] = set()
        # Summaries speak of whole sweeps, so a run of some cases gets none.
        self._complete = run.header.cases != "chosen" and not run.header.shard

    def render(self) -> str:
        blocks = [
            signature_comment(REPORT),
            f"# {self._topic.title}",
            source_line(self._run.header, INDEX_NAME),
            self._topic.introduction,
            self._counts(),
            *self.overview(),
            self._contents(),
        ]
        for probe in self._probes:
            blocks.extend(self._section(probe, self._run.by_probe[probe.name]))
        return md.document(blocks)

    def overview(self) -> list[str]:
        """It spans the proven probes, so it needs them all, and takes no lead for a fact."""
        whole = all(probe.unproven or probe.name in self._run.by_probe for probe in self._topic.probes)
        return self._computed(self._topic.overview, self._rows) if self._topic.overview and whole else []

    def headline(self) -> str:
        """The sentence that the overview opens with, if it does."""
        first = next(iter(self.overview()), "")
        return "" if first.startswith(("|", _NO_SUMMARY)) else first

    def _counts(self) -> str:
        sentences = (
            [f"{md.plural(len(self._rows), 'case')}: {describe_counts(self._rows)}."] if self._rows else []
        )
        if unproven := sum(probe.unproven for probe in self._probes):
            sentences.append(f"Not counted: {md.plural(unproven, 'check')} yet to meet the real code.")
        return " ".join(sentences)

    def _contents(self) -> str:
        lines = []
        for probe in self._probes:
            rows = self._run.by_probe[probe.name]
            agreeing = sum(row.verdict in PASSING for row in rows)
            share = f"{agreeing:,} of {len(rows):,}"
            if probe.unproven:
                share = "yet to meet the real code" if is_waiting(rows) else f"{share} (unproven)"
            lines.append([f"[{probe.title}](#{md.anchor(probe.title)})", share])
        return md.table(["section", "passing"], lines)

    def _section(self, probe: Probe, rows: list[Row]) -> Iterator[str]:
        yield f"## {probe.title}"
        yield probe.rule
        yield LEADS if probe.unproven else ""
        source = f" Source of the rule: {probe.source.rstrip('.')}." if probe.source else ""
        yield f"Probe `{probe.name}` asks `{probe.target}`.{source}"
        if probe.unproven and is_waiting(rows):
            yield WAITING
            return
        shown = self._examples(probe, rows)
        yield md.table(["input", "reference", "GA", "check"], [self._line(row) for row in shown])
        sample = f" The table shows {len(shown)} of them." if len(shown) < len(rows) else ""
        yield f"{md.plural(len(rows), 'case')}: {describe_counts(rows)}.{sample}"
        yield from self._computed(probe.summary, rows)
        if causes := list(self._causes(probe, rows)):
            yield "What the differences have in common:"
            yield "\n".join(f"- {cause}" for cause in causes)

    def _line(self, row: Row) -> list[str]:
        texts = (question(row, self._quotes), *answers(row, probe=self._catalog.find(row.probe)))
        return [*map(md.cell, texts), check_mark(row.verdict)]

    def _examples(self, probe: Probe, rows: list[Row]) -> list[Row]:
        """The featured cases, then one for each kind of difference that they do not show."""
        by_input = {row.input: row for row in rows}
        shown = [by_input[case] for case in probe.featured if case in by_input]
        if len(rows) <= _SMALL_PROBE or self._run.header.cases == "chosen":
            return shown + [row for row in rows if row.input not in probe.featured]
        kinds: dict[tuple[Verdict, str | None], list[Row]] = {}
        for row in sorted(rows, key=lambda row: (bool(DIGEST.search(row.input)), len(row.input))):
            kinds.setdefault((row.verdict, row.finding), []).append(row)
        seen = {(row.verdict, row.finding) for row in shown}
        for kind in sorted(kinds, key=lambda kind: (list(Verdict).index(kind[0]), kind[1] or "")):
            first = kinds[kind][0]
            if first.unexplained:
                shown.extend(
                    row for row in kinds[kind][:_UNEXPLAINED_EXAMPLES] if row.input not in probe.featured
                )
            elif kind not in seen:
                shown.extend(kinds[kind][: _PASSING_EXAMPLES if first.verdict is Verdict.OK else 1])
        return shown

    def _computed(
        self, summarise: Callable[[Sequence[Row]], Iterable[str | Table]], rows: list[Row]
    ) -> list[str]:
        if not self._complete or any(row.verdict in UNJUDGED for row in rows):
            return []
        try:
            return [block for part in summarise(rows) for block in _blocks(part)]
        except (
            Exception
        ) as error:  # The rows stand without their summary; a test keeps this off the baseline.
            return [
                f"{_NO_SUMMARY}: these rows are not of the shape that it expects ({type(error).__name__})."
            ]

    def _causes(self, probe: Probe, rows: list[Row]) -> Iterator[str]:
        groups: dict[str | None, list[Row]] = {}
        for row in rows:
            if row.verdict in DEFECTS:
                groups.setdefault(row.finding, []).append(row)
        for name, group in sorted(groups.items(), key=lambda item: (item[0] is not None, -len(item[1]))):
            example = simplest(group, self._catalog)
            count = md.plural(len(group), "case")
            lead = "namely" if len(group) == 1 else "such as"
            extent = f"{count}, {lead} {md.code(md.clip(question(example, self._quotes)))}"
            finding = self._findings.get(name or "")
            if finding is None:
                yield f"**{'Leads' if probe.unproven else 'Unexplained'}**: {extent}."
                continue
            about = "" if finding.name in self._described else self._about(finding)
            if changed := sum(row.finding_changed for row in group):
                extent += f"; {changed:,} with another wrong answer than the cause was found for"
            self._described.add(finding.name)
            yield f"**{md.escape(finding.title)}** (`{finding.name}`): {extent}. {about}".rstrip()
        if supported := sum(row.verdict is Verdict.CONVENTION for row in rows):
            yield f"**Convention, not a defect**: {md.plural(supported, 'case')}. {probe.convention}"

    def _about(self, finding: Finding) -> str:
        place = finding.file and file_link(finding.file, self._run.header.commit, self._catalog)
        links = upstream_links(self._triage.upstream(finding))
        sentences = (
            md.with_code(finding.cause),
            place and f"In {place}{f', at {md.code(finding.symbol)}' if finding.symbol else ''}.",
            finding.reach and f"Reach: {md.escape(finding.route)}.",
            finding.aside and finding.aside.caveat,
            links and f"Upstream: {links}.",
        )
        return " ".join(filter(None, sentences))


def _blocks(part: str | Table) -> list[str]:
    if isinstance(part, str):
        return [md.paragraph(part)]
    if not part.rows:
        return []
    cells = [[md.cell(show(value)) for value in row] for row in part.rows]
    return [md.paragraph(part.caption), md.table([md.cell(column) for column in part.columns], cells)]
