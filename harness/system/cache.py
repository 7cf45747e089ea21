"""The per-user cache: clones, builds, runs, nights and probes' files, safe for several runs at once."""

import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from harness.system.errors import SetupError
from harness.system.files import remove_tree
from harness.system.limits import CACHE_BYTES, MEGABYTE
from harness.system.locations import cache_folder
from harness.system.progress import tell

KINDS = ("clones", "builds", "runs", "nights", "stores")
SIZE_VARIABLE = "GA_CONFORMANCE_CACHE_MB"
_LABEL = "label.txt"
_USER_PREFIX = "user-"


@dataclass(frozen=True)
class Entry:
    """The key is a `digest`: no other name is ever listed or removed."""

    kind: str
    key: str

    @property
    def folder(self) -> Path:
        return cache_folder() / self.kind / self.key

    @property
    def label(self) -> str:
        with suppress(OSError):
            return (self.folder / _LABEL).read_text(encoding="utf-8")
        return ""

    @property
    def last_used(self) -> float:
        with suppress(OSError):
            return (self.folder / _LABEL).stat().st_mtime
        return 0.0

    def size(self) -> int:
        total = 0
        for folder, _, names in os.walk(self.folder):
            for name in names:
                with suppress(OSError):
                    total += Path(folder, name).lstat().st_size
        return total

    def _lock(self) -> FileLock:
        locks = cache_folder() / "locks"
        locks.mkdir(parents=True, exist_ok=True)
        return FileLock(locks / f"{self.kind}-{self.key}.lock")

    @contextmanager
    def locked(self) -> Iterator[Path]:
        """Sole access, for filling the entry. The system frees the lock of a killed process."""
        lock = self._lock()
        try:
            lock.acquire(timeout=1)
        except Timeout:
            tell(f"Waiting for another run that is using {self.folder} ...")
            lock.acquire()
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            yield self.folder
        finally:
            lock.release()

    @contextmanager
    def held(self, label: str) -> Iterator[Path]:
        """Shared use: nobody removes the entry until the block ends."""
        mark = self.folder / f"{_USER_PREFIX}{os.getpid()}-{uuid.uuid4().hex[:8]}"
        with self.locked():
            mark.touch()
            (self.folder / _LABEL).write_text(label, encoding="utf-8")
        try:
            yield self.folder
        finally:
            mark.unlink(missing_ok=True)

    def remove_if_idle(self) -> bool:
        with suppress(Timeout), self._lock().acquire(timeout=0):
            users = (int(mark.name.split("-")[1]) for mark in self.folder.glob(f"{_USER_PREFIX}*"))
            if self.folder.exists() and not any(map(psutil.pid_exists, users)):
                # Renamed first, so that a kill cannot leave half an entry that looks whole.
                remove_tree(self.folder.rename(self.folder.with_name(f"removed-{uuid.uuid4().hex[:8]}")))
                return True
        return False


def _is_ours(folder: Path) -> bool:
    """The cache may have been pointed at a folder that has a `runs` or `builds` of its own."""
    if folder.is_symlink() or not folder.is_dir():
        return False
    if re.fullmatch(r"[0-9a-f]{16}", folder.name):
        return (folder / _LABEL).is_file() or not any(folder.glob("*"))
    return bool(re.fullmatch(r"removed-[0-9a-f]{8}", folder.name))


def entries() -> list[Entry]:
    """The least recently used first."""
    found = [
        Entry(kind, path.name)
        for kind in KINDS
        for path in (cache_folder() / kind).glob("*")
        if _is_ours(path)
    ]
    return sorted(found, key=lambda entry: entry.last_used)


def size_limit() -> int:
    named = os.environ.get(SIZE_VARIABLE, "").strip()
    if named and not named.isdecimal():
        raise SetupError(f"{SIZE_VARIABLE} must be a whole number of megabytes, not {named!r}.")
    return int(named) * MEGABYTE if named else CACHE_BYTES


def trim() -> None:
    sizes = {entry: entry.size() for entry in entries()}
    excess = sum(sizes.values()) - size_limit()
    for entry, size in sizes.items():
        if excess > 0 and entry.remove_if_idle():
            excess -= size
