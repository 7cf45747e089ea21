"""The arithmetic, the names and the lists of intervals."""

from probes.ga import types
from probes.ga.library.operations import (
    Operation,
    Step,
    compared,
    fixed,
    listed,
    members,
    method,
    new,
    number,
    of_each,
    pitch_class,
    several,
    sounds,
    static,
    text,
    then,
)

_SEMITONES, _QUALITY, _SIZE = "Semitones", "IntervalQuality", types.SIMPLE_INTERVAL_SIZE
_INTERVAL = "Intervals.Interval"
_CHROMATIC = f"{_INTERVAL}.Chromatic"


def _parsed(kind: str) -> Step:
    return static(f"{kind}.Parse", text, fixed(None))


def _arithmetic(member: str, arguments: int = 1) -> Step:
    return then(static(f"{_SEMITONES}.{member}", *[_semitones] * arguments), "Value")


_semitones = static(f"{_SEMITONES}.FromValue", number)
_simple, _compound = _parsed(f"{_INTERVAL}.Simple"), _parsed(f"{_INTERVAL}.Compound")
chromatic_interval = new(_CHROMATIC, _semitones)


class SemitoneOperation(Operation):
    target = f"{_SEMITONES}.Parse"
    operations = {
        "read": several(
            number=then(_parsed(_SEMITONES), "Value"), interval=then(_parsed(_CHROMATIC), "Semitones.Value")
        ),
        "written": several(number=_semitones, interval=chromatic_interval),
        "octaves": then(static(f"{_SEMITONES}.Octave", number), "Value"),
        "the other way": several(
            number=_arithmetic("op_LogicalNot"),
            interval=then(static(f"{_CHROMATIC}.op_LogicalNot", chromatic_interval), "Semitones.Value"),
        ),
        "neighbours": several(below=_arithmetic("op_Decrement"), above=_arithmetic("op_Increment")),
        "sum": _arithmetic("op_Addition", 2),
        "difference": _arithmetic("op_Subtraction", 2),
        "order": compared(_SEMITONES, _semitones),
        "within the octave": then(chromatic_interval, "PitchClass.Value"),
        "notes above C": sounds(
            then(new("ChromaticIntervalsFromRoot", listed(chromatic_interval)), "PitchClassSet")
        ),
        "steps of": of_each(static("PitchClassExtensions.ToIntervalStructure", listed(pitch_class)), "Value"),
    }


class IntervalOperation(Operation):
    target = f"{_INTERVAL}.Diatonic.Parse"
    operations = {
        "quality": members(_parsed(_QUALITY), name="LongName", inverted="ToInverse"),
        "qualities of a": of_each(then(_parsed(_SIZE), "AvailableQualities"), "ShortName"),
        "next number": then(static(f"{_SIZE}.op_Increment", _parsed(_SIZE)), "Value"),
        "numbers from": of_each(static(f"{_SIZE}.Range", number, number), "Value"),
        "simple interval": several(
            written=_parsed(f"{_INTERVAL}.Diatonic"),
            as_a_degree=method("ToString", _simple, fixed("A")),
            sign=then(then(_simple, "IntervalAccidental"), "Value"),
            inverted=static(f"{_INTERVAL}.Simple.op_LogicalNot", _simple),
        ),
        "compound interval": members(_compound, written="ToString", short_name="ShortName"),
        "order": compared(_INTERVAL, _simple),
        "notes above C": sounds(then(static("DiatonicIntervalCollection.Parse", text), "PitchClassSet")),
        "list": members(static("DiatonicIntervalCollection.Parse", text), written="ToString", length="Count"),
    }
