"""The families of Modes.yaml, and the two ways to get from a set back to a name."""

from collections.abc import Iterable, Sequence
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Probe, Row, Table, Verdict, explains
from probes.common.judges import ok_if
from probes.common.vectors import vector_of
from probes.scales.listed import families, lacks_its_sharps
from probes.scales.mistyped import MISTYPED_NOTES, MISTYPED_VECTORS
from probes.scales.naming import SOURCE, meanings, on_c, read_notes, sound_of
from reference.chords import Chord
from reference.scale_names import scales_meant
from reference.scale_table import SCALE_TYPES
from reference.sets import PcSet, set_id, transpose


def _rotations(case: str) -> list[PcSet]:
    parent, _, number = case.rpartition(", mode ")
    parents = [sorted(sound) for sound in scales_meant(parent) if 0 < int(number) <= len(sound)]
    if not parents:
        raise ValueError("expected a scale, a comma, the word mode and one of its degrees")
    return [transpose(steps, -steps[int(number) - 1]) for steps in parents]


class Rotations(Probe):
    """The modes of a family

    A family's nth mode is its scale played from the nth note, and ModesSkill presents it so. If its name
    has a textbook meaning, it must be that scale too. Families of chords and of intervals are left out, and
    spelling is not judged.
    """

    target = "ModesConfig.GetModalFamilies"
    source = 'Wikipedia, "Mode (music)"'
    featured = ("Major Scale, mode 2", "Major Pentatonic, mode 3", "Neapolitan Major, mode 7")
    tolerates = ("respelling",)

    def discover(self, ga: Ga) -> Iterable[str]:
        return self._entries(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        if (mode := self._entries(ga).get(case)) is None:
            raise AbsentError(f"Modes.yaml has no {case}")
        return mode

    def read(self, reply: Any, case: str) -> Answer:
        return {"name": reply["Name"], "notes": read_notes(reply["Notes"])}

    def expected(self, case: str) -> Answer:
        return " or ".join(dict.fromkeys(map(on_c, _rotations(case))))

    def right_answer(self, case: str) -> Answer:
        return {"name": case, "notes": on_c(_rotations(case)[0])}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        sound, named = sound_of(actual["notes"]), meanings(actual["name"])
        return ok_if(sound in _rotations(case) and (sound in named or not named))

    def summary(self, rows: Sequence[Row]) -> Iterable[Table]:
        wrong: dict[str, list[int]] = {}
        for row in rows:
            family, _, number = row.input.rpartition(", mode ")
            if row.verdict is Verdict.WRONG:
                wrong.setdefault(family, []).append(int(number))
        yield Table(["family", "modes with wrong notes or a wrong name"], list(wrong.items()))

    @explains("modes-file-wrong-notes")
    def the_entrys_own_notes(self, row: Row) -> bool:
        return bool(MISTYPED_NOTES[row.actual["name"]] == row.actual["notes"])

    @explains("modes-file-name-cut-at-sharp")
    def right_notes_under_a_short_name(self, row: Row) -> bool:
        sound = sound_of(row.actual["notes"])
        return sound in _rotations(row.input) and lacks_its_sharps(row.actual["name"], sound)

    @staticmethod
    def _entries(ga: Ga) -> dict[str, Any]:
        return {
            f"{family}, mode {number}": mode
            for family, modes in families(ga).items()
            if scales_meant(family)
            for number, mode in enumerate(modes, start=1)
        }


def _members(case: str) -> PcSet:
    return meanings(case)[0] if meanings(case) else Chord.parse(case).pcs


class ModeByVector(Probe):
    """The mode for a vector

    Asked for the vector of a scale or a chord, the loader must return an entry whose notes have that vector.
    It may return none, shown as (none), only if no entry of the file has such notes.
    """

    target = "ModesConfig.TryGetModeByIntervalClassVector"
    source = 'Wikipedia, "Interval vector"'
    featured = ("Ionian", "Harmonic minor", "Whole-half diminished", "Cm", "G7")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        scales = {vector_of(kind.semitones): kind.name for kind in reversed(SCALE_TYPES)}
        return (*scales.values(), *(f"C{end}" for end in ("dim", "aug", "sus4", "maj7", "m7", "dim7", "9")))

    def ask(self, ga: Ga, case: str) -> Any:
        listed = [mode["Notes"] for modes in families(ga).values() for mode in modes]
        return {"mode": ga.call(self.target, vector_of(_members(case))), "listed": listed}

    def read(self, reply: Any, case: str) -> Answer:
        if reply["mode"] is not None:
            return read_notes(reply["mode"]["Notes"])
        listed = {vector_of(sound_of(notes)) for notes in reply["listed"]}
        return DECLINED if vector_of(_members(case)) in listed else None

    def expected(self, case: str) -> Answer:
        return vector_of(_members(case))

    def right_answer(self, case: str) -> Answer:
        return on_c(_members(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual is None or vector_of(sound_of(actual)) == expected)

    @explains("modes-file-wrong-vectors")
    def filed_under_another_vector(self, row: Row) -> bool:
        if row.actual == DECLINED:
            return True
        return sound_of(row.actual) == meanings(MISTYPED_VECTORS[row.expected])[0]

    @explains("set-card-names-another-chord")
    def first_of_the_seventh_chords(self, row: Row) -> bool:
        return row.expected == vector_of(_members("C7")) and sound_of(row.actual) == _members("Cmaj7")


class NameOfSet(Probe):
    """The catalogue's name for a set

    ModeCatalog builds each family's modes from its first. The name that it gives a scale on C must be one of
    that scale's, or a name with no textbook meaning. It need not know every scale.
    """

    target = "ModeCatalog.TryGetMode"
    source = SOURCE
    featured = ("Dorian", "Minor pentatonic", "Altered")
    tolerates = ("semitone",)

    def cases(self) -> Iterable[str]:
        return (kind.name for kind in SCALE_TYPES)

    def ask(self, ga: Ga, case: str) -> Any:
        found, mode = ga.invoke(self.target, ga.new("PitchClassSetId", set_id(meanings(case)[0])))
        return {"mode": ga.on(mode, "ModeName") if found else None}

    def read(self, reply: Any, case: str) -> Answer:
        return reply["mode"] or DECLINED

    def claims(self, case: str) -> bool:
        return False

    def expected(self, case: str) -> Answer:
        if not meanings(case):
            raise ValueError(f"the reference knows no scale called {case}")
        return case

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(not meanings(actual) or meanings(case)[0] in meanings(actual))

    @explains("modes-file-name-cut-at-sharp")
    def the_name_without_its_sharps(self, row: Row) -> bool:
        return lacks_its_sharps(row.actual, meanings(row.input)[0])
