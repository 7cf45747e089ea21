"""The domain model's chords, formulas and templates. A symbol stands for the formula of its tones."""

from typing import Any

from harness import Ga
from probes.common.parsing import parse_chord
from probes.ga import types
from probes.ga.library.chord_model import CHORD, FromSymbol
from probes.ga.library.interval_operations import chromatic_interval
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
from probes.ga.library.pitch_class_set import set_of
from reference.intervals import Interval

_FORMULA, _TONE, _TEMPLATE = "Harmony.ChordFormula", "ChordFormulaInterval", "ChordTemplate.Analytical"
_FUNCTIONS = ("Root", "Ninth", "Third", "Eleventh", "Fifth", "Thirteenth", "Seventh")
_MATCHES = f"{types.CANONICAL_CHORD_PATTERN_CATALOG}.FindMatches"
_FROM_SET = f"{types.CHORD_TEMPLATE_FACTORY}.FromPitchClassSet"


def _function(ga: Ga, degree: str) -> str:
    return _FUNCTIONS[Interval.from_degree(degree).steps % 7]


def _tone(ga: Ga, degree: str, is_essential: bool = True) -> Any:
    interval = chromatic_interval(ga, str(Interval.from_degree(degree).semitones % 12))
    return ga.new(_TONE, interval, _function(ga, degree), is_essential)


def tones(ga: Ga, symbol: str) -> list[Any]:
    quality = parse_chord(symbol).quality
    return [_tone(ga, tone.degree, tone in quality.required) for tone in quality.tones[1:]]


def root(ga: Ga, symbol: str) -> Any:
    return pitch_class(ga, str(parse_chord(symbol).root))


def _on_c(ga: Ga, _: str) -> Any:
    return root(ga, "C")


def bass(ga: Ga, symbol: str) -> Any:
    chord = parse_chord(symbol)
    return pitch_class(ga, str(chord.bass or chord.root))


def steps(source: Step, member: str = "Intervals") -> Step:
    """The semitones above the root, of a formula or a template."""
    return source.then(member).each("Interval.Semitones.Value").sorted()


def _constant(kind: str) -> Step:
    return steps(Step(lambda ga, name: ga.invoke(f"{kind}.{name}")))


formula = new(_FORMULA, fixed("chord"), tones)
template = static(f"{_TEMPLATE}.FromSetTheory", formula, fixed("chord"))
_chord = static(FromSymbol.target, text)
_scale = new("Scales.Scale", text)
enhanced = new("EnhancedChordTemplate", template)
_of_notes = new(CHORD, static(f"{types.ACCIDENTED_NOTE_COLLECTION}.Parse", text))


def _associated(ga: Ga, symbol: str, *scales: str) -> dict[str, Any]:
    """All the scales are offered to the chord, and the last is taken away again."""
    chord, offered = enhanced(ga, symbol), [_scale(ga, notes) for notes in scales]
    for scale in offered:
        ga.on(chord, "AddAssociatedScale", scale)
    ga.on(chord, "RemoveAssociatedScale", offered[-1])
    lists = ("AssociatedScales", "GetContainingScales", "GetMostCompatibleScales")
    counts = {ga.on(chord, "ScaleCount"), *(len(ga.items(ga.on(chord, name))) for name in lists)}
    return {"scales": sorted(counts), "any": ga.on(chord, "HasScaleAssociations")}


class ChordOperation(Operation):
    target = f"{CHORD}.GetInversion"
    operations = {
        "inversion": _chord.method("ToInversion", number).members(
            notes="Notes", number="GetInversion", is_inverted="IsInverted"
        ),
        "is a symbol": static(f"{CHORD}.TryFromSymbol", text).at(0),
        "chord of": _of_notes,
        "same chord": _chord.method("Equals", _chord),
        "quality": _chord.then("Quality"),
        "extension": _chord.then("Extension"),
    }


class FormulaOperation(Operation):
    target = f"{_FORMULA}.Intervals"
    operations = {
        "semitones of": _constant(_FORMULA),
        "semitones of the common": _constant("CommonChordFormulas"),
        "semitones of the intervals": steps(
            static(f"{_FORMULA}.FromIntervalNames", fixed("chord"), listed(text))
        ),
        "with the tone": steps(formula.method("WithInterval", _tone)),
        "without the tone": steps(formula.method("WithoutInterval", _function)),
        "tones": several(
            essential=steps(formula, "EssentialIntervals"), optional=steps(formula, "OptionalIntervals")
        ),
        "degrees": _chord.then("Formula.Intervals").each("ChordDegree"),
        "suffix": formula.then("GetSymbolSuffix"),
        "same formula": formula.method("Equals", formula),
        "nearest pattern": static(_MATCHES, listed(number)).each("Distance").at(0),
    }


class TemplateOperation(Operation):
    target = f"{_TEMPLATE}.FromPitchClassSet"
    operations = {
        "template": several(
            notes_above_C=template.then("PitchClassSet").sounds(),
            count=template.then("NoteCount"),
            from_a_scale=static("ChordTemplateExtensions.IsScaleDerived", template),
            degree=static("ChordTemplateExtensions.GetScaleDegree", template),
        ),
        "semitones above": steps(static(_FROM_SET, set_of, pitch_class, fixed("chord"))),
        "semitones above C": steps(static(_FROM_SET, set_of, fixed("chord"))),
        "notes": enhanced.method("GetChordTones", root).sounds("PitchClass.Value"),
        "inversion": enhanced.method("CreateVoicing", root, bass).then("GetInversion"),
        "lies in": enhanced.method("IsCompatibleWith", _scale),
        "other notes of": enhanced.method("GetAvailableTensions", _scale, _on_c).sounds(),
        "function in C major": enhanced.method("GetHarmonicFunction", static("Scales.Scale.Major"), root),
        "scales kept": _associated,
    }
