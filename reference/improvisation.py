"""Chord-scale theory: which scale to play over a chord, and what each note is to that chord.

Sources: Wikipedia, "Chord-scale system", "Jazz scale" and "Avoid note"; Mark Levine, The Jazz Theory Book.
"""

from enum import StrEnum

from reference.chords import Chord
from reference.keys import Key
from reference.notes import Note
from reference.qualities import ALTERED_DOMINANT, MINOR_SEVENTH, MINOR_THIRD
from reference.scale_table import DIATONIC_MODES, HARMONIC_MINOR_MODES, MELODIC_MINOR_MODES, SCALE_TYPES
from reference.scales import Scale


class Role(StrEnum):
    CHORD_TONE = "chord tone"
    TENSION = "tension"
    AVOID = "avoid"
    OUTSIDE = "outside the scale"


# The scales that teachers offer for each family of chords, commonest first. A chord gets those of its family
# that hold it, so 7#11 loses Mixolydian without needing a row of its own.
_DOMINANT_SCALES = (
    *("Mixolydian", "Lydian dominant", "Mixolydian b6", "Half-whole diminished", "Altered"),
    *("Phrygian dominant", "Whole tone", "Bebop dominant"),
)
_SCALES_BY_TRIAD = {
    "major": ("Ionian", "Lydian", "Mixolydian", "Major pentatonic", "Bebop major"),
    "minor": (
        "Dorian",
        "Aeolian",
        "Phrygian",
        "Melodic minor",
        "Harmonic minor",
        "Minor pentatonic",
        "Blues",
    ),
    "diminished": ("Locrian", "Locrian #2", "Whole-half diminished", "Ultralocrian", "Locrian #6"),
    "augmented": ("Whole tone", "Lydian augmented", "Ionian #5", "Augmented"),
    "suspended": ("Mixolydian", "Ionian", "Dorian", "Aeolian", "Phrygian", "Dorian b2"),
    "power": ("Minor pentatonic", "Major pentatonic", "Blues", "Aeolian", "Ionian", "Dorian", "Mixolydian"),
    "other": ("Lydian", "Aeolian", "Phrygian"),
}


def missing_notes(scale: Scale, chord: Chord) -> tuple[Note, ...]:
    """The chord's usual notes that the scale lacks, by sound."""
    pcs = scale.pcs
    return tuple(note for note in chord.notes if note.pc not in pcs)


def holds(scale: Scale, chord: Chord) -> bool:
    """The strict test of compatibility: the scale has every usual note of the chord."""
    return chord.pcs <= scale.pcs


def suits(scale: Scale, chord: Chord) -> bool:
    """The players' test: the scale holds the chord, or all of a dominant chord but its optional tones.

    The altered scale suits C7b9 though it has no G, since a player altering a dominant drops its fifth.
    """
    return holds(scale, chord) or (chord.is_dominant and chord.accepts(chord.allowed_pcs & scale.pcs))


def scales_holding(chord: Chord) -> tuple[Scale, ...]:
    """Every named scale on the chord's root that holds it, but for the chromatic, which holds anything."""
    scales = (Scale(chord.root, kind) for kind in SCALE_TYPES if len(kind.intervals) < 12)
    return tuple(scale for scale in scales if holds(scale, chord))


def chord_scales(chord: Chord) -> tuple[Scale, ...]:
    """The scales that teachers pair with a chord when no key is given. Any of them is right.

    Those that hold every note come first. A scale outside this list is not thereby wrong; one that fails
    `suits` is. The bass of a slash chord is left aside: `scales_holding` takes it into account.
    """
    upper = chord.without_bass()
    if upper.quality == ALTERED_DOMINANT:
        return (Scale.of(upper.root, "Altered"),)
    names = _DOMINANT_SCALES if upper.is_dominant else _SCALES_BY_TRIAD[upper.triad]
    offered = [scale for name in names if suits(scale := Scale.of(upper.root, name), upper)]
    return tuple(sorted(offered, key=lambda scale: not holds(scale, upper))) or scales_holding(upper)


def modes_in_key(chord: Chord, key: Key) -> tuple[Scale, ...]:
    """The modes of the key's scales that start on the chord's root and hold it.

    F in C major gets Lydian; E7 in A minor gets the fifth modes of harmonic and melodic minor; a chord from
    outside the key gets nothing.
    """
    parents = [scale.pcs for scale in key.scales if holds(scale, chord)]
    modes = [Scale(chord.root, kind) for kind in DIATONIC_MODES + HARMONIC_MINOR_MODES + MELODIC_MINOR_MODES]
    return tuple(mode for mode in modes if mode.pcs in parents)


def clashes(pc: int, chord: Chord) -> bool:
    """Whether a note that is no chord tone lies a semitone above one."""
    pcs = chord.pcs
    return pc % 12 not in pcs and (pc - 1) % 12 in pcs


def roles(pc: int, chord: Chord, scale: Scale | None = None) -> tuple[Role, ...]:
    """What a note may rightly be called over a chord, the usual answer first.

    Only a note of the scale is a tension or an avoid note. With no scale, a note is outside if none of the
    `chord_scales` has it, and then one that clashes may loosely be called an avoid note too.
    """
    if pc % 12 in chord.pcs:
        return (Role.CHORD_TONE,)
    scales = [scale] if scale else [s for s in chord_scales(chord) if not _has_passing_notes(s)]
    if not any(pc % 12 in candidate.pcs for candidate in scales):
        return (Role.OUTSIDE, Role.AVOID) if scale is None and clashes(pc, chord) else (Role.OUTSIDE,)
    above_root = (pc - chord.root.pc) % 12
    tones = chord.quality.tones
    # Where teachers differ: a dominant's b9 and b13 clash but are its altered tensions; the 13 of a minor
    # seventh makes a tritone with its third; the third of a sus chord undoes the suspension.
    if MINOR_THIRD in tones:
        disputed = MINOR_SEVENTH in tones and above_root == 9
    else:
        altered_tension = MINOR_SEVENTH in tones and above_root in (1, 8) and clashes(pc, chord)
        disputed = altered_tension or (chord.triad == "suspended" and above_root == 4)
    if disputed:
        return (Role.TENSION, Role.AVOID)
    return (Role.AVOID,) if clashes(pc, chord) else (Role.TENSION,)


def role(pc: int, chord: Chord, scale: Scale | None = None) -> Role:
    """The usual one among `roles`."""
    return roles(pc, chord, scale)[0]


def notes_in_role(wanted: Role, chord: Chord, scale: Scale) -> tuple[Note, ...]:
    """The scale's notes that usually have a role: the avoid notes of C Ionian over Cmaj7 are F alone."""
    return tuple(note for note in scale.notes if role(note.pc, chord, scale) == wanted)


def _has_passing_notes(scale: Scale) -> bool:
    """Blues and bebop scales add a passing note, which the classes tension and avoid do not cover."""
    return scale.type.name.startswith(("Blues", "Bebop"))
