"""The index that GA's voicing tools search: the user's, or a small one that GA's own classes write."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from harness import AbsentError, Ga, SetupError

VARIABLE = "GA_OPTICK_INDEX_PATH"
# Writing the small index is part of the first case that needs it.
TIME_LIMIT = 900.0
SMALL_INDEX = "written by GA's own classes for standard tuning, frets 0 to 3, three notes or more"

_FRETS = 3
_FEWEST_NOTES = 3


def use_voicing_index(ga: Ga) -> None:
    """Call it before any search: GA settles on an index once per process."""
    ga.inputs["voicing index"] = _opened(ga)


def diagram_of(ga: Ga, voicing: Any) -> str:
    try:
        return str(ga.on(voicing, "Diagram"))
    except AbsentError:  # Until June 2026 a helper class wrote it.
        return str(ga.invoke("VoicingExtensions.GetPositionDiagram", ga.on(voicing, "Positions")))


@cache
def _opened(ga: Ga) -> str:
    path, origin = _chosen(ga)
    ga.system.Environment.SetEnvironmentVariable(VARIABLE, str(path))
    if Path(ga.on(ga.invoke("VoicingSearchTool.IndexPath"), "Value")) != path:
        raise SetupError(f"GA opened another voicing index than {path}")
    count = ga.on(ga.on(ga.on(ga.invoke("VoicingSearchTool.Strategy"), "Value"), "GetStats"), "TotalVoicings")
    return f"{count:,} voicings, {origin}"


def _chosen(ga: Ga) -> tuple[Path, str]:
    if not (named := os.environ.get(VARIABLE)):
        return _small_index(ga), SMALL_INDEX
    if not Path(named).is_file():
        raise SetupError(
            f"{VARIABLE} names {named}, which is not a file; GA would silently search another index."
            " Correct it, or unset it to have a small index generated."
        )
    return Path(named), f"from the file that {VARIABLE} names"


def _small_index(ga: Ga) -> Path:
    from filelock import FileLock

    path = ga.store / f"voicings-{_FRETS}-frets.index"
    ga.store.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not path.is_file():
            draft = path.with_suffix(".part")
            _write_index(ga, draft)
            draft.replace(path)
    return path


def _write_index(ga: Ga, path: Path) -> None:
    ga.load("FretboardVoicingsCLI")
    fretboard = ga.new("Fretboard", ga.invoke("Tuning.Default"), _FRETS)
    # In sequence, since the order of an index decides its ties.
    voicings = ga.invoke(
        "VoicingGenerator.GenerateAllVoicings",
        fretboard,
        windowSize=_FRETS,
        minPlayedNotes=_FEWEST_NOTES,
        parallel=False,
    )
    entries = [_entry(ga, voicing) for voicing in ga.items(voicings)]
    writer = ga.new("OptickIndexWriter", str(path))
    try:
        ga.on(writer, "WriteIndex", entries)
    finally:
        ga.on(writer, "Dispose")


def _entry(ga: Ga, voicing: Any) -> Any:
    analysis = ga.invoke("VoicingAnalyzer.Analyze", voicing)
    document = ga.invoke("VoicingDocumentFactory.FromAnalysis", voicing, analysis, tuningId="guitar")
    return ga.new(
        "FretboardVoicingsCLI.VoicingEntry",
        ga.invoke("MusicalEmbeddingGenerator.GenerateEmbeddingAsync", document),
        diagram_of(ga, voicing),
        "guitar",
        ga.on(document, "MidiNotes"),
        ga.on(analysis, "ChordId.ChordName"),
    )
