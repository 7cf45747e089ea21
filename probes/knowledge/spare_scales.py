"""The three small scale files that stand beside Modes.yaml."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.file_entries import FileEntries, mappings_in
from probes.common.judges import ok_if
from probes.ga.files.base import config_file
from reference.chords import Chord
from reference.notes import Note, parse_notes, pitch_classes
from reference.scales import Scale, scale_types_named
from reference.set_relations import modes_of
from reference.sets import PcSet, format_vector, interval_vector, transpose

_BY_KEY = ("MissingModes", "ImportantMissingModes")
_BY_NAME = "Modes_Simple"
# Books start these scales on different degrees.
_ANY_ROTATION = ("Hirajoshi", "In Sen", "Iwato")

# The entries that the two findings are about, with what the files say.
_WRONG_NOTES = {
    "Blues": [0, 2, 4, 5, 7, 9],
    "Diminished Triad": [0, 3, 7],
    "Double Harmonic": [0, 1, 4, 5, 7, 9, 11],
    "Enigmatic": [0, 1, 3, 4, 6, 8, 11],
    "Half-Diminished": [0, 3, 5, 9],
    "Hirajoshi": [0, 3, 4, 9, 10],
    "In Sen": [0, 3, 5, 8, 10],
    "Iwato": [0, 3, 4, 7, 10],
    "Major Pentatonic": [0, 2, 4, 6, 9],
    "Minor Pentatonic": [0, 2, 4, 6, 8],
    "Prometheus": [0, 2, 4, 6, 7, 10],
}
_WRONG_VECTORS = {
    "Augmented Triad": "<0 0 2 0 0 1>",
    "Augmented": "<2 2 4 2 2 3>",
    "Blues": "<1 4 3 2 5 0>",
    "Diminished Seventh": "<0 2 0 2 0 2>",
    "Diminished Triad": "<0 1 2 1 1 1>",
    "Diminished": "<4 6 4 6 4 4>",
    "Dominant Seventh": "<0 2 1 0 3 0>",
    "Double Harmonic": "<3 3 6 3 3 3>",
    "Half-Diminished": "<0 2 1 1 2 0>",
    "Harmonic Major": "<2 6 2 6 2 3>",
    "Hirajoshi": "<1 2 2 1 3 1>",
    "In Sen": "<1 2 2 2 3 0>",
    "Iwato": "<1 2 2 3 1 1>",
    "Major Pentatonic": "<0 3 2 2 2 1>",
    "Major Seventh": "<0 3 0 2 0 1>",
    "Major Triad": "<0 2 0 1 0 0>",
    "Minor Pentatonic": "<0 4 0 4 0 2>",
    "Minor Seventh": "<1 1 1 1 2 0>",
    "Minor Triad": "<0 1 1 0 1 0>",
    "Neapolitan Major": "<3 5 4 3 5 1>",
    "Prometheus": "<2 2 3 4 3 1>",
    "Whole Tone": "<0 4 0 4 0 2>",
}


def _scales(ga: Ga) -> Iterator[tuple[str, str, str]]:
    """Each entry's name with its file, its notes and its vector."""
    named = [
        (file, re.sub(" Scale$", "", entry["AlternateNames"][0]), entry)
        for file in _BY_KEY
        for entry in config_file(ga, f"{file}.yaml").values()
    ]
    named += [
        (_BY_NAME, entry["Name"], entry) for entry in mappings_in(ga, f"{_BY_NAME}.yaml", "Name", "Notes")
    ]
    for file, name, entry in named:
        yield f"{name} in {file}", re.sub(r"/\S+", "", entry["Notes"]), entry["IntervalClassVector"]


def _name(case: str) -> str:
    return case.partition(" in ")[0]


def _meanings(case: str) -> list[PcSet]:
    """The sets on C that the name stands for, as a scale or else as a triad or a seventh chord."""
    name, tonic = _name(case), Note("C")
    if name.endswith(("Triad", "Seventh", "Half-Diminished")):
        return [Chord.parse(f"C {name.lower()}").pcs]
    with suppress(ValueError):
        sets = [Scale(tonic, kind).pcs for kind in scale_types_named(name)]
        return [*sets, *(mode for pcs in sets if name in _ANY_ROTATION for mode in modes_of(pcs))]
    return []


class SpareScaleNotes(FileEntries):
    """The notes in the spare scale files

    In MissingModes.yaml, ImportantMissingModes.yaml and Modes_Simple.yaml, an entry with a textbook name has
    that scale's or chord's semitones above its first note. A Japanese scale may start on any of its degrees.
    """

    target = "MissingModes.yaml"
    covers = ("ImportantMissingModes.yaml", "Modes_Simple.yaml")
    source = "Open Music Theory, Collections"
    featured = ("Major Pentatonic in MissingModes", "Major Pentatonic in ImportantMissingModes")

    def entries(self, ga: Ga) -> dict[str, Any]:
        named = {case: parse_notes(notes) for case, notes, _ in _scales(ga) if _meanings(case)}
        return {case: sorted(transpose(pitch_classes(notes), -notes[0].pc)) for case, notes in named.items()}

    def expected(self, case: str) -> Answer:
        if not (meanings := _meanings(case)):
            raise ValueError("expected a textbook name and a file, as in Blues in MissingModes")
        return sorted(meanings[0])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in [sorted(pcs) for pcs in _meanings(case)])

    @explains("spare-scales-wrong-notes")
    def as_listed(self, row: Row) -> bool:
        return bool(row.actual == _WRONG_NOTES.get(_name(row.input)))


class SpareScaleVectors(FileEntries):
    """The vectors in the spare scale files

    In the same three files, each entry's interval-class vector is that of the notes that it lists.
    """

    target = "MissingModes.yaml"
    covers = SpareScaleNotes.covers
    source = "Open Music Theory, Interval-Class Vectors"

    def entries(self, ga: Ga) -> dict[str, Any]:
        return {f"{case}: {notes}": vector for case, notes, vector in _scales(ga)}

    def expected(self, case: str) -> Answer:
        return format_vector(interval_vector(pitch_classes(parse_notes(case.rpartition(": ")[2]))))

    @explains("spare-scales-wrong-vectors")
    def as_listed(self, row: Row) -> bool:
        return bool(row.actual == _WRONG_VECTORS.get(_name(row.input)))
