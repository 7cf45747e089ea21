"""Finds the commit that changed an answer, building as few revisions as it can."""

import json
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from harness.checkout.builder import Builder
from harness.model.rows import CaseKey
from harness.results.changes import Comparison, Kind, Origin
from harness.results.format import Run
from harness.run.run_cache import run_or_reuse
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.system.errors import BuildError, MissingHostError
from harness.system.progress import tell


@dataclass(frozen=True)
class Culprit:
    # One commit; or several, oldest first, when those between could not be built or asked.
    commits: list[str]
    before: Run
    after: Run


def answer_at(run: Run, key: CaseKey, with_facts: bool = False) -> str | None:
    return json.dumps([row.actual, with_facts and row.facts]) if (row := run.by_key.get(key)) else None


def differing(old: Run, new: Run, with_facts: bool = False) -> set[CaseKey]:
    keys = old.by_key.keys() | new.by_key.keys()
    return {key for key in keys if answer_at(old, key, with_facts) != answer_at(new, key, with_facts)}


class Bisection:
    """A line of commits cut into steps, each the first commit of a stretch with one content key."""

    def __init__(
        self,
        builder: Builder,
        selection: Selection,
        settings: RunSettings,
        good: str,
        bad: str,
        max_builds: int | None = None,
        deadline: float = math.inf,
    ) -> None:
        self._deadline = deadline
        self._builder = builder
        self._selection = selection
        self._settings = settings
        self.commits = builder.repository.line_between(good, bad)
        self.steps = [next(stretch) for _, stretch in groupby(self.commits, builder.key_of)]
        self.unbuildable: list[str] = []
        self._runs: dict[int, Run] = {}
        self._last_build = None if max_builds is None else builder.builds_made + max_builds
        self.good, self.bad = self._run(0), self._run(len(self.steps) - 1)

    def first(self, has_changed: Callable[[Run], bool]) -> Culprit:
        """`has_changed` must be false at the good end and true at the bad one."""
        low, high = 0, len(self.steps) - 1
        while (step := self._next_step(low, high)) is not None:
            try:
                changed = has_changed(self._run(step))
            except (BuildError, MissingHostError) as error:
                tell(f"Skipping: {str(error).splitlines()[0]}")
                self.unbuildable.append(self.steps[step])
            else:
                low, high = (low, step) if changed else (step, high)
        return Culprit(self.steps[low + 1 : high + 1], self._runs[low], self._runs[high])

    def _next_step(self, low: int, high: int) -> int | None:
        between = [step for step in range(low + 1, high) if self.steps[step] not in self.unbuildable]
        if time.monotonic() > self._deadline:
            between = [step for step in between if step in self._runs]
        free = [step for step in between if step in self._runs or self._builder.has_built(self.steps[step])]
        may_build = self._last_build is None or self._builder.builds_made < self._last_build
        candidates = free or (between if may_build else [])
        return min(candidates, key=lambda step: abs(2 * step - low - high), default=None)

    def _run(self, step: int) -> Run:
        if step not in self._runs:
            with self._builder.revision(self.steps[step]) as build:
                self._runs[step] = run_or_reuse(build, self._selection, self._settings).run
        return self._runs[step]

    def describe(self, culprit: Culprit) -> str:
        first, last = culprit.commits[0], culprit.commits[-1]
        if first == last:
            return f"{first[:8]} {self._builder.repository.subject_line(first)}"
        return f"one of {len(culprit.commits)} commits, {first[:8]} to {last[:8]}, that were not all built"


def blame(
    comparison: Comparison,
    builder: Builder,
    selection: Selection,
    settings: RunSettings,
    max_builds: int | None = None,
    deadline: float = math.inf,
) -> dict[int, str]:
    """For each group that GA may have changed, by its position: the commits that gave its new answers."""
    groups = {
        index: {change.row.key for change in group.changes}
        for index, group in enumerate(comparison.groups)
        if group.origin in (Origin.GA, Origin.EITHER)
    }
    names = {name for keys in groups.values() for name, _ in keys}
    probes = [probe for probe in selection.probes if probe.name in names]
    if not probes:
        return {}
    old, new = comparison.old.header, comparison.new.header
    ends = [builder.repository.resolve(header.commit) for header in (old, new)]
    unbuilt = sum(not builder.has_built(end) for end in set(ends))
    if time.monotonic() >= deadline or (max_builds is not None and unbuilt > max_builds):
        return {}
    changed_probes = Selection(selection.catalog, probes, full=selection.full)
    bisection = Bisection(builder, changed_probes, settings, ends[0], ends[1], max_builds, deadline)
    changed = {facts: differing(bisection.good, bisection.bad, facts) for facts in (False, True)}
    elsewhere = "uncommitted changes" if old.dirty or new.dirty else "no commit: asked again, both ends agree"
    culprits = {}
    for index, keys in groups.items():
        facts = comparison.groups[index].kind is Kind.UNREAD
        found = _culprits(bisection, keys & changed[facts], facts)
        culprits[index] = "; ".join([*found, *([elsewhere] if keys - changed[facts] else [])])
    return culprits


def _culprits(bisection: Bisection, keys: set[CaseKey], facts: bool) -> list[str]:
    """The cases of one group may have changed at different commits."""
    remaining = set(keys)

    def settled(run: Run) -> set[CaseKey]:
        return {
            key for key in remaining if answer_at(run, key, facts) == answer_at(bisection.bad, key, facts)
        }

    found = []
    while remaining:
        culprit = bisection.first(lambda run: bool(settled(run)))
        found.append(bisection.describe(culprit))
        remaining -= settled(culprit.after)
    return found
