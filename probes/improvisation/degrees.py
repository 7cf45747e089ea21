"""GA's tables of a key's degrees, and its named scales."""

from harness import DECLINED, Answer
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.inputs import two_parts
from probes.common.parsing import key_of, parse_chord
from probes.common.shown import as_degrees
from probes.ga.library.scale_modes import ModesOf, items_of
from probes.ga.tools.arpeggio_suggestions import DegreeRow
from probes.improvisation.rules import intervals_of, semitones_of
from reference.intervals import Interval, between
from reference.keys import Key
from reference.notes import Note
from reference.scale_names import types_named
from reference.scale_table import DIATONIC_MODES, HARMONIC_MINOR_MODES, MELODIC_MINOR_MODES
from reference.scales import scale_type

_NUMERALS = {
    "major": ("I", "ii", "iii", "IV", "V", "vi", "vii°"),
    "minor": ("i", "ii°", "III", "iv", "v", "VI", "VII"),
}
_PARENTS = ("Major", "Melodic minor", "Harmonic minor", "Diminished", "Whole tone", "Major pentatonic")


def _degree(case: str) -> tuple[Key, int]:
    numeral, mode = two_parts(case)
    if numeral not in _NUMERALS.get(mode, ()):
        raise ValueError("expected a degree of the major or the natural minor scale")
    return key_of("C major" if mode == "major" else "A minor"), _NUMERALS[mode].index(numeral)


class DegreeTable(MusicProbe):
    """The arpeggio and the mode on each degree

    Thirds stacked within a scale give the seventh chord on each degree, and the scale played from that degree
    is its mode. The tool keeps one table for major keys and one for minor keys. Each row must have that
    chord, shown here in C major and A minor, that mode and its intervals.
    """

    asks = DegreeRow
    source = 'Wikipedia, "Chord-scale system"'
    featured = tuple(f"{numeral} in {mode}" for mode, numerals in _NUMERALS.items() for numeral in numerals)
    tolerates = ("respelling",)
    judge = faultless

    def question(self, case: str) -> DegreeRow:
        key, index = _degree(case)
        return DegreeRow(key.mode, index)

    def actual(self, reply: DegreeRow, case: str) -> Answer:
        key, index = _degree(case)
        return {"arpeggio": f"{key.notes[index]}{reply.suffix}", "mode": reply.mode, "notes": reply.intervals}

    def expected(self, case: str) -> Answer:
        key, index = _degree(case)
        mode = key.scale.mode(index + 1)
        return {"arpeggio": str(key.sevenths[index]), "mode": mode.type.name, "notes": intervals_of(mode)}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        expected = self.expected(case)
        return unmet(
            {
                "arpeggio": parse_chord(actual["arpeggio"]).sounds_like(parse_chord(expected["arpeggio"])),
                "mode": scale_type(actual["mode"]).name == expected["mode"],
                "notes": semitones_of(actual["notes"]) == semitones_of(expected["notes"]),
            }
        )


def intervals_in(reply: ModesOf, name: str) -> list[Interval]:
    """Of GA's mode of that name, above its tonic. Empty if GA has none."""
    found = (notes for called, notes in reply.modes.items() if types_named(called)[:1] == (scale_type(name),))
    notes = [Note.parse(note) for note in next(found, ())]
    return [between(notes[0], note) for note in notes]


def semitones_in(reply: ModesOf, name: str) -> Answer:
    return [interval.semitones % 12 for interval in intervals_in(reply, name)] or DECLINED


class NamedScales(MusicProbe):
    """The scales that GA names

    The tool and the skills offer scales by name. GA's own mode of that name must have the textbook's
    semitones above its tonic.
    """

    asks = ModesOf
    shown = as_degrees
    covers = items_of(*_PARENTS[1:])
    source = 'Wikipedia, "Jazz scale"'
    featured = (
        *(mode.name for mode in DIATONIC_MODES),
        *("Melodic minor", "Lydian augmented", "Lydian dominant", "Mixolydian b6", "Locrian #2", "Altered"),
        *("Phrygian dominant", "Half-whole diminished", "Whole-half diminished", "Whole tone"),
        *("Major pentatonic", "Minor pentatonic"),
    )
    inputs = tuple(mode.name for mode in MELODIC_MINOR_MODES + HARMONIC_MINOR_MODES)

    def question(self, case: str) -> ModesOf:
        return ModesOf(*_PARENTS)

    def actual(self, reply: ModesOf, case: str) -> Answer:
        return semitones_in(reply, case)

    def claims(self, case: str) -> bool:
        return scale_type(case).name in self.declared_cases()

    def expected(self, case: str) -> Answer:
        return list(scale_type(case).semitones)
