"""The three small scale files that stand beside Modes.yaml."""

from collections.abc import Collection
from contextlib import suppress

from harness import Answer, Probe, Verdict
from probes.common.entries import EveryEntry
from probes.common.hooks import one_family, part_before, those_listed
from probes.common.judges import ok_if
from probes.common.parsing import pcs_of
from probes.common.shown import as_degrees
from probes.common.vectors import vector_of
from probes.ga.files.spare_scales import SpareScale, SpareVector
from reference.chords import Chord
from reference.notes import Note, pitch_classes
from reference.scales import Scale, scale_types_named
from reference.set_relations import modes_of
from reference.sets import PcSet, transpose

# Books start these scales on different degrees.
_ANY_ROTATION = ("Hirajoshi", "In Sen", "Iwato")


def _meanings(case: str) -> list[PcSet]:
    """The sets on C that the name stands for, as a scale or else as a triad or a seventh chord."""
    name, tonic = case.partition(" in ")[0], Note("C")
    if name.endswith(("Triad", "Seventh", "Half-Diminished")):
        return [Chord.parse(f"C {name.lower()}").pcs]
    with suppress(ValueError):
        sets = [Scale(tonic, kind).pcs for kind in scale_types_named(name)]
        return [*sets, *(mode for pcs in sets if name in _ANY_ROTATION for mode in modes_of(pcs))]
    return []


class SpareScaleNotes(Probe):
    """The notes in the spare scale files

    In MissingModes.yaml, ImportantMissingModes.yaml and Modes_Simple.yaml, an entry with a textbook name has
    that scale's or chord's semitones above its first note. A Japanese scale may start on any of its degrees.
    """

    asks = SpareScale
    source = "Open Music Theory, Collections"
    featured = ("Major Pentatonic in MissingModes", "Major Pentatonic in ImportantMissingModes")
    discover = those_listed(_meanings)
    family = one_family
    shown = as_degrees

    def actual(self, reply: SpareScale, case: str) -> Answer:
        return sorted(transpose(pitch_classes(reply.notes), -reply.notes[0].pc))

    def expected(self, case: str) -> Answer:
        if not (meanings := _meanings(case)):
            raise ValueError("expected a textbook name and a file, as in Blues in MissingModes")
        return sorted(meanings[0])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in [sorted(pcs) for pcs in _meanings(case)])

    def mistakes(self, case: str, actual: Answer) -> Collection[str] | None:
        """With several right answers, a partial fix may lead towards any of them."""
        return None if len(_meanings(case)) == 1 else ()


class SpareScaleVectors(EveryEntry):
    """The vectors in the spare scale files

    In the same three files, each entry's interval-class vector is that of the notes that it lists.
    """

    asks = SpareVector
    source = "Open Music Theory, Interval-Class Vectors"
    family = part_before(": ")

    def expected(self, case: str) -> Answer:
        return vector_of(pcs_of(case.rpartition(": ")[2]))
