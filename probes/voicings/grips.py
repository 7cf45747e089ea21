"""The grips that this topic asks about, and what can be wrong with one."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from probes.ga.diagrams import from_strings, is_within
from reference.chord_names import names_of
from reference.chords import Chord
from reference.fretboard import Diagram, positions_of
from reference.grips import CAGED, DROPS, FIRST_CHORDS, OPEN_SEVENTHS, dropped, moved
from reference.notes import Note, Pitch, parse_notes

HANDBOOK = "Ralph Denyer, The Guitar Handbook"
OPEN_GRIPS = (*FIRST_CHORDS.values(), *OPEN_SEVENTHS.values())
SEVENTHS = ("maj7", "7", "m7", "m7b5", "dim7")
SHELLS = ("3x34xx", "3x44xx", "x323xx", "x324xx")
_INVERSIONS = ("032010", "332010", "x20003", "2x0232", "xx201x", "xxx010", "xx0001", "1x000x", "002210")
FOREIGN, LACKING = "with a foreign note", "lacking a needed note"
_C5 = 72
_POWER_CHORDS = ("022xxx", "x022xx")
# Notes with these suffixes have no second common name, as C6 has in Am7.
_UNAMBIGUOUS = ("", "m", "7", "maj7", "5")
_COMMON = (*_UNAMBIGUOUS, "dim", "aug", "sus2", "sus4", "6", "m6", "m7", "m7b5", "dim7")


def up_the_neck(grips: Iterable[str], frets: Iterable[int]) -> list[str]:
    return [moved(Diagram.parse(grip), fret).compact for fret in frets for grip in grips]


CAGED_GRIPS = up_the_neck([FIRST_CHORDS[letter] for letter in CAGED], range(13))
GRIPS = up_the_neck((*OPEN_GRIPS, *SHELLS, *_INVERSIONS, *_POWER_CHORDS), (0, 1, 3, 6, 10))


def _drops() -> Iterator[str]:
    for root, suffix in product(parse_notes("C F"), SEVENTHS):
        notes = [_C5 + root.pc + tone.semitones for tone in Chord.of(root, suffix).quality.tones]
        for turn in range(len(notes)):
            close = [*(note - 12 for note in notes[turn:]), *notes[:turn]]
            yield from (" ".join(str(Pitch.from_midi(m)) for m in dropped(close, drop)) for drop in DROPS)


# Their notes have two common names, or more.
TWO_NAMED = ("x02010", "020000", "xx0211", "x3434x", "xx1212", "xx0230", "x32110", "x3x34x")
DROP_VOICINGS = tuple(_drops())


def midi_of(pitches: str) -> list[int]:
    return sorted(Pitch.parse(name).midi for name in pitches.split())


def grip_of(text: str) -> Diagram:
    """Six strings, and at least one of them played."""
    if not (diagram := Diagram.parse(text)).midi():
        raise ValueError("no string is played")
    return diagram


@cache
def names_for(grip: str) -> tuple[Chord, ...]:
    """Every right name, with the bass if that is not the root. The commonest come first."""
    diagram = grip_of(grip)
    if not (chords := names_of(diagram.pcs(), bass=min(diagram.midi()))):
        raise ValueError("the grip's notes form no chord")
    return tuple(sorted(chords, key=lambda chord: (not is_plain(chord), chord.suffix not in _COMMON)))


def is_plain(chord: Chord) -> bool:
    return chord.suffix in _UNAMBIGUOUS


def chords_of(grip: str) -> list[Chord]:
    """The names that a rule about the root may count on. A plain one shuts out the others."""
    chords = names_for(grip)
    if chords[0].suffix not in _COMMON:
        raise ValueError("expected a power chord, a triad, or a common sixth or seventh chord")
    return [chords[0]] if is_plain(chords[0]) else list(chords)


def chord_of(grip: str) -> Chord:
    return chords_of(grip)[0]


def plain_grip(chord: Chord) -> str:
    """The chord's notes on the highest strings, however far apart, and a slash chord's bass on the lowest."""
    frets = {
        string: dict(positions_of(note.pc, last_fret=23 if chord.bass else 11))[string]
        for string, note in enumerate(chord.notes, start=1)
    }
    if chord.bass:
        frets[6] = dict(positions_of(chord.bass.pc, last_fret=11))[6]
    return from_strings(frets).compact


def plain_grip_of(symbol: str) -> str:
    return plain_grip(Chord.parse(symbol))


def grips_in(case: str) -> list[Diagram]:
    return [grip_of(word) for word in case.split()]


def compact(grips: Iterable[Diagram]) -> list[str]:
    return [grip.compact for grip in grips]


def notes_of(chord: Chord) -> list[str]:
    return [str(note) for note in chord.notes]


def lacks_a_note(grip: Diagram, chord: Chord) -> bool:
    return is_within(grip, chord) and not grip.sounds(chord, rootless=True)


def wrong_notes(grip: str, chord: Chord) -> list[str]:
    """The foreign notes of a grip, and those that it needs and lacks."""
    pcs = Diagram.parse(grip).pcs()
    needed = {pc for pc in chord.pcs - pcs if not chord.is_sounded_by([*chord.pcs - {pc}], rootless=True)}
    return [str(Note.from_pc(pc)) for pc in (pcs - chord.allowed_pcs) | (set() if chord.bass else needed)]


def kinds_of_fault(grips: Sequence[Diagram], chord: Chord) -> set[str]:
    """For a choice of grips. A foreign note is the worse fault, and so counts as both."""
    if not all(is_within(grip, chord) for grip in grips):
        return {FOREIGN, LACKING}
    return {LACKING for grip in grips if lacks_a_note(grip, chord)}
