"""Which chord can take another's place.

Sources: Open Music Theory, "Substitutions" and "Tonicization"; Wikipedia, "Chord substitution", which draws
on Alfred Blatter, Revisiting Music Theory, and Jerry Coker, Elements of the Jazz Language for the Developing
Improvisor.
"""

from dataclasses import dataclass
from enum import StrEnum

from reference.chords import Chord
from reference.intervals import Interval
from reference.keys import Key
from reference.notes import Note
from reference.qualities import FIFTH, FLAT_FIFTH, MAJOR_THIRD, MINOR_SEVENTH
from reference.sets import l1_distance, same_set_class

#: Two chords are neighbours when their interval-class vectors are at most this far apart.
NEIGHBOUR_DISTANCE = 2

# For each suffix, the chords a third away that keep all of its notes but one.
_A_THIRD_AWAY = {
    "": (("6", "m"), ("3", "m")),
    "m": (("b3", ""), ("b6", "")),
    "maj7": (("3", "m7"), ("6", "m7")),
    "m7": (("b3", "maj7"),),
    "6": (("6", "m7"),),
    "m6": (("6", "m7b5"),),
    "m7b5": (("b3", "m6"), ("b6", "7")),
    "dim": (("b6", "7"),),
    "dim7": (("b6", "7b9"),),
}


class Relation(StrEnum):
    TRITONE_SUBSTITUTION = "tritone substitution"
    SECONDARY_DOMINANT = "secondary dominant"
    BACKDOOR_DOMINANT = "backdoor dominant"
    SAME_SET_CLASS = "same set class"
    VECTOR_NEIGHBOUR = "vector neighbour"


@dataclass(frozen=True)
class Substitute:
    chord: Chord
    #: The notes in common, as the original chord spells them.
    shared: tuple[Note, ...]

    def __str__(self) -> str:
        return f"{self.chord} {len(self.shared)}"


def shared_notes(chord: Chord, other: Chord) -> tuple[Note, ...]:
    """The notes of `chord` that also sound in `other`."""
    pcs = other.pcs
    return tuple(note for note in chord.notes if note.pc in pcs)


def diatonic_substitutes(chord: Chord, key: Key) -> tuple[Substitute, ...]:
    """The key's triads on other roots that share a note with the chord: most first, ties in scale order."""
    others = (triad for triad in key.triads if triad.root.pc != chord.root.pc)
    found = (Substitute(triad, shared) for triad in others if (shared := shared_notes(chord, triad)))
    return tuple(sorted(found, key=lambda substitute: -len(substitute.shared)))


def tritone_substitutes(chord: Chord) -> tuple[Chord, ...]:
    """The dominant seventh a tritone from a dominant chord, in both spellings; nothing for other chords.

    The root a diminished fifth up comes first, unless it needs a double flat: Db7 gives G7 before Abb7.
    """
    if not chord.is_dominant:
        return ()
    roots = sorted((chord.root + FLAT_FIFTH, chord.root - FLAT_FIFTH), key=lambda root: root.accidental < -1)
    return tuple(Chord.of(root, "7") for root in roots)


def tritone_substitute(chord: Chord) -> Chord | None:
    """The usual spelling of the tritone substitute: Db7 for G7, G9 and G13."""
    return next(iter(tritone_substitutes(chord)), None)


def guide_tritone(chord: Chord) -> tuple[Note, Note] | None:
    """A dominant chord's third and seventh, which its tritone substitute keeps with the roles swapped."""
    return (chord.root + MAJOR_THIRD, chord.root + MINOR_SEVENTH) if chord.is_dominant else None


def can_be_tonicized(chord: Chord) -> bool:
    """Only major and minor chords can, since no key is diminished or augmented."""
    return chord.triad in ("major", "minor")


def secondary_dominant(target: Chord) -> Chord | None:
    """The dominant seventh a fifth above a chord that can be tonicized."""
    return Chord.of(target.root + FIFTH, "7") if can_be_tonicized(target) else None


def backdoor_dominant(target: Chord) -> Chord:
    """The dominant seventh a whole step below: Bb7 for C."""
    return Chord.of(target.root + MINOR_SEVENTH, "7")


def relations(first: Chord, second: Chord) -> tuple[Relation, ...]:
    """What `first` is to `second`, by sound and not by spelling. Empty when nothing ties them."""
    above = (first.root.pc - second.root.pc) % 12
    acts_as_dominant = first.is_dominant or first.suffix == ""
    holds = {
        Relation.TRITONE_SUBSTITUTION: above == 6 and first.is_dominant and second.is_dominant,
        Relation.SECONDARY_DOMINANT: above == 7 and acts_as_dominant and can_be_tonicized(second),
        Relation.BACKDOOR_DOMINANT: above == 10 and first.is_dominant,
        Relation.SAME_SET_CLASS: same_set_class(first.pcs, second.pcs),
        Relation.VECTOR_NEIGHBOUR: l1_distance(first.pcs, second.pcs) <= NEIGHBOUR_DISTANCE,
    }
    return tuple(relation for relation, true in holds.items() if true)


def textbook_substitutes(chord: Chord) -> tuple[Chord, ...]:
    """The first substitutes a textbook offers when no key is given; others may be right too.

    A dominant chord has its tritone substitute, the other common chords those a third away.
    """
    if substitute := tritone_substitute(chord):
        return (substitute,)
    moves = _A_THIRD_AWAY.get(chord.suffix, ())
    return tuple(Chord.of(chord.root + Interval.from_degree(degree), suffix) for degree, suffix in moves)
