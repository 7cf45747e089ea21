"""The constants and the sizes of intervals."""

import re
from operator import attrgetter

from harness import Answer, Probe, Verdict
from probes.common.hooks import fact, of_input
from probes.common.judges import ok_if
from probes.common.reading import names
from probes.common.shown import fields
from probes.ga.library import intervals
from probes.intervals.hooks import INTERVAL_SOURCE
from probes.intervals.interval_readers import INTERVAL_NAMES
from reference.intervals import Interval
from reference.notes import SPELLINGS, Note
from reference.voice_leading import pc_distance

_STEPS = {"None": 0, "Unison": 0, "Semitone": 1, "Tone": 2, "Tritone": 6, "Octave": 12}


def _interval_named_by(member: str) -> Interval:
    return Interval.parse(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", member.rpartition(".")[2]))


class IntervalConstants(Probe):
    """Named intervals

    Each constant of the simple and the compound interval is the interval that it is named after.
    """

    asks = intervals.IntervalConstant
    source = INTERVAL_SOURCE
    featured = ("Interval.Simple.m3", "Interval.Compound.M9")
    discovers = True
    actual = fact("value")
    expected = of_input(_interval_named_by, str)


class IntervalSizes(Probe):
    """The semitones of an interval, and its relatives

    A simple interval has its inversion and, from the second up, its compound an octave wider. A compound one
    has the number of its simple form; a fifteenth may reduce to an octave or a unison.
    """

    asks = intervals.IntervalRelatives
    source = INTERVAL_SOURCE
    featured = ("M3", "A4", "M9", "P11")
    shown = fields(simple="number of its simple form")
    inputs = INTERVAL_NAMES
    actual = fact("value")

    def expected(self, case: str) -> Answer:
        interval = Interval.parse(case)
        if interval.number > 8:
            return {"semitones": interval.semitones, "simple": interval.number - 7}
        compound = {"compound": str(interval + Interval(8))} if interval.number > 1 else {}
        return {"semitones": interval.semitones, "inversion": str(interval.inversion)} | compound

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(
            actual == expected or (expected.get("simple") == 8 and actual == expected | {"simple": 1})
        )


class SemitoneConstants(Probe):
    """Named numbers of semitones

    Each constant of Semitones and of the chromatic interval is as wide as the interval it is named after.
    """

    asks = intervals.SemitoneConstant
    source = INTERVAL_SOURCE
    featured = ("Semitones.Tritone", "Semitones.MajorNinth")
    discovers = True
    actual = fact("value")

    def expected(self, case: str) -> Answer:
        name = case.rpartition(".")[2]
        return _STEPS[name] if name in _STEPS else _interval_named_by(case).semitones


class DegreeNames(Probe):
    """An interval as a degree

    The degree is the interval's number, with the signs that take the major scale's note there: m3 is b3, and
    d7 is bb7.
    """

    asks = intervals.IntervalDegree
    source = INTERVAL_SOURCE
    featured = ("m3", "d5", "d7", "A11")
    inputs = tuple(name for name in INTERVAL_NAMES if not name.endswith("15"))
    actual = fact("value")
    expected = of_input(Interval.parse, attrgetter("degree"))


class IntervalClasses(Probe):
    """The interval class between two notes

    From one note to each of the 21 spellings: the semitones the shorter way round, from 0 to 6. Each number
    is shown with the notes that have it.
    """

    asks = intervals.IntervalClassesFrom
    source = "Open Music Theory, Intervals in Integer Notation"
    featured = ("C",)
    inputs = names(SPELLINGS)
    actual = fact("value")

    def question(self, case: str) -> intervals.IntervalClassesFrom:
        return intervals.IntervalClassesFrom([case, *self.inputs])

    def expected(self, case: str) -> Answer:
        return [pc_distance(Note.parse(case).pc, other.pc) for other in SPELLINGS]

    def shown(self, case: str, answer: Answer) -> Answer:
        pairs = list(zip(self.inputs, answer, strict=True))
        return {size: [note for note, own in pairs if own == size] for size in sorted(set(answer))}
