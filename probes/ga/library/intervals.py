"""The types of intervals, their sizes and semitones, and the interval between two notes."""

from collections.abc import Iterable
from typing import Any

from harness import Ga
from harness.model.adapter import first_names
from probes.ga import types
from probes.ga.library.members import Constant, TryParse, Value
from probes.ga.library.notes import new_note
from reference.intervals import Interval

_INTERVAL, _SEMITONES, _EXTENSIONS = "Interval", "Semitones", "NoteExtensions"
_SIMPLE, _COMPOUND = f"{_INTERVAL}.Simple", f"{_INTERVAL}.Compound"
_COMPOUND_SIZE = "CompoundIntervalSize"
_NAME, _WIDTH = "Name", "Semitones.Value"
_UP_TO_8, _FROM_9 = "[1-8]", "(?:9|1[0-5])"


def _new_interval(ga: Ga, name: str) -> Any:
    return ga.invoke(f"{_SIMPLE if Interval.parse(name).number <= 8 else _COMPOUND}.Parse", name, None)


class IntervalBetween(Value):
    """A pair of notes: the interval's `name` and `semitones`."""

    target = f"{_EXTENSIONS}.GetInterval"

    def fetch(self, ga: Ga, argument: list[str]) -> Any:
        interval = ga.invoke(self.target, *(new_note(ga, name) for name in argument))
        return {"name": ga.on(interval, _NAME), "semitones": ga.on(interval, _WIDTH)}


class IntervalClassesFrom(Value):
    """Some notes: the interval class from the first to each of the others."""

    target = f"{_EXTENSIONS}.GetIntervalClass"
    seconds_per_case = 0.005

    def fetch(self, ga: Ga, argument: list[str]) -> Any:
        first, *others = (new_note(ga, name) for name in argument)
        return [ga.on(ga.invoke(self.target, first, other), "Value") for other in others]


class IntervalConstant(Constant):
    target = f"{_SIMPLE}.{_NAME}"
    types = (_SIMPLE, _COMPOUND)

    def fetch(self, ga: Ga, argument: str) -> Any:
        return ga.on(self.member(ga, argument), _NAME)


class SemitoneConstant(Constant):
    target = f"{_SEMITONES}.Value"
    types = (_SEMITONES, f"{_INTERVAL}.Chromatic")

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return [member for member in super().listed(ga) if not member.endswith((".Min", ".Max"))]

    def fetch(self, ga: Ga, argument: str) -> Any:
        is_number = argument.startswith(first_names(_SEMITONES))
        return ga.on(self.member(ga, argument), "Value" if is_number else "Size.Value")


class IntervalRelatives(Value):
    """An interval's `semitones`, with the number of its `simple` form or its `inversion` and `compound`."""

    target = f"{_SIMPLE}.Semitones"
    covers = (f"{_COMPOUND}.Semitones", f"{_COMPOUND_SIZE}.ToSimple")

    def fetch(self, ga: Ga, argument: str) -> Any:
        number, interval = Interval.parse(argument).number, _new_interval(ga, argument)
        facts = {"semitones": ga.on(interval, _WIDTH)}
        if number > 8:
            size = ga.invoke(f"{_COMPOUND_SIZE}.FromValue", number)
            return facts | {"simple": ga.on(size, "ToSimple.Value")}
        facts["inversion"] = ga.on(interval, f"ToInverse.{_NAME}")
        return facts | ({"compound": ga.on(interval, f"ToCompound.{_NAME}")} if number > 1 else {})


class IntervalDegree(Value):
    target = f"{_SIMPLE}.AccidentedName"
    covers = (f"{_COMPOUND}.AccidentedName",)

    def fetch(self, ga: Ga, argument: str) -> Any:
        return ga.on(_new_interval(ga, argument), self.target.rpartition(".")[2])


class AnyIntervalParser(TryParse):
    target = f"{_INTERVAL}.Diatonic.TryParse"
    takes = rf"\D{{0,2}}(?:{_UP_TO_8}|{_FROM_9})"
    shown_by = _NAME


class SimpleIntervalParser(AnyIntervalParser):
    target = f"{_SIMPLE}.TryParse"
    takes = rf"\D{{0,2}}{_UP_TO_8}"


class CompoundIntervalParser(AnyIntervalParser):
    target = f"{_COMPOUND}.TryParse"
    takes = rf"\D{{0,2}}{_FROM_9}"


class SimpleSizeParser(TryParse):
    target = f"{types.SIMPLE_INTERVAL_SIZE}.TryParse"
    takes = _UP_TO_8
    shown_by = "Value"


class CompoundSizeParser(SimpleSizeParser):
    target = f"{_COMPOUND_SIZE}.TryParse"
    takes = _FROM_9
