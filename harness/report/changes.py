"""A comparison for the terminal, as Markdown, as JSON and as JUnit XML."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from itertools import islice
from typing import Any
from xml.etree import ElementTree

from harness.model.answers import show
from harness.model.rows import Row
from harness.report import markdown as md
from harness.report.remarks import finding_lines, remarks
from harness.report.replies import ReplyDifferences
from harness.results.changes import Change, Comparison, FailOn, Group, Kind, Origin
from harness.results.format import row_data
from harness.results.replies import replies_if_any
from harness.system.output import SIGNATURE, signature_comment

GITHUB_LIMIT = 65_536
_MARKDOWN_ROWS = 10
_MARKDOWN_FINDINGS = 40
_ANSWER_CHARACTERS = 70

# The position of a group in `Comparison.groups` -> the commit or commits that changed it.
Blame = Mapping[int, str]


def _state(row: Row | None) -> str:
    return (
        "(not asked)" if row is None else f"{md.clip(show(row.actual), _ANSWER_CHARACTERS)} [{row.verdict}]"
    )


def _case(change: Change) -> str:
    """Both inputs, for a reworded case and its successor."""
    inputs = dict.fromkeys(md.clip(row.input, 100) for row in (change.old, change.new) if row)
    return ", now ".join(inputs)


def describe_change(change: Change) -> str:
    old, new, case = change.old, change.new, _case(change)
    if change.kind is Kind.EDITED:
        state = _state(old if old and old.edited else new or old)
        return f"{case}: {state} is {'not what was recorded' if old and new else 'missing on one side'}"
    if old is None or new is None:
        return f"{case}: {_state(change.row)}"
    if change.kind is Kind.UNREAD:
        return f"{case}: the same answer, but other facts in the reply"
    if change.reason:
        return f"{case}: {_state(old)} -> {_state(new)}; {md.clip(change.reason, 100)}"
    if old.expected != new.expected:
        reference = " -> ".join(md.clip(show(row.expected), _ANSWER_CHARACTERS) for row in (old, new))
        return f"{case}: {_state(old)} -> {_state(new)}; reference {reference}"
    if (old.actual, old.verdict) == (new.actual, new.verdict) and old.finding != new.finding:
        return f"{case}: finding {old.finding or '(none)'} -> {new.finding or '(none)'}"
    return f"{case}: {_state(old)} -> {_state(new)}"


def group_heading(group: Group) -> str:
    unexplained = any(change.row.unexplained for change in group.changes)
    changed = (
        ", changed" if any(change.new and change.new.finding_changed for change in group.changes) else ""
    )
    finding = f" ({group.finding}{changed})" if group.finding else " (unexplained)" if unexplained else ""
    origin = "" if group.origin in (Origin.GA, Origin.FILE) else f", from {group.origin}"
    kind = group.kind.upper() if group.is_regression else group.kind
    refusing = sum(change.now_refuses for change in group.changes)
    cases = md.plural(len(group.changes), "case") + (f" ({refusing:,} now refused)" if refusing else "")
    return f"{kind}: {group.probe}{finding}, {cases}{origin}"


def headline(comparison: Comparison) -> str:
    old, new = comparison.old.header, comparison.new.header
    return f"{old.revision} -> {new.revision}: {comparison.describe_counts()}"


def _examples(group: Group, count: int | None) -> list[Change]:
    return sorted(group.changes, key=lambda change: (not change.is_regression, len(change.row.input)))[:count]


def terminal_lines(
    comparison: Comparison, blame: Blame | None = None, groups: int | None = 30, cases: int | None = 3
) -> Iterator[str]:
    differences = ReplyDifferences(comparison)
    for index, group in enumerate(comparison.groups[:groups]):
        yield group_heading(group)
        if blame and index in blame:
            yield f"  by {blame[index]}"
        shown = _examples(group, cases)
        for change in shown:
            yield f"  {describe_change(change)}"
            yield from (f"    {line}" for line in _difference(change, differences))
        if len(shown) < len(group.changes):
            yield f"  and {len(group.changes) - len(shown):,} more"
    if groups is not None and len(comparison.groups) > groups:
        yield f"and {md.plural(len(comparison.groups) - groups, 'more group')}; `diff --all` shows everything"
    findings = list(finding_lines(comparison))
    yield from findings[:groups]
    if groups is not None and len(findings) > groups:
        yield f"and {md.plural(len(findings) - groups, 'more finding')}"
    yield from remarks(comparison)


def _difference(change: Change, differences: ReplyDifferences) -> list[str]:
    """Only where the answers do not show what changed."""
    return differences.of(change) if change.kind in (Kind.UNREAD, Kind.LOST) else []


def as_markdown(comparison: Comparison, blame: Blame | None = None, limit: int = GITHUB_LIMIT) -> str:
    """At most `limit` characters, as GitHub counts them."""
    sides = [
        f"- {name}: {md.escape(run.header.describe())}"
        for name, run in (("Old", comparison.old), ("New", comparison.new))
    ]
    blocks = [signature_comment("A comparison"), f"## {md.escape(headline(comparison))}", "\n".join(sides)]
    notes = [*islice(finding_lines(comparison), _MARKDOWN_FINDINGS), *remarks(comparison)]
    blocks.append("\n".join(f"- {md.escape(note)}" for note in notes))
    differences = ReplyDifferences(comparison)
    room = limit - _github_length(md.document(blocks)) - 300
    for index, group in enumerate(comparison.groups):
        section = md.document(list(_markdown_section(group, (blame or {}).get(index), differences)))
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
    return md.document(blocks)


def _github_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _markdown_section(group: Group, culprit: str | None, differences: ReplyDifferences) -> Iterator[str]:
    yield f"### {md.escape(group_heading(group))}"
    if culprit:
        yield f"By {md.code(culprit)}."
    shown = _examples(group, _MARKDOWN_ROWS)
    lines = [
        (
            _case(change),
            show(change.row.expected),
            _state(change.old),
            f"{_state(change.new)} {change.reason}".strip(),
        )
        for change in shown
    ]
    yield md.table(["input", "reference", "before", "after"], [list(map(md.cell, line)) for line in lines])
    if len(shown) < len(group.changes):
        yield f"And {len(group.changes) - len(shown):,} more, not shown."
    if difference := _difference(shown[0], differences):
        yield md.fenced("\n".join(map(md.printable, difference)), "diff")


def as_data(comparison: Comparison, blame: Blame | None = None) -> dict[str, Any]:
    def side(row: Row | None) -> dict[str, Any] | None:
        return row_data(row) if row else None

    def case(change: Change) -> dict[str, Any]:
        sides = {"input": change.row.input, "old": side(change.old), "new": side(change.new)}
        difference = _difference(change, differences)
        return sides | {"regression": change.is_regression, "reason": change.reason, "difference": difference}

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
        "groups": groups,
        "regressions": comparison.regressions,
        "fixes": comparison.fixes,
        "findings": {name: progress.as_data() for name, progress in comparison.findings.items()},
        "compared": comparison.compared,
        "reworded": comparison.reworded,
        "not_compared": [asdict(gap) for gap in comparison.gaps],
        "leads": list(map(row_data, comparison.leads)),
    }


def as_junit(comparison: Comparison, fail_on: FailOn) -> str:
    """A test per probe, which fails exactly when the gate does."""
    by_probe: dict[str, list[Change]] = {name: [] for name in comparison.new.by_probe}
    for change in comparison.changes:
        by_probe.setdefault(change.row.probe, []).append(change)
    suite = ElementTree.Element("testsuite", name="ga-conformance", tests=str(len(by_probe)), errors="0")
    properties = ElementTree.SubElement(suite, "properties")
    for side, run in (("old", comparison.old), ("new", comparison.new)):
        ElementTree.SubElement(properties, "property", name=side, value=md.printable(run.header.describe()))
    gaps = {name: gap for gap in comparison.gaps if gap.fails for name in gap.probes}
    # Replies are read once, and not for each probe.
    old, new = (
        replace(r, replies=replies_if_any(r) if comparison.changes else {})
        for r in (comparison.old, comparison.new)
    )
    for name, changes in sorted(by_probe.items()):
        topic, _, probe = md.printable(name).partition(".")
        test = ElementTree.SubElement(suite, "testcase", classname=topic, name=probe)
        if name in gaps:
            ElementTree.SubElement(test, "failure", message=f"not compared: cases {gaps[name].why}")
        elif changes:
            part = Comparison(old, new, changes)
            if part.fails(fail_on):
                detail = ElementTree.SubElement(test, "failure", message=part.describe_counts())
            else:
                detail = ElementTree.SubElement(test, "system-out")
            detail.text = "\n".join(map(md.printable, terminal_lines(part, groups=None, cases=50)))
    suite.set("failures", str(len(suite.findall("testcase/failure"))))
    ElementTree.indent(suite)
    body = ElementTree.tostring(suite, encoding="us-ascii", xml_declaration=False).decode()
    return f'<?xml version="1.0" encoding="utf-8"?>\n<!-- {SIGNATURE} -->\n{body}\n'
