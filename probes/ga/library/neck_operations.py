"""The small types of the neck: frets, fingers, places and shapes, and the measures of the wood."""

import re
from typing import Any

from harness import Ga, GaThrewError
from probes.ga import types
from probes.ga.diagrams import played
from probes.ga.library.neck import FRETBOARD, STRING, TUNING
from probes.ga.library.operations import (
    Maker,
    Operation,
    Step,
    fixed,
    holding,
    listed,
    new,
    number,
    several,
    static,
)
from probes.ga.library.pitches import new_pitches
from probes.ga.library.value_types import constant, from_value
from probes.ga.library.voicing import position
from reference.fretboard import Diagram

_FRET, _PLACE, _RELATIVE = "Primitives.Fret", types.POSITION_LOCATION, "RelativeFret"
_KINDS = {
    "fret": _FRET,
    "relative fret": _RELATIVE,
    "finger": "Fingering.Finger",
    "number of fingers": "FingerCount",
    "string": STRING,
}
_PICKS = {"muted": "Muted", "not muted": "NotMuted", "open": "Open", "not open": "NotOpen"} | {
    f"at {fret}": name for fret, name in enumerate(("One", "Two", "Three", "Four", "Five"), start=1)
}
_RELATIONS = {
    "within": "IsSubsetOf",
    "less": "IsProperSubsetOf",
    "around": "IsSupersetOf",
    "more": "IsProperSupersetOf",
    "meeting": "Overlaps",
    "equal": "SetEquals",
}
_CALCULATOR, _GEOMETRY = "PhysicalFretboardCalculator", "FretboardGeometry"


def _numbers_in(ga: Ga, found: Any) -> list[int]:
    """Of its text. An open string may be written O."""
    return [int(n.replace("O", "0")) for n in re.findall(r"\d+|\bO\b", ga.text(found))]


def is_allowed(step: Maker) -> Maker:
    """Whether the step ends without an exception for a bad argument or state."""

    def allowed(ga: Ga, *texts: str) -> bool:
        try:
            step(ga, *texts)
        except GaThrewError as error:
            if not error.kind.startswith(("Argument", "InvalidOperation")):
                raise
            return False
        return True

    return allowed


def _value(ga: Ga, kind: str, value: str) -> Any:
    return ga.invoke(f"{_KINDS[kind]}.FromValue", int(value))


def _fret(ga: Ga, typed: str) -> Any:
    return _value(ga, "fret", "-1" if typed == "x" else typed)


def _string(ga: Ga, typed: str) -> Any:
    return _value(ga, "string", typed)


def place(ga: Ga, typed: str) -> Any:
    """`3/5` is the third fret of string 5."""
    fret, string = typed.split("/")
    return ga.new(_PLACE, _string(ga, string), _fret(ga, fret))


def place_name(ga: Ga, location: Any) -> str:
    return f"{ga.on(location, 'Fret.Value')}/{ga.on(location, 'Str.Value')}"


def _static(member: str, *makers: Maker) -> Step:
    """The first text names the kind of number."""
    return Step(lambda ga, kind, *texts: static(f"{_KINDS[kind]}.{member}", *makers)(ga, *texts))


def _is_at_most(ga: Ga, kind: str, value: str, most: str) -> Any:
    return ga.on(_value(ga, kind, value), "CheckMaxValue", int(most))


def _picked(ga: Ga, pick: str, frets: str) -> Any:
    return static(f"FretExtensions.{_PICKS[pick]}", listed(_fret)).each("Value")(ga, frets)


class NumberOperation(Operation):
    target = f"{_FRET}.FromValue"
    operations = {
        "every": several(values=_static("Values"), items=_static("Items").each("Value")),
        "ends of": several(least=_static("Min").then("Value"), most=_static("Max").then("Value")),
        "run of": _static("Range", number, number).each("Value"),
        "open and a run": static(f"{_FRET}.Range", number, number, fixed(True)).each("Value"),
        "written": _value,
        "is a": is_allowed(_static("CheckRange", number)),
        "can be made": _static("TryCreate", number).then("IsSuccess"),
        "is between": is_allowed(_static("CheckRange", number, number, number)),
        "is at most": is_allowed(_is_at_most),
        "finger called": constant(_KINDS["finger"]).then("Value"),
        "next string": static(f"{STRING}.op_Increment", _string).then("Value"),
        "fret": Step(_fret).members(muted="IsMuted", open="IsOpen", fingered="FrettedNumber"),
        "fret plus": static(f"{_FRET}.op_Addition", _fret, from_value(_RELATIVE)).then("Value"),
        "set of frets": static(f"{_FRET}.Set", listed(number)).each("Value"),
        "frets that are": _picked,
    }


_places = new("PositionLocationSet", listed(place))
_guitar = static(f"{FRETBOARD}.CreateGuitar", number)


def _is_in_range(ga: Ga, low: str, high: str, typed: str) -> Any:
    frets = ga.new("Primitives.FretRange", _fret(ga, low), _fret(ga, high))
    return ga.on(frets, "Contains", place(ga, typed))


