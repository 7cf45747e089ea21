"""The index that GA's voicing tools search: the user's, or a small one that GA's own classes write."""

import hashlib
import os
import struct
from functools import cache
from pathlib import Path
from typing import Any

from harness import Ga, GaThrewError, SetupError
from probes.ga.library.voicing import GeneratedVoicings, diagram_of
from probes.ga.services.voicing_analyzer import CHORD_ID, CHORD_NAME, analyze
from probes.ga.services.voicing_documents import Document

VARIABLE = "GA_OPTICK_INDEX_PATH"
# Writing the small index is part of the first case that needs it.
TIME_LIMIT = 900.0
SMALL_INDEX = "written by GA's own classes for standard tuning, frets 0 to 3, three notes or more"

_FRETS = 3
_FEWEST_NOTES = 3
SEARCH_TOOL, _WRITER = "VoicingSearchTool", "FretboardVoicingsCLI"
# The file's mark and version and, in version 4, the offset and the length of its last section.
_HEADER = struct.Struct("<4sI96xQQ")


def use_voicing_index(ga: Ga) -> None:
    """Call it before any search: GA settles on an index once per process."""
    ga.inputs["voicing index"] = _opened(ga)


def search_strategy(ga: Ga) -> Any:
    """The search tool's own, on that index."""
    use_voicing_index(ga)
    return _strategy(ga)


def _strategy(ga: Ga) -> Any:
    return ga.on(ga.invoke(f"{SEARCH_TOOL}.Strategy"), "Value")


@cache
def _opened(ga: Ga) -> str:
    if not (named := os.environ.get(VARIABLE)):
        return f"{_open(ga, _small_index(ga)):,} voicings, {SMALL_INDEX}"
    try:
        if not (fault := _fault_of(Path(named))):
            if count := _open(ga, Path(named)):
                return f"{count:,} voicings, from the file that {VARIABLE} names"
            fault = "holds no voicings"
    except (OSError, GaThrewError) as error:
        fault = f"cannot be opened ({error})"
    raise SetupError(
        f"{VARIABLE} names {named}, which {fault}. Correct it, or unset it to have a small index generated."
    )


def _fault_of(path: Path) -> str | None:
    """GA would silently search another index for a missing one, and read past the end of a short one."""
    if not path.is_file():
        return "is not a file"
    with path.open("rb") as file:
        header = file.read(_HEADER.size)
    if not header:
        return "is empty"
    mark, version, start, length = _HEADER.unpack(header.ljust(_HEADER.size, b"\0"))
    if mark != b"OPTK":
        return "is not a voicing index"
    end = max(_HEADER.size, start + length if version == 4 else 0)
    return "is cut short" if path.stat().st_size < end else None


def _open(ga: Ga, path: Path) -> int:
    """The number of voicings."""
    ga.system.Environment.SetEnvironmentVariable(VARIABLE, str(path))
    if Path(ga.on(ga.invoke(f"{SEARCH_TOOL}.IndexPath"), "Value")) != path:
        raise SetupError(f"GA opened another voicing index than {path}")
    return int(ga.on(ga.on(_strategy(ga), "GetStats"), "TotalVoicings"))


def _checksum(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).hexdigest().encode()


def _small_index(ga: Ga) -> Path:
    """It is written again unless it has the checksum that was noted beside it."""
    from filelock import FileLock

    path = ga.store / f"voicings-{_FRETS}-frets.index"
    noted = path.with_suffix(".sha256")
    ga.store.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not (path.is_file() and noted.is_file() and noted.read_bytes() == _checksum(path)):
            draft = path.with_suffix(".part")
            _write_index(ga, draft)
            noted.write_bytes(_checksum(draft))
            draft.replace(path)
    return path


def _write_index(ga: Ga, path: Path) -> None:
    ga.load(_WRITER)
    # In sequence, since the order of an index decides its ties.
    voicings = GeneratedVoicings("Standard", _FRETS, _FRETS, _FEWEST_NOTES).generate(ga, parallel=False)
    entries = [_entry(ga, voicing) for voicing in voicings]
    writer = ga.new("OptickIndexWriter", str(path))
    try:
        ga.on(writer, "WriteIndex", entries)
    finally:
        ga.on(writer, "Dispose")


def _entry(ga: Ga, voicing: Any) -> Any:
    analysis = analyze(ga, voicing)
    document = ga.invoke(Document.target, voicing, analysis, tuningId="guitar")
    return ga.new(
        f"{_WRITER}.VoicingEntry",
        ga.invoke("MusicalEmbeddingGenerator.GenerateEmbeddingAsync", document),
        diagram_of(ga, voicing),
        "guitar",
        ga.on(document, "MidiNotes"),
        ga.on(analysis, f"{CHORD_ID}.{CHORD_NAME}"),
    )
