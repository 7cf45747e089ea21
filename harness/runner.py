"""A live run: shares the cases between workers, and judges the replies as they come."""

import os
import random
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field

from harness.checkout.build import Build
from harness.dotnet.worker import Worker
from harness.judging import Outcome, judge_answer, read_outcome
from harness.probe import DISCOVERY, Probe
from harness.progress import progress_bar
from harness.results import LIVE, Header, Run
from harness.rows import CaseKey, Row
from harness.selection import Selection

# Long enough to hide a round trip to the worker, short enough for workers to finish together.
_BATCH_SECONDS = 0.5


@dataclass(frozen=True)
class Pace:
    """How a run is carried out. None of it may change a row, short of a time-out."""

    jobs: int | None = None
    shuffle: int | None = None
    time_limit: float | None = None
    use_cache: bool = True


@dataclass
class LiveRun:
    run: Run
    # GA's own words: shown in this run's output and never recorded.
    quotes: dict[CaseKey, str] = field(default_factory=dict)
    reasons: dict[CaseKey, str] = field(default_factory=dict)
    # Whether a worker died or ran out of time, which may not happen again.
    had_faults: bool = False
    from_cache: bool = False


@dataclass(frozen=True)
class _Batch:
    probe: Probe
    cases: Sequence[str] | None  # None: ask GA for them first.

    @property
    def seconds(self) -> float:
        return self.probe.seconds_per_case * len(self.cases or ())


def header_for(build: Build, selection: Selection, inputs: dict[str, str]) -> Header:
    return Header(
        build.commit, LIVE, build.dirty, build.description, dict(sorted(inputs.items())), **selection.scope()
    )


def run_live(build: Build, selection: Selection, pace: Pace) -> LiveRun:
    return _Runner(build, selection, pace).run()


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Runner:
    def __init__(self, build: Build, selection: Selection, pace: Pace) -> None:
        self._build = build
        self._selection = selection
        self._catalog = selection.catalog
        self._pace = pace
        self._rows: list[Row] = []
        self._quotes: dict[CaseKey, str] = {}
        self._reasons: dict[CaseKey, str] = {}
        self._had_faults = False
        self._workers: list[Worker] = []
        self._stopping = threading.Event()
        self._waiting = deque(self._plan())
        self._seconds_planned = sum(batch.seconds for batch in self._waiting)
        self._seconds_done = 0.0

    def run(self) -> LiveRun:
        jobs = max(1, min(self._pace.jobs or _usable_cores(), len(self._waiting)))
        with (
            progress_bar(f"Asking GA at {self._build.commit[:8]}") as update,
            ThreadPoolExecutor(jobs) as pool,
        ):
            try:
                pending = {pool.submit(self._work) for _ in range(jobs)}
                while pending:
                    finished, pending = wait(pending, timeout=0.25, return_when=FIRST_EXCEPTION)
                    for future in finished:
                        future.result()
                    update(self._seconds_done, self._seconds_planned)
            finally:
                self._stopping.set()
                for worker in self._workers:
                    worker.abort()
        inputs = {name: text for worker in self._workers for name, text in worker.inputs.items()}
        run = Run.sorted(header_for(self._build, self._selection, inputs), self._rows)
        return LiveRun(run, self._quotes, self._reasons, self._had_faults)

    def _plan(self) -> list[_Batch]:
        batches = [
            _Batch(probe, None) for probe in self._selection.probes if self._selection.discovers(probe)
        ]
        for probe in sorted(self._selection.probes, key=lambda probe: -probe.seconds_per_case):
            batches.extend(self._batches(probe, self._selection.cases_of(probe)))
        if self._pace.shuffle is not None:
            random.Random(self._pace.shuffle).shuffle(batches)
        # One host after another, so that a job starts each host's worker once.
        return sorted(batches, key=lambda batch: self._catalog.host_of(batch.probe))

    def _batches(self, probe: Probe, cases: list[str]) -> Iterator[_Batch]:
        if self._pace.shuffle is not None:
            random.Random(self._pace.shuffle).shuffle(cases)
        size = max(1, int(_BATCH_SECONDS / probe.seconds_per_case))
        return (_Batch(probe, cases[start : start + size]) for start in range(0, len(cases), size))

    def _next_batch(self) -> _Batch | None:
        with suppress(IndexError):
            return None if self._stopping.is_set() else self._waiting.popleft()
        return None

    def _work(self) -> None:
        worker: Worker | None = None
        try:
            while batch := self._next_batch():
                host = self._catalog.host_of(batch.probe)
                if worker is None or worker.host != host:
                    if worker:
                        worker.close()
                    worker = Worker(self._catalog, self._build, host, self._pace.time_limit)
                    self._workers.append(worker)
                if batch.cases is None:
                    self._discover(worker, batch.probe)
                else:
                    for case, outcome in zip(batch.cases, worker.ask(batch.probe, batch.cases), strict=True):
                        self._record(batch.probe, case, outcome)
                    self._seconds_done += batch.seconds
        finally:
            if worker:
                worker.close()

    def _discover(self, worker: Worker, probe: Probe) -> None:
        outcome = worker.discover(probe)
        if outcome.status == "replied" and not outcome.reply:
            outcome = Outcome("absent", detail="this revision offers no cases for the probe")
        if outcome.status != "replied":
            if self._selection.in_shard(probe, [DISCOVERY]):
                self._record(probe, DISCOVERY, outcome)
            return
        declared = set(probe.declared_cases(self._selection.full))
        found = [case for case in dict.fromkeys(outcome.reply) if case not in declared]
        for batch in self._batches(probe, self._selection.in_shard(probe, found)):
            self._seconds_planned += batch.seconds
            self._waiting.appendleft(batch)

    def _record(self, probe: Probe, case: str, outcome: Outcome) -> None:
        actual, reason = read_outcome(probe, case, outcome)
        row = judge_answer(probe, case, actual)
        self._rows.append(row)
        self._had_faults |= outcome.status == "fault"
        if reason:
            self._reasons[row.key] = reason
        elif quote := probe.quote(outcome.reply, case):
            self._quotes[row.key] = quote
