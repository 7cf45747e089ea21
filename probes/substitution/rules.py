"""What makes a ranking of a key's triads right."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from harness import Answer, Probe
from probes.common.inputs import chord_and_key
from reference.chords import Chord
from reference.keys import Key
from reference.substitution import diatonic_substitutes


@cache
def true_ranking(chord: Chord, key: Key) -> tuple[str, ...]:
    return tuple(map(str, diatonic_substitutes(chord, key)))


def ranking_for(case: str) -> tuple[str, ...]:
    """Of `Am in C major`."""
    return true_ranking(*chord_and_key(case))


@cache
def _entry(text: str) -> tuple[int, frozenset[int], int]:
    symbol, count = text.split()
    chord = Chord.parse(symbol)
    return chord.root.pc, chord.pcs, int(count)


def ranking_mistakes(ranking: Iterable[str], chord: Chord, key: Key) -> list[str]:
    """By sound, with ties in any order. The key's triad on the chord's own root may be listed or not."""
    given = [_entry(text) for text in ranking]
    required = Counter(map(_entry, true_ranking(chord, key)))
    optional = Counter(
        (triad.root.pc, triad.pcs, len(triad.pcs & chord.pcs))
        for triad in key.triads
        if triad.root.pc == chord.root.pc and triad.pcs != chord.pcs
    )
    faulty = (required - Counter(given)) + (Counter(given) - required - optional)
    counts = [count for _, _, count in given]
    order = [] if counts == sorted(counts, reverse=True) else ["order"]
    return sorted({f"the chord on pitch class {root}" for root, _, _ in faulty}) + order


def with_counts(probe: Probe, case: str, ranking: Answer) -> Answer:
    """`F 2` is `F (2 shared)`."""
    return ["{} ({} shared)".format(*entry.split()) for entry in ranking]
