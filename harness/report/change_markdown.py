"""A comparison as Markdown: a verdict, a line for each cause, and the cases folded away."""

from collections.abc import Iterator

from harness.report import markdown as md
from harness.report.changes import (
    Blame,
    cells_of,
    describe_change,
    difference,
    group_heading,
    headline,
    inputs_of,
)
from harness.report.remarks import remarks, some_names
from harness.report.replies import ReplyDifferences
from harness.results.changes import Comparison, Group, Kind
from harness.system.output import signature_comment

GITHUB_LIMIT = 65_536
_CAUSES = 12
_ROWS = 5
_EXAMPLE_CHARACTERS = 200


def as_markdown(
    comparison: Comparison, blame: Blame | None = None, limit: int = GITHUB_LIMIT, command: str = ""
) -> str:
    """At most `limit` characters, as GitHub counts them. `command` repeats the comparison."""
    probes = len(comparison.old.by_probe.keys() & comparison.new.by_probe.keys())
    scope = f"Compared {md.plural(comparison.compared, 'case')} of {md.plural(probes, 'probe')}."
    differences = ReplyDifferences(comparison)
    lines = [*_causes(comparison, differences), *map(md.escape, remarks(comparison))]
    old, new = (md.escape(run.header.describe()) for run in (comparison.old, comparison.new))
    blocks = [
        signature_comment("A comparison"),
        f"## {_verdict(comparison)}",
        f"{md.escape(headline(comparison))}. {scope}"
        + (f" To repeat it: {md.code(command)}" if command else ""),
        "\n".join(f"- {line}" for line in lines),
        "<details><summary>The cases</summary>",
        f"- Old: {old}\n- New: {new}",
    ]
    room = limit - _github_length(md.document(blocks)) - 300
    for index, group in enumerate(comparison.groups):
        section = md.document(list(_section(group, (blame or {}).get(index), differences)))
        room -= _github_length(section) + 2
        if room < 0:
            rest = comparison.groups[index:]
            cases = md.plural(sum(len(group.changes) for group in rest), "case")
            regressions = sum(group.is_regression for group in rest)
            blocks.append(
                f"Cut to fit {limit:,} characters: {md.plural(len(rest), 'group')} with {cases}, "
                f"{regressions} of the groups regressions. `ga-conformance diff --json` has them all."
            )
            break
        blocks.append(section.rstrip())
    return md.document([*blocks, "</details>"])


def _verdict(comparison: Comparison) -> str:
    if comparison.regressions:
        return f"Regressed: {md.plural(comparison.regressions, 'case')} got worse or could not be judged"
    if comparison.is_partial:
        return "No verdict: not every case was compared"
    return "No regression" if comparison.changes else "No change"


def _causes(comparison: Comparison, differences: ReplyDifferences) -> list[str]:
    """Regressions first. Cases with no known cause are told apart by the entry point that gives them."""
    causes: dict[tuple[bool, str], list[Group]] = {}
    for group in comparison.groups:
        known = group.finding if group.kind is not Kind.UNREAD else None
        name = known or (group.example.row.target if group.is_regression else group.kind)
        causes.setdefault((group.is_regression, name), []).append(group)

    def urgency(item: tuple[tuple[bool, str], list[Group]]) -> tuple[bool, bool, int]:
        (is_worse, name), groups = item
        return (not is_worse, not is_worse and name not in comparison.findings, -_size(groups))

    ordered = sorted(causes.items(), key=urgency)
    lines = [_cause(comparison, name, groups, differences) for (_, name), groups in ordered[:_CAUSES]]
    if rest := ordered[_CAUSES:]:
        worse = sum(is_worse for (is_worse, _), _ in rest)
        lines.append(f"And {md.plural(len(rest), 'more cause')}, {worse} of them regressions.")
    return lines


def _size(groups: list[Group]) -> int:
    return sum(len(group.changes) for group in groups)


def _cause(comparison: Comparison, name: str, groups: list[Group], differences: ReplyDifferences) -> str:
    first, cases = groups[0], md.plural(_size(groups), "case")
    example = md.escape(md.clip(describe_change(first.example, differences), _EXAMPLE_CHARACTERS))
    if first.is_regression:
        return f"**{first.label}**, {cases}, {md.code(name)}. {example}"
    if progress := comparison.findings.get(name):
        return f"{md.code(name)} is **{progress.status}**: {progress.describe_counts()}."
    probes = md.escape(some_names(list(dict.fromkeys(group.probe for group in groups))))
    return f"{md.escape(name.capitalize())}, {cases} of {probes}. {example}"


def _github_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _section(group: Group, culprit: str | None, differences: ReplyDifferences) -> Iterator[str]:
    yield f"### {md.escape(group_heading(group))}"
    if culprit:
        yield f"By {md.code(culprit)}."
    shown = group.examples(_ROWS)
    lines = []
    for change in shown:
        reference, before, after = cells_of(change)
        lines.append((inputs_of(change, differences), reference, before, f"{after} {change.reason}".strip()))
    yield md.table(["input", "reference", "before", "after"], [list(map(md.cell, line)) for line in lines])
    if len(shown) < len(group.changes):
        yield f"And {len(group.changes) - len(shown):,} more, not shown."
    if changed_lines := difference(shown[0], differences):
        yield md.fenced("\n".join(map(md.printable, changed_lines)), "diff")
