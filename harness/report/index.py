"""The README of a run's reports: the ranked findings, then the topics."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from harness.model.answers import DEFECTS, PASSING, UNJUDGED, Verdict
from harness.model.catalog import Catalog
from harness.model.rows import CaseKey, Row
from harness.model.triage import read_triage
from harness.report import markdown as md
from harness.report.cells import answers, question
from harness.report.links import upstream_links
from harness.report.origin import origin_section, source_line
from harness.report.topic import INDEX_NAME, REPORT, TopicReport
from harness.report.unproven import is_waiting, proven_rows
from harness.results.fixes import Status
from harness.results.format import Run, count_verdicts, describe_counts
from harness.results.ranking import RankedFinding, rank_findings, simplest
from harness.system.output import signature_comment

_EXAMPLE_CHARACTERS = 60
_COLUMNS = ["rank", "finding", "harm", "cases", "example", "upstream"]
# The rest are folded away.
_OPEN_FINDINGS = 20
_STATUS_HEADINGS = {
    Status.FIXED: "Fixed",
    Status.PARTLY_FIXED: "Partly fixed",
    Status.NOT_JUDGED: "Findings that were not judged",
    Status.OPEN: "Open, with a remark",
}


def report_names(topics: list[str]) -> list[str]:
    return [INDEX_NAME, *(f"{topic}.md" for topic in topics)]


def render_reports(
    run: Run, catalog: Catalog, quotes: Mapping[CaseKey, str] | None = None, baseline: Run | None = None
) -> dict[str, str]:
    """File name -> text, for the index and every topic that has rows."""
    present = {name.partition(".")[0] for name in run.by_probe}
    topics = [name for name in catalog.topic_names if name in present]
    texts = [TopicReport(catalog.topic(name), run, catalog, quotes or {}).render() for name in topics]
    return dict(zip(report_names(topics), [_index(run, catalog, topics, baseline), *texts], strict=True))


def _index(run: Run, catalog: Catalog, topics: list[str], baseline: Run | None) -> str:
    ranked = rank_findings(run, catalog, baseline)
    proven = proven_rows(run, catalog)
    return md.document(
        [
            signature_comment(REPORT),
            f"# {catalog.subject.name} against the reference",
            source_line(run.header),
            f"{md.plural(len(proven), 'case')} in [{md.plural(len(topics), 'topic')}](#topics): "
            f"{describe_counts(proven)}.",
            *_attention("Unexplained", [row for row in proven if row.unexplained], catalog),
            *_attention("Not judged", [row for row in proven if row.verdict in UNJUDGED], catalog),
            *_findings([item for item in ranked if item.rows], catalog),
            *_statuses(ranked),
            *_unproven(run, catalog),
            "## Topics",
            "Sweeps aim at weak spots, so a share of passing cases is not the share of users' questions that "
            "get a right answer.",
            _topics(proven, catalog),
            *origin_section(run.header),
        ]
    )


def _section_link(row: Row, catalog: Catalog) -> str:
    return f"[{row.probe}]({row.topic}.md#{md.anchor(catalog.probe(row.probe).title)})"


def _attention(heading: str, rows: list[Row], catalog: Catalog, note: str = "") -> Iterator[str]:
    by_probe: dict[str, list[Row]] = {}
    for row in rows:
        by_probe.setdefault(row.probe, []).append(row)
    if by_probe:
        lines = []
        for group in by_probe.values():
            row = simplest(group, catalog)
            texts = (describe_counts(group), question(row), *answers(row))
            lines.append([_section_link(row, catalog), *map(md.cell, texts)])
        yield f"## {heading}"
        yield note
        yield md.table(["probe", "cases", "example", "reference", "GA"], lines)


def _unproven(run: Run, catalog: Catalog) -> Iterator[str]:
    probes = [rows for name, rows in run.by_probe.items() if catalog.is_unproven(name)]
    note = (
        "These come from checks that have yet to meet the real code: no accusations, and they fail no gate."
    )
    yield from _attention(
        "Leads", [row for rows in probes for row in rows if row.verdict in DEFECTS], catalog, note
    )
    if probes:
        yield "## Checks that have yet to meet the real code"
        yield "They were written from GA's sources, and no count on these pages includes them."
        yield "\n".join(
            f"- {_section_link(rows[0], catalog)}: "
            + ("this revision lacks what it asks" if is_waiting(rows) else describe_counts(rows))
            for rows in probes
        )


def _findings(ranked: list[RankedFinding], catalog: Catalog) -> Iterator[str]:
    yield "## Findings"
    if not ranked:
        yield "No case shows a known cause."
        return
    yield (
        f"{md.plural(len(ranked), 'cause')}, ranked by reach and harm. "
        "`ga-conformance evidence NAME` drafts an issue for one."
    )
    triage = read_triage(catalog)
    lines = [
        [
            str(rank),
            f"{md.escape(item.finding.title)} (`{item.finding.name}`)",
            item.finding.severity.label,
            f"{len(item.rows):,} of {item.out_of:,}",
            f"{_section_link(item.example, catalog)}: {md.cell(item.example.input, _EXAMPLE_CHARACTERS)}",
            upstream_links(triage.upstream(item.finding)),
        ]
        for rank, item in enumerate(ranked, 1)
        if item.example
    ]
    yield md.table(_COLUMNS, lines[:_OPEN_FINDINGS])
    for harm, group in groupby(lines[_OPEN_FINDINGS:], key=lambda line: line[_COLUMNS.index("harm")]):
        rest = list(group)
        yield f"<details><summary>{len(rest)} more: {harm}</summary>"
        yield md.table(_COLUMNS, rest)
        yield "</details>"


def _statuses(ranked: list[RankedFinding]) -> Iterator[str]:
    """Every finding of which there is more to say than that it is open."""
    for status, heading in _STATUS_HEADINGS.items():
        items = [item for item in ranked if item.status is status and item.remark()]
        if items:
            yield f"## {heading}"
            yield "\n".join(
                f"- {md.escape(i.finding.title)} (`{i.finding.name}`): {md.escape(i.remark())}."
                for i in items
            )


def _topics(proven: list[Row], catalog: Catalog) -> str:
    verdicts: list[Verdict] = list(count_verdicts(proven))
    by_topic: dict[str, list[Row]] = {}
    for row in proven:
        by_topic.setdefault(row.topic, []).append(row)
    lines = []
    for name in catalog.topic_names:
        if not (rows := by_topic.get(name)):
            continue
        counts = count_verdicts(rows)
        share = sum(counts.get(verdict, 0) for verdict in PASSING) * 100 // len(rows)
        link = f"[{catalog.topic(name).title}]({name}.md)"
        lines.append([link, f"{len(rows):,}", f"{share}%", *(f"{counts.get(v, 0):,}" for v in verdicts)])
    return md.table(["topic", "cases", "passing", *verdicts], lines)
