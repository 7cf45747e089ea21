"""Tunings in the knowledge files. SpecializedTunings.yaml is not valid YAML, so it is read line by line."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from harness import AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.file_entries import FileEntries, mappings_in
from probes.common.judges import ok_if
from probes.common.reading import NOTE
from probes.fretboard.strings import note_pcs
from probes.ga.files.base import CONFIG_FOLDER
from reference.chord_names import names_of
from reference.chords import Chord
from reference.errors import TheoryError
from reference.notes import spell
from reference.tunings import Tuning

_FILE = "SpecializedTunings.yaml"
_DASHED = rf"([\w #]+): ((?:{NOTE}-){{3,}}{NOTE})"
_LISTED = r"(?:Configuration|Standard): \[(.*?)\]"


def _text(ga: Ga, name: str = _FILE) -> str:
    return ga.file(f"{CONFIG_FOLDER}/{name}")


def _notes(text: str) -> str:
    return spell(re.findall(NOTE, text))


def _is_known(name: str) -> bool:
    try:
        Tuning.parse(name)
    except TheoryError:
        return False
    return True


def _named_tunings(ga: Ga) -> Iterator[tuple[str, str, str]]:
    """The file, the name and the notes."""
    for file in (_FILE, "StringInstrumentTechniques.yaml"):
        yield from ((file, name, _notes(notes)) for name, notes in re.findall(_DASHED, _text(ga, file)))
    for name, notes in re.findall(rf'Name: "(.*)"\s+{_LISTED}', _text(ga)):
        # A bare name such as All Fourths belongs to the instrument above it, which may have more strings.
        if re.search("Tuning|Bass", name):
            yield _FILE, name, _notes(notes)
    for entry in mappings_in(ga, "PedalTones.yaml", "Name", "Tuning"):
        yield "PedalTones.yaml", entry["Name"], spell(entry["Tuning"])


class _File(FileEntries):
    source = "Ralph Denyer, The Guitar Handbook, and common practice"


class TuningsInFiles(_File):
    """Well-known tunings in the knowledge files

    Where SpecializedTunings.yaml, StringInstrumentTechniques.yaml or PedalTones.yaml lists the strings of a
    well-known tuning, they are its usual notes.
    """

    target = _FILE
    tolerates = ("respelling",)

    def entries(self, ga: Ga) -> dict[str, Any]:
        return {f"{file}: {name}": notes for file, name, notes in _named_tunings(ga) if _is_known(name)}

    def expected(self, case: str) -> Answer:
        return spell(Tuning.parse(case.partition(": ")[2]).notes)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(note_pcs(actual) == note_pcs(expected))

    @explains("specialized-tunings-chicago")
    def chicago(self, row: Row) -> bool:
        return "Chicago" in row.input and row.actual == spell(Tuning.parse("tenor guitar").notes)


class TuningNumbers(_File):
    """The pitch classes in SpecializedTunings.yaml

    The numbers under a list of open strings are those strings' pitch classes, in the same order.
    """

    target = _FILE

    def entries(self, ga: Ga) -> dict[str, Any]:
        found: dict[str, list[str]] = {}
        for notes, pcs in re.findall(rf"{_LISTED}\s+PitchClasses: \[(.*?)\]", _text(ga)):
            found.setdefault(_notes(notes), []).append(spell(re.findall(r"\d+", pcs)))
        return {notes: sorted(set(lists)) for notes, lists in found.items()}

    def expected(self, case: str) -> Answer:
        return [spell(note_pcs(case))]


class OpenChords(_File):
    """The chords of open strings in SpecializedTunings.yaml

    Where the file names the chord that a tuning's open strings sound, they sound it. The reference gives
    their pitch classes.
    """

    target = _FILE
    tolerates = ("respelling",)

    def entries(self, ga: Ga) -> dict[str, Any]:
        return {_notes(notes): chord for _, notes, chord in re.findall(rf"{_DASHED} \((.*?)\)", _text(ga))}

    def expected(self, case: str) -> Answer:
        return sorted(set(note_pcs(case)))

    def right_answer(self, case: str) -> Answer:
        return str(names_of(self.expected(case))[0])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Chord.parse(actual).accepts(expected))

    @explains("specialized-tunings-open-chord")
    def no_suspension(self, row: Row) -> bool:
        return (row.input, row.actual) == ("C G D G B D", "Gsus2")


class TwelveString(_File):
    """The courses of the twelve-string guitar

    The first two courses are in unison, and the lower four in octaves.
    """

    target = _FILE

    def entries(self, ga: Ga) -> dict[str, Any]:
        return {f"course {n}": kind for n, kind in re.findall(r'Course(\d): ".*\((\w+)\)', _text(ga))}

    def expected(self, case: str) -> Answer:
        return "unison" if int(case.removeprefix("course ")) <= 2 else "octave"

    @explains("specialized-tunings-twelve-string")
    def middle_courses(self, row: Row) -> bool:
        return row.input in ("course 3", "course 4") and row.actual == "unison"


def _tuning_name(entry_name: str) -> str:
    return entry_name.removesuffix(" (Guitar)")


class ServedTunings(Probe):
    """The tunings that the typed loader serves

    A well-known tuning among them has the pitch classes of its usual strings, from the lowest.
    """

    target = "SpecializedTuningsService.GetAllTunings"
    source = "Ralph Denyer, The Guitar Handbook"

    def served(self, ga: Ga) -> dict[str, list[int]]:
        entries = ga.items(ga.invoke(self.target))
        return {ga.on(entry, "Name"): ga.plain(ga.on(entry, "PitchClasses")) for entry in entries}

    def discover(self, ga: Ga) -> Iterable[str]:
        return [name for name, pcs in self.served(ga).items() if pcs and _is_known(_tuning_name(name))]

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in (served := self.served(ga)):
            raise AbsentError(f"the loader serves no {case}")
        return {"pcs": served[case]}

    def read(self, reply: dict[str, list[int]], case: str) -> Answer:
        return reply["pcs"]

    def expected(self, case: str) -> Answer:
        return [note.pc for note in Tuning.parse(_tuning_name(case)).notes]

    @explains("specialized-tunings-fallback-drop-d")
    def built_in_entry(self, row: Row) -> bool:
        return _tuning_name(row.input) == "Drop D" and row.actual == note_pcs("D G C G B E")
