"""The small types of the neck: frets, fingers, places and shapes, and the measures of the wood."""

import re
from typing import Any

from harness import Ga, GaThrewError
from probes.ga import types
from probes.ga.diagrams import played
from probes.ga.library.neck import FRETBOARD, STRING, TUNING
from probes.ga.library.operations import (
    Operation,
    Step,
    fixed,
    listed,
    members,
    method,
    new,
    number,
    of_each,
    several,
    static,
    then,
)
from probes.ga.library.pitches import new_pitches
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


def numbers_in(step: Step) -> Step:
    """Of the result's text. An open string may be written O."""
    return lambda ga, *texts: [
        int(n.replace("O", "0")) for n in re.findall(r"\d+|\bO\b", ga.text(step(ga, *texts)))
    ]


def rounded(step: Step, digits: int = 1) -> Step:
    return lambda ga, *texts: round(step(ga, *texts), digits)


def is_allowed(step: Step) -> Step:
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


def _static(member: str, *makers: Step) -> Step:
    """The first text names the kind of number."""
    return lambda ga, kind, *texts: static(f"{_KINDS[kind]}.{member}", *makers)(ga, *texts)


def _is_at_most(ga: Ga, kind: str, value: str, most: str) -> Any:
    return ga.on(_value(ga, kind, value), "CheckMaxValue", int(most))


class NumberOperation(Operation):
    target = f"{_FRET}.FromValue"
    operations = {
        "every": several(values=_static("Values"), items=of_each(_static("Items"), "Value")),
        "ends of": several(least=then(_static("Min"), "Value"), most=then(_static("Max"), "Value")),
        "run of": of_each(_static("Range", number, number), "Value"),
        "open and a run": of_each(static(f"{_FRET}.Range", number, number, fixed(True)), "Value"),
        "written": _value,
        "is a": is_allowed(_static("CheckRange", number)),
        "can be made": then(_static("TryCreate", number), "IsSuccess"),
        "is between": is_allowed(_static("CheckRange", number, number, number)),
        "is at most": is_allowed(_is_at_most),
        "finger called": lambda ga, name: ga.on(ga.invoke(f"{_KINDS['finger']}.{name.title()}"), "Value"),
        "next string": then(static(f"{STRING}.op_Increment", _string), "Value"),
        "fret": members(_fret, muted="IsMuted", open="IsOpen", fingered="FrettedNumber"),
        "fret plus": then(
            static(f"{_FRET}.op_Addition", _fret, static(f"{_RELATIVE}.FromValue", number)), "Value"
        ),
        "set of frets": of_each(static(f"{_FRET}.Set", listed(number)), "Value"),
        "frets that are": lambda ga, pick, frets: of_each(
            static(f"FretExtensions.{_PICKS[pick]}", listed(_fret)), "Value"
        )(ga, frets),
    }


_places = new("PositionLocationSet", listed(place))
_guitar = static(f"{FRETBOARD}.CreateGuitar", number)


def _relations(ga: Ga, first: str, second: str) -> list[str]:
    return [
        name
        for name, member in _RELATIONS.items()
        if method(member, _places, listed(place))(ga, first, second)
    ]


def _is_on_neck(ga: Ga, frets: str, typed: str) -> Any:
    note = ga.new("MidiNote", 60)
    return ga.on(_guitar(ga, frets), "IsValidPosition", ga.new("Position.Played", place(ga, typed), note))


def _vector_facts(ga: Ga, vector: Any) -> dict[str, Any]:
    count = ga.on(vector, "Count")
    return {
        "by string": [
            ga.on(ga.on(vector, "get_Item", _string(ga, str(n + 1))), "Value") for n in range(count)
        ],
        "places": sorted(place_name(ga, each) for each in ga.items(ga.on(vector, "PositionLocations"))),
        "written": numbers_in(fixed(vector))(ga, ""),
    }


