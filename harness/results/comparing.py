"""Compares two runs case by case."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from harness.model.answers import DEFECTS, PASSING, UNJUDGED, Verdict
from harness.model.catalog import Catalog
from harness.model.judging import why_unaskable
from harness.model.probe import calls_of
from harness.model.rows import CaseKey, Row
from harness.model.worsening import GAVE_UP, worsening
from harness.results.changes import Change, Comparison, Gap, Kind, Origin
from harness.results.fixes import progress_of
from harness.results.format import RECORDED, Header, Run
from harness.results.successors import successors
from harness.system.errors import SetupError


def compare(old: Run, new: Run, catalog: Catalog, baseline: Run | None = None) -> Comparison:
    """Compares what both runs set out to ask: a run of one topic says nothing about the others.

    Given the baseline, cases that it reads and that neither run does keep the comparison from passing.
    """
    pairs = successors(old, new, catalog)
    probes = [_ProbeComparison(n, old, new, catalog, pairs) for n in sorted({*old.by_probe, *new.by_probe})]
    proven = [probe for probe in probes if not probe.is_unproven]
    changes = [change for probe in proven if probe.is_covered for change in probe.changes()]
    changes = _without_withdrawn_errors(changes, catalog, old, baseline)
    # A reply that several probes read is judged if any of them saw the change.
    judged = {_facts(c) for c in changes if c.old and c.new and c.kind is not Kind.UNREAD}
    changes = [c for c in changes if c.kind is not Kind.UNREAD or _facts(c) not in judged]
    shared = [(old.by_key[r.key], r) for probe in proven for r in probe.after if r.key in old.by_key]
    touched = {row.finding for c in changes if c.kind is not Kind.UNREAD for row in (c.old, c.new) if row}
    progress = progress_of(new, catalog, old) if touched else {}
    return Comparison(
        old,
        new,
        [replace(change, probe=catalog.find(change.row.probe)) for change in changes],
        compared=sum(UNJUDGED.isdisjoint((a.verdict, b.verdict)) for a, b in shared),
        reworded=sum(a.text != b.text and a.facts == b.facts and a.actual == b.actual for a, b in shared),
        gaps=list(_gaps(old, new, proven, shared, baseline or old)),
        leads=[row for probe in probes if probe.is_unproven for row in probe.after if row.verdict in DEFECTS],
        findings={name: progress[name] for name in sorted(progress) if name in touched},
    )


def require_overlap(comparison: Comparison) -> None:
    """Two runs with no judged case in common agree in nothing."""
    lost = comparison.regressions and comparison.old.rows and comparison.new.rows
    if not comparison.compared and not lost:
        why = "; ".join(f"{gap.cases:,} {gap.why}" for gap in comparison.gaps) or "there is no case"
        raise SetupError(f"No case was judged on both sides, so there is nothing to compare: {why}.")


def _without_withdrawn_errors(changes: list[Change], catalog: Catalog, *earlier: Run | None) -> list[Change]:
    """A reply that one probe passed and another found wrong was no right answer, so refusing is no loss."""
    targets = {change.row.target for change in changes if change.reason == GAVE_UP}
    wrong = [
        (run, {_calls(r, catalog) for r in run.rows if r.target in targets and r.verdict is Verdict.WRONG})
        for run in filter(None, earlier)
    ]

    def was_wrong(row: Row) -> bool:
        asked = _calls(row, catalog)
        return bool(asked) and any(
            asked in calls and (same := run.by_key.get(row.key)) and same.actual == row.actual
            for run, calls in wrong
        )

    return [
        replace(change, kind=Kind.STILL_RIGHT, reason="")
        if change.reason == GAVE_UP and change.old and was_wrong(change.old)
        else change
        for change in changes
    ]


def _calls(row: Row, catalog: Catalog) -> str:
    probe = catalog.find(row.probe)
    if probe is None or why_unaskable(probe, row.input):
        return ""
    return "".join(f"{call.target}{call.arguments}" for call in calls_of(probe, row.input))


def _facts(change: Change) -> tuple[str, str]:
    return (change.old.facts if change.old else "", change.row.facts)


def _covers(header: Header, probe: str) -> bool:
    return header.whole or probe in header.probes


def _gaps(
    old: Run, new: Run, probes: "list[_ProbeComparison]", shared: list[tuple[Row, Row]], baseline: Run
) -> Iterator[Gap]:
    chosen = new.header.cases == "chosen"
    only_new = (p.after for p in probes if not chosen and (old.header.is_part or not p.is_covered))
    only_old = (p.before for p in probes if not chosen and (new.header.is_part or not p.is_covered))
    stuck = [b for a, b in shared if a.verdict is b.verdict and b.verdict in UNJUDGED]
    unreadable = [row for row in stuck if row.verdict is Verdict.UNREADABLE]
    known = [baseline.by_key.get(row.key) for row in unreadable]
    kinds = (
        ("only on the new side", [r for own in only_new for r in own if r.key not in old.by_key], True),
        ("only on the old side", [r for own in only_old for r in own if r.key not in new.by_key], False),
        (
            "unreadable on both sides",
            unreadable,
            any(row is None or row.verdict not in UNJUDGED for row in known),
        ),
        ("absent on both sides", [row for row in stuck if row.verdict is Verdict.ABSENT], False),
    )
    for why, rows, fails in kinds:
        if rows:
            yield Gap(why, len(rows), sorted({row.probe for row in rows}), fails)


class _ProbeComparison:
    def __init__(self, name: str, old: Run, new: Run, catalog: Catalog, pairs: Mapping[CaseKey, Row]) -> None:
        self._name, self._old, self._new, self._pairs = name, old, new, pairs
        self._probe, self._notation = catalog.find(name), catalog.subject.notation
        self.before, self.after = old.by_probe.get(name, []), new.by_probe.get(name, [])
        chosen = new.header.cases == "chosen"
        self.is_covered = chosen or (_covers(old.header, name) and _covers(new.header, name))
        self.is_unproven = self._probe is not None and self._probe.unproven and not chosen

    def changes(self) -> Iterator[Change]:
        before = {self._pairs.get(row.key, row).input: row for row in self.before}
        for new in self.after:
            old = before.pop(new.input, None)
            if change := self._changed(old, new) if old else self._added(new):
                yield change
        unjudged = any(row.verdict in UNJUDGED for row in self.after)
        for old in before.values():
            if self._would_ask(self._new.header, old):
                origin = self._origin_of_case(old)
                kind = Kind.LOST if unjudged and origin is not Origin.HARNESS else Kind.GONE
                # The same code asks the same cases, so a file that lacks one of them has lost it.
                removed = self._new.path and self._same_rules and old.input in self._declared
                yield (
                    Change(Kind.EDITED, Origin.FILE, old, None)
                    if removed
                    else Change(kind, origin, old, None)
                )

    def _changed(self, old: Row, new: Row) -> Change | None:
        same_answer = old.actual == new.actual and old.input == new.input
        # Format 1 does not seal a verdict, but one rule cannot give two.
        two_verdicts = same_answer and old.expected == new.expected and old.verdict is not new.verdict
        if old.edited or new.edited or (two_verdicts and self._same_rules):
            return Change(Kind.EDITED, Origin.FILE, old, new)
        if same_answer and (old.verdict, old.expected, old.finding) == (
            new.verdict,
            new.expected,
            new.finding,
        ):
            unread = old.facts and new.facts and old.facts != new.facts and new.verdict not in UNJUDGED
            # Our own way of calling or of telling facts may change a digest, and nobody need act on that.
            is_news = unread and self._origin_of_answer is not Origin.HARNESS
            return Change(Kind.UNREAD, self._origin_of_answer, old, new) if is_news else None
        origin, reason = Origin.HARNESS if same_answer else self._origin_of_answer, ""
        if new.verdict in UNJUDGED:
            return None if old.verdict is new.verdict else Change(Kind.LOST, origin, old, new)
        if old.verdict in UNJUDGED:
            kind = Kind.NEW
        elif (old.verdict in PASSING) != (new.verdict in PASSING):
            kind = Kind.FIXED if new.verdict in PASSING else Kind.REGRESSED
        elif reason := worsening(self._probe, self._notation, old, new):
            kind = Kind.REGRESSED
        else:
            kind = Kind.STILL_RIGHT if new.verdict in PASSING else Kind.STILL_WRONG
        return Change(kind, origin, old, new, reason)

    def _added(self, row: Row) -> Change | None:
        if row.edited:
            return Change(Kind.EDITED, Origin.FILE, None, row)
        if self._new.header.cases == "chosen":
            return None if row.verdict in PASSING else Change(Kind.NEW, Origin.GA, None, row)
        if self._would_ask(self._old.header, row):
            if self._old.path and self._same_rules and row.input in self._declared:
                return Change(Kind.EDITED, Origin.FILE, None, row)
            return Change(Kind.NEW, self._origin_of_case(row), None, row)
        # Beyond what the old run asked, only a failure without a known cause is news.
        if self._new.header.cases == "full" and (row.unexplained or row.verdict is Verdict.UNREADABLE):
            return Change(Kind.NEW, Origin.GA, None, row)
        return None

    def _would_ask(self, header: Header, row: Row) -> bool:
        if header.is_part:
            return False
        return header.cases == "full" or row.input not in self._only_in_full_runs

    @cached_property
    def _declared(self) -> set[str]:
        return set(self._probe.declared_cases()) if self._probe else set()

    @cached_property
    def _only_in_full_runs(self) -> set[str]:
        return set(self._probe.more_cases()) - self._declared if self._probe else set()

    def _origin_of_case(self, row: Row) -> Origin:
        """Whose doing it is that only one side has the case."""
        asked_by_both = all(self._name in run.header.probes for run in (self._old, self._new))
        discovered = self._probe is not None and self._probe.discovers and row.input not in self._declared
        return self._origin_of_answer if discovered and asked_by_both else Origin.HARNESS

    @cached_property
    def _same_code(self) -> bool:
        return self._old.header.probes.get(self._name) == self._new.header.probes.get(self._name)

    @cached_property
    def _same_rules(self) -> bool:
        """A recorded run names the code that read its answers, not the code that judged them."""
        return self._same_code and RECORDED not in (self._old.header.source, self._new.header.source)

    @cached_property
    def _origin_of_answer(self) -> Origin:
        old, new = self._old.header, self._new.header
        if self._same_code:
            return Origin.GA
        commits = {header.other_commits.get(self._name, header.commit) for header in (old, new)}
        same_ga = len(commits) == 1 and not (old.dirty or new.dirty)
        same_build = old.assemblies == new.assemblies or new.source == RECORDED
        return Origin.HARNESS if same_ga and same_build else Origin.EITHER
