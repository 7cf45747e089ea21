"""The smaller members of the library's chord services: spellings, tables of examples and the registry."""

import re
from typing import Any

from harness import Ga
from probes.common.parsing import key_of, parse_chord
from probes.ga import types
from probes.ga.library.chord_operations import bass, enhanced, root, template
from probes.ga.library.operations import Operation, listed, pitch_class, several, static
from probes.ga.library.pitch_class_set import set_of
from probes.ga.services.chord_services import BASIC, alterations_in, semitones_above, stacking

_SPELLING, _ALTERED = "EnharmonicNamingService", types.CHORD_ALTERATION_SERVICE
_REGISTRY, _KEYS = "ChordTemplateRegistry", "KeyAwareChordNamingService"
_CONTEXTS = {"sharps": "SharpKey", "flats": "FlatKey", "no signs": "Natural"}
_CONTEXTS |= {"jazz": "Jazz", "classical": "Classical", "pop": "Popular"}
_ALTERATIONS = {"b9": "FlatNinth", "#9": "SharpNinth", "b5": "FlatFifth", "#5": "SharpFifth"}
_ALTERATIONS |= {"#11": "SharpEleventh", "b13": "FlatThirteenth"}
_alterations = listed(lambda ga, degree: _ALTERATIONS[degree])
_quartal_type = static("QuartalChordNamingService.AnalyzeQuartalChord", template, root).then("Type")
_voicing = enhanced.method("CreateVoicing", root, bass)
_interpretation = static(f"{_REGISTRY}.GetAdvancedInterpretation", _voicing)


def _spelled(ga: Ga, symbol: str, context: str) -> Any:
    return ga.call(ExtraOperation.target, root(ga, symbol), template(ga, symbol), _CONTEXTS[context])


def _signs(ga: Ga, name: str) -> str:
    key = key_of(name)
    found = ga.call(
        f"{_SPELLING}.DetermineContextFromKey", pitch_class(ga, str(key.tonic)), key.mode == "major"
    )
    return next(signs for signs, context in _CONTEXTS.items() if context == found)


def key_named(ga: Ga, key: Any) -> str:
    return f"{ga.text(ga.on(key, 'Root'))} {ga.text(ga.on(key, 'KeyMode')).lower()}"


def _probable_keys(ga: Ga, symbol: str, count: str) -> list[str]:
    found = ga.invoke(f"{_KEYS}.GetMostProbableKeys", template(ga, symbol), root(ga, symbol), int(count))
    return [key_named(ga, ga.on(one, "Key")) for one in ga.items(found)]


def _altered_chord(ga: Ga, symbol: str) -> list[str] | None:
    """The alterations that the table's entry for that chord spells out in words or figures."""
    words = {"flat ": "b", "sharp ": "#", "ninth": "9", "fifth": "5", "eleventh": "11", "thirteenth": "13"}
    for name, about in ga.call(f"{_ALTERED}.GetCommonAlteredChords", root(ga, symbol)):
        if parse_chord(name).sounds_like(parse_chord(symbol)):
            return alterations_in(re.sub("|".join(words), lambda word: words[word[0]], about))
    return None


class ExtraOperation(Operation):
    target = f"{_SPELLING}.GetContextualChordName"
    seconds_per_case = 0.004
    operations = {
        "spelled with": _spelled,
        "spelled for": _spelled,
        "signs of": _signs,
        "name between": static(f"{_SPELLING}.GetProgressionSpelling", pitch_class, pitch_class, pitch_class),
        "alterations in the table": _altered_chord,
        "alterations explained": static(f"{_ALTERED}.GetTheoreticalAnalysis", _alterations).converted(
            alterations_in
        ),
        "may stand together": static(f"{_ALTERED}.IsValidAlterationCombination", _alterations),
        "may be a seventh chord": lambda ga, symbol: (
            "Seventh" in ga.call(f"{BASIC}.GetPossibleExtensions", semitones_above(ga, symbol))
        ),
        "likeliest keys": _probable_keys,
        "is in perfect fourths": _quartal_type.printed().converted(lambda kind: kind == "PureFourths"),
        "scale steps in": static("ChordStackingPatternGenerator.GetIntervalStepSize", stacking),
        "registered": several(
            notes=static(f"{_REGISTRY}.GetTemplate", set_of).then("PitchClassSet").sounds(),
            roots=static(f"{_REGISTRY}.GetAllInterpretations", set_of).sounds("Root.Value"),
        ),
        "registered inversion": _interpretation.then("Analysis.Inversion"),
    }


class ExampleTable(Operation):
    """Tables of examples, whose items are pairs of symbols or lines of numerals."""

    target = f"{_SPELLING}.GetCommonEnharmonicPairs"
    operations = {
        "enharmonic pairs": lambda ga: [pair[:2] for pair in ga.call(ExampleTable.target)],
        "extended progressions": lambda ga: [
            line.split("-") for line, _ in ga.call(f"{BASIC}.GetCommonExtendedProgressions")
        ],
    }
