"""VexTab: the chatbot's formatter and the two closures."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.chords.closures import eval_closure, read_evaluated
from probes.common.base import MusicProbe
from probes.common.judges import judge_chord
from probes.common.reading import find, find_all
from probes.voicings.grips import OPEN_GRIPS, grip_from, grip_of, grips_in, played, up_the_neck
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import COMMON_ROOTS

_TUTORIAL = "The VexTab tutorial of VexFlow"
_PAIR = r"(\d+)/(\d+)"


def read_string_first(notation: str) -> str:
    return grip_from({int(pair[1]): int(pair[2]) for pair in find_all(_PAIR, notation)})


class Formatted(MusicProbe):
    """The chatbot's notation for a diagram

    Each fret of a chord chart is on its string. GA writes `string/fret`, as its prompt documents; VexTab
    itself has them the other way round.
    """

    target = "PlayableNotationFormatter.TryFormatChordDiagramAsVexTab"
    source = "The documentation of PlayableNotationFormatter"
    featured = ("x-3-2-0-1-0", "x32010")

    def cases(self) -> Iterable[str]:
        return (*OPEN_GRIPS, *(str(Diagram.parse(grip)) for grip in up_the_neck(OPEN_GRIPS, (0, 9))))

    def read(self, reply: str | None, case: str) -> Answer:
        return DECLINED if reply is None else read_string_first(reply)

    def expected(self, case: str) -> Answer:
        return grip_of(case).compact

    def claims(self, case: str) -> bool:
        return case == str(grip_of(case)) or len(case) == 6


def _item(grip: Diagram) -> str:
    notes = [f"{fret}/{string}" for string, fret in played(grip)]
    return notes[0] if len(notes) == 1 else f"({'.'.join(notes)})"


class VexTabRoundTrip(MusicProbe):
    """The text that tab.parseVexTab gives back

    The grips are written as one line of VexTab notes and chords. The canonical text has the same grips.
    """

    target = "tab.parseVexTab"
    source = _TUTORIAL
    featured = ("x32010", "xxx5xx", "x32010 320003", "xxx5xx xx7xxx")

    def cases(self) -> Iterator[str]:
        yield from up_the_neck(OPEN_GRIPS, (0, 9))
        yield from (f"{first} {second}" for first, second in pairwise(OPEN_GRIPS[:6]))
        yield from (grip_from({string: 6 + string}) for string in range(1, 7))

    def ask(self, ga: Ga, case: str) -> Any:
        text = "tabstave\nnotes " + " ".join(map(_item, grips_in(case)))
        return eval_closure(ga, self.target, {"text": text})

    def read(self, reply: Any, case: str) -> Answer:
        if (text := read_evaluated(reply)) == DECLINED:
            return DECLINED
        items = find_all(rf"\([^)]*\)|{_PAIR}", find(r"^notes (.*)", text)[1])
        return [
            grip_from({int(pair[2]): int(pair[1]) for pair in find_all(_PAIR, item[0])}) for item in items
        ]

    def expected(self, case: str) -> Answer:
        return [grip.compact for grip in grips_in(case)]

    @explains("vextab-refuses-sequences")
    def more_than_one_item(self, row: Row) -> bool:
        return row.actual == DECLINED and len(row.expected) > 1


class Scaffold(MusicProbe):
    """The scaffold of tab.generateChord

    The staff is labelled with the chord that was asked. It has no notes, and claims none.
    """

    target = "tab.generateChord"
    source = _TUTORIAL

    def cases(self) -> Iterable[str]:
        return (f"{root}m7" for root in COMMON_ROOTS)

    def ask(self, ga: Ga, case: str) -> Any:
        return eval_closure(ga, self.target, {"symbol": case})

    def read(self, reply: Any, case: str) -> Answer:
        text = read_evaluated(reply)
        return DECLINED if text == DECLINED else find(r"^text :w[ ,]+(.+)", text)[1]

    def expected(self, case: str) -> Answer:
        return str(Chord.parse(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chord(expected, actual)
