"""The constants and the sizes of intervals."""

import re
from collections.abc import Iterable
from typing import Any

from harness import Answer, Ga, Probe, Row, Verdict, explains
from probes.common.reading import ascii_names, names
from probes.ga.library.members import constants
from probes.intervals.interval_readers import INTERVAL_NAMES
from reference.intervals import Interval
from reference.notes import SPELLINGS, Note

_STEPS = {"None": 0, "Unison": 0, "Semitone": 1, "Tone": 2, "Tritone": 6, "Octave": 12}


def _interval_named_by(member: str) -> Interval:
    return Interval.parse(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", member.rpartition(".")[2]))


def _built(ga: Ga, name: str) -> Any:
    kind = "Simple" if Interval.parse(name).number <= 8 else "Compound"
    return ga.invoke(f"Interval.{kind}.Parse", name, None)


class IntervalConstants(Probe):
    """Named intervals

    Each constant of the simple and the compound interval is the interval that it is named after.
    """

    target = "Interval.Simple.Name"
    source = "Open Music Theory, Intervals"
    featured = ("Interval.Simple.m3", "Interval.Compound.M9")

    def discover(self, ga: Ga) -> Iterable[str]:
        return [*constants(ga, "Interval.Simple"), *constants(ga, "Interval.Compound")]

    def ask(self, ga: Ga, case: str) -> Any:
        return {"name": ga.on(ga.invoke(case), "Name")}

    def read(self, reply: Any, case: str) -> Answer:
        return reply["name"]

    def expected(self, case: str) -> Answer:
        return str(_interval_named_by(case))

    @explains("compound-sizes-off-by-one")
    def a_sixteenth_for_the_double_octave(self, row: Row) -> bool:
        return (row.expected, row.actual) == ("P15", "P16")


class IntervalSizes(Probe):
    """The semitones of an interval, and its relatives

    A simple interval has its inversion and, from the second up, its compound an octave wider. A compound one
    has the number of its simple form; a fifteenth may reduce to an octave or a unison.
    """

    target = "Interval.Simple.Semitones"
    covers = ("Interval.Compound.Semitones", "CompoundIntervalSize.ToSimple")
    source = "Open Music Theory, Intervals"
    featured = ("M3", "A4", "M9", "P11")

    def cases(self) -> Iterable[str]:
        return INTERVAL_NAMES

    def ask(self, ga: Ga, case: str) -> Any:
        number = Interval.parse(case).number
        interval = _built(ga, case)
        reply = {"semitones": ga.on(interval, "Semitones.Value")}
        if number > 8:
            return reply | {
                "simple": ga.on(ga.invoke("CompoundIntervalSize.FromValue", number), "ToSimple.Value")
            }
        reply["inversion"] = ga.on(interval, "ToInverse.Name")
        return reply | ({"compound": ga.on(interval, "ToCompound.Name")} if number > 1 else {})

    def read(self, reply: Any, case: str) -> Answer:
        return {key: reply[key] for key in self.expected(case)}

    def expected(self, case: str) -> Answer:
        interval = Interval.parse(case)
        if interval.number > 8:
            return {"semitones": interval.semitones, "simple": interval.number - 7}
        compound = {"compound": str(interval + Interval(8))} if interval.number > 1 else {}
        return {"semitones": interval.semitones, "inversion": str(interval.inversion)} | compound

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        unison = expected.get("simple") == 8 and actual == expected | {"simple": 1}
        return Verdict.OK if unison else super().judge(case, expected, actual)

    @explains("compound-sizes-off-by-one")
    def the_size_of_the_degree_below(self, row: Row) -> bool:
        interval = Interval.parse(row.input)
        if row.verdict is Verdict.ERROR:
            return row.input == "P15"
        alteration = -2 if row.input == "d15" else interval.alteration
        below = Interval(interval.number - 1, alteration)
        return bool(row.actual == {"semitones": below.semitones, "simple": interval.number - 8})


class SemitoneConstants(Probe):
    """Named numbers of semitones

    Each constant of Semitones and of the chromatic interval is as wide as the interval it is named after.
    """

    target = "Semitones.Value"
    source = "Open Music Theory, Intervals"
    featured = ("Semitones.Tritone", "Semitones.MajorNinth")

    def discover(self, ga: Ga) -> Iterable[str]:
        members = [*constants(ga, "Semitones"), *constants(ga, "Interval.Chromatic")]
        return (member for member in members if not member.endswith((".Min", ".Max")))

    def ask(self, ga: Ga, case: str) -> Any:
        path = "Value" if case.startswith("Semitones") else "Size.Value"
        return {"semitones": ga.on(ga.invoke(case), path)}

    def read(self, reply: Any, case: str) -> Answer:
        return reply["semitones"]

    def expected(self, case: str) -> Answer:
        name = case.rpartition(".")[2]
        return _STEPS[name] if name in _STEPS else _interval_named_by(case).semitones


class DegreeNames(Probe):
    """An interval as a degree

    The degree is the interval's number, with the signs that take the major scale's note there: m3 is b3, and
    d7 is bb7.
    """

    target = "Interval.Simple.AccidentedName"
    covers = ("Interval.Compound.AccidentedName",)
    source = "Open Music Theory, Intervals"
    featured = ("m3", "d5", "d7", "A11")

    def cases(self) -> Iterable[str]:
        return (name for name in INTERVAL_NAMES if not name.endswith("15"))

    def ask(self, ga: Ga, case: str) -> Any:
        return {"degree": ga.on(_built(ga, case), "AccidentedName")}

    def read(self, reply: Any, case: str) -> Answer:
        return ascii_names(reply["degree"])

    def expected(self, case: str) -> Answer:
        return Interval.parse(case).degree


class IntervalClasses(Probe):
    """The interval class between two notes

    From one note to each of the 21 spellings: the semitones the shorter way round, from 0 to 6.
    """

    target = "NoteExtensions.GetIntervalClass"
    source = "Open Music Theory, Intervals in Integer Notation"
    featured = ("C",)
    seconds_per_case = 0.005

    def cases(self) -> Iterable[str]:
        return names(SPELLINGS)

    def ask(self, ga: Ga, case: str) -> Any:
        first, *others = (ga.invoke("Note.Accidented.Parse", n, None) for n in (case, *names(SPELLINGS)))
        return {"classes": [ga.on(ga.invoke(self.target, first, other), "Value") for other in others]}

    def read(self, reply: Any, case: str) -> Answer:
        return reply["classes"]

    def expected(self, case: str) -> Answer:
        rises = ((other.pc - Note.parse(case).pc) % 12 for other in SPELLINGS)
        return [min(rise, 12 - rise) for rise in rises]
