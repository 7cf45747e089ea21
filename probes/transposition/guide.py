"""What TransposeSkill tells a language model."""

import re

from harness import Answer, Verdict
from probes.common.entries import EveryEntry
from probes.common.hooks import of_input
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord
from probes.ga.files import chord_guides
from reference.intervals import Interval

_SOURCE = "Open Music Theory, Intervals"
_OTHER_NAMES = {"half step": "m2", "whole step": "M2", "tritone": "A4", "TT": "A4"}


def _interval(name: str) -> Interval:
    return Interval.parse(_OTHER_NAMES.get(name) or re.sub(r"^(?:(d)im|(a)ug) ", lambda m: m[1] or "A", name))


class GuideSemitones(EveryEntry):
    """The guide's table of intervals

    The model turns a question's interval into a number by this table. Each name has its right semitones.
    """

    asks = chord_guides.TabledSemitones
    source = _SOURCE
    featured = ("m3", "perfect 4th", "whole step")
    expected = of_input(lambda name: _interval(name).semitones)


class GuideMoves(EveryEntry):
    """The worked examples of the skill's guide and description

    Where an example gives the tool's arguments, they are its chord and its interval's semitones, negative for
    down. Where it gives the result, that is the chord moved by the interval.
    """

    asks = chord_guides.QuotedMove
    source = _SOURCE
    featured = ("guide: Cmaj7 up a perfect fourth",)

    def expected(self, case: str) -> Answer:
        if not (move := re.fullmatch(r"\w+: (\S+) (up|down) a (.+)", case)):
            raise ValueError("expected guide or description, a chord, a direction and an interval")
        chord, interval, up = parse_chord(move[1]), _interval(move[3]), move[2] == "up"
        return {
            "symbol": str(chord),
            "semitones": interval.semitones if up else -interval.semitones,
            "gives": str(chord + interval if up else chord - interval),
        }

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        said = {
            name: fact if name == "semitones" else str(parse_chord(fact)) for name, fact in actual.items()
        }
        return ok_if(said.items() <= expected.items())
