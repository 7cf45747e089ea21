"""The library's services that build and name chord templates."""

import re
from typing import Any

from harness import Ga
from probes.common.parsing import parse_chord
from probes.ga import types
from probes.ga.library.chord_operations import bass, formula, root, steps, template, tones
from probes.ga.library.operations import Operation, Step, fixed, number, several, static, text
from probes.ga.library.pitch_class_set import set_of
from probes.ga.library.scale_modes import items_of
from reference.notes import spell

_FACTORY, BASIC = types.CHORD_TEMPLATE_FACTORY, "BasicChordExtensionsService"
_NAMING, _HYBRID, _ALTERED = "ChordNamingService", "HybridChordNamingService", types.CHORD_ALTERATION_SERVICE
_SLASH = "SlashChordNamingService"
_STACKING = {"thirds": "Tertian", "fourths": "Quartal", "fifths": "Quintal", "seconds": "Secundal"}
_EXTENSIONS = {"": "Triad", "7": "Seventh", "9": "Ninth", "11": "Eleventh", "13": "Thirteenth", "6": "Sixth"}
_EXTENSIONS |= {"add9": "Add9", "add11": "Add11", "sus2": "Sus2", "sus4": "Sus4", "6/9": "SixNine"}
_all_names = static(f"{_NAMING}.GenerateComprehensiveNames", template, root, bass)
_slash_analysis = static(f"{_SLASH}.AnalyzeSlashChord", template, root, bass)


def first_mode(ga: Ga, scale: str) -> Any:
    return ga.items(ga.invoke(*items_of(scale.capitalize())))[0]


def _extension(ga: Ga, kind: str) -> str:
    return _EXTENSIONS[kind.replace("triad", "")]


def stacking(ga: Ga, interval: str) -> str:
    return _STACKING[interval]


def semitones_above(ga: Ga, symbol: str) -> list[int]:
    return [tone.semitones % 12 for tone in parse_chord(symbol).quality.tones[1:]]


def alterations_in(said: str) -> list[str]:
    return re.findall(r"[#b]\d+", said)


def _each_chord(templates: Step) -> Step:
    """Each one's semitones above its root, as one text."""
    of_one = steps(Step(lambda ga, chord: chord))
    return templates.each(of_one.converted(spell))


def _kinds(chords: list[str]) -> list[str]:
    """The different ones, each without doubled tones."""
    kinds = (set(map(int, chord.split())) - {0} for chord in chords)
    return sorted({spell(sorted(kind)) for kind in kinds})


def _kinds_found(templates: Step) -> Step:
    return _each_chord(templates).converted(_kinds)


def _numerals(ga: Ga, scale: str, kind: str) -> list[str]:
    mode = ga.invoke(f"{types.UNIFIED_MODE_SERVICE}.FromScaleMode", first_mode(ga, scale), root(ga, "C"))
    name = f"{_NAMING}.GenerateModalChordName"
    return [ga.call(name, mode, degree, _extension(ga, kind)) for degree in range(1, 8)]


def _on_degree(ga: Ga, degree: str) -> Any:
    return ga.items(ga.invoke(f"{_FACTORY}.CreateDiatonicChords", first_mode(ga, "major")))[int(degree) - 1]


def _positions(ga: Ga, kind: str, interval: str) -> list[int]:
    """Degrees of a seven-note scale, within the octave."""
    target = "ChordStackingPatternGenerator.GenerateStackingPositions"
    return [step % 7 + 1 for step in ga.call(target, _extension(ga, kind), 7, stacking(ga, interval))]


def _suffix(step: Step) -> Step:
    """An extension, as it is written."""
    written = {name: suffix or "triad" for suffix, name in _EXTENSIONS.items()}
    return step.printed().converted(lambda name: written[name])


class FactoryOperation(Operation):
    target = f"{_FACTORY}.CreateModalChords"
    seconds_per_case = 0.01
    operations = {
        "triads of": _each_chord(static(f"{_FACTORY}.CreateDiatonicChords", first_mode)),
        "sevenths of": _each_chord(static(f"{_FACTORY}.CreateDiatonicSevenths", first_mode)),
        "chords of": _each_chord(static(target, first_mode, _extension)),
        "stacks of": _each_chord(static(target, first_mode, _extension, stacking)),
        "chord on degree": several(
            degree=static("ChordTemplateExtensions.GetScaleDegree", _on_degree),
            function=static("ChordTemplateExtensions.GetHarmonicFunction", _on_degree),
            mode=static("ChordTemplateExtensions.GetParentScale", _on_degree).then("Name"),
        ),
        "found for the intervals of": _kinds_found(
            static(f"{_FACTORY}.GetChordsByIntervalPattern", semitones_above)
        ),
        "found as": _kinds_found(
            static(f"{_FACTORY}.GetChordsByCharacteristics", text, _extension, fixed("Tertian"), number)
        ),
        "numerals of": _numerals,
        "degrees of": _positions,
    }


class NamingOperation(Operation):
    target = f"{_NAMING}.GetBestChordName"
    seconds_per_case = 0.005
    operations = {
        "plain name": static(
            f"{BASIC}.GenerateChordName", root, template.then("Quality"), template.then("Extension")
        ),
        "best name": static(target, template, root),
        "best name of the formula": static(target, formula, root),
        "best name of the tones": static(target, tones, fixed("chord"), root),
        "first of all names": static(f"{_NAMING}.GetAllNamingOptions", template, root, bass).items().at(0),
        "slash name": _all_names.then("SlashChord"),
        "tonal name": static(f"{_HYBRID}.AnalyzeChord", template, root).then("TonalName"),
        "altered name": static(f"{_ALTERED}.GenerateNameWithAlterations", root, template),
        "short slash name": static(f"{_SLASH}.GenerateSlashChordNames", template, root, bass).items().at(0),
        "registered name": static("ChordTemplateRegistry.GetMostLikelyChord", set_of).then("Name"),
    }


class TraitOperation(Operation):
    target = f"{_ALTERED}.AnalyzeAlterations"
    operations = {
        "alterations": static(target, template).then("AlterationString").converted(alterations_in),
        "highest extension": _suffix(static(f"{BASIC}.GetHighestExtension", semitones_above)),
        "has the extension": static(f"{BASIC}.MatchesExtension", template, _extension),
        "may have the extension": lambda ga, symbol, kind: ga.call(
            f"{BASIC}.IsValidExtension", _extension(ga, kind), semitones_above(ga, symbol)
        ),
        "is an inversion": _slash_analysis.then("IsCommonInversion"),
        "is a slash chord": static(f"{_SLASH}.IsValidSlashChord", template, root, bass),
        "is in fourths": static("QuartalChordNamingService.IsQuartalHarmony", template),
        "analysed as": static(f"{_HYBRID}.RecommendStrategy", template),
    }
