"""What the like classes of modes, and the types of their degrees, each offer beside their list."""

import re
from typing import Any

from harness import Adapter, Fields, Ga, GaThrewError
from probes.ga import types
from probes.ga.fields import Field, Record, each, or_none
from probes.ga.library.members import constants
from probes.ga.library.scale_modes import CLASSES, Mode, interval_name, modes_by_name, notes_of_mode
from probes.ga.prose import plain
from probes.ga.scale_text import only_notes
from reference.intervals import Interval

# The one type of degree that no class of modes uses.
_LONE_DEGREES = {"Hungarian minor": "HungarianMinorScaleDegree"}
SCALES_WITH_DEGREES = (*CLASSES, *_LONE_DEGREES)
_DEGREE = "ParentScaleDegree"
_WORDS = {"DoubleFlat": " bb", "Flat": " b", "Sharp": " #", "Natural(?!M)": " natural "}
_WORDS |= {"Second": "2", "Third": "3", "Fourth": "4", "Fifth": "5", "Sixth": "6", "Seventh": "7"}


def _has(kind: Any, member: str) -> bool:
    return bool(kind.GetMember(member))


def _in_words(constant: str) -> str:
    """`Dorian b5` for `Type.DorianFlatFifth`."""
    name = constant.rpartition(".")[2]
    for word, sign in _WORDS.items():
        name = re.sub(word, sign, name)
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).strip()


class _Numbered(Adapter):
    """The argument is a scale, such as `Harmonic minor`."""

    seconds_per_case = 0.02

    @property
    def constants(self) -> dict[str, int]:
        """The degree of each named constant."""
        return {_in_words(name): int(number) for name, number in self.reply["constants"].items()}


class Degree(Record):
    number = Field(int, "number")
    printed = Field(str, "printed")
    name = Field(str, "name")
    short_name = Field(plain, "short")


class DegreeType(_Numbered):
    target = "MajorScaleDegree.ToName"
    # The numbers from 0 to 9 that make a degree.
    accepted = Field(list, "accepted")
    degrees = Field(each(Degree), "degrees")

    def call(self, ga: Ga) -> Any:
        (scale,) = self.arguments
        kind = _LONE_DEGREES.get(scale) or (
            ga.on(next(iter(modes_by_name(ga, scale).values())), _DEGREE).GetType().Name
        )
        degrees = ga.items(ga.invoke(f"{kind}.Items"))
        parts = {"number": "Value", "printed": "ToString", "name": "ToName", "short": "ToShortName"}
        lists = [name for name in ("All", "Values") if _has(ga.types.one(kind), name)]
        return {
            "degrees": [{part: ga.on(one, member) for part, member in parts.items()} for one in degrees],
            "lists": {name: list(map(ga.text, ga.items(ga.invoke(f"{kind}.{name}")))) for name in lists},
            "constants": {name: ga.on(ga.invoke(name), "Value") for name in constants(ga, kind)},
            "accepted": [number for number in range(10) if self._accepts(ga, kind, number)],
        }

    @staticmethod
    def _accepts(ga: Ga, kind: str, number: int) -> bool:
        try:
            return bool(ga.on(ga.invoke(f"{kind}.FromValue", number), "Value") == number)
        except GaThrewError:
            return False

    @property
    def lists(self) -> dict[str, list[int]]:
        return {name: list(map(int, items)) for name, items in self.reply["lists"].items()}


class ClassMode(Record):
    number = Field(int, "number")
    name = Field(str, "name")
    notes = Field(only_notes, "notes")
    printed = Field(str, "printed")
    is_minor = Field(bool, "minor")
    formula_length = Field(int, "formula length")
    is_limited = Field(or_none(bool), "HasLimitedTranspositions")
    # The degree of the mode that each look-up gives.
    looked_up = Field(Fields, "looked up")

    @property
    def tonic(self) -> str | None:
        return self.reply["TonalCenter"] and only_notes(self.reply["TonalCenter"])


class ModeClass(_Numbered):
    target = f"{CLASSES['Major']}.Get"
    modes = Field(each(ClassMode), "modes")

    def call(self, ga: Ga) -> Any:
        kind = CLASSES[self.arguments[0]]
        return {
            "modes": [self._mode(ga, kind, mode) for mode in modes_by_name(ga, *self.arguments).values()],
            "constants": {name: self._number(ga, ga.invoke(name)) for name in constants(ga, kind)},
        }

    @staticmethod
    def _number(ga: Ga, mode: Any) -> Any:
        return ga.on(mode, f"{_DEGREE}.Value")

    def _mode(self, ga: Ga, kind: str, mode: Any) -> dict[str, Any]:
        number, degree, own = self._number(ga, mode), ga.on(mode, _DEGREE), mode.GetType()
        ways = {"number": ("Get", number), "degree": ("Get", degree), "factory": ("FromDegree", degree)}
        found = {
            way: ga.invoke(f"{kind}.{name}", key) for way, (name, key) in ways.items() if _has(own, name)
        }
        optional = ("TonalCenter", "HasLimitedTranspositions")
        return {
            "number": number,
            "name": ga.on(mode, "Name"),
            "notes": notes_of_mode(ga, mode),
            "printed": ga.text(mode).partition(" - ")[0],
            "minor": ga.on(mode, "IsMinorMode"),
            "formula length": ga.on(mode, "Formula.Count"),
            "looked up": {way: self._number(ga, other) for way, other in found.items()},
        } | {name: ga.plain(ga.on(mode, name), 0) if _has(own, name) else None for name in optional}


class CharacteristicNotes(Mode):
    target = f"{types.SCALE_MODE}.CharacteristicNotes"
    covers = ()

    def call(self, ga: Ga) -> Any:
        stated = ga.on(self.mode(ga), self.target.rpartition(".")[2])
        return super().call(ga) | {"stated": ga.plain(stated, 0)}

    @property
    def stated(self) -> str:
        return " ".join(map(only_notes, self.reply["stated"]))


class ChordIntervals(Adapter):
    """The argument is a scale."""

    target = f"{types.SCALE_MODE}.SimpleAndCompoundIntervals"
    seconds_per_case = 0.005

    def call(self, ga: Ga) -> Any:
        def names(mode: Any, member: str) -> list[str]:
            return [interval_name(ga, one) for one in ga.items(ga.on(mode, member))]

        members = ("SimpleIntervals", self.target.rpartition(".")[2])
        modes = modes_by_name(ga, *self.arguments).values()
        return {"modes": [[names(mode, member) for member in members] for mode in modes]}

    @property
    def modes(self) -> list[list[set[Interval]]]:
        """Of each mode, the simple intervals and then these."""
        return [[set(map(Interval.parse, names)) for names in mode] for mode in self.reply["modes"]]
