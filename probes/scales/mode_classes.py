"""The laws that each class of modes, and each type of degree, must keep."""

import re
from collections.abc import Collection, Iterable, Mapping

from harness import Answer, Probe, Row, explains
from probes.common.faults import faultless, unmet
from probes.common.hooks import always, facts, shown_as
from probes.common.inputs import among
from probes.common.reading import ascii_names
from probes.common.statements import Inspection
from probes.ga.library.mode_classes import (
    SCALES_WITH_DEGREES,
    CharacteristicNotes,
    ChordIntervals,
    DegreeType,
    ModeClass,
)
from probes.ga.library.scale_modes import CLASSES, SCALE_OF_CLASS
from probes.scales.hooks import its_class
from probes.scales.naming import SOURCE, meanings, sound_of
from reference.intervals import Interval, between
from reference.notes import Note, parse_notes, spell
from reference.scale_names import transposition_count
from reference.scales import Scale

Findings = Iterable[tuple[object, Iterable[str]]]
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii")
_SIGNS = {(3, 6): "°", (4, 8): "+"}


def _letters(name: str) -> str:
    return re.sub(r"[\s-]", "", name.lower())


def _misplaced(constants: Mapping[str, int], names: Mapping[int, str]) -> Findings:
    """A constant goes with the degrees that carry its name, or a name of the same meaning."""
    ends = {"Min": 1, "Max": len(names)}
    for constant, number in constants.items():
        spelled = [at for at, name in names.items() if _letters(name) == _letters(constant)]
        meant = [at for at, name in names.items() if set(meanings(name)) & set(meanings(constant))]
        right = [ends[constant]] if constant in ends else spelled or meant
        shared = sum(other == number for name, other in constants.items() if name not in ends) > 1
        if number not in right if right else shared:
            yield f"the constant {constant}", [f"is degree {number}"]


def _numeral_fits(short: str, scale: str, number: int, *, by_quality: bool) -> bool:
    if not (found := re.match(r"([IV]+|[iv]+)(?![a-zA-Z])([°+]?)", short)):
        return True
    root, *upper = Scale.parse(f"C {scale}").stack(number, 3)
    third, fifth = ((note.pc - root.pc) % 12 for note in upper)
    quality = (found[1].isupper(), found[2]) == (third == 4, _SIGNS.get((third, fifth), ""))
    return found[1].lower() == _NUMERALS[number - 1] and (quality or not by_quality)


def _signs_agree(name: str, short: str) -> bool:
    """A short name may leave out a raised or lowered degree, and may put one for a word."""
    full, brief = (set(re.findall(r"(?:bb|[b#])\d+", ascii_names(text))) for text in (name, short))
    return full <= brief or brief <= full


class DegreeTypes(Inspection):
    """The types of degree

    A scale's type of degree accepts and lists the numbers from 1 to the scale's size. Each degree has its own
    name and short name, which alter the same degrees, and a named constant is the degree of that name. A
    short name that is a numeral is the degree's; in a type that uses small numerals too, its case and sign
    give the degree's triad.
    """

    asks = DegreeType
    source = "Open Music Theory, Roman Numerals; the type's own names"
    inputs = SCALES_WITH_DEGREES
    items = "degrees"

    def question(self, case: str) -> DegreeType:
        return DegreeType(among(SCALES_WITH_DEGREES, case))

    def inspect(self, reply: DegreeType, case: str) -> Findings:
        degrees, numbers = reply.degrees, [*range(1, len(meanings(case)[0]) + 1)]
        names, short = [one.name for one in degrees], [one.short_name for one in degrees]
        by_quality = any(name.startswith(("i", "v")) for name in short)
        yield from _misplaced(reply.constants, {one.number: one.name for one in degrees})
        lists = reply.lists | {"Items": [one.number for one in degrees], "the range": reply.accepted}
        yield from ((name, unmet({"other numbers": listed == numbers})) for name, listed in lists.items())
        for place, one in enumerate(degrees, 1):
            conditions = {
                "another number": one.printed in (str(place), one.name),
                "its two names differ": _signs_agree(one.name, one.short_name),
                "shares a name": names.count(one.name) == short.count(one.short_name) == 1,
                f"written {one.short_name}": _numeral_fits(
                    one.short_name, case, place, by_quality=by_quality
                ),
            }
            yield f"degree {place}", unmet(conditions)


