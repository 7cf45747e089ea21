"""A live run: shares the cases between workers, and judges the replies as they come."""

import json
import os
import queue
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

from harness.dotnet.worker import Worker
from harness.model.build import Build
from harness.model.judging import Outcome, joined, why_unaskable
from harness.model.probe import DISCOVERY, Probe, calls_of
from harness.results.format import LIVE, Header
from harness.results.replies import decoded, encoded
from harness.run.recorder import Answered, Recorder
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


# An adapter and its arguments as JSON; or a probe without an adapter, and the case.
_Call = tuple[type, str]


@dataclass(frozen=True)
class _Asked:
    batch: Batch
    # Each case's calls, and the outcomes of those that were made for this batch.
    calls: dict[str, list[_Call]]
    outcomes: dict[_Call, Outcome]


def header_for(build: Build, selection: Selection, inputs: dict[str, str]) -> Header:
    return Header(
        build.commit, LIVE, build.dirty, build.description, dict(sorted(inputs.items())), **selection.scope()
    )


def run_live(build: Build, selection: Selection, settings: RunSettings) -> Answered:
    return _Runner(build, selection, settings).run()


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Runner:
    def __init__(self, build: Build, selection: Selection, settings: RunSettings) -> None:
        self._build = build
        self._selection = selection
        self._catalog = selection.catalog
        self._settings = settings
        self._recorder = Recorder(self._catalog)
        # Each call is claimed by the first job that needs it, and its encoded outcome serves all others.
        self._claims: dict[_Call, object] = {}
        self._outcomes: dict[_Call, str] = {}
        self._waiting: list[_Asked] = []
        self._unaskable: list[tuple[Probe, str, str]] = []
        self._workers: list[Worker] = []
        self._stopping = threading.Event()
        self._jobs = settings.jobs or _usable_cores()
        self._schedule = Schedule(selection, self._jobs, settings.shuffle)
        self._replies: queue.Queue[_Asked] = queue.Queue(_BACKLOG)

    def run(self) -> Answered:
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
        for unaskable in self._unaskable:
            self._recorder.add_unaskable(*unaskable)
        inputs = {name: text for worker in self._workers for name, text in worker.inputs.items()}
        return self._recorder.finished(header_for(self._build, self._selection, inputs))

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
                    self._ask(worker, batch, batch.cases)
        finally:
            if worker:
                worker.close()

    def _ask(self, worker: Worker, batch: Batch, cases: Sequence[str]) -> None:
        calls = {case: _calls(batch.probe, case) for case in cases}
        places = {call: (case, position) for case in cases for position, call in enumerate(calls[case])}
        own = [call for call in places if self._claims.setdefault(call, batch) is batch]
        outcomes = dict(zip(own, worker.call(batch.probe, [places[call] for call in own]), strict=True))
        self._hand_over(_Asked(batch, calls, outcomes))

    def _discover(self, job: int, worker: Worker, probe: Probe) -> None:
        outcome = worker.discover(probe)
        if outcome.status == "replied" and not outcome.reply:
            outcome = Outcome("absent", detail="this revision offers no cases for the probe")
        if outcome.status != "replied":
            if self._selection.in_shard(probe, [DISCOVERY]):
                call = (type(probe), DISCOVERY)
                self._hand_over(_Asked(Batch(probe, [DISCOVERY]), {DISCOVERY: [call]}, {call: outcome}))
            return
        declared = set(probe.declared_cases(self._selection.full))
        found = [case for case in dict.fromkeys(outcome.reply) if case not in declared]
        reasons = {case: why_unaskable(probe, case) for case in self._selection.in_shard(probe, found)}
        self._unaskable.extend([(probe, case, reason) for case, reason in reasons.items() if reason])
        self._schedule.add(job, probe, [case for case, reason in reasons.items() if not reason])

    def _hand_over(self, asked: _Asked) -> None:
        while not self._stopping.is_set():
            with suppress(queue.Full):
                self._replies.put(asked, timeout=_POLL_SECONDS)
                return

    def _judge_next_batch(self) -> float:
        """The progress that it made, in probes."""
        try:
            asked = self._replies.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return 0.0
        self._outcomes |= {call: encoded(outcome) for call, outcome in asked.outcomes.items()}
        waiting, self._waiting = [*self._waiting, asked], []
        for item in waiting:
            if all(call in self._outcomes for calls in item.calls.values() for call in calls):
                self._record(item)
            else:
                self._waiting.append(item)
        return asked.batch.share

    def _record(self, asked: _Asked) -> None:
        probe = asked.batch.probe
        for case, calls in asked.calls.items():
            outcomes = [asked.outcomes.get(call) or decoded(self._outcomes[call]) for call in calls]
            outcome = joined(probe, case, outcomes)
            self._recorder.add(
                probe, case, outcome, self._outcomes[calls[0]] if outcome is outcomes[0] else ""
            )


def _calls(probe: Probe, case: str) -> list[_Call]:
    return [(type(call), json.dumps(call.arguments)) for call in calls_of(probe, case)] or [
        (type(probe), case)
    ]
