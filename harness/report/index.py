"""A run's reports, and their README: what to fix first, the topics, and the first findings."""

from collections.abc import Iterator, Mapping

from harness.model.answers import DEFECTS, PASSING, UNJUDGED
from harness.model.catalog import Catalog
from harness.model.rows import CaseKey, Row, group_by
from harness.report import markdown as md
from harness.report.cells import answers
from harness.report.findings import ALL_NAME, all_findings, count_findings, first_findings, statuses
from harness.report.links import Links
from harness.report.origin import origin_section
from harness.report.plan import Plan
from harness.report.questions import Questions, quotes_of
from harness.report.topic import INDEX_NAME, TopicReport, legend, page
from harness.report.unproven import is_waiting, proven_rows
from harness.report.views import VIEW_NAMES, Views
from harness.results.format import Run, count_outcomes, describe_counts
from harness.results.ranking import rank_findings, simplest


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
    ranked, links = rank_findings(run, catalog, baseline), Links(catalog, questions.places)
    shown, proven = [item for item in ranked if item.rows], proven_rows(run, catalog)
    headlines = {
        name: f"{headline} ([{md.escape(catalog.topic(name).title)}]({name}.md))"
        for name, report in reports.items()
        if (headline := report.headline())
    }
    plan = Plan(shown, links, headlines)
    views = Views(shown, links, headlines).pages()
    index = [
        *_attention("Unexplained", [row for row in proven if row.unexplained], links, questions),
        *_attention("Not judged", [row for row in proven if row.verdict in UNJUDGED], links, questions),
        *plan.screen(),
        count_findings(shown) + "".join(f" [By {by}]({name})." for name, (by, _) in views.items()),
        "## Topics",
        f"{md.plural(len(proven), 'case')}: {describe_counts(proven)}. Sweeps aim at weak spots, so a share "
        "of right cases is not the share of users' questions that get a right answer.",
        _topics(proven, catalog),
        legend(proven),
        *plan.details(),
        *first_findings(shown, links, questions),
        *statuses(ranked),
        *_unproven(run, links, questions),
        *origin_section(run.header),
    ]
    pages = {INDEX_NAME: page(f"{catalog.subject.name} against the reference", run.header, index, "")}
    if shown:
        pages[ALL_NAME] = page("All findings", run.header, all_findings(shown, links, questions))
    for name, (by, blocks) in views.items():
        pages[name] = page(f"Findings by {by}", run.header, blocks)
    return pages


def _attention(
    heading: str, rows: list[Row], links: Links, questions: Questions, note: str = ""
) -> Iterator[str]:
    if by_probe := group_by(rows, lambda row: row.probe):
        lines = []
        for group in by_probe.values():
            row = simplest(group, links.catalog)
            both = map(md.escape, answers(row, probe=links.catalog.find(row.probe)))
            lines.append([links.section(row), describe_counts(group), questions.markdown(row), *both])
        yield f"## {heading}"
        yield note
        yield md.table(["probe", "cases", "example", "reference", "GA"], lines)


def _unproven(run: Run, links: Links, questions: Questions) -> Iterator[str]:
    probes = [rows for name, rows in run.by_probe.items() if links.catalog.is_unproven(name)]
    note = (
        "These come from checks that have yet to meet the real code: no accusations, and they fail no gate."
    )
    yield from _attention(
        "Leads", [row for rows in probes for row in rows if row.verdict in DEFECTS], links, questions, note
    )
    if probes:
        yield "## Checks that have yet to meet the real code"
        yield "They were written from GA's sources, and no count on these pages includes them."
        yield "\n".join(
            f"- {links.section(rows[0])}: "
            + ("this revision lacks what it asks" if is_waiting(rows) else describe_counts(rows))
            for rows in probes
        )


def _topics(proven: list[Row], catalog: Catalog) -> str:
    verdicts = list(count_outcomes(proven))
    by_topic = group_by(proven, lambda row: row.topic)
    lines = []
    for name in catalog.topic_names:
        if not (rows := by_topic.get(name)):
            continue
        counts = count_outcomes(rows)
        share = sum(counts.get(verdict, 0) for verdict in PASSING) * 100 // len(rows)
        link = f"[{catalog.topic(name).title}]({name}.md)"
        lines.append([link, f"{len(rows):,}", f"{share}%", *(f"{counts.get(v, 0):,}" for v in verdicts)])
    return md.table(["topic", "cases", "right", *verdicts], lines)
