"""A run's reports, and their README: what to fix first, the topics, and the first findings."""

from collections.abc import Iterable, Iterator, Mapping

from harness.model.answers import DEFECTS, PASSING, UNJUDGED
from harness.model.catalog import Catalog
from harness.model.rows import CaseKey, Row
from harness.model.triage import read_triage
from harness.report import markdown as md
from harness.report.cells import answers
from harness.report.findings import ALL_NAME, all_findings, count_findings, first_findings, statuses
from harness.report.links import section_link
from harness.report.origin import origin_section, source_line
from harness.report.plan import Plan
from harness.report.questions import Questions, quotes_of
from harness.report.topic import INDEX_NAME, REPORT, TopicReport, legend
from harness.report.unproven import is_waiting, proven_rows
from harness.report.views import VIEW_NAMES, Views
from harness.results.format import Run, count_outcomes, describe_counts
from harness.results.ranking import rank_findings, simplest
from harness.system.output import signature_comment


def report_names(topics: list[str]) -> list[str]:
    return [INDEX_NAME, ALL_NAME, *VIEW_NAMES, *(f"{topic}.md" for topic in topics)]


def render_reports(
    run: Run, catalog: Catalog, quotes: Mapping[CaseKey, str] | None = None, baseline: Run | None = None
) -> dict[str, str]:
    """File name -> text, for the index, the lists of findings and every topic that has rows."""
    questions = Questions(run, catalog, quotes or quotes_of(run, catalog))
    present = {name.partition(".")[0] for name in run.by_probe}
    topics = [name for name in catalog.topic_names if name in present]
    reports = {name: TopicReport(catalog.topic(name), run, catalog, questions) for name in topics}
    pages = _front_pages(run, catalog, reports, questions, baseline)
    return pages | {f"{name}.md": report.render() for name, report in reports.items()}


def _front_pages(
    run: Run,
    catalog: Catalog,
    reports: Mapping[str, TopicReport],
    questions: Questions,
    baseline: Run | None,
) -> dict[str, str]:
    ranked, triage = rank_findings(run, catalog, baseline), read_triage(catalog)
    shown, proven = [item for item in ranked if item.rows], proven_rows(run, catalog)
    headlines = {
        name: f"{headline} ([{md.escape(catalog.topic(name).title)}]({name}.md))"
        for name, report in reports.items()
        if (headline := report.headline())
    }
    plan = Plan(shown, catalog, triage, headlines)
    views = Views(shown, catalog, triage, run.header.commit, headlines).pages()
    index = [
        *_attention("Unexplained", [row for row in proven if row.unexplained], catalog, questions),
        *_attention("Not judged", [row for row in proven if row.verdict in UNJUDGED], catalog, questions),
        *plan.screen(),
        count_findings(shown) + "".join(f" [By {by}]({name})." for name, (by, _) in views.items()),
        "## Topics",
        f"{md.plural(len(proven), 'case')}: {describe_counts(proven)}. Sweeps aim at weak spots, so a share "
        "of right cases is not the share of users' questions that get a right answer.",
        _topics(proven, catalog),
        legend(proven),
        *plan.details(),
        *first_findings(shown, catalog, triage, questions),
        *statuses(ranked),
        *_unproven(run, catalog, questions),
        *origin_section(run.header),
    ]

    def page(title: str, blocks: Iterable[str], index_name: str = INDEX_NAME) -> str:
        source = source_line(run.header, index_name)
        return md.document([signature_comment(REPORT), f"# {title}", source, *blocks])

    pages = {INDEX_NAME: page(f"{catalog.subject.name} against the reference", index, "")}
    if shown:
        pages[ALL_NAME] = page("All findings", all_findings(shown, catalog, triage, questions))
    return pages | {name: page(f"Findings by {by}", blocks) for name, (by, blocks) in views.items()}


def _attention(
    heading: str, rows: list[Row], catalog: Catalog, questions: Questions, note: str = ""
) -> Iterator[str]:
    by_probe: dict[str, list[Row]] = {}
    for row in rows:
        by_probe.setdefault(row.probe, []).append(row)
    if by_probe:
        lines = []
        for group in by_probe.values():
            row = simplest(group, catalog)
            both = map(md.escape, answers(row, probe=catalog.find(row.probe)))
            lines.append([section_link(row, catalog), describe_counts(group), questions.markdown(row), *both])
        yield f"## {heading}"
        yield note
        yield md.table(["probe", "cases", "example", "reference", "GA"], lines)


def _unproven(run: Run, catalog: Catalog, questions: Questions) -> Iterator[str]:
    probes = [rows for name, rows in run.by_probe.items() if catalog.is_unproven(name)]
    note = (
        "These come from checks that have yet to meet the real code: no accusations, and they fail no gate."
    )
    yield from _attention(
        "Leads", [row for rows in probes for row in rows if row.verdict in DEFECTS], catalog, questions, note
    )
    if probes:
        yield "## Checks that have yet to meet the real code"
        yield "They were written from GA's sources, and no count on these pages includes them."
        yield "\n".join(
            f"- {section_link(rows[0], catalog)}: "
            + ("this revision lacks what it asks" if is_waiting(rows) else describe_counts(rows))
            for rows in probes
        )


def _topics(proven: list[Row], catalog: Catalog) -> str:
    verdicts = list(count_outcomes(proven))
    by_topic: dict[str, list[Row]] = {}
    for row in proven:
        by_topic.setdefault(row.topic, []).append(row)
    lines = []
    for name in catalog.topic_names:
        if not (rows := by_topic.get(name)):
            continue
        counts = count_outcomes(rows)
        share = sum(counts.get(verdict, 0) for verdict in PASSING) * 100 // len(rows)
        link = f"[{catalog.topic(name).title}]({name}.md)"
        lines.append([link, f"{len(rows):,}", f"{share}%", *(f"{counts.get(v, 0):,}" for v in verdicts)])
    return md.table(["topic", "cases", "right", *verdicts], lines)