class ModeLookups(Inspection):
    """The ways to a mode

    Mode n of a class has the first mode's notes from the nth on. Its number, its degree and its named
    constant all lead to it. It prints its name, has its first note as the tonic, and is minor only with a
    minor third.
    """

    asks = ModeClass
    source = SOURCE
    inputs = tuple(CLASSES)
    items = "modes"

    def inspect(self, reply: ModeClass, case: str) -> Findings:
        first = reply.modes[0].notes.split()
        yield from _misplaced(reply.constants, {mode.number: mode.name for mode in reply.modes})
        for mode in reply.modes:
            notes, sound = mode.notes.split(), sound_of(mode.notes)
            thirds = {between(Note.parse(notes[0]), note) for note in parse_notes(mode.notes)}
            conditions = {
                "is not that rotation": notes == first[mode.number - 1 :] + first[: mode.number - 1],
                **{f"lost by its {way}": found == mode.number for way, found in mode.looked_up.items()},
                "prints another name": mode.name in mode.printed,
                "another tonic": mode.tonic in (None, notes[0]),
                "minor or not": mode.is_minor in (Interval(3, -1) in thirds, 3 in sound and 4 not in sound),
                "a formula of another length": mode.formula_length == len(notes),
                "limited or not": mode.is_limited in (None, transposition_count(sound) < 12),
            }
            yield f"mode {mode.number}", unmet(conditions)


def _colours(written: str) -> list[str]:
    notes, sound = parse_notes(written), sound_of(written)
    is_plainly_minor = notes[0] + Interval(3, -1) in notes and 4 not in sound
    kinds = ["minor"] * (3 in sound) + ["major"] * (not is_plainly_minor)
    return [spell(note for note in notes if note not in Scale.of(notes[0], kind).notes) for kind in kinds]


class ModeColours(Probe):
    """A mode's characteristic notes

    They are the notes in which a mode differs from the major scale on its tonic, or from the natural minor if
    it has a minor third. In a mode with both thirds, or a respelled one, either scale will do.
    """

    asks = CharacteristicNotes
    source = "Open Music Theory, Diatonic Modes"
    featured = ("Dorian in MajorScaleMode", "Blues in BluesScaleMode")
    discovers = True
    family = its_class
    actual = facts("notes", characteristic="stated")
    right_answer = always({"notes": "D E F G A B C", "characteristic": "B"})
    judge = faultless
    # Two notes of the mode get one interval.
    same_key_twice = shown_as("interval-quality-falls-back", "(error: ArgumentException)")

    def expected(self, case: str) -> Answer:
        among(SCALE_OF_CLASS, its_class(self, case))
        return "the notes outside the major or minor scale"

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return () if actual["characteristic"] in _colours(actual["notes"]) else ("other notes",)

    @explains("mode-formula-one-per-number")
    def second_note_on_a_letter_is_lost(self, row: Row) -> bool:
        if not row.answered:
            return False
        said, notes = row.actual["characteristic"].split(), row.actual["notes"].split()
        doubled = {note for note in notes if sum(other[0] == note[0] for other in notes) > 1}
        return any(set(said) ^ set(right.split()) <= doubled for right in _colours(row.actual["notes"]))


class ModeChordIntervals(Inspection):
    """A mode's intervals as a chord has them

    Of the mode's own intervals, the second, fourth and sixth become the ninth, eleventh and thirteenth. Two
    that sound the same may stand as one.
    """

    asks = ChordIntervals
    source = "Open Music Theory, Chord-Scale Theory"
    inputs = tuple(CLASSES)
    items = "modes"

    def inspect(self, reply: ChordIntervals, case: str) -> Findings:
        for number, (simple, stated) in enumerate(reply.modes, 1):
            right = {one if one.number % 2 else one + Interval(8) for one in simple}
            sounds = {one.semitones for one in stated}
            lost = [f"lacks {one}" for one in right if one.semitones not in sounds]
            yield f"mode {number}", sorted(lost + [f"has {one}" for one in stated - right])
