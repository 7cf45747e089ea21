"""A comparison in words, for the terminal, and as JSON."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from harness.model.probe import DIGEST
from harness.model.rows import Row
from harness.report import markdown as md
from harness.report.cells import answers, apart, question
from harness.report.remarks import finding_lines, remarks
from harness.report.replies import ReplyDifferences
from harness.results.changes import Change, Comparison, Group, Kind, Origin
from harness.results.format import outcome_of, row_data

_ANSWER_CHARACTERS = 70

# The position of a group in `Comparison.groups` -> the commit or commits that changed it.
Blame = Mapping[int, str]


def cells_of(change: Change) -> tuple[str, str, str]:
    """The reference's answer, and each side's with its verdict. Answers that differ never read the same."""
    probe, old, new = change.probe, change.old, change.new
    reference = answers(change.row, _ANSWER_CHARACTERS, probe)[0]
    texts = [answers(row, _ANSWER_CHARACTERS, probe)[1] if row else "" for row in (old, new)]
    if old and new and old.actual != new.actual and texts[0].split() == texts[1].split():
        texts = list(apart(probe, new.input, (old.actual, new.actual), _ANSWER_CHARACTERS))
    before, after = (
        f"{text} [{outcome_of(row)}]" if row else "(not asked)"
        for text, row in zip(texts, (old, new), strict=True)
    )
    return reference, before, after


def inputs_of(change: Change, differences: ReplyDifferences | None = None) -> str:
    """Both inputs, for a reworded case and its successor. A digest is kept for `ask`."""

    def words(row: Row) -> str:
        quotes = differences.quotes(row, change.probe) if differences else {}
        text = md.clip(question(row, quotes, change.probe), 100)
        return f"{text} ({row.input})" if DIGEST.search(row.input) else text

    return ", now ".join(map(words, {row.input: row for row in (change.old, change.new) if row}.values()))


def describe_change(change: Change, differences: ReplyDifferences | None = None) -> str:
    old, new, case = change.old, change.new, inputs_of(change, differences)
    _, before, after = cells_of(change)
    if change.kind is Kind.EDITED:
        state = before if new is None or (old and old.edited) else after
        return f"{case}: {state} is {'not what was recorded' if old and new else 'missing on one side'}"
    if old is None or new is None:
        return f"{case}: {after if new else before}"
    if change.kind is Kind.UNREAD:
        return f"{case}: the same answer, but other facts in the reply"
    if change.reason:
        return f"{case}: {before} -> {after}; {md.clip(change.reason, 100)}"
    if old.expected != new.expected:
        reference = apart(change.probe, new.input, (old.expected, new.expected), _ANSWER_CHARACTERS)
        return f"{case}: {before} -> {after}; reference {' -> '.join(reference)}"
    if (old.actual, old.verdict) == (new.actual, new.verdict) and old.finding != new.finding:
        return f"{case}: finding {old.finding or '(none)'} -> {new.finding or '(none)'}"
    return f"{case}: {before} -> {after}"


def group_heading(group: Group) -> str:
    unexplained = any(change.row.unexplained for change in group.changes)
    changed = (
        ", changed" if any(change.new and change.new.finding_changed for change in group.changes) else ""
    )
    finding = f" ({group.finding}{changed})" if group.finding else " (unexplained)" if unexplained else ""
    origin = "" if group.origin in (Origin.GA, Origin.FILE) else f", from {group.origin}"
    refusing = sum(change.now_refuses for change in group.changes)
    cases = md.plural(len(group.changes), "case") + (f" ({refusing:,} now refused)" if refusing else "")
    return f"{group.label}: {group.probe}{finding}, {cases}{origin}"


def headline(comparison: Comparison) -> str:
    old, new = comparison.old.header, comparison.new.header
    return f"{old.revision} -> {new.revision}: {comparison.describe_counts()}"


def terminal_lines(
    comparison: Comparison, blame: Blame | None = None, groups: int | None = 30, cases: int | None = 3
) -> Iterator[str]:
    differences = ReplyDifferences(comparison)
    for index, group in enumerate(comparison.groups[:groups]):
        yield group_heading(group)
        if blame and index in blame:
            yield f"  by {blame[index]}"
        some = group.examples(cases)
        for change in some:
            yield f"  {describe_change(change, differences)}"
            if change is some[0] or cases is None:
                yield from (f"    {line}" for line in difference(change, differences))
        if len(some) < len(group.changes):
            yield f"  and {len(group.changes) - len(some):,} more"
    if groups is not None and len(comparison.groups) > groups:
        yield f"and {md.plural(len(comparison.groups) - groups, 'more group')}; `diff --all` shows everything"
    findings = list(finding_lines(comparison))
    yield from findings[:groups]
    if groups is not None and len(findings) > groups:
        yield f"and {md.plural(len(findings) - groups, 'more finding')}"
    yield from remarks(comparison)


def difference(change: Change, differences: ReplyDifferences) -> list[str]:
    """Only where the answers do not show what changed."""
    if change.kind is Kind.LOST:
        return [*filter(None, differences.why_unjudged(change)), *differences.of(change)]
    return differences.of(change) if change.kind is Kind.UNREAD else []


def as_data(comparison: Comparison, blame: Blame | None = None) -> dict[str, Any]:
    def side(row: Row | None) -> dict[str, Any] | None:
        return row_data(row) if row else None

    def case(change: Change) -> dict[str, Any]:
        sides = {"input": change.row.input, "old": side(change.old), "new": side(change.new)}
        return sides | {
            "regression": change.is_regression,
            "reason": change.reason,
            "intended": change.intended,
            "difference": difference(change, differences),
        }

    differences = ReplyDifferences(comparison)
    groups = [
        {
            "kind": group.kind,
            "probe": group.probe,
            "finding": group.finding,
            "origin": group.origin,
            "regression": group.is_regression,
            "blame": (blame or {}).get(index),
            "cases": list(map(case, group.changes)),
        }
        for index, group in enumerate(comparison.groups)
    ]
    old, new = asdict(comparison.old.header), asdict(comparison.new.header)
    return {
        "old": old,
        "new": new,
        "counts": comparison.counts,
        "unprobed": asdict(comparison.unprobed),
        "groups": groups,
        "regressions": comparison.regressions,
        "fixes": comparison.fixes,
        "findings": {name: progress.as_data() for name, progress in comparison.findings.items()},
        "compared": comparison.compared,
        "reworded": comparison.reworded,
        "not_compared": [asdict(gap) for gap in comparison.gaps],
        "leads": list(map(row_data, comparison.leads)),
    }
