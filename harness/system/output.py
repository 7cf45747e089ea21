"""Writes into a folder that the user names, without overwriting anything of theirs."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from harness.system.errors import SetupError
from harness.system.files import write_atomically

# Every file that we write has one of these near its start.
SIGNATURE = "written by ga-conformance"
_RESULTS_START = b'{"format":'
_HEAD_BYTES = 600


def signature_comment(what: str) -> str:
    return f"<!-- {what} {SIGNATURE}; edits are lost when it is written again. -->"


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES)


def _is_own(path: Path) -> bool:
    head = _head(path) if path.is_file() else b""
    return SIGNATURE.encode() in head or head.startswith(_RESULTS_START)


def remove_own(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        if _is_own(folder / name):
            (folder / name).unlink()


def check_writable(folder: Path, names: Iterable[str]) -> None:
    """Call it before the work, so that a refusal wastes nothing."""
    existing = next(path for path in (folder, *folder.resolve().parents) if path.exists())
    if not existing.is_dir():
        raise SetupError(f"{existing} is a file, not a folder. Choose another place to write to.")
    for name in names:
        path = folder / name
        if path.exists() and not _is_own(path):
            raise SetupError(f"{path} was not {SIGNATURE} and would be overwritten. Choose another place.")


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    check_writable(folder, files)
    for name, text in files.items():
        write_atomically(folder / name, text)


def remove_outdated(folder: Path, what: str, keep: Iterable[str]) -> None:
    """Removes our own files of this kind that an earlier run left, so that none passes for this run's."""
    kept, mark = set(keep), signature_comment(what).encode()
    for path in folder.iterdir():
        if (
            path.name not in kept
            and path.suffix in (".md", ".html")
            and path.is_file()
            and mark in _head(path)
        ):
            path.unlink()
