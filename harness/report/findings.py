"""The findings in the order of their rank, and those that are no longer simply open."""

from collections import Counter
from collections.abc import Iterator, Sequence

from harness.model.findings import Aside, Finding
from harness.report import markdown as md
from harness.report.links import Links
from harness.report.questions import Questions
from harness.results.fixes import Status
from harness.results.ranking import RankedFinding, weight

ALL_NAME = "all-findings.md"
_EXAMPLE_CHARACTERS = 60
_COLUMNS = ["rank", "finding", "reach", "harm", "inputs", "cases", "example", "upstream"]
_FIRST_FINDINGS = 20
_FOR_USERS = "reaching users"
_ASIDES = {Aside.TASTE: "a matter of taste", Aside.DELIBERATE: "chosen on purpose"}
_STATUS_HEADINGS = {
    Status.FIXED: "Fixed",
    Status.PARTLY_FIXED: "Partly fixed",
    Status.NOT_JUDGED: "Findings that were not judged",
    Status.OPEN: "Open, with a remark",
}
_LEGEND = (
    "Ranked by reach, harm and how common the inputs are, never by the number of cases. **Reach** is the "
    "widest way to a user: the chat, an MCP tool or the web API. For *library only* we found none, "
    "*unused* has no caller or reader, and *docs* is text about the code. Reach, inputs, themes and "
    "changes are model-labelled, from reading the source. `ga-conformance evidence NAME` drafts an issue."
)


def _tier(finding: Finding) -> str:
    if finding.wont_fix:
        return "won't fix"
    if finding.aside:
        return _ASIDES[finding.aside]
    if not finding.reach:
        return "of unknown reach"
    return _FOR_USERS if weight(finding) else finding.reach


def count_findings(shown: Sequence[RankedFinding]) -> str:
    tiers = Counter(_tier(item.finding) for item in shown)
    counts = ", ".join(f"{count:,} {tier}" for tier, count in tiers.items())
    return f"[{md.plural(len(shown), 'open finding')}]({ALL_NAME}): {counts}." if shown else ""


def first_findings(shown: Sequence[RankedFinding], links: Links, questions: Questions) -> Iterator[str]:
    yield "## Findings"
    yield _LEGEND if shown else "No case shows a known cause."
    first = [item for item in shown[:_FIRST_FINDINGS] if weight(item.finding)]
    if first:
        lines = [_line(rank, item, links, questions) for rank, item in enumerate(first, 1)]
        yield md.table(_COLUMNS, lines)
    if rest := len(shown) - len(first):
        yield f"[All findings]({ALL_NAME}) has {rest:,} more."


def all_findings(shown: Sequence[RankedFinding], links: Links, questions: Questions) -> Iterator[str]:
    yield _LEGEND
    tiers: dict[str, list[list[str]]] = {}
    for rank, item in enumerate(shown, 1):
        tiers.setdefault(_tier(item.finding), []).append(_line(rank, item, links, questions))
    for tier, lines in tiers.items():
        yield f"## {tier[0].upper()}{tier[1:]}"
        yield md.table(_COLUMNS, lines)


def _line(rank: int, item: RankedFinding, links: Links, questions: Questions) -> list[str]:
    finding, row = item.finding, item.example
    return [
        str(rank),
        f"{md.escape(finding.title)} (`{finding.name}`)",
        finding.reach or "unknown",
        finding.severity.label,
        finding.inputs or "unknown",
        f"{len(item.rows):,} of {item.out_of:,}",
        links.section(row, md.cell(questions.text(row), _EXAMPLE_CHARACTERS)) if row else "",
        links.upstream(finding),
    ]


def statuses(ranked: Sequence[RankedFinding]) -> Iterator[str]:
    """Every finding of which there is more to say than that it is open."""
    for status, heading in _STATUS_HEADINGS.items():
        items = [item for item in ranked if item.status is status and item.remark()]
        if items:
            yield f"## {heading}"
            yield "\n".join(
                f"- {md.escape(i.finding.title)} (`{i.finding.name}`): {md.escape(i.remark())}."
                for i in items
            )
