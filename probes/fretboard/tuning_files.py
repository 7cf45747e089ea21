"""Tunings in the knowledge files."""

from collections.abc import Collection
from contextlib import suppress

from harness import Answer, Verdict
from probes.common.entries import EveryEntry
from probes.common.hooks import fact, those_listed
from probes.common.judges import alike, ok_if
from probes.common.shown import as_notes
from probes.fretboard.strings import HANDBOOK, note_pcs
from probes.ga.files.specialized_tunings import Course, NamedStrings, NumberedStrings, OpenChord, ServedTuning
from reference.chord_names import names_of
from reference.chords import Chord
from reference.errors import TheoryError
from reference.notes import Note, parse_notes, spell
from reference.tunings import Tuning


def _tuning(entry: str) -> Tuning:
    """Of `File: Name` or `Name (Guitar)`."""
    return Tuning.parse(entry.rpartition(": ")[2].removesuffix(" (Guitar)"))


def _is_well_known(entry: str) -> bool:
    with suppress(TheoryError):
        return _tuning(entry) is not None
    return False


class _File(EveryEntry):
    source = f"{HANDBOOK}, and common practice"


class TuningsInFiles(_File):
    """Well-known tunings in the knowledge files

    Where SpecializedTunings.yaml, StringInstrumentTechniques.yaml or PedalTones.yaml lists the strings of a
    well-known tuning, they are its usual notes.
    """

    asks = NamedStrings
    tolerates = ("respelling",)
    discover = those_listed(_is_well_known)
    judge = alike(note_pcs)

    def expected(self, case: str) -> Answer:
        return spell(_tuning(case).notes)


class TuningNumbers(_File):
    """The pitch classes in SpecializedTunings.yaml

    The numbers under a list of open strings are those strings' pitch classes, in the same order. They are
    shown as notes.
    """

    asks = NumberedStrings

    def shown(self, case: str, answer: Answer) -> Answer:
        names = {note.pc: note for note in parse_notes(case)}
        lists = (map(int, numbers.split()) for numbers in answer)
        return [spell(names.get(pc) or Note.from_pc(pc) for pc in pcs) for pcs in lists]

    def expected(self, case: str) -> Answer:
        return [spell(note_pcs(case))]


class OpenChords(_File):
    """The chords of open strings in SpecializedTunings.yaml

    Where the file names the chord that a tuning's open strings sound, they sound it. The reference gives
    their notes.
    """

    asks = OpenChord
    # The name of a chord is no list of numbers, and is printed as it is.
    shown = as_notes
    tolerates = ("respelling",)

    def expected(self, case: str) -> Answer:
        return sorted(set(note_pcs(case)))

    def right_answer(self, case: str) -> Answer:
        return str(names_of(self.expected(case))[0])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Chord.parse(actual).accepts(expected))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return [str(Note.from_pc(pc)) for pc in Chord.parse(actual).pcs ^ set(note_pcs(case))]


class TwelveString(_File):
    """The courses of the twelve-string guitar

    The first two courses are in unison, and the lower four in octaves.
    """

    asks = Course

    def expected(self, case: str) -> Answer:
        return "unison" if int(case.removeprefix("course ")) <= 2 else "octave"


class ServedTunings(EveryEntry):
    """The tunings that the typed loader serves

    A well-known tuning among them has the pitch classes of its usual strings, from the lowest.
    """

    asks = ServedTuning
    source = HANDBOOK
    discover = those_listed(_is_well_known)
    actual = fact("pcs")
    shown = as_notes

    def expected(self, case: str) -> Answer:
        return [note.pc for note in _tuning(case).notes]
