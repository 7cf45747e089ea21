"""The parent's side of a worker: starts it, times it, and replaces it when GA takes it down."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import IO, Any, cast

import psutil

from harness.dotnet.scratch import BASE_FOLDER, fill_scratch, worker_environment
from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.model.judging import Outcome, joined
from harness.model.probe import Probe, calls_of
from harness.model.reported import ReportedProbe
from harness.system.errors import HarnessError, MissingHostError, SetupError
from harness.system.files import remove_tree
from harness.system.limits import MAX_WORKER_MEMORY_BYTES, WORKER_START_SECONDS
from harness.system.processes import OWN_GROUP, kill_tree

_WATCH_SECONDS = 0.2
_READ_BYTES = 256 << 10
_KEPT_ERROR_BYTES = 64 << 10


def _refusals(catalog: Catalog, build: Build) -> dict[str, str]:
    """Program -> why it may not be used. That is an error only once a probe needs it."""
    subject = catalog.subject
    missing = [] if build.allows_missing else [name for name in subject.programs if name not in build.hosts]
    return {name: subject.describe_missing(name) for name in missing} | build.stale


class _Process:
    """One life of a worker. A .NET call cannot be interrupted, so a limit is enforced by killing it."""

    def __init__(self, catalog: Catalog, build: Build, host: str) -> None:
        self._scratch = Path(tempfile.mkdtemp(prefix="ga-conformance-")).resolve()
        try:
            fill_scratch(self._scratch, catalog.subject, build.checkout, build.hosts[host])
            environment = worker_environment(self._scratch, catalog.subject, build.dotnet.root)
            environment["PYTHONPATH"] = os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path)
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", "harness.dotnet.worker_main"],
                bufsize=_READ_BYTES,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=self._scratch,
                env=environment,
                **OWN_GROUP,
            )
        except BaseException:
            remove_tree(self._scratch)
            raise
        # On Windows the child is a venv's launcher, so the worker says which process it is.
        self.pid = self._child.pid
        self._deadline: float | None = None
        self._killed_for = ""
        self._errors = b""
        self._ended = threading.Event()
        self._error_reader = threading.Thread(target=self._drain_errors, daemon=True)
        self._error_reader.start()
        threading.Thread(target=self._watch, daemon=True).start()
        self.send(
            {
                "probes": str(catalog.folder),
                "dotnet": str(build.dotnet.root),
                "scratch": str(self._scratch),
                "base": str(self._scratch / BASE_FOLDER),
                "host": host,
                "folders": {name: str(folder) for name, folder in build.hosts.items()},
                "checkout": str(build.checkout),
                "store": str(build.store),
                "refusals": _refusals(catalog, build),
            }
        )

    def send(self, request: dict[str, Any]) -> None:
        pipe = cast(IO[bytes], self._child.stdin)
        with suppress(OSError):  # The next `receive` reports a dead worker.
            pipe.write(json.dumps(request).encode() + b"\n")
            pipe.flush()

    def receive(self, seconds: float) -> dict[str, Any]:
        self._deadline = time.monotonic() + seconds
        line = cast(IO[bytes], self._child.stdout).readline()
        self._deadline = None
        if line.endswith(b"\n"):
            self._errors = b""
            return cast(dict[str, Any], json.loads(line))
        self.kill()
        self._error_reader.join(1)
        errors = self._errors.decode(errors="replace").strip()
        if self._killed_for == "time limit":
            return {"status": "fault", "kind": "time limit", "detail": f"no answer within {seconds:g} s"}
        kind = self._killed_for or ("stack overflow" if "Stack overflow" in errors else "crash")
        return {"status": "fault", "kind": kind, "detail": errors[:2000] or "the worker process ended"}

    def kill(self) -> None:
        if not self._ended.is_set():
            self._ended.set()
            kill_tree(self._child)

    def close(self) -> None:
        self.kill()
        self._child.wait()
        for pipe in (self._child.stdin, self._child.stdout):
            with suppress(OSError):
                cast(IO[bytes], pipe).close()
        remove_tree(self._scratch)

    def _drain_errors(self) -> None:
        with cast(IO[bytes], self._child.stderr) as pipe:
            while chunk := os.read(pipe.fileno(), _KEPT_ERROR_BYTES):
                if len(self._errors) < _KEPT_ERROR_BYTES:
                    self._errors += chunk

    def _watch(self) -> None:
        with suppress(psutil.Error):
            while not self._ended.wait(_WATCH_SECONDS):
                deadline = self._deadline
                if deadline is not None and time.monotonic() > deadline:
                    self._killed_for = "time limit"
                elif psutil.Process(self.pid).memory_info().rss > MAX_WORKER_MEMORY_BYTES:
                    self._killed_for = "out of memory"
                if self._killed_for:
                    self.kill()


class Worker(AbstractContextManager["Worker"]):
    """Asks one host folder of one build. Use it from one thread; `abort` may come from another."""

    def __init__(self, catalog: Catalog, build: Build, host: str, time_limit: float | None = None) -> None:
        self.host = host
        self.inputs: dict[str, str] = {}
        self._catalog = catalog
        self._build = build
        self._time_limit = time_limit
        self._process: _Process | None = None
        self._has_answered = False
        self._is_second_try = False
        self._aborted = False

    def ask(self, probe: Probe, cases: Sequence[str]) -> Iterator[Outcome]:
        """One outcome per case, in order."""
        for case in cases:
            calls = [(case, index) for index in range(len(calls_of(probe, case)) or 1)]
            yield joined(probe, case, list(self.call(probe, calls)))

    def call(self, probe: Probe, calls: Sequence[tuple[str, int]]) -> Iterator[Outcome]:
        """One outcome per case and position among that case's calls. The iterator must be used up."""
        limit = self._time_limit or probe.time_limit
        if isinstance(probe, ReportedProbe) and not self._time_limit:
            limit = max((probe.time_limit_of(case) for case, _ in calls), default=limit)
        done = 0
        while done < len(calls):
            request = {"probe": probe.name, "calls": calls[done:]}
            for outcome in self._exchange(request, len(calls) - done, limit):
                done += 1
                yield outcome

    def discover(self, probe: Probe) -> Outcome:
        return self._once({"probe": probe.name}, self._time_limit or probe.time_limit)

    def run(self, function: Callable[..., Any], *arguments: Any) -> Outcome:
        """Calls a module-level `function(ga, *arguments)` in the worker."""
        request = {"function": f"{function.__module__}:{function.__name__}", "arguments": arguments}
        return self._once(request, self._time_limit or WORKER_START_SECONDS)

    def _once(self, request: dict[str, Any], limit: float) -> Outcome:
        while not (outcomes := list(self._exchange(request, 1, limit))):
            pass
        return outcomes[0]

    def _exchange(self, request: dict[str, Any], count: int, limit: float) -> Iterator[Outcome]:
        """Up to `count` outcomes; fewer when the worker dies."""
        if self._process is None and (refusal := _refusals(self._catalog, self._build).get(self.host)):
            raise SetupError(refusal) if self.host in self._build.hosts else MissingHostError(refusal)
        if self.host not in self._build.hosts:
            yield from [Outcome("absent", detail=f"this build has no {self.host}.dll")] * count
            return
        process = self._process or self._start()
        process.send(request)
        for _ in range(count):
            outcome = self._receive(process, limit)
            if outcome.status == "fault":
                # An earlier case may have left the damage: blame this one only in a fresh worker.
                suspect = self._has_answered and outcome.kind in ("crash", "out of memory")
                # The machine may have been asleep or busy, or the harness suspended.
                late = outcome.kind == "time limit" and not self._is_second_try
                self._is_second_try = late
                self.close()
                if not (suspect or late):
                    yield outcome
                return
            self._has_answered, self._is_second_try = True, False
            yield outcome

    def _receive(self, process: _Process, limit: float) -> Outcome:
        message = process.receive(limit)
        if self._aborted:
            raise HarnessError("The run was stopped.")
        if message["status"] == "no host":
            raise MissingHostError(message["detail"])
        if message["status"] == "setup":
            raise SetupError(message["detail"])
        self.inputs |= message.pop("inputs", {})
        return Outcome(**message)

    def _start(self, again: bool = True) -> _Process:
        self._has_answered = False
        self._process = _Process(self._catalog, self._build, self.host)
        if self._aborted:
            self._process.kill()
        try:
            ready = self._receive(self._process, WORKER_START_SECONDS)
        except SetupError:
            self.close()  # Or the next request would find it dead, and call that a crash.
            raise
        if ready.kind == "time limit" and again:
            self.close()
            return self._start(again=False)
        if ready.status != "replied":
            lines = ready.detail.splitlines()
            reason = lines[-1] if lines[0].startswith("Traceback") else " ".join(lines[:2])
            raise HarnessError(f"The .NET worker for {self.host} did not start: {reason}")
        self._process.pid = ready.reply
        return self._process

    def abort(self) -> None:
        self._aborted = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def __exit__(self, *exception: object) -> None:
        self.close()


class HostWorkers(ExitStack):
    """A worker for each host of one build, for asking case by case. Each starts when it is first asked."""

    def __init__(self, catalog: Catalog, build: Build) -> None:
        super().__init__()
        self._catalog = catalog
        self._workers = {
            host: self.enter_context(Worker(catalog, build, host)) for host in catalog.subject.hosts
        }

    def worker_for(self, probe: Probe) -> Worker:
        return self._workers[self._catalog.host_of(probe)]
