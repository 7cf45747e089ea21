"""Grips and fret lists in GA's YAML files."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from harness import AbsentError, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.ga.files.base import config_file
from probes.voicings.grips import HANDBOOK, grip_from, plain_grip
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import Note
from reference.tunings import STANDARD

_GRIP = re.compile(r"([A-G]\S*): ((?:x|\d+)(?:-(?:x|\d+))+)")
# The grips that the finding is about, so that any other wrong grip comes out unexplained.
_WRONG_GRIPS = {
    "A5(add2)": "5777xx",
    "C(add9)/G": "x(10)(10)9(10)x",
    "Cm(maj9)": "x3545x",
    "Cmaj9": "8x99(10)x",
    "D(add9)/A": "x(12)(11)(11)(12)x",
    "Dm11": "x579(10)x",
    "Dm7b5(11)": "x5656x",
    "Dm9": "xx555x",
    "Dsus2/F#": "2577xx",
    "Ebm11": "x68(10)(11)x",
    "Em(add9)": "x7997x",
    "G(add9)": "x(10)(12)(12)(10)x",
    "G7(13,#9)": "xx546x",
    "G7(b9,#9)": "x5455x",
    "Gsus2": "3555xx",
}


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    else:
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts(child)


@cache
def _recipe_grips(ga: Ga) -> dict[str, dict[str, str]]:
    return {
        grip[1]: {"strings": recipe["StringSet"], "frets": grip[2]}
        for recipe in config_file(ga, "ChordProgressions.yaml")["GuitarCompingRecipes"]
        for text in _texts(recipe)
        if (grip := _GRIP.match(text))
    }


class CompingGrips(MusicProbe):
    """The grips of the comping recipes

    Each grip in ChordProgressions.yaml, on the strings that its recipe names, sounds its chord. The root and
    an unaltered fifth may be missing. A grip with more frets than its recipe has strings starts on the
    recipe's lowest string and skips none.
    """

    target = "ChordProgressions.yaml"
    source = HANDBOOK

    def discover(self, ga: Ga) -> Iterable[str]:
        return _recipe_grips(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in _recipe_grips(ga):
            raise AbsentError(f"no recipe has a grip for {case}")
        return _recipe_grips(ga)[case]

    def read(self, reply: Any, case: str) -> Answer:
        strings, frets = list(map(int, reply["strings"].split("-"))), Diagram.parse(reply["frets"]).frets
        if len(frets) > len(strings):
            strings = list(range(strings[0], strings[0] - len(frets), -1))
        return grip_from({s: fret for s, fret in zip(strings, frets, strict=True) if fret is not None})

    def expected(self, case: str) -> Answer:
        return [str(note) for note in Chord.parse(case).notes]

    def right_answer(self, case: str) -> Answer:
        return plain_grip(Chord.parse(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Diagram.parse(actual).sounds(Chord.parse(case), rootless=True))

    @explains("comping-grips-differ")
    def as_in_the_file(self, row: Row) -> bool:
        return bool(row.actual == _WRONG_GRIPS.get(row.input))


@cache
def _patterns(ga: Ga) -> dict[str, list[str]]:
    return {
        grip_from(dict(zip(map(int, pattern["Strings"]), map(int, pattern["Frets"]), strict=True))): [
            note for _, note in sorted(zip(pattern["Strings"], pattern["Notes"], strict=True), reverse=True)
        ]
        for technique in config_file(ga, "GuitarTechniques.yaml")["GuitarTechniques"]
        for pattern in technique.get("Patterns", ())
        if {"Strings", "Frets", "Notes"} <= set(pattern)
    }


class PatternNotes(MusicProbe):
    """The notes of the technique patterns

    Where GuitarTechniques.yaml lists strings, frets and notes, the frets sound those notes. The input is the
    pattern as a diagram.
    """

    target = "GuitarTechniques.yaml"
    source = HANDBOOK
    tolerates = ("respelling",)

    def discover(self, ga: Ga) -> Iterable[str]:
        return _patterns(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in _patterns(ga):
            raise AbsentError(f"no pattern has the frets {case}")
        return {"Notes": _patterns(ga)[case]}

    def read(self, reply: Any, case: str) -> Answer:
        return [str(Note.parse(name)) for name in reply["Notes"]]

    def expected(self, case: str) -> Answer:
        return [str(pitch.note) for pitch in Diagram.parse(case).pitches(STANDARD)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if([Note.parse(n).pc for n in actual] == [Note.parse(n).pc for n in expected])

    @explains("technique-pattern-notes-differ")
    def as_in_the_file(self, row: Row) -> bool:
        return (row.input, " ".join(row.actual)) in (
            ("xxx(14)(13)(12)", "G C E"),
            ("xx(14)(13)(12)(12)", "D G B E"),
        )
