"""One probe's section: the idea, the question, the answers side by side, and the causes in the subject."""

from collections import Counter
from collections.abc import Iterator

from harness.model.answers import DECLINED, DEFECTS, PASSING, Verdict
from harness.model.catalog import Catalog
from harness.model.findings import Finding
from harness.model.probe import Probe
from harness.model.rows import Row, group_by
from harness.report import markdown as md
from harness.report.cells import answers, picture
from harness.report.links import Links
from harness.report.questions import Questions, as_put, one_wording
from harness.report.unproven import LEADS, WAITING, is_waiting
from harness.results.format import Header, describe_counts, outcome_of

_RIGHT_EXAMPLES = 3
_SMALL_PROBE = 14
_UNEXPLAINED_EXAMPLES = 5
_PICTURES = 3


class Sections:
    """Those of one page, which describes each finding once."""

    def __init__(self, header: Header, catalog: Catalog, questions: Questions) -> None:
        self._header = header
        self._catalog = catalog
        self._questions = questions
        self._links = Links(catalog, questions.places)
        self._described: set[str] = set()

    def blocks(self, probe: Probe, rows: list[Row], summary: list[str]) -> Iterator[str]:
        yield f"## {probe.title}"
        yield probe.rule + (f" Source: {probe.source.rstrip('.')}." if probe.source else "")
        yield LEADS if probe.unproven else ""
        asks = f"Probe `{probe.name}` asks [`{probe.target}`]({self._questions.places.url(probe.target)})."
        if probe.unproven and is_waiting(rows):
            yield f"{asks} {WAITING}"
            return
        shown = self._examples(probe, rows)
        put = {row.input: as_put(probe, row.input) for row in shown}
        if (first := put[shown[0].input]) and (len(put) == 1 or one_wording(put)):
            asks += f" For {md.code(md.clip(shown[0].input))} the question is {md.cell(first, 240)}."
            put = {}
        yield asks
        yield self._table(probe, shown, put if any(put.values()) else {})
        sample = f" The table shows {len(shown)} of them." if len(shown) < len(rows) else ""
        yield f"{md.plural(len(rows), 'case')}: {describe_counts(rows)}.{sample}"
        yield from self._pictures(probe, shown)
        yield from summary
        if causes := list(self._causes(probe, rows)):
            yield "What the differences have in common:"
            yield "\n".join(f"- {cause}" for cause in causes)

    def _table(self, probe: Probe, rows: list[Row], put: dict[str, str]) -> str:
        def cells(row: Row) -> tuple[str, ...]:
            check = outcome_of(row) if row.verdict in PASSING else f"**{row.verdict}**"
            given = [md.cell(put[row.input] or "the same")] if put else []
            return (self._questions.markdown(row), *given, *map(md.escape, answers(row, probe=probe)), check)

        # Prompts that are known by their owner alone would give equal lines.
        lines = [
            [first + (f" (and {count - 1} more like it)" if count > 1 else ""), *rest]
            for (first, *rest), count in Counter(map(cells, rows)).items()
        ]
        name = self._catalog.subject.name
        return md.table(["input", *(["asked as"] if put else []), "reference", name, "check"], lines)

    def _examples(self, probe: Probe, rows: list[Row]) -> list[Row]:
        """The featured cases, then one for each kind of difference that they do not show."""
        by_input = {row.input: row for row in rows}
        shown = [by_input[case] for case in probe.featured if case in by_input]
        if len(rows) <= _SMALL_PROBE or self._header.cases == "chosen":
            return shown + [row for row in rows if row.input not in probe.featured]
        kinds = group_by(sorted(rows, key=self._obscurity), lambda row: (outcome_of(row), row.finding))
        seen = {(outcome_of(row), row.finding) for row in shown}
        order = list(Verdict)
        for kind in sorted(kinds, key=lambda k: (order.index(kinds[k][0].verdict), k[0], k[1] or "")):
            if kinds[kind][0].unexplained:
                shown += [
                    row for row in kinds[kind][:_UNEXPLAINED_EXAMPLES] if row.input not in probe.featured
                ]
            elif kind not in seen:
                shown += kinds[kind][: _RIGHT_EXAMPLES if kind[0] == Verdict.OK else 1]
        return shown

    def _obscurity(self, row: Row) -> tuple[int, bool, int]:
        """An input that has an answer teaches more than nonsense does."""
        return self._questions.vagueness(row), row.expected == DECLINED, len(row.input)

    def _pictures(self, probe: Probe, rows: list[Row]) -> Iterator[str]:
        """Of the table's first failing row for each cause."""
        drawings: dict[str | None, tuple[Row, str]] = {}
        for row in rows:
            if row.verdict in DEFECTS and (drawing := picture(probe, row)):
                drawings.setdefault(row.finding, (row, drawing))
        for row, drawing in list(drawings.values())[:_PICTURES]:
            yield f"The case {self._questions.markdown(row, as_code=True)}:"
            yield md.fenced("\n".join(map(md.printable, drawing.splitlines())))

    def _causes(self, probe: Probe, rows: list[Row]) -> Iterator[str]:
        groups = group_by((row for row in rows if row.verdict in DEFECTS), lambda row: row.finding)
        for name, group in sorted(groups.items(), key=lambda item: (item[0] is not None, -len(item[1]))):
            example = self._questions.clearest(group)
            lead = "namely" if len(group) == 1 else "such as"
            extent = (
                f"{md.plural(len(group), 'case')}, {lead} {self._questions.markdown(example, as_code=True)}"
            )
            finding = self._catalog.findings.get(name or "")
            if finding is None:
                yield f"**{'Leads' if probe.unproven else 'Unexplained'}**: {extent}."
                continue
            if changed := sum(row.finding_changed for row in group):
                extent += f"; {changed:,} with another wrong answer than the cause was found for"
            name = f"**{md.escape(finding.title)}** (`{finding.name}`)"
            yield f"{name}: {extent}. {self._about(finding)}".rstrip()
        if supported := sum(row.verdict is Verdict.CONVENTION for row in rows):
            yield f"**Convention, not a defect**: {md.plural(supported, 'case')}. {probe.convention}"

    def _about(self, finding: Finding) -> str:
        """Only its place, where the page has told the rest."""
        file = finding.file and self._links.file(finding.file)
        place = file and f"In {file}{f', at {md.code(finding.symbol)}' if finding.symbol else ''}."
        if finding.name in self._described:
            return place
        self._described.add(finding.name)
        links = self._links.upstream(finding)
        sentences = (
            md.with_code(finding.cause),
            place,
            finding.reach and f"Reach: {md.escape(finding.route)}.",
            finding.aside and finding.aside.caveat,
            links and f"Upstream: {links}.",
        )
        return " ".join(filter(None, sentences))