def _shape(ga: Ga, typed: str) -> Any:
    """Among all that span four frets on as many strings."""
    frets = list(map(int, typed.split()))
    shapes = ga.items(ga.new("RelativeFretVectorCollection", len(frets), 4))
    return next(one for one in shapes if [ga.on(fret, "Value") for fret in ga.items(one)] == frets)


def _shape_facts(ga: Ga, typed: str) -> dict[str, Any]:
    shape = _shape(ga, typed)
    lowest = shape if (is_lowest := ga.on(shape, "IsPrime")) else ga.on(shape, "PrimeFormValue")
    strings = range(ga.on(shape, "Count"))
    return {
        "frets": [ga.on(ga.on(shape, "get_Item", _string(ga, str(n + 1))), "Value") for n in strings],
        "written": numbers_in(fixed(shape))(ga, "")[: len(strings)],
        "lowest": [ga.on(ga.on(lowest, "get_Item", n), "Value") for n in strings],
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
        "place": members(place, muted="IsMuted", open="IsOpen"),
        "of string": several(
            muted=lambda ga, string: place_name(ga, static(f"{_PLACE}.Muted", _string)(ga, string)),
            open=lambda ga, string: place_name(ga, static(f"{_PLACE}.Open", _string)(ga, string)),
        ),
        "set of": several(size=then(_places, "Count"), frets=numbers_in(_places)),
        "set has": method("Contains", _places, place),
        "sets are": _relations,
        "frets hold": lambda ga, low, high, typed: ga.on(
            new("Primitives.FretRange", _fret, _fret)(ga, low, high), "Contains", place(ga, typed)
        ),
        "neck has": _is_on_neck,
        "neck of": lambda ga, frets: numbers_in(_guitar)(ga, frets)[:2],
        "tuning written": new(TUNING, lambda ga, pitches: new_pitches(ga, pitches)),
        "frets": lambda ga, typed: _vector_facts(ga, new("FretVector", listed(_fret))(ga, typed)),
        "shape": _shape_facts,
        "shape from fret": lambda ga, *texts: _vector_facts(
            ga, method("ToFretVector", _shape, _fret)(ga, *texts)
        ),
        "shapes": _shape_counts,
    }


def played_positions(ga: Ga, grip: str) -> list[Any]:
    return [position(ga, string, fret) for string, fret in played(Diagram.parse(grip))]


def _playability(ga: Ga, grip: str) -> Any:
    """The method takes an ImmutableList, which has no constructor."""
    target = f"{_CALCULATOR}.AnalyzePlayability"
    positions = ga.resolve(target)[1][0].parameters[0].type.GetField("Empty").GetValue(None)
    for one in played_positions(ga, grip):
        positions = ga.on(positions, "Add", one)
    return ga.invoke(target, positions)


def _fingered(ga: Ga, grip: str) -> list[int]:
    fingering = then(_playability, "SuggestedFingering")
    return sorted(of_each(fingering, "String.Value")(ga, grip))


def _stretches(ga: Ga, grip: str) -> dict[str, Any]:
    parts = {"span": "FretSpanMm", "widest": "MaxFingerStretchMm"}
    return {name: rounded(then(_playability, member))(ga, grip) for name, member in parts.items()}


class MeasureOperation(Operation):
    """Lengths are in millimetres."""

    target = f"{_CALCULATOR}.CalculateFretPositionMm"
    operations = {
        "nut to fret": rounded(static(target, number, number)),
        "fret to the next": rounded(static(f"{_CALCULATOR}.CalculateFretWidthMm", number, number)),
        "between frets": several(
            calculator=rounded(static(f"{_CALCULATOR}.CalculateFretDistanceMm", number, number, number)),
            geometry=rounded(static(f"{_GEOMETRY}.CalculateSpanMm", number, number, number)),
        ),
        "share of the string": rounded(static(f"{_GEOMETRY}.CalculatePhysicalSpan", listed(number)), 3),
        "between strings": rounded(static(f"{_CALCULATOR}.CalculateStringSpacingMm", number, number, number)),
        "stretch of": _stretches,
        "can be played": then(_playability, "IsPlayable"),
        "strings with a finger": _fingered,
    }
