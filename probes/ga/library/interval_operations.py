"""The arithmetic, the names and the lists of intervals."""

from probes.ga import types
from probes.ga.library.operations import (
    Operation,
    Step,
    fixed,
    listed,
    new,
    number,
    pitch_class,
    several,
    static,
    text,
)
from probes.ga.library.value_types import compared, from_value, neighbours, parsed

_SEMITONES, _QUALITY, _SIZE = "Semitones", "IntervalQuality", types.SIMPLE_INTERVAL_SIZE
_INTERVAL = "Intervals.Interval"
_CHROMATIC = f"{_INTERVAL}.Chromatic"


def _arithmetic(member: str, arguments: int = 1) -> Step:
    return static(f"{_SEMITONES}.{member}", *[_semitones] * arguments).then("Value")


_semitones = from_value(_SEMITONES)
_simple, _compound = parsed(f"{_INTERVAL}.Simple"), parsed(f"{_INTERVAL}.Compound")
_intervals = static("DiatonicIntervalCollection.Parse", text)
chromatic_interval = new(_CHROMATIC, _semitones)
_from_root = new("ChromaticIntervalsFromRoot", listed(chromatic_interval))


class SemitoneOperation(Operation):
    target = f"{_SEMITONES}.Parse"
    operations = {
        "read": several(
            number=parsed(_SEMITONES).then("Value"), interval=parsed(_CHROMATIC).then("Semitones.Value")
        ),
        "written": several(number=_semitones, interval=chromatic_interval),
        "octaves": static(f"{_SEMITONES}.Octave", number).then("Value"),
        "the other way": several(
            number=_arithmetic("op_LogicalNot"),
            interval=static(f"{_CHROMATIC}.op_LogicalNot", chromatic_interval).then("Semitones.Value"),
        ),
        "neighbours": neighbours(_SEMITONES, _semitones, "Value"),
        "sum": _arithmetic("op_Addition", 2),
        "difference": _arithmetic("op_Subtraction", 2),
        "order": compared(_SEMITONES, _semitones),
        "within the octave": chromatic_interval.then("PitchClass.Value"),
        "notes above C": _from_root.then("PitchClassSet").sounds(),
        "steps of": static("PitchClassExtensions.ToIntervalStructure", listed(pitch_class)).each("Value"),
    }


class IntervalOperation(Operation):
    target = f"{_INTERVAL}.Diatonic.Parse"
    operations = {
        "quality": parsed(_QUALITY).members(name="LongName", inverted="ToInverse"),
        "qualities of a": parsed(_SIZE).then("AvailableQualities").each("ShortName"),
        "next number": static(f"{_SIZE}.op_Increment", parsed(_SIZE)).then("Value"),
        "numbers from": static(f"{_SIZE}.Range", number, number).each("Value"),
        "simple interval": several(
            written=parsed(f"{_INTERVAL}.Diatonic"),
            as_a_degree=_simple.method("ToString", fixed("A")),
            sign=_simple.then("IntervalAccidental", "Value"),
            inverted=static(f"{_INTERVAL}.Simple.op_LogicalNot", _simple),
        ),
        "compound interval": _compound.members(written="ToString", short_name="ShortName"),
        "order": compared(_INTERVAL, _simple),
        "notes above C": _intervals.then("PitchClassSet").sounds(),
        "list": _intervals.members(written="ToString", length="Count"),
    }
