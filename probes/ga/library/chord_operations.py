"""The domain model's chords, formulas and templates. A symbol stands for the formula of its tones."""

from typing import Any

from harness import Ga
from probes.common.parsing import parse_chord, pcs_of
from probes.ga import types
from probes.ga.library.chord_model import CHORD, FromSymbol
from probes.ga.library.interval_operations import chromatic_interval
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
    pitch_class,
    several,
    sounds,
    static,
    text,
    then,
)
from probes.ga.library.pitch_class_set import pitch_class_set
from reference.intervals import Interval

_FORMULA, _TONE, _TEMPLATE = "Harmony.ChordFormula", "ChordFormulaInterval", "ChordTemplate.Analytical"
_FUNCTIONS = ("Root", "Ninth", "Third", "Eleventh", "Fifth", "Thirteenth", "Seventh")
_WIDTH = "Interval.Semitones.Value"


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


def bass(ga: Ga, symbol: str) -> Any:
    chord = parse_chord(symbol)
    return pitch_class(ga, str(chord.bass or chord.root))


def set_of(ga: Ga, notes: str) -> Any:
    return pitch_class_set(ga, pcs_of(notes))


def steps(step: Step) -> Step:
    """A formula's semitones above the root."""
    return lambda ga, *texts: sorted(of_each(step, _WIDTH)(ga, *texts))


def _constant(kind: str) -> Step:
    return steps(then(lambda ga, name: ga.invoke(f"{kind}.{name}"), "Intervals"))


formula = new(_FORMULA, fixed("chord"), tones)
template = static(f"{_TEMPLATE}.FromSetTheory", formula, fixed("chord"))
_chord = static(FromSymbol.target, text)
_scale = new("Scales.Scale", text)
_enhanced = new("EnhancedChordTemplate", template)
_of_notes = new(CHORD, static(f"{types.ACCIDENTED_NOTE_COLLECTION}.Parse", text))


def _associated(ga: Ga, symbol: str, *scales: str) -> dict[str, Any]:
    """All the scales are offered to the chord, and the last is taken away again."""
    chord, offered = _enhanced(ga, symbol), [_scale(ga, notes) for notes in scales]
    for scale in offered:
        ga.on(chord, "AddAssociatedScale", scale)
    ga.on(chord, "RemoveAssociatedScale", offered[-1])
    lists = ("AssociatedScales", "GetContainingScales", "GetMostCompatibleScales")
    counts = {ga.on(chord, "ScaleCount"), *(len(ga.items(ga.on(chord, name))) for name in lists)}
    return {"scales": sorted(counts), "any": ga.on(chord, "HasScaleAssociations")}


class ChordOperation(Operation):
    target = f"{CHORD}.GetInversion"
    operations = {
        "inversion": members(
            method("ToInversion", _chord, number),
            notes="Notes",
            number="GetInversion",
            is_inverted="IsInverted",
        ),
        "is a symbol": lambda ga, symbol: ga.invoke(f"{CHORD}.TryFromSymbol", symbol)[0],
        "chord of": _of_notes,
        "same chord": method("Equals", _chord, _chord),
        "quality": then(_chord, "Quality"),
        "extension": then(_chord, "Extension"),
    }


class FormulaOperation(Operation):
    target = f"{_FORMULA}.Intervals"
    operations = {
        "semitones of": _constant(_FORMULA),
        "semitones of the common": _constant("CommonChordFormulas"),
        "semitones of the intervals": steps(
            then(static(f"{_FORMULA}.FromIntervalNames", fixed("chord"), listed(text)), "Intervals")
        ),
        "with the tone": steps(then(method("WithInterval", formula, _tone), "Intervals")),
        "without the tone": steps(then(method("WithoutInterval", formula, _function), "Intervals")),
        "tones": several(
            essential=steps(then(formula, "EssentialIntervals")),
            optional=steps(then(formula, "OptionalIntervals")),
        ),
        "degrees": of_each(then(_chord, "Formula.Intervals"), "ChordDegree"),
        "suffix": then(formula, "GetSymbolSuffix"),
        "same formula": method("Equals", formula, formula),
        "nearest pattern": lambda ga, semitones: of_each(
            static(f"{types.CANONICAL_CHORD_PATTERN_CATALOG}.FindMatches", listed(number)), "Distance"
        )(ga, semitones)[0],
    }


class TemplateOperation(Operation):
    target = f"{_TEMPLATE}.FromPitchClassSet"
    operations = {
        "template": several(
            notes_above_C=sounds(then(template, "PitchClassSet")),
            count=then(template, "NoteCount"),
            from_a_scale=static("ChordTemplateExtensions.IsScaleDerived", template),
            degree=static("ChordTemplateExtensions.GetScaleDegree", template),
        ),
        "semitones above": steps(
            then(
                static(
                    f"{types.CHORD_TEMPLATE_FACTORY}.FromPitchClassSet", set_of, pitch_class, fixed("chord")
                ),
                "Intervals",
            )
        ),
        "semitones above C": steps(
            then(
                static(f"{types.CHORD_TEMPLATE_FACTORY}.FromPitchClassSet", set_of, fixed("chord")),
                "Intervals",
            )
        ),
        "notes": sounds(method("GetChordTones", _enhanced, root), "PitchClass.Value"),
        "inversion": then(method("CreateVoicing", _enhanced, root, bass), "GetInversion"),
        "lies in": method("IsCompatibleWith", _enhanced, _scale),
        "other notes of": sounds(
            method("GetAvailableTensions", _enhanced, _scale, lambda ga, _: root(ga, "C"))
        ),
        "function in C major": method(
            "GetHarmonicFunction", _enhanced, lambda ga, _: ga.invoke("Scales.Scale.Major"), root
        ),
        "scales kept": _associated,
    }
