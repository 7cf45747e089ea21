"""The neo-Riemannian transformations of major and minor triads.

Source: Mark Gotham et al., Open Music Theory, "Neo-Riemannian Triadic Progressions".
"""

from reference.chords import Chord
from reference.errors import TheoryError
from reference.notes import Note

# Semitones from a major triad's root up to that of the minor triad it is exchanged with.
_ROOT_MOVES = {"P": 0, "L": 4, "R": 9, "S": 1, "N": 5, "H": 8}
TRANSFORMATIONS = tuple(_ROOT_MOVES)


def transform(triad: Chord, name: str) -> Chord:
    """Parallel, Leading-tone exchange, Relative, Slide, Nebenverwandt or Hexatonic pole, by its initial.

    The theory knows only pitch classes: compare the result with `Chord.sounds_like`.
    """
    if name not in _ROOT_MOVES:
        raise TheoryError(f"{name!r} is not a transformation: expected one of {' '.join(TRANSFORMATIONS)}")
    if triad.suffix not in ("", "m"):
        raise TheoryError(f"{triad} is not a major or minor triad")
    move = -_ROOT_MOVES[name] if triad.suffix else _ROOT_MOVES[name]
    return Chord.of(Note.from_pc((triad.root.pc + move) % 12), "" if triad.suffix else "m")


def cycle(start: Chord, names: str) -> tuple[Chord, ...]:
    """The triads met by repeating the transformations until `start` returns: PL is the hexatonic cycle."""
    if not names:
        raise TheoryError("a cycle takes at least one transformation")
    triads = [start]
    while True:
        for name in names:
            triads.append(transform(triads[-1], name))
        if triads[-1].sounds_like(start):
            return tuple(triads[:-1])
