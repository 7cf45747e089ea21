"""The domain's Scale and its classes of modes."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import AbsentError, Adapter, Ga, UnreadableError
from harness.model.adapter import first_names
from probes.ga import types
from probes.ga.fields import Field
from probes.ga.files.base import source_of
from probes.ga.library.members import Value
from probes.ga.prose import Prose
from probes.ga.scale_text import only_notes
from reference.intervals import Interval
from reference.notes import spell

# Each scale, with the class of its modes.
CLASSES = {
    "Major": "MajorScaleMode",
    "Natural minor": "NaturalMinorMode",
    "Harmonic minor": "HarmonicMinorMode",
    "Melodic minor": "MelodicMinorMode",
    "Harmonic major": "HarmonicMajorScaleMode",
    "Major pentatonic": "MajorPentatonicMode",
    "Hirajoshi": "HirajoshiScaleMode",
    "Insen": "InSenScaleMode",
    "Bebop dominant": "BebopScaleMode",
    "Blues": "BluesScaleMode",
    "Enigmatic": "EnigmaticScaleMode",
    "Double harmonic": "DoubleHarmonicScaleMode",
    "Prometheus": "PrometheusScaleMode",
    "Neapolitan major": "NeapolitanMajorScaleMode",
    "Neapolitan minor": "NeapolitanMinorScaleMode",
    "Tritone": "TritoneScaleMode",
    "Whole tone": "WholeToneScaleMode",
    "Augmented": "AugmentedScaleMode",
    "Diminished": "DiminishedScaleMode",
}
# By the name that inputs have for a class.
SCALE_OF_CLASS = {first_names(kind): scale for scale, kind in CLASSES.items()}
SYMMETRIC_SCALES = ("Whole tone", "Diminished", "Augmented")
_SCALE, _MODE = "Scales.Scale", types.SCALE_MODE
_FOLDER = "Common/GA.Domain.Core/Theory/Tonal/Modes"
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


def classes_of(*scales: str) -> tuple[str, ...]:
    return tuple(first_names(CLASSES[scale]) for scale in scales)


def items_of(*scales: str) -> tuple[str, ...]:
    """The entry points that list these scales' modes."""
    return tuple(f"{CLASSES[scale]}.Items" for scale in scales)


@cache
def modes_by_name(ga: Ga, scale: str) -> dict[str, Any]:
    return {ga.on(mode, "Name"): mode for mode in ga.items(ga.invoke(*items_of(scale)))}


def notes_of_mode(ga: Ga, mode: Any) -> str:
    return spell(ga.plain(ga.on(mode, "Notes"), 0))


def interval_name(ga: Ga, interval: Any) -> str:
    """Of one of a mode's intervals."""
    return f"{ga.on(interval, 'Quality')}{ga.on(interval, 'Size.Value')}"


class ModesOf(Adapter):
    """The modes of some scales, such as `Major` and `Whole tone`."""

    (target,) = items_of("Major")

    def call(self, ga: Ga) -> Any:
        modes = (item for scale in self.arguments for item in modes_by_name(ga, scale).items())
        return {"modes": {name: notes_of_mode(ga, mode) for name, mode in modes}}

    @property
    def modes(self) -> dict[str, list[str]]:
        """The notes of each, on whichever tonic GA has it."""
        if not self.reply["modes"]:
            raise UnreadableError("no modes")
        return {name: only_notes(notes).split() for name, notes in self.reply["modes"].items()}


class NamedScale(Adapter):
    """A static property of Scale."""

    target = f"{_SCALE}.Major"
    notes = Field(only_notes, "notes")

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return [str(one.Name) for one in ga.resolve(cls.target)[0].GetProperties() if one.GetMethod.IsStatic]

    def call(self, ga: Ga) -> Any:
        return {"notes": spell(ga.plain(ga.invoke(f"{_SCALE}.{self.arguments[0]}"), 0))}


class Mode(NamedScale):
    """A mode and its class, with the word `in` between them."""

    target = ModesOf.target
    covers = items_of(*CLASSES)[1:]

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return [
            f"{name} in {kind}" for kind, scale in SCALE_OF_CLASS.items() for name in modes_by_name(ga, scale)
        ]

    def mode(self, ga: Ga) -> Any:
        name, _, kind = self.arguments[0].rpartition(" in ")
        if name not in (modes := modes_by_name(ga, SCALE_OF_CLASS[kind])):
            raise AbsentError(f"{kind} has no mode {name}")
        return modes[name]

    def call(self, ga: Ga) -> Any:
        return {"notes": notes_of_mode(ga, self.mode(ga))}


class ModeWithIntervals(Mode):
    target = f"{_MODE}.SimpleIntervals"
    covers = ()
    intervals = Field(spell, "intervals")

    def call(self, ga: Ga) -> Any:
        stated = ga.items(ga.on(self.mode(ga), "SimpleIntervals"))
        return super().call(ga) | {"intervals": [ga.on(one, "Name") for one in stated]}


def _intervals_of(formula: str) -> str:
    degrees = Prose(formula.replace(">", " ")).some(r"[^\s,]+")
    return spell(Interval.from_degree(degree[0].replace("x", "##")) for degree in degrees)


class ModeWithFormula(ModeWithIntervals):
    target = f"{_MODE}.Formula"
    intervals = Field(_intervals_of, "formula")

    def call(self, ga: Ga) -> Any:
        return Mode.call(self, ga) | {"formula": ga.text(ga.on(self.mode(ga), "Formula"))}


class TranspositionCount(Value):
    """A symmetric class."""

    target = f"{CLASSES['Whole tone']}.TranspositionCount"

    def fetch(self, ga: Ga, argument: str) -> Any:
        mode = next(iter(modes_by_name(ga, SCALE_OF_CLASS[argument]).values()))
        return ga.on(mode, self.target.rpartition(".")[2])


class ClassComment(Adapter):
    """What the source of a symmetric or an exotic class says of its number of modes."""

    target = CLASSES["Whole tone"]

    def call(self, ga: Ga) -> Any:
        scale = SCALE_OF_CLASS[self.arguments[0]]
        folder = f"{_FOLDER}/{'Symmetric' if scale in SYMMETRIC_SCALES else 'Exotic'}"
        return {"counts": re.findall(r"(\w+) distinct modes?\b", source_of(ga, folder, CLASSES[scale]))}

    @property
    def mode_count(self) -> int | None:
        words = (word.lower() for word in self.reply["counts"])
        counts = {int(word) if word.isdigit() else _COUNTS.index(word) + 1 for word in words}
        if len(counts) > 1:
            raise UnreadableError("the comments give several counts")
        return counts.pop() if counts else None
