"""ChordBuilder, its extensions, and the progression that they make."""

from typing import Any

from harness import Ga
from probes.common.parsing import parse_chord
from probes.common.reading import usual_names
from probes.ga.library.interval_operations import chromatic_interval
from probes.ga.library.notes import new_note
from probes.ga.library.operations import Maker, Operation, Step, listed, number, static
from probes.ga.services.chord_services import first_mode
from reference.notes import spell

_BUILDER, _MORE = "ChordBuilder", "ChordBuilderEx"
_TONES = {"3": "MajorThird", "b3": "MinorThird", "5": "PerfectFifth", "b5": "DiminishedFifth"}
_TONES |= {"#5": "AugmentedFifth", "7": "MajorSeventh", "b7": "MinorSeventh", "bb7": "DiminishedSeventh"}
_TONES |= {"9": "Ninth", "b9": "FlatNinth", "#9": "SharpNinth", "11": "Eleventh", "#11": "SharpEleventh"}
_TONES |= {"13": "Thirteenth", "b13": "FlatThirteenth"}
_KINDS = {"": "MajorTriad", "m": "MinorTriad", "dim": "DiminishedTriad", "aug": "AugmentedTriad"}
_KINDS |= {"7": "DominantSeventh", "maj7": "MajorSeventh", "m7": "MinorSeventh"}
_KINDS |= {"m7b5": "HalfDiminishedSeventh", "dim7": "FullyDiminishedSeventh"}
_STACKS = {"fourths": "Quartal", "fifths": "Quintal", "seconds": "Secundal"}


def _by_tones(ga: Ga, symbol: str) -> Any:
    chord = parse_chord(symbol)
    builder = ga.invoke(f"{_BUILDER}.Create", str(chord.root))
    for tone in chord.quality.tones[1:]:
        builder = ga.on(builder, f"With{_TONES[tone.degree]}")
    return builder


def _by_kind(ga: Ga, symbol: str) -> Any:
    chord = parse_chord(symbol)
    return ga.on(ga.invoke(f"{_BUILDER}.Create", new_note(ga, str(chord.root))), f"As{_KINDS[chord.suffix]}")


def _stack(ga: Ga, root: str, interval: str, count: str) -> Any:
    return ga.invoke(f"{_MORE}.As{_STACKS[interval]}Chord", ga.invoke(f"{_BUILDER}.Create", root), int(count))


def _notes(builder: Maker) -> Step:
    return Step(builder).then("Build", "PitchClassSet").sounds()


def _chord_notes(ga: Ga, chord: Any) -> str:
    return spell(usual_names(ga.on(pc, "Value") for pc in ga.items(ga.on(chord, "PitchClassSet"))))


def _chords(progression: Step) -> Step:
    """Each chord's notes, as one text."""
    return progression.then("Chords").each(_chord_notes)


_progression = static(f"{_MORE}.ToProgression", listed(_by_kind))
_moved = _progression.method("Transpose", chromatic_interval)


def _diatonic(kind: str) -> Step:
    return _chords(static(f"{_MORE}.ToProgression", static(f"{_MORE}.CreateDiatonic{kind}", first_mode)))


def _words(step: Step, between: str) -> Step:
    return step.printed().converted(lambda line: [word.strip() for word in line.split(between)])


class BuilderOperation(Operation):
    target = f"{_BUILDER}.Build"
    operations = {
        "tone by tone": _notes(_by_tones),
        "by its kind": _notes(_by_kind),
        "stack on": _notes(_stack),
        "with altered tensions": _notes(static(f"{_MORE}.WithAlteredTensions", _by_kind)),
        "with more semitones": _notes(static(f"{_MORE}.WithVoicing", _by_kind, listed(number))),
        "over a bass": _notes(static(f"{_MORE}.WithBass", _by_kind, new_note)),
        "over a chord": _notes(static(f"{_MORE}.AsPolychord", _by_kind, _by_kind)),
        "triads of": _diatonic("Triads"),
        "sevenths of": _diatonic("Sevenths"),
        "progression": _words(_progression, "|"),
        "notes, semitones up": _chords(_moved),
        "symbols, semitones up": _moved.then("Chords").each("Symbol"),
        "numerals": _words(_progression.method("GetRomanNumeralAnalysis", new_note), " - "),
    }
