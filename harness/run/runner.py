"""A live run: shares the cases between workers, and judges the replies as they come."""

import os
import queue
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

from harness.dotnet.worker import Worker
from harness.model.build import Build
from harness.model.judging import Outcome, judge_answer, read_outcome
from harness.model.probe import DISCOVERY, Probe
from harness.model.rows import CaseKey, Row
from harness.results.format import LIVE, Header, Run
from harness.run.schedule import Batch, Schedule
from harness.run.selection import Selection
from harness.system.progress import progress_bar

# Batches that may wait to be judged. Workers go on meanwhile; the bound keeps replies from filling memory.
_BACKLOG = 32
_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class RunSettings:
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


def header_for(build: Build, selection: Selection, inputs: dict[str, str]) -> Header:
    return Header(
        build.commit, LIVE, build.dirty, build.description, dict(sorted(inputs.items())), **selection.scope()
    )


def run_live(build: Build, selection: Selection, settings: RunSettings) -> LiveRun:
    return _Runner(build, selection, settings).run()


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Runner:
    def __init__(self, build: Build, selection: Selection, settings: RunSettings) -> None:
        self._build = build
        self._selection = selection
        self._catalog = selection.catalog
        self._settings = settings
        self._rows: list[Row] = []
        self._quotes: dict[CaseKey, str] = {}
        self._reasons: dict[CaseKey, str] = {}
        self._had_faults = False
        self._workers: list[Worker] = []
        self._stopping = threading.Event()
        self._jobs = settings.jobs or _usable_cores()
        self._schedule = Schedule(selection, self._jobs, settings.shuffle)
        self._replies: queue.Queue[tuple[Batch, list[Outcome]]] = queue.Queue(_BACKLOG)

    def run(self) -> LiveRun:
        done = 0.0
        with (
            progress_bar(f"Asking GA at {self._build.commit[:8]}") as update,
            ThreadPoolExecutor(self._jobs) as pool,
        ):
            try:
                pending = {pool.submit(self._work, job) for job in range(self._jobs)}
                while pending or not self._replies.empty():
                    done += self._judge_next_batch()
                    update(done, len(self._selection.probes))
                    for future in [future for future in pending if future.done()]:
                        future.result()
                        pending.remove(future)
            finally:
                self._stopping.set()
                for worker in self._workers:
                    worker.abort()
        inputs = {name: text for worker in self._workers for name, text in worker.inputs.items()}
        run = Run.sorted(header_for(self._build, self._selection, inputs), self._rows)
        return LiveRun(run, self._quotes, self._reasons, self._had_faults)

    def _work(self, job: int) -> None:
        worker: Worker | None = None
        try:
            while not self._stopping.is_set() and (batch := self._schedule.next_batch(job)):
                host = self._catalog.host_of(batch.probe)
                if worker is None or worker.host != host:
                    if worker:
                        worker.close()
                    worker = Worker(self._catalog, self._build, host, self._settings.time_limit)
                    self._workers.append(worker)
                if batch.cases is None:
                    self._discover(job, worker, batch.probe)
                else:
                    self._hand_over(batch, list(worker.ask(batch.probe, batch.cases)))
        finally:
            if worker:
                worker.close()

    def _discover(self, job: int, worker: Worker, probe: Probe) -> None:
        outcome = worker.discover(probe)
        if outcome.status == "replied" and not outcome.reply:
            outcome = Outcome("absent", detail="this revision offers no cases for the probe")
        if outcome.status != "replied":
            if self._selection.in_shard(probe, [DISCOVERY]):
                self._hand_over(Batch(probe, [DISCOVERY]), [outcome])
            return
        declared = set(probe.declared_cases(self._selection.full))
        found = [case for case in dict.fromkeys(outcome.reply) if case not in declared]
        self._schedule.add(job, probe, self._selection.in_shard(probe, found))

    def _hand_over(self, batch: Batch, outcomes: list[Outcome]) -> None:
        while not self._stopping.is_set():
            with suppress(queue.Full):
                self._replies.put((batch, outcomes), timeout=_POLL_SECONDS)
                return

    def _judge_next_batch(self) -> float:
        """The progress that it made, in probes."""
        try:
            batch, outcomes = self._replies.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return 0.0
        for case, outcome in zip(batch.cases or (), outcomes, strict=True):
            self._record(batch.probe, case, outcome)
        return batch.share

    def _record(self, probe: Probe, case: str, outcome: Outcome) -> None:
        actual, reason = read_outcome(probe, case, outcome)
        row = judge_answer(probe, case, actual)
        self._rows.append(row)
        self._had_faults |= outcome.status == "fault"
        if reason:
            self._reasons[row.key] = reason
        elif quote := probe.quote(outcome.reply, case):
            self._quotes[row.key] = quote
