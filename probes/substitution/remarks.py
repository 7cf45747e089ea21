"""All that is said beside the substitutes and the labels."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from harness import Adapter, Answer
from probes.common.base import MusicProbe
from probes.common.hooks import as_parsed, of_input, shown_as
from probes.common.inputs import chord_pair, on_roots, two_parts
from probes.common.parsing import key_of, parse_chord
from probes.common.remarks import (
    Falsehood,
    Remarks,
    differs,
    grouped,
    other_chord,
    other_key,
    unless,
)
from probes.common.shown import note_names
from probes.common.substitutes import of_list, of_pair, of_substitutes
from probes.ga.closures.substitutions import Substitutions
from probes.ga.services.grothendieck import NearbySets, VectorDelta
from probes.ga.skills.chord_substitution import ChordSubstitution
from probes.ga.tools.chord_substitution import CompareTool, SubstitutesTool
from probes.substitution.diatonic import ON_EVERY_DEGREE
from probes.substitution.lists import SkillList, ToolList
from probes.substitution.pairs import Pairs, ToolPairs
from probes.substitution.twins import Agreement, DocumentedSymbols
from probes.substitution.vectors import RADIUS, VECTOR_SOURCE, Delta, Nearby, delta_between
from reference.notes import SPELLINGS, Note
from reference.sets import from_id, l1_distance, neighbours, set_id

_SOURCE = "Open Music Theory, Substitutions and Tonicization"


def _type_of_first(question: str) -> str:
    return f"{parse_chord(question.split()[0]).suffix or 'major'} chords"


class SkillRemarks(Remarks):
    """The rest of the skill's reply

    The heading and the evidence name the chords that were asked about. A list is the same in the text and
    the evidence, within its stated radius, and its costs rise with the distance. Each sentence on two chords
    has the right interval, numeral and guide tones, and one distance throughout.
    """

    asks = ChordSubstitution
    source = _SOURCE
    featured = ("G7", "G7 Db7")
    groups = grouped((*SkillList.inputs, *Pairs.inputs), _type_of_first)

    def call_for(self, question: str) -> Adapter:
        _ = chord_pair(question) if " " in question else parse_chord(question)
        return ChordSubstitution.about(*question.split())

    def falsehoods(self, reply: ChordSubstitution, question: str) -> Iterable[Falsehood]:
        return of_substitutes(reply, list(map(parse_chord, question.split())))


class ToolListRemarks(Remarks):
    """The rest of the web API's list

    The source is the chord that was asked about. There are at most five chords, as the description says;
    those that are equally far have one cost and one distance, and both rise down the list.
    """

    asks = SubstitutesTool
    source = VECTOR_SOURCE
    inputs = ToolList.inputs
    seconds_per_case = 0.001
    call_for = as_parsed(parse_chord)

    def falsehoods(self, reply: SubstitutesTool, question: str) -> Iterable[Falsehood]:
        yield other_chord("source", reply.chord, question)
        yield unless(len(reply.ranked) <= 5, "length", len(reply.ranked))
        yield from of_list(parse_chord(question), reply.ranked)


class ComparisonRemarks(Remarks):
    """The rest of ga_chord_compare's reply

    It repeats the two chords, its distance is the one in its sentences, and those are held to the same rules
    as the skill's.
    """

    asks = CompareTool
    source = _SOURCE
    featured = ("G7 Db7",)
    groups = grouped(
        (
            *ToolPairs.inputs,
            *(case for case in Agreement.inputs if " " in case),
            *(f"{symbol} C" for symbol in DocumentedSymbols.inputs),
        ),
        _type_of_first,
    )

    def call_for(self, question: str) -> Adapter:
        chord_pair(question)
        return CompareTool(*question.split())

    def falsehoods(self, reply: CompareTool, question: str) -> Iterable[Falsehood]:
        first, second = chord_pair(question)
        yield other_chord("first chord", reply.first_chord, first)
        yield other_chord("second chord", reply.second_chord, second)
        yield from of_pair(reply.explanations, first, second, reply.distance)


class DiatonicRemarks(Remarks):
    """The rest of the MCP server's list

    The heading repeats the chord, and the key if one was given. Each substitute is a triad of the stated
    key, and each shared note is in both chords, at the stated interval above each root. All is by sound.
    Which notes an altered chord shares is judged with the ranking.
    """

    asks = Substitutions
    source = _SOURCE
    featured = ("G7 in C",)
    groups = grouped(
        (
            *on_roots(SPELLINGS, ("", "m", "7")),
            *on_roots(SPELLINGS, (f"{s} in C" for s in ("7", "9", "", "m7", "maj7"))),
        ),
        lambda question: f"chords on {question[0]}",
    ) | grouped(ON_EVERY_DEGREE, lambda question: f"chords of {two_parts(question)[1]}")

    def call_for(self, question: str) -> Adapter:
        symbol, _, key = question.partition(" in ")
        named = str(key_of(key)).split() if key else []
        return Substitutions(str(parse_chord(symbol)), *(named if " " in key else named[:1]))

    def falsehoods(self, reply: Substitutions, question: str) -> Iterable[Falsehood]:
        chord, triads = parse_chord(reply.arguments[0]), [triad.pcs for triad in key_of(reply.key).triads]
        yield from (other_chord("heading", named, chord) for named in reply.chords_named)
        if key := question.partition(" in ")[2]:
            yield other_key("key", reply.key, key)
        is_altered = any(tone.alteration and tone.number not in (3, 7) for tone in chord.quality.tones)
        for symbol, note, mine, theirs in reply.roles:
            other, pc = parse_chord(symbol), Note.parse(note).pc
            placed = (chord.root.pc + mine) % 12 == pc == (other.root.pc + theirs) % 12
            yield unless(other.pcs in triads, f"triad of {reply.key}", symbol)
            shared = pc in other.pcs and (is_altered or pc in chord.pcs)
            yield unless(placed and shared, f"shared with {symbol}", note)


def _nearby(question: str) -> Adapter:
    symbol, radius = two_parts(question, "within")
    if not -1 <= int(radius) <= 6:
        raise ValueError("expected a radius from -1 to 6")
    return NearbySets(sorted(parse_chord(symbol).pcs), int(radius))


def _first(fault: str, masks: Sequence[int]) -> list[str]:
    return [f"{fault}: {note_names(sorted(from_id(mask)))}" for mask in masks[:3]]


class NearbyRemarks(Remarks):
    """Every set that the service finds nearby

    The answer has each set of any size whose vector lies within the radius, once, and no other. Sets that
    are equally far cost the same, and the cost rises with the distance. The source itself costs nothing;
    other sets with its vector are judged above.
    """

    asks = NearbySets
    source = VECTOR_SOURCE
    inputs = (
        *(f"{symbol} within {RADIUS}" for symbol in (*Nearby.featured, *Nearby.inputs)),
        "C within 0",
        "C within 2",
        "C within -1",
    )
    call_for = of_input(_nearby)

    def falsehoods(self, reply: NearbySets, question: str) -> Iterable[Falsehood]:
        pcs, radius = reply.arguments
        distances = {mask: l1_distance(pcs, from_id(mask)) for mask, _ in reply.found}
        right = set(map(set_id, neighbours(pcs, radius))) if radius > 0 else set()
        yield from _first("lacks", sorted(right - distances.keys()))
        yield from _first("too far", [mask for mask, distance in distances.items() if distance > radius])
        own = [cost for mask, cost in reply.found if mask == set_id(pcs)]
        yield differs("cost of the source", min(own, default=0), 0)
        counts = Counter(mask for mask, _ in reply.found if mask != set_id(pcs))
        yield from _first("listed twice", [mask for mask, count in counts.items() if count > 1])
        steps = [(distances[mask], cost) for mask, cost in reply.found if mask != set_id(pcs)]
        for (near, low), (far, high) in pairwise(steps):
            yield unless(low == high if near == far else near < far and low < high, "costs", [low, high])


class NearbySource(MusicProbe):
    """The source among the sets nearby

    A set is at distance 0 from itself, so the answer has it once.
    """

    asks = NearbySets
    source = VECTOR_SOURCE
    inputs = ("C within 0", "C within 2", f"C7 within {RADIUS}")
    question = of_input(_nearby)
    twice = shown_as("nearby-lists-source-twice", 2)

    def actual(self, reply: NearbySets, case: str) -> Answer:
        return sum(mask == set_id(reply.arguments[0]) for mask, _ in reply.found)

    def expected(self, case: str) -> Answer:
        return int(_nearby(case).arguments[1] >= 0)

    def shown(self, case: str, answer: Answer) -> Answer:
        return ("not listed", "listed once", "listed twice")[answer]


class DeltaNorms(Remarks):
    """The norms of a difference

    Whatever the six numbers of a delta are, the L1 norm is the sum of their sizes and the L2 norm their
    Euclidean length, and the difference is zero only if they all are.
    """

    asks = VectorDelta
    source = 'Wikipedia, "Norm (mathematics)"'
    groups = grouped(Delta.inputs, _type_of_first)
    call_for = of_input(delta_between)

    def falsehoods(self, reply: VectorDelta, question: str) -> Iterable[Falsehood]:
        yield differs("L1", reply.distance, sum(map(abs, reply.delta)))
        yield differs("L2", round(reply.length, 4), round(math.hypot(*reply.delta), 4))
        yield differs("is zero", reply.is_zero, not any(reply.delta))