def _is_on_neck(ga: Ga, frets: str, typed: str) -> Any:
    note = ga.new("MidiNote", 60)
    return ga.on(_guitar(ga, frets), "IsValidPosition", ga.new("Position.Played", place(ga, typed), note))


def _by_string(ga: Ga, vector: Any, count: int) -> list[int]:
    return [ga.on(ga.on(vector, "get_Item", _string(ga, str(n + 1))), "Value") for n in range(count)]


def _vector_facts(ga: Ga, vector: Any) -> dict[str, Any]:
    return {
        "by string": _by_string(ga, vector, ga.on(vector, "Count")),
        "places": sorted(place_name(ga, each) for each in ga.items(ga.on(vector, "PositionLocations"))),
        "written": _numbers_in(ga, vector),
    }


def _shape(ga: Ga, typed: str) -> Any:
    """Among all that span four frets on as many strings."""
    frets = list(map(int, typed.split()))
    shapes = ga.items(ga.new("RelativeFretVectorCollection", len(frets), 4))
    return next(one for one in shapes if [ga.on(fret, "Value") for fret in ga.items(one)] == frets)


def _shape_facts(ga: Ga, typed: str) -> dict[str, Any]:
    shape = _shape(ga, typed)
    lowest = shape if (is_lowest := ga.on(shape, "IsPrime")) else ga.on(shape, "PrimeFormValue")
    strings = ga.on(shape, "Count")
    return {
        "frets": _by_string(ga, shape, strings),
        "written": _numbers_in(ga, shape)[:strings],
        "lowest": [ga.on(ga.on(lowest, "get_Item", n), "Value") for n in range(strings)],
        "raised by": 0 if is_lowest else ga.on(shape, "Increment"),
        "higher copies": ga.on(lowest, "Translations.Count"),
    }


def _shape_counts(ga: Ga, strings: str, frets: str) -> dict[str, Any]:
    shapes = ga.new("RelativeFretVectorCollection", int(strings), int(frets))
    return {
        "all": ga.on(shapes, "Count"),
        "numbered apart": len({ga.on(shape, "Value") for shape in ga.items(shapes)}),
        "lowest": len(ga.items(ga.on(shapes, "PrimeForms"))),
        "raised": len(ga.items(ga.on(shapes, "Translations"))),
    }


class PlaceOperation(Operation):
    target = f"{_PLACE}.IsOpen"
    operations = {
        "place": Step(place).members(muted="IsMuted", open="IsOpen"),
        "of string": several(
            muted=static(f"{_PLACE}.Muted", _string).into(place_name),
            open=static(f"{_PLACE}.Open", _string).into(place_name),
        ),
        "set of": several(size=_places.then("Count"), frets=_places.into(_numbers_in)),
        "set has": _places.method("Contains", place),
        "sets are": holding(
            {name: _places.method(member, listed(place)) for name, member in _RELATIONS.items()}
        ),
        "frets hold": _is_in_range,
        "neck has": _is_on_neck,
        "neck of": lambda ga, frets: _numbers_in(ga, _guitar(ga, frets))[:2],
        "tuning written": new(TUNING, new_pitches),
        "frets": new("FretVector", listed(_fret)).into(_vector_facts),
        "shape": _shape_facts,
        "shape from fret": Step(_shape).method("ToFretVector", _fret).into(_vector_facts),
        "shapes": _shape_counts,
    }


def played_positions(ga: Ga, grip: str) -> list[Any]:
    return [position(ga, string, fret) for string, fret in played(Diagram.parse(grip))]


@Step
def _playability(ga: Ga, grip: str) -> Any:
    """The method takes an ImmutableList, which has no constructor."""
    target = f"{_CALCULATOR}.AnalyzePlayability"
    positions = ga.resolve(target)[1][0].parameters[0].type.GetField("Empty").GetValue(None)
    for one in played_positions(ga, grip):
        positions = ga.on(positions, "Add", one)
    return ga.invoke(target, positions)


def _length(target: str, *makers: Maker) -> Step:
    return static(target, *makers).rounded(1)


def _stretches(ga: Ga, grip: str) -> dict[str, Any]:
    parts = {"span": "FretSpanMm", "widest": "MaxFingerStretchMm"}
    return {name: _playability.then(member).rounded(1)(ga, grip) for name, member in parts.items()}


class MeasureOperation(Operation):
    """Lengths are in millimetres."""

    target = f"{_CALCULATOR}.CalculateFretPositionMm"
    operations = {
        "nut to fret": _length(target, number, number),
        "fret to the next": _length(f"{_CALCULATOR}.CalculateFretWidthMm", number, number),
        "between frets": several(
            calculator=_length(f"{_CALCULATOR}.CalculateFretDistanceMm", number, number, number),
            geometry=_length(f"{_GEOMETRY}.CalculateSpanMm", number, number, number),
        ),
        "share of the string": static(f"{_GEOMETRY}.CalculatePhysicalSpan", listed(number)).rounded(3),
        "between strings": _length(f"{_CALCULATOR}.CalculateStringSpacingMm", number, number, number),
        "stretch of": _stretches,
        "can be played": _playability.then("IsPlayable"),
        "strings with a finger": _playability.then("SuggestedFingering").each("String.Value").sorted(),
    }
