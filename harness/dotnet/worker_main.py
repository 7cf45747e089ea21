"""The worker process: reads requests on stdin, asks GA, and writes one JSON line per answer."""

import importlib
import json
import os
import queue
import sys
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO, Any

from harness.dotnet.bridge import Ga
from harness.dotnet.methods import flush_listing
from harness.dotnet.runtime import start_runtime
from harness.model.catalog import Catalog, load_catalog
from harness.model.probe import Probe, calls_of
from harness.system.errors import AbsentError, GaThrewError, MissingHostError, SetupError
from harness.system.files import remove_tree
from harness.system.limits import MAX_REPLY_BYTES
from harness.system.sdk import Dotnet


def main() -> None:
    requests, answers = _take_over_standard_streams()
    settings = json.loads(requests.readline())
    inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox, Path(settings["scratch"])), daemon=True).start()
    catalog = load_catalog(Path(settings["probes"]))
    try:
        ga = load_ga(catalog, settings)
    except SetupError as error:
        _send(answers, {"status": "setup", "detail": str(error)})
        return
    _send(answers, {"status": "replied", "reply": os.getpid()})
    while True:
        for work in _work(catalog, ga, json.loads(inbox.get())):
            message = _attempt(partial(ga.watched, work))
            if ga.inputs:
                message["inputs"], ga.inputs = ga.inputs, {}
            _send(answers, message)


def _take_over_standard_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Keeps the pipes for ourselves, so that GA can neither read requests nor print into answers."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return requests, answers


def _listen(requests: IO[bytes], inbox: "queue.SimpleQueue[bytes]", scratch: Path) -> None:
    """Ends the process when the parent goes, even in the middle of a .NET call."""
    for line in requests:
        inbox.put(line)
    try:
        os.chdir(scratch.parent)
        remove_tree(scratch)
    finally:
        os._exit(0)


def load_ga(catalog: Catalog, settings: dict[str, Any]) -> Ga:
    subject = catalog.subject
    folders = {name: Path(folder) for name, folder in settings["folders"].items()}
    host = settings["host"]
    system = start_runtime(Dotnet(Path(settings["dotnet"])), Path(settings["base"]), folders[host], host)
    ga = Ga(
        system,
        subject,
        folders,
        Path(settings["checkout"]),
        Path(settings["store"]),
        settings.get("refusals"),
    )
    ga.add(folders[host], subject.assemblies)
    for target in subject.startup:
        try:
            ga.watched(partial(ga.invoke, target))
        except AbsentError:
            continue  # Not every host or revision has it.
        except GaThrewError as error:
            raise SetupError(f"{target} failed, so no answer could be trusted: {error}") from None
    return ga


def _work(catalog: Catalog, ga: Ga, request: dict[str, Any]) -> list[Callable[[], Any]]:
    if "function" in request:
        module, _, name = request["function"].partition(":")
        return [lambda: getattr(importlib.import_module(module), name)(ga, *request["arguments"])]
    probe = catalog.probe(request["probe"])
    if "calls" in request:
        return [partial(_call, probe, ga, *call) for call in request["calls"]]
    return [lambda: list(probe.discover(ga))]


def _call(probe: Probe, ga: Ga, case: str, position: int) -> Any:
    calls = calls_of(probe, case)
    return calls[position].call(ga) if calls else probe.ask(ga, case)


def _attempt(work: Callable[[], Any]) -> dict[str, Any]:
    try:
        return {"status": "replied", "reply": work()}
    except GaThrewError as error:
        if error.kind == "OutOfMemoryException":
            return {"status": "fault", "kind": "out of memory", "detail": str(error)}
        return {"status": "threw", "kind": error.kind, "detail": str(error)}
    except AbsentError as error:
        return {"status": "absent", "detail": str(error)}
    except SetupError as error:
        return {"status": "no host" if isinstance(error, MissingHostError) else "setup", "detail": str(error)}
    except Exception as error:  # A slip in our own probe must not be blamed on GA.
        return {"status": "broken", "detail": f"{type(error).__name__}: {error}"}


def _send(answers: IO[bytes], message: dict[str, Any]) -> None:
    try:
        line = json.dumps(message)
    except TypeError as error:
        line = json.dumps({"status": "broken", "detail": f"ask must return plain data: {error}"})
    if len(line) > MAX_REPLY_BYTES:
        detail = f"the reply has {len(line):,} bytes; the limit is {MAX_REPLY_BYTES:,}"
        line = json.dumps({"status": "fault", "kind": "reply too large", "detail": detail})
    flush_listing()
    answers.write(line.encode() + b"\n")
    answers.flush()


if __name__ == "__main__":
    main()
    sys.stderr.flush()
    os._exit(0)  # Unloading the runtime is slow and can hang.
