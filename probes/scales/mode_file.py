"""The families of Modes.yaml, and the two ways to get from a set back to a name."""

from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter

from harness import Adapter, Answer, Probe, Row, Table, Verdict
from probes.common.faults import faultless
from probes.common.hooks import fact, facts, of_input, one_family, those_listed
from probes.common.inputs import on_roots
from probes.common.vectors import vector_of
from probes.ga.library.modes_config import CatalogMode, FamilyMode, ModeVectors, ModeWithVector
from probes.scales.hooks import faultless_or_none, if_listed
from probes.scales.naming import SOURCE, meanings, mode_of, notes_amiss, on_c, sound_of, usual_notes
from reference.chords import Chord
from reference.scale_names import scales_meant
from reference.scale_table import SCALE_TYPES
from reference.sets import PcSet, set_id


def _rotations(case: str) -> list[PcSet]:
    parent, _, number = case.rpartition(", mode ")
    parents = [sound for sound in scales_meant(parent) if 0 < int(number) <= len(sound)]
    if not parents:
        raise ValueError("expected a scale, a comma, the word mode and one of its degrees")
    return [mode_of(sound, int(number)) for sound in parents]


class Rotations(Probe):
    """The modes of a family

    A family's nth mode is its scale played from the nth note, and ModesSkill presents it so. If its name
    has a textbook meaning, it must be that scale too. Families of chords and of intervals are left out, and
    spelling is not judged.
    """

    asks = FamilyMode
    source = 'Wikipedia, "Mode (music)"'
    featured = ("Major Scale, mode 2", "Major Pentatonic, mode 3", "Neapolitan Major, mode 7")
    tolerates = ("respelling",)
    discover = those_listed(lambda case: scales_meant(case.rpartition(",")[0]))
    family = one_family
    actual = facts("name", "notes")
    judge = faultless

    def expected(self, case: str) -> Answer:
        return " or ".join(dict.fromkeys(map(on_c, _rotations(case))))

    def right_answer(self, case: str) -> Answer:
        return {"name": case, "notes": on_c(_rotations(case)[0])}

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        named = meanings(actual["name"])
        fitting = [sound for sound in _rotations(case) if sound in named or not named]
        return notes_amiss(actual["notes"], fitting or _rotations(case)) + ([] if fitting else ["the name"])

    def summary(self, rows: Sequence[Row]) -> Iterable[Table]:
        wrong: dict[str, list[int]] = {}
        for row in rows:
            family, _, number = row.input.rpartition(", mode ")
            if row.verdict is Verdict.WRONG:
                wrong.setdefault(family, []).append(int(number))
        yield Table(["family", "modes with wrong notes or a wrong name"], list(wrong.items()))


def _members(case: str) -> PcSet:
    return meanings(case)[0] if meanings(case) else Chord.parse(case).pcs


class ModeByVector(Probe):
    """The mode for a vector

    Asked for the vector of a scale or a chord, the loader must return an entry whose notes have that vector.
    It may return none, shown as (none), only if no entry of the file has such notes.
    """

    asks = ModeWithVector
    source = 'Wikipedia, "Interval vector"'
    featured = ("Ionian", "Harmonic minor", "Whole-half diminished", "Cm", "G7")
    tolerates = ("respelling",)
    actual = if_listed(attrgetter("notes"))
    expected = of_input(_members, vector_of)
    right_answer = of_input(_members, on_c)
    judge = faultless_or_none

    def cases(self) -> Iterable[str]:
        scales = {vector_of(kind.semitones): kind.name for kind in reversed(SCALE_TYPES)}
        return (*scales.values(), *on_roots("C", ("dim", "aug", "sus4", "maj7", "m7", "dim7", "9")))

    def question(self, case: str) -> Sequence[Adapter]:
        return ModeWithVector(self.expected(case)), ModeVectors(self.expected(case))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return () if vector_of(sound_of(actual)) == self.expected(case) else ("another vector",)


class NameOfSet(Probe):
    """The catalogue's name for a set

    ModeCatalog builds each family's modes from its first. The name that it gives a scale on C must be one of
    that scale's, or a name with no textbook meaning. It need not know every scale.
    """

    asks = CatalogMode
    source = SOURCE
    featured = ("Dorian", "Minor pentatonic", "Altered")
    inputs = tuple(kind.name for kind in SCALE_TYPES)
    tolerates = ("semitone",)
    question = of_input(usual_notes, sound_of, set_id, CatalogMode)
    actual = fact("name")
    judge = faultless

    def expected(self, case: str) -> Answer:
        usual_notes(case)
        return case

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return notes_amiss(usual_notes(case), meanings(actual)) if meanings(actual) else ()
