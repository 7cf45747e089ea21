"""What is right for the worked example in each tool's description."""

from collections.abc import Callable, Iterable
from itertools import permutations

from reference.chord_names import names_of
from reference.chords import Chord, parse_chords
from reference.fretboard import Diagram
from reference.improvisation import modes_in_key
from reference.intervals import between
from reference.keys import Key
from reference.notes import parse_notes, spell
from reference.numerals import numeral_of
from reference.scales import scale_types_named
from reference.sets import same_set_class, set_id
from reference.substitution import shared_notes


def _in_key(question: str) -> tuple[tuple[Chord, ...], Key]:
    chords, _, key = question.partition(" in ")
    return parse_chords(chords), Key.parse(key)


def _numerals(question: str) -> list[str]:
    chords, key = _in_key(question)
    return [spell(numeral_of(chord, key) for chord in chords)]


def _mode_and_arpeggio(question: str) -> list[str]:
    (chord,), key = _in_key(question)
    return [f"{mode.type.name.title()}/{mode.sevenths[0]}" for mode in modes_in_key(chord, key)]


def _shared_with_roles(question: str) -> list[str]:
    first, second = parse_chords(question)
    roles = [f"{n} ({between(first.root, n)}/{between(second.root, n)})" for n in shared_notes(first, second)]
    return [" and ".join(order) for order in permutations(roles)]


def _triad_and_extensions(symbol: str) -> list[str]:
    chord = Chord.parse(symbol)
    sizes = (f"{tone.long_name.split()[0]} {tone.steps + 1}th" for tone in chord.quality.tones[3:])
    return [" + ".join([f"{chord.triad} triad", *sizes])]


def _set_classes(question: str) -> list[str]:
    first, second = parse_chords(question)
    return ["the same" if same_set_class(first.pcs, second.pcs) else "different"]


def _chords_of_diagram(text: str) -> list[Chord]:
    diagram = Diagram.parse(text)
    return [chord.without_bass() for chord in names_of(diagram.pcs(), bass=min(diagram.midi()) % 12)]


def _scale_ids(name: str) -> list[int]:
    return [set_id(kind.semitones) for kind in scale_types_named(name)]


# By the tool of an input: every right answer to a question, the usual one first.
_RIGHT: dict[str, Callable[[str], Iterable[object]]] = {
    "GetChordInfo": lambda symbol: [spell(Chord.parse(symbol).notes)],
    "IntervalCompute": lambda notes: [between(*parse_notes(notes)).long_name],
    "GetKeyNotes": lambda key: [spell(Key.parse(key).notes)],
    "GaChordToSet": _set_classes,
    "GaParseChord": _triad_and_extensions,
    "GaDiatonicChords": lambda key: [", ".join(map(str, Key.parse(key).triads))],
    "GaRelativeKey": lambda key: [Key.parse(key).relative],
    "GaAnalyzeProgression": _numerals,
    "GaCommonTones": _shared_with_roles,
    "GaProgressionCompletion": _numerals,
    "GaArpeggioSuggestions": _mode_and_arpeggio,
    "GaEasierVoicings": _chords_of_diagram,
    "GetAvailableScales": _scale_ids,
    "GaScaleByName": _scale_ids,
}


def right_answers(case: str) -> list[str]:
    tool, _, question = case.partition(": ")
    if tool not in _RIGHT:
        raise ValueError(f"expected one of {', '.join(_RIGHT)}, a colon and its example's input")
    return [str(answer) for answer in _RIGHT[tool](question)]
