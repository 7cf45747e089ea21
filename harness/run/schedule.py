"""Shares a run's work between jobs, so that each warms up its own part of GA and all finish together."""

import random
import threading
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from harness.model.probe import Probe
from harness.model.rows import group_by
from harness.run.selection import Selection

# Long enough to hide a round trip to the worker, short enough for workers to finish together.
_BATCH_SECONDS = 0.5
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Batch:
    probe: Probe
    cases: Sequence[str] | None  # None: ask GA for them first.
    # Its part of the probe's declared cases, for the progress bar.
    share: float = 0.0


def _groups(selection: Selection) -> list[list[Probe]]:
    """Probes that warm up the same code: those of another host, then each topic, the slowest first.

    Lanes therefore end with quick topics, which cost little to warm up in two workers.
    """
    hosts = group_by(selection.probes, selection.catalog.host_of)
    topics = group_by(hosts.pop(selection.catalog.subject.hosts[0], []), lambda probe: probe.topic)
    by_cost = sorted(topics.values(), key=lambda group: -sum(probe.seconds_per_case for probe in group))
    return [*hosts.values(), *by_cost]


class Schedule:
    """Each job has a lane of whole topics. Once it is empty, the job helps with the longest."""

    def __init__(self, selection: Selection, jobs: int, shuffle: int | None) -> None:
        self._selection = selection
        self._shuffle = shuffle
        self._lock = threading.Lock()
        self._lanes: list[deque[Probe | Batch]] = [deque() for _ in range(jobs)]
        for turn, group in enumerate(self._shuffled(_groups(selection))):
            self._lanes[turn % jobs].extend(self._shuffled(group))

    def next_batch(self, job: int) -> Batch | None:
        own = self._lanes[job]
        with self._lock:
            while lane := own or max(self._lanes, key=len):
                item = lane.popleft() if lane is own else lane.pop()
                if isinstance(item, Batch):
                    return item
                # Cases are listed only now, while the other jobs' workers are busy.
                own.extendleft(reversed(self._batches(item, self._selection.cases_of(item), 1.0)))
                if self._selection.discovers(item):
                    return Batch(item, None)
        return None

    def add(self, job: int, probe: Probe, discovered: list[str]) -> None:
        with self._lock:
            self._lanes[job].extendleft(self._batches(probe, discovered, 0.0))

    def _batches(self, probe: Probe, cases: list[str], share: float) -> list[Batch]:
        size, cases = max(1, int(_BATCH_SECONDS / probe.seconds_per_case)), self._shuffled(cases)
        parts = [cases[start : start + size] for start in range(0, len(cases), size)]
        return [Batch(probe, part, share / len(parts)) for part in parts]

    def _shuffled(self, items: list[_Item]) -> list[_Item]:
        return items if self._shuffle is None else random.Random(self._shuffle).sample(items, len(items))
