"""What must be true in a list of substitutes, and in the sentences on two chords."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from probes.common.parsing import parse_chord
from probes.common.remarks import Falsehood, differs, other_chord, unless
from probes.ga.skills.chord_substitution import ChordSubstitution, Explanations, Listed
from reference.chords import Chord
from reference.intervals import Interval
from reference.keys import Key
from reference.numerals import Numeral
from reference.sets import l1_distance, set_id


def _of_distance(subject: str, said: int, first: Chord, second: Chord) -> Falsehood:
    """The distance between equal vectors has probes of its own."""
    right = l1_distance(first.pcs, second.pcs)
    return differs(subject, said, right) if right else None


def of_list(chord: Chord, ranked: Sequence[Listed]) -> Iterable[Falsehood]:
    yield from (_of_distance(f"distance of {o.name}", o.distance, chord, parse_chord(o.name)) for o in ranked)
    for one, other in pairwise(ranked):
        near, far = (l1_distance(chord.pcs, parse_chord(each.name).pcs) for each in (one, other))
        tied, rising = one[1:] == other[1:], one.cost < other.cost and one.distance < other.distance
        yield unless(tied if near == far else near < far and rising, "order", [one.name, other.name])


def of_pair(said: Explanations, first: Chord, second: Chord, *distances: int) -> Iterable[Falsehood]:
    stated = sorted({*said.distances, *distances})
    yield unless(len(stated) < 2, "distances", stated)
    yield from (_of_distance("distance", distance, first, second) for distance in stated)
    apart = (second.root.pc - first.root.pc) % 12
    yield from (unless(n in (apart, 12 - apart), "semitones apart", n) for n in said.semitones_between_roots)
    named = [*said.pairs, *(four[1::2] for four in said.equal_tones)]
    for pair in (*named, *(three[::2] for three in (*said.intervals, *said.numerals))):
        yield unless({parse_chord(s).pcs for s in pair} == {first.pcs, second.pcs}, "chords", list(pair))
    for mine, one, theirs, other in said.equal_tones:
        pcs = {(parse_chord(s).root + Interval.parse(tone)).pc for tone, s in ((mine, one), (theirs, other))}
        yield unless(
            len(pcs) == 1 and pcs <= first.pcs & second.pcs, f"{mine} of {one}", f"{theirs} of {other}"
        )
    for high, interval, low in said.intervals:
        holds = (parse_chord(low).root + Interval.parse(interval)).pc == parse_chord(high).root.pc
        yield unless(holds, f"{high} above {low}", interval)
    for symbol, numeral, tonic in said.numerals:
        meant = Numeral.parse(numeral).chord(Key(parse_chord(tonic).root, "major"))
        yield unless(meant.root.pc == parse_chord(symbol).root.pc, f"{symbol} in {tonic}", numeral)


def of_substitutes(reply: ChordSubstitution, chords: Sequence[Chord]) -> Iterable[Falsehood]:
    """The skill's whole reply on one chord or two."""
    chord, *others = chords
    yield from (other_chord("heading", *pair) for pair in zip(reply.chords, chords, strict=False))
    if others:
        yield from of_pair(reply.explanations, chord, others[0])
        return
    for symbol, mask in reply.source_sets:
        yield other_chord("source", symbol, chord) or differs("bitmask", mask, set_id(chord.pcs))
    for ranked in reply.lists:
        yield unless(ranked == reply.lists[0], "evidence", [one.name for one in ranked])
        yield from (unless(ranked[-1].distance <= radius, "radius", radius) for radius in reply.radii)
        yield from of_list(chord, ranked)
