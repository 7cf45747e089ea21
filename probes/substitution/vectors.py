"""GrothendieckService, whose distances rank the skill's substitutes."""

from functools import cache
from itertools import product

from harness import Answer, Row, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import fact, facts, of_input, shown_by_mistakes
from probes.common.inputs import chord_pair, on_roots
from probes.common.parsing import parse_chord
from probes.ga.services.grothendieck import NearbySets, VectorDelta
from probes.ga.skills.chord_substitution import LIST_QUESTION, SUFFIXES, ChordSubstitution
from reference.chords import Chord
from reference.sets import l1_distance, neighbours, set_id, vector_delta
from reference.substitution import textbook_substitutes

VECTOR_SOURCE = "Forte, The Structure of Atonal Music, for the interval-class vector"
RADIUS = 3


@cache
def _distances(chord: Chord) -> list[int]:
    """To each other set of the chord's size within the radius."""
    near = {frozenset(pcs) for pcs in neighbours(chord.pcs, RADIUS, min_distance=0)} - {chord.pcs}
    return [l1_distance(chord.pcs, pcs) for pcs in near if len(pcs) == len(chord.pcs)]


class Nearby(MusicProbe):
    """The candidates behind the list

    The skill chooses among the other sets of the chord's size whose vector is at most 3 away. The number of
    those, and the number that tie at the lowest cost, are judged. The place of each textbook substitute
    among them is recorded but not judged, since a tie has no right order.
    """

    asks = NearbySets
    source = VECTOR_SOURCE
    featured = ("G7", "Am", "C", "Cmaj7", "Dm7")
    inputs = on_roots("C", SUFFIXES)
    # A missing place is not judged.
    tolerates = ("other",)
    judge = faultless

    def question(self, case: str) -> NearbySets:
        return NearbySets(sorted(parse_chord(case).pcs), RADIUS)

    def actual(self, reply: NearbySets, case: str) -> Answer:
        chord = parse_chord(case)
        size, own = len(chord.pcs), set_id(chord.pcs)
        others = [(mask, cost) for mask, cost in reply.found if mask != own and mask.bit_count() == size]
        costs = [cost for _, cost in others]
        places = {mask: place for place, (mask, _) in enumerate(others, 1)}
        textbook = {f"place of {c}": places.get(set_id(c.pcs)) for c in textbook_substitutes(chord)}
        return {"sets": len(others), "tied": costs.count(min(costs, default=0)), **textbook}

    def expected(self, case: str) -> Answer:
        distances = _distances(parse_chord(case))
        return {"sets": len(distances), "tied": distances.count(min(distances, default=0))}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [name for name, count in self.expected(case).items() if actual[name] != count]

    def shown(self, case: str, answer: Answer) -> Answer:
        places = ((name.split()[-1], n) for name, n in answer.items() if name.startswith("place"))
        found = (f"; {chord} is number {n}" if n else f"; {chord} is not among them" for chord, n in places)
        return f"{answer['sets']} candidates, {answer['tied']} tied for first{''.join(found)}"


def delta_between(case: str) -> VectorDelta:
    return VectorDelta(*(sorted(chord.pcs) for chord in chord_pair(case)))


class Delta(MusicProbe):
    """The difference between two vectors

    The delta is the second chord's interval-class vector minus the first's, count by count from semitones to
    tritones. It is zero for a chord and itself, its transpositions and its inversions.
    """

    asks = VectorDelta
    source = VECTOR_SOURCE
    featured = ("C C", "C Am", "G7 Db7", "G7 C", "Cmaj7 Em7")
    inputs = tuple(f"C{first} E{second}" for first, second in product(SUFFIXES, repeat=2))
    actual = facts("delta", "distance")
    question = of_input(delta_between)

    def expected(self, case: str) -> Answer:
        first, second = (chord.pcs for chord in chord_pair(case))
        return {"delta": vector_delta(first, second), "distance": l1_distance(first, second)}

    @explains("zero-delta-becomes-one")
    def one_semitone_for_zero(self, row: Row) -> bool:
        return bool(
            row.expected["distance"] == 0 and row.actual == {"delta": [1, 0, 0, 0, 0, 0], "distance": 1}
        )


class ListedDistances(MusicProbe):
    """The distances in the skill's list

    The skill prints a distance beside each substitute. It must be the distance between the two vectors,
    whichever chords are listed. The cost is GA's own scale and is not judged. The rest of the reply is
    judged below.
    """

    asks = ChordSubstitution
    wording = LIST_QUESTION
    source = VECTOR_SOURCE
    featured = ("G7", "Am")
    inputs = Nearby.inputs
    actual = fact("distances")
    judge = faultless
    one_for_zero = shown_by_mistakes("zero-delta-becomes-one", "1 for 0")

    def expected(self, case: str) -> Answer:
        return f"0 for every transposition or inversion of {parse_chord(case)}"

    def shown(self, case: str, answer: Answer) -> Answer:
        return answer if isinstance(answer, str) else [f"{name} at {far}" for name, far in answer.items()]

    def right_answer(self, case: str) -> Answer:
        return {case: 0}

    def mistakes(self, case: str, actual: Answer) -> set[str]:
        true = {name: l1_distance(parse_chord(case).pcs, parse_chord(name).pcs) for name in actual}
        return {f"{stated} for {true[name]}" for name, stated in actual.items() if stated != true[name]}
