"""Reading, writing and fingerprinting files."""

import codecs
import glob
import hashlib
import os
import shutil
import stat
from collections.abc import Callable, Iterable
from pathlib import Path


def decode_text(data: bytes) -> str:
    """Text as editors, PowerShell and spreadsheets save it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def write_atomically(path: Path, content: str | bytes | Iterable[str]) -> None:
    """A kill or a full disk leaves the old file whole."""
    import psutil

    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    for leftover in path.parent.glob(f".{glob.escape(path.name)}.*.partial"):
        writer = leftover.suffixes[-2][1:]
        if writer.isdecimal() and not psutil.pid_exists(int(writer)):
            leftover.unlink(missing_ok=True)
    try:
        with partial.open("wb") as file:
            for part in [content] if isinstance(content, str | bytes) else content:
                file.write(part.encode(errors="backslashreplace") if isinstance(part, str) else part)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


def remove_tree(folder: Path) -> None:
    def retry_writable(remove: Callable[[str], object], name: str, _: object) -> None:
        # git's objects are read-only, which stops deletion on Windows.
        if Path(name).exists():
            Path(name).chmod(stat.S_IRWXU)
            remove(name)

    if folder.exists():
        shutil.rmtree(folder, onerror=retry_writable)


def digest(*parts: str | bytes, length: int = 16) -> str:
    joined = b"\0".join(p.encode("utf-8", "surrogatepass") if isinstance(p, str) else p for p in parts)
    return hashlib.sha256(joined).hexdigest()[:length]


def digest_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def digest_sources(paths: Iterable[Path]) -> str:
    """The same wherever the files are installed, and whatever their line ends."""
    ordered = sorted(paths, key=Path.as_posix)
    names = (f"{path.parent.name}/{path.name}" for path in ordered)
    return digest(*names, *(path.read_bytes().replace(b"\r\n", b"\n") for path in ordered))
