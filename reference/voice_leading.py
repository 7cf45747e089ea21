"""The least total motion, in semitones, from one chord to the next and along a progression.

Source: Dmitri Tymoczko, A Geometry of Music, for measuring a voice leading by the sum of its voices' moves.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from reference.errors import TheoryError

Voicing = TypeVar("Voicing")

#: The search keeps one entry for each subset of the smaller chord.
MAX_VOICES = 12


@dataclass(frozen=True)
class VoiceLeading:
    total: int
    #: Where each voice starts and ends. Other leadings may have the same total.
    moves: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class JoinedPath(Generic[Voicing]):
    total: float
    voicings: tuple[Voicing, ...]


def pc_distance(first: int, second: int) -> int:
    """Semitones between two pitch classes, the shorter way round."""
    return min((first - second) % 12, (second - first) % 12)


def parallel(first: tuple[int, int], second: tuple[int, int]) -> str | None:
    """`fifths` or `octaves`, if two voices, each with its start and end in MIDI, move that way.

    Compound intervals count, and unisons are octaves. Voices that stay or go opposite ways are not parallel.
    """
    if (first[1] - first[0]) * (second[1] - second[0]) <= 0:
        return None
    before, after = (abs(a - b) % 12 for a, b in zip(first, second, strict=True))
    return {0: "octaves", 7: "fifths"}.get(before) if before == after else None


def minimal_leading(start: Iterable[int], end: Iterable[int]) -> VoiceLeading:
    """The smoothest leading between two sets of pitch classes.

    There are as many voices as the larger chord has notes; the smaller doubles whichever notes serve best.
    """
    first, second = (sorted({pc % 12 for pc in chord}) for chord in (start, end))
    return _cheapest(first, second, pc_distance, None)


def voicing_leading(
    start: Sequence[int], end: Sequence[int], *, spare_voice_cost: int | None = None
) -> VoiceLeading:
    """The smoothest leading between two voicings, given as MIDI numbers in any order.

    Books differ on voicings of unequal size. By default voices split or merge, and all of them move. With
    `spare_voice_cost`, each spare voice of the larger voicing just enters or leaves, at that cost.
    """
    return _cheapest(sorted(start), sorted(end), lambda a, b: abs(a - b), spare_voice_cost)


def least_joined_path(
    candidates: Sequence[Sequence[Voicing]], distance: Callable[[Voicing, Voicing], float]
) -> JoinedPath[Voicing]:
    """One voicing from each list, such that the distances from each to the next add up to the least.

    The best pair for each move need not join up, so this keeps the best path to every candidate instead.
    """
    for position, choices in enumerate(candidates, start=1):
        if not choices:
            raise TheoryError(f"chord {position} has no candidate voicing")
    if not candidates:
        return JoinedPath(0, ())
    paths = [JoinedPath(0, (voicing,)) for voicing in candidates[0]]
    for choices in candidates[1:]:
        paths = [_best_path_to(voicing, paths, distance) for voicing in choices]
    return min(paths, key=lambda path: path.total)


def _best_path_to(
    voicing: Voicing, paths: Sequence[JoinedPath[Voicing]], distance: Callable[[Voicing, Voicing], float]
) -> JoinedPath[Voicing]:
    totals = [path.total + distance(path.voicings[-1], voicing) for path in paths]
    least = min(totals)
    return JoinedPath(least, (*paths[totals.index(least)].voicings, voicing))


def _cheapest(
    start: list[int], end: list[int], distance: Callable[[int, int], int], spare_cost: int | None
) -> VoiceLeading:
    """Send each note of the larger chord to one of the smaller, so that all of the smaller are reached."""
    if len(start) < len(end):
        back = _cheapest(end, start, distance, spare_cost)
        return VoiceLeading(back.total, tuple(sorted((to, origin) for origin, to in back.moves)))
    if not end or len(start) > MAX_VOICES:
        raise TheoryError(f"voice leading needs 1 to {MAX_VOICES} notes in each chord")
    # For each set of places in `end`, the cheapest way to have reached exactly those.
    best: dict[frozenset[int], VoiceLeading] = {frozenset(): VoiceLeading(0, ())}
    for note in start:
        options = []
        for reached, so_far in best.items():
            if spare_cost is not None:
                options.append((reached, VoiceLeading(so_far.total + spare_cost, so_far.moves)))
            for place, to in enumerate(end):
                if spare_cost is None or place not in reached:
                    moved = VoiceLeading(so_far.total + distance(note, to), (*so_far.moves, (note, to)))
                    options.append((reached | {place}, moved))
        best = {}
        for reached, leading in sorted(options, key=lambda option: option[1].total):
            best.setdefault(reached, leading)
    return best[frozenset(range(len(end)))]
