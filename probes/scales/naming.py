"""Whether some notes are the scale that a name stands for."""

import re
from collections.abc import Iterable
from functools import cache

from harness import Verdict
from probes.common.judges import graded
from probes.common.reading import usual_names
from reference.chords import Chord
from reference.intervals import Interval
from reference.notes import COMMON_ROOTS, parse_notes, pitch_classes, spell
from reference.scale_names import scales_meant, types_named
from reference.scale_table import SCALE_TYPES
from reference.scales import Scale
from reference.sets import PcSet, set_id, transpose

SOURCE = 'Wikipedia, "Jazz scale" and the articles on each scale'
NAMED_IDS = tuple(str(set_id(kind.semitones)) for kind in SCALE_TYPES)
_INVERSIONS = {None: 0, "First": 1, "Second": 2}


@cache
def meanings(name: str) -> tuple[PcSet, ...]:
    """Also of GA's ways to write a name, and of the triads that it files as modes."""
    if triad := re.fullmatch(r"(\w+) Triad(?: (First|Second) Inversion)?", name):
        chord = Chord.parse(f"C {triad[1].lower()}")
        return (transpose(chord.pcs, -chord.notes[_INVERSIONS[triad[2]]].pc),)
    return scales_meant(_plain(name)) or scales_meant(re.sub(r" \([A-Za-z ]+\)$", "", _plain(name)))


def _plain(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).replace("Ukranian", "Ukrainian")


@cache
def sound_of(notes: str) -> PcSet:
    """The semitones above the first note."""
    parsed = parse_notes(notes)
    return transpose(pitch_classes(parsed), -parsed[0].pc)


def id_of(name: str) -> int:
    """Under the name's usual meaning."""
    return set_id(meanings(name)[0])


def is_called(name: str, pcs: Iterable[int]) -> bool:
    """True for a name with no textbook meaning."""
    return not meanings(name) or frozenset(pcs) in meanings(name)


def mode_of(sound: PcSet, number: int) -> PcSet:
    """The same notes from the nth, counted round the octave."""
    return transpose(sound, -sorted(sound)[(number - 1) % len(sound)])


def is_mode(name: str, family: str, number: int) -> bool:
    """True where either name has no textbook meaning."""
    rotations = {mode_of(sound, number) for sound in meanings(family) if number <= len(sound)}
    return not (meanings(name) and meanings(family)) or not rotations.isdisjoint(meanings(name))


def on_c(sound: PcSet) -> str:
    """Seven notes take one letter each, if two signs are enough for that."""
    steps = [Interval.spanning(index, pc) for index, pc in enumerate(sorted(sound))]
    lettered = [COMMON_ROOTS[0] + step for step in steps]
    if len(sound) == 7 and 0 in sound and all(abs(note.accidental) <= 2 for note in lettered):
        return spell(lettered)
    return spell(usual_names(sound))


def usual_notes(name: str) -> str:
    if not meanings(name):
        raise ValueError(f"the reference knows no scale called {name}")
    kinds = types_named(_plain(name))
    return spell(Scale(COMMON_ROOTS[0], kinds[0]).notes) if kinds else on_c(meanings(name)[0])


def judge_name(name: str, notes: str) -> Verdict:
    """On any tonic. Letters count only where books agree on them."""
    parsed, sound = parse_notes(notes), sound_of(notes)
    kinds = [kind for kind in types_named(_plain(name)) if frozenset(kind.semitones) == sound]
    spelled = not kinds or any(Scale(parsed[0], kind).accepts_spelling(parsed) for kind in kinds)
    return graded(same_sound=sound in meanings(name), same_name=spelled)


def notes_amiss(notes: str, sounds: Iterable[PcSet]) -> list[str]:
    """The semitones that are missing or foreign, against the nearest of the right sounds."""
    return [f"semitone {step}" for step in min((sound_of(notes) ^ sound for sound in sounds), key=len)]
