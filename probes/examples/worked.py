"""Where each tool's description has a worked example, and what is right for it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import permutations

from probes.common.reading import NOTE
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

KEY = rf"{NOTE} (?:major|minor)"
_NOTES = rf"{NOTE}(?: {NOTE})+"
_TRIAD = rf"{NOTE}(?:m|dim)?"
_NUMERALS = r"[b#]?[IViv]+[°7]?(?: [b#]?[IViv]+[°7]?)*"
_ROLE = rf"{NOTE} \([PMm]\d/[PMm]\d\)"


@dataclass(frozen=True)
class Worked:
    """`pattern` has a group `said`; `question` is a template of its other groups.

    Answers are compared as text, so `said` matches only the form that `right` gives: an example in other
    words goes unread, and is not called wrong.
    """

    pattern: str
    question: str
    # Every right answer to the question, the usual one first.
    right: Callable[[str], Iterable[object]]
    # Finds the key of all the examples, where the description gives it once.
    key: str = ""

    def said_in(self, description: str) -> dict[str, str]:
        """Question -> what the description says."""
        key = re.search(self.key, description) if self.key else None
        if self.key and not key:
            return {}
        ending = f" in {Key.parse(key[1])}" if key else ""
        found = re.finditer(self.pattern, description)
        return {match.expand(self.question) + ending: match["said"] for match in found}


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


WORKED = {
    "ChordMcpTools.GetChordInfo": Worked(
        rf"'(\S+)' returns (?P<said>{_NOTES})", r"\1", lambda symbol: [spell(Chord.parse(symbol).notes)]
    ),
    "IntervalMcpTools.IntervalCompute": Worked(
        r"='(\S+)', \w+='(\S+)' returns an? (?P<said>\w+ \w+)",
        r"\1 \2",
        lambda notes: [between(*parse_notes(notes)).long_name],
    ),
    "ScaleMcpTools.GetKeyNotes": Worked(
        rf"='(\S+)', \w+='(\w+)' returns (?P<said>{_NOTES})",
        r"\1 \2",
        lambda key: [spell(Key.parse(key).notes)],
    ),
    "ChordAtonalTool.GaChordToSet": Worked(
        r"([A-G]\S*) and ([A-G]\S*) share (?P<said>the same|different) prime", r"\1 \2", _set_classes
    ),
    "GaDslTool.GaParseChord": Worked(
        r"([A-G]\S*) → (?P<said>\w+ triad(?: \+ \w+ \d+th)*)[;.]", r"\1", _triad_and_extensions
    ),
    "GaDslTool.GaDiatonicChords": Worked(
        rf"({KEY}) → (?P<said>{_TRIAD}(?:, {_TRIAD})+)[;.]",
        r"\1",
        lambda key: [", ".join(map(str, Key.parse(key).triads))],
    ),
    "GaDslTool.GaRelativeKey": Worked(
        rf"({KEY}) → (?P<said>{KEY})", r"\1", lambda key: [Key.parse(key).relative]
    ),
    "GaDslTool.GaAnalyzeProgression": Worked(
        rf"'([^']+)' → Key: ({KEY}), (?P<said>{_NUMERALS})[;.]", r"\1 in \2", _numerals
    ),
    "GaDslTool.GaCommonTones": Worked(
        rf"([A-G]\S*) and ([A-G]\S*) share (?P<said>{_ROLE}(?: and {_ROLE})*)[;.]",
        r"\1 \2",
        _shared_with_roles,
    ),
    "GaProgressionCompletionTool.GaProgressionCompletion": Worked(
        rf"\b((?:[A-G][\w#]* )*[A-G][\w#]*) \((?P<said>{_NUMERALS})\)",
        r"\1",
        _numerals,
        # The example names no key, and starts on its tonic chord.
        key=rf'\["({NOTE}m?)"',
    ),
    "GaArpeggioSuggestionsTool.GaArpeggioSuggestions": Worked(
        r"([A-G]\S*): (?P<said>\w+/[^\s,.]+)", r"\1", _mode_and_arpeggio, key=rf"in ({KEY}) →"
    ),
    "GaEasierVoicingsTool.GaEasierVoicings": Worked(
        r"(?P<said>[A-G]\S*) \(([x\d]{6})\)", r"\2", _chords_of_diagram
    ),
    "ScaleTool.GetAvailableScales": Worked(r"(\w+) scale → (?P<said>\d+)", r"\1", _scale_ids),
    "ScaleTool.GaScaleByName": Worked(r"'([\w ]+)' resolves[^(]*\(id:(?P<said>\d+)", r"\1", _scale_ids),
}
