"""ga_easier_voicings: its table of grips, and what it picks from it."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import judge_chord_notes, ok_if, worst
from probes.common.reading import ascii_names, find
from probes.voicings.grips import HANDBOOK, plain_grip
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.grips import needs_barre
from reference.notes import COMMON_ROOTS, Note

_TOOL = "GaEasierVoicingsTool.GaEasierVoicings"
_UNFIT = "against the constraint"
_NO_BARRE, _OPEN, _SPAN = "no-barre", "open-position", "max-fret-span:"


def _label_and_grip(alternative: dict[str, Any]) -> tuple[str, str]:
    label, grip = find(r"\A(\S+) \[([x\d]{6})\]\Z", alternative["voicing"]).groups()
    return label, grip


@cache
def _table(ga: Ga) -> dict[str, Any]:
    """A reply has five grips at most and never the chord asked, so it takes many to see them all."""
    found = {}
    for root in COMMON_ROOTS:
        for suffix in ("", "m", "7", "5"):
            for constraint in (_NO_BARRE, _OPEN, *(f"{_SPAN}{span}" for span in (0, 1, 9))):
                for alternative in json.loads(ga.call(_TOOL, f"{root}{suffix}", constraint))["alternatives"]:
                    found[_label_and_grip(alternative)[0]] = alternative
    return found


class EasierGrips(MusicProbe):
    """The grips of ga_easier_voicings

    Each grip that the tool offers sounds the chord that it is labelled with, and the notes listed beside it
    are that chord's. The input is the label.
    """

    target = _TOOL
    source = HANDBOOK

    def discover(self, ga: Ga) -> Iterable[str]:
        return _table(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in _table(ga):
            raise AbsentError(f"the tool offers no grip labelled {case}")
        return _table(ga)[case]

    def read(self, reply: Any, case: str) -> Answer:
        return {"grip": _label_and_grip(reply)[1], "notes": ascii_names(reply["notes"]).split(", ")}

    def expected(self, case: str) -> Answer:
        return {"notes": [str(note) for note in Chord.parse(case).notes]}

    def right_answer(self, case: str) -> Answer:
        return self.expected(case) | {"grip": plain_grip(Chord.parse(case))}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = Chord.parse(case)
        sounded = ok_if(Diagram.parse(actual["grip"]).sounds(chord))
        return worst([sounded, judge_chord_notes(chord, actual["notes"])])

    @explains("easier-grip-mistyped")
    def as_in_the_table(self, row: Row) -> bool:
        mistyped = (row.input, row.actual["grip"]) in (("C5", "x3500x"), ("Gsus4", "310013"))
        return mistyped and row.actual["notes"] == row.expected["notes"]


def _split(case: str) -> tuple[Chord, str]:
    symbol, _, constraint = case.partition(" ")
    if constraint not in (_NO_BARRE, _OPEN) and not constraint.removeprefix(_SPAN).isdigit():
        raise ValueError(f"expected a chord and one of {_NO_BARRE}, {_OPEN} and {_SPAN}N")
    return Chord.parse(symbol), constraint


def _meets(grip: str, constraint: str) -> bool:
    diagram = Diagram.parse(grip)
    if constraint == _NO_BARRE:
        return not needs_barre(diagram)
    return 0 in diagram.frets if constraint == _OPEN else diagram.span <= int(constraint.removeprefix(_SPAN))


def _can_stand_for(other: Chord, chord: Chord) -> bool:
    if other.root.pc != chord.root.pc:
        return len(other.pcs & chord.pcs) >= 2
    return not any(
        mine.number == theirs.number and mine != theirs
        for mine in chord.quality.tones
        for theirs in other.quality.tones
    )


class EasierChoices(MusicProbe):
    """The alternatives of ga_easier_voicings

    An alternative may add tones to the chord, or drop or suspend some, as Fmaj7 and Fsus2 do for F. It may
    not contradict the chord's third, fifth or seventh, and one on another root shares two notes with it. Each
    grip meets the constraint. A major or minor triad gets at least one alternative without a barre.
    """

    target = _TOOL
    source = "The description of ga_easier_voicings"
    featured = ("F no-barre", "Bm no-barre", "Bb no-barre", "B♭ no-barre")
    tolerates = ("respelling", "dropped")

    def cases(self) -> Iterator[str]:
        for root in COMMON_ROOTS:
            for suffix in ("", "m", "7", "m7", "maj7", "dim"):
                yield from (f"{root}{suffix} {limit}" for limit in (_NO_BARRE, _OPEN, f"{_SPAN}1"))
        yield from (f"{root} {_NO_BARRE}" for root in ("E♭", "F♯m", "A#", "Gb", "C#m"))

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(_TOOL, *case.split(" ", 1))

    def read(self, reply: str, case: str) -> Answer:
        if not (grips := dict(map(_label_and_grip, json.loads(reply)["alternatives"]))):
            return DECLINED
        unfit = [grip for grip in grips.values() if not _meets(grip, _split(case)[1])]
        return {"chords": list(grips), _UNFIT: unfit}

    def expected(self, case: str) -> Answer:
        return f"nothing that contradicts {_split(case)[0]}"

    def right_answer(self, case: str) -> Answer:
        return {"chords": [str(_split(case)[0])], _UNFIT: []}

    def claims(self, case: str) -> bool:
        chord, constraint = _split(case)
        return chord.suffix in ("", "m") and constraint == _NO_BARRE

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        fitting = all(_can_stand_for(Chord.parse(label), _split(case)[0]) for label in actual["chords"])
        return ok_if(fitting and not actual[_UNFIT])

    def _all_on(self, root: Note, row: Row) -> bool:
        roots = {Chord.parse(label).root.pc for label in row.actual["chords"]}
        return roots == {root.pc} and not row.actual[_UNFIT]

    @explains("easier-table-too-small")
    def nothing_on_this_root(self, row: Row) -> bool:
        return row.actual == DECLINED and _split(row.input)[0].root.accidental != 0

    @explains("easier-ignores-quality")
    def anything_on_the_root(self, row: Row) -> bool:
        return self._all_on(_split(row.input)[0].root, row)

    @explains("easier-drops-sign")
    def on_the_bare_letter(self, row: Row) -> bool:
        return row.input[1] in "♭♯" and self._all_on(Note.parse(row.input[0]), row)

    @explains("easier-twin-skips-constraint")
    def the_same_barre_by_its_other_name(self, row: Row) -> bool:
        return row.input.startswith("A# ") and row.actual == {"chords": ["Bb"], _UNFIT: ["x13331"]}
