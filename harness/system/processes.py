"""Child processes that never outlive the harness."""

import os
import subprocess
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psutil

_OWNER_VARIABLE = "GA_CONFORMANCE_OWNER"

# Keeps Ctrl-C for the parent, which then stops its children in order.
OWN_GROUP: dict[str, Any]
if sys.platform == "win32":
    OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    OWN_GROUP = {"start_new_session": True}


def kill_tree(process: "subprocess.Popen[bytes]") -> None:
    family: list[psutil.Process] = []
    if process.poll() is None:
        with suppress(psutil.Error):
            family = psutil.Process(process.pid).children(recursive=True)
    process.kill()
    for member in family:
        with suppress(psutil.Error):
            member.kill()


@contextmanager
def reaped() -> Iterator[dict[str, str]]:
    """Gives a variable for children's environments. All that carry it die when the block ends.

    A separate process does the killing, so it happens even if the harness itself is killed, and it
    reaches compiler servers that have left their parent.
    """
    owner = uuid.uuid4().hex
    command = [sys.executable, "-P", __file__, owner]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, **OWN_GROUP):
        yield {_OWNER_VARIABLE: owner}


def _kill_marked(owner: str) -> bool:
    killed = False
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(_OWNER_VARIABLE) == owner:
                process.kill()
                killed = True
    return killed


if __name__ == "__main__":
    os.read(0, 1)  # Returns when the harness closes the pipe, or dies.
    for _ in range(20):
        if not _kill_marked(sys.argv[1]):
            break
