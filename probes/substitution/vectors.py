"""GrothendieckService, whose distances rank the skill's substitutes."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord
from probes.ga.skills.base import refused
from probes.substitution import skill
from reference.chords import Chord
from reference.sets import l1_distance, neighbours, set_id, vector_delta
from reference.substitution import textbook_substitutes

_SOURCE = "Forte, The Structure of Atonal Music, for the interval-class vector"
_RADIUS = 3
_ON_C = tuple(f"C{suffix}" for suffix in skill.SUFFIXES)


def _as_set(ga: Ga, chord: Chord) -> Any:
    return ga.new("PitchClassSet", [ga.invoke("PitchClass.FromValue", pc) for pc in sorted(chord.pcs)])


@cache
def _distances(chord: Chord) -> list[int]:
    """To each other set of the chord's size within the radius."""
    near = {frozenset(pcs) for pcs in neighbours(chord.pcs, _RADIUS, min_distance=0)} - {chord.pcs}
    return [l1_distance(chord.pcs, pcs) for pcs in near if len(pcs) == len(chord.pcs)]


class Nearby(MusicProbe):
    """The candidates behind the list

    The skill chooses among the other sets of the chord's size whose vector is at most 3 away. The number of
    those, and the number that tie at the lowest cost, are judged. The place of each textbook substitute
    among them is recorded but not judged, since a tie has no right order.
    """

    target = "GrothendieckService.FindNearby"
    source = _SOURCE
    featured = ("G7", "Am", "C", "Cmaj7", "Dm7")
    seconds_per_case = skill.LIST_SECONDS
    # A missing place is not judged.
    tolerates = ("other",)

    def cases(self) -> Iterable[str]:
        return _ON_C

    def ask(self, ga: Ga, case: str) -> Any:
        found = ga.items(ga.invoke(self.target, _as_set(ga, parse_chord(case)), _RADIUS))
        return {"found": [[ga.on(item, "Item1.PitchClassMask"), ga.on(item, "Item3")] for item in found]}

    def read(self, reply: Any, case: str) -> Answer:
        chord = parse_chord(case)
        size, own = len(chord.pcs), set_id(chord.pcs)
        others = [(mask, cost) for mask, cost in reply["found"] if mask != own and mask.bit_count() == size]
        costs = [cost for _, cost in others]
        places = {mask: place for place, (mask, _) in enumerate(others, 1)}
        textbook = {f"place of {c}": places.get(set_id(c.pcs)) for c in textbook_substitutes(chord)}
        return {"sets": len(others), "tied": costs.count(min(costs, default=0)), **textbook}

    def expected(self, case: str) -> Answer:
        distances = _distances(parse_chord(case))
        return {"sets": len(distances), "tied": distances.count(min(distances, default=0))}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(all(actual[name] == count for name, count in expected.items()))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        for row in sorted((r for r in rows if r.input in self.featured), key=lambda r: r.input != "G7"):
            chords = textbook_substitutes(parse_chord(row.input))
            places = [(chord, row.actual[f"place of {chord}"]) for chord in chords]
            parts = (f"{chord} is number {n}" if n else f"{chord} is missing" for chord, n in places)
            yield f"Among the {row.actual['sets']} candidates for {row.input}, {' and '.join(parts)}."


class Delta(MusicProbe):
    """The difference between two vectors

    The delta is the second chord's interval-class vector minus the first's. It is zero for a chord and
    itself, its transpositions and its inversions.
    """

    target = "GrothendieckService.ComputeDelta"
    covers = ("GrothendieckDelta.FromIcVs",)
    source = _SOURCE
    featured = ("C C", "C Am", "G7 Db7", "G7 C", "Cmaj7 Em7")

    def cases(self) -> Iterable[str]:
        return (f"C{first} E{second}" for first, second in product(skill.SUFFIXES, repeat=2))

    def ask(self, ga: Ga, case: str) -> Any:
        vectors = [ga.on(_as_set(ga, chord), "IntervalClassVector") for chord in skill.pair_of(case)]
        return ga.call(self.target, *vectors)

    def read(self, reply: Any, case: str) -> Answer:
        return {"delta": [reply[f"Ic{number}"] for number in range(1, 7)], "distance": reply["L1Norm"]}

    def expected(self, case: str) -> Answer:
        first, second = (chord.pcs for chord in skill.pair_of(case))
        return {"delta": vector_delta(first, second), "distance": l1_distance(first, second)}

    @explains("zero-delta-becomes-one")
    def one_semitone_for_zero(self, row: Row) -> bool:
        one_semitone = {"delta": [1, 0, 0, 0, 0, 0], "distance": 1}
        return bool(row.expected["distance"] == 0 and row.actual == one_semitone)


def _stated_and_true(case: str, distances: dict[str, int]) -> set[tuple[int, int]]:
    pcs = parse_chord(case).pcs
    return {(stated, l1_distance(pcs, parse_chord(name).pcs)) for name, stated in distances.items()}


class ListedDistances(MusicProbe):
    """The distances in the skill's list

    The skill prints a distance beside each substitute. It must be the distance between the two vectors,
    whichever chords are listed. The cost is GA's own scale and is not judged.
    """

    target = skill.EXECUTE
    source = _SOURCE
    featured = ("G7", "Am")
    seconds_per_case = skill.LIST_SECONDS

    def cases(self) -> Iterable[str]:
        return _ON_C

    def ask(self, ga: Ga, case: str) -> Any:
        return skill.ask_for_list(ga, case)

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if refused(reply) else dict(skill.listed(reply["text"]))

    def expected(self, case: str) -> Answer:
        return f"0 for every transposition or inversion of {parse_chord(case)}"

    def right_answer(self, case: str) -> Answer:
        return {case: 0}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(all(stated == true for stated, true in _stated_and_true(case, actual)))

    @explains("zero-delta-becomes-one")
    def one_for_zero(self, row: Row) -> bool:
        return all(stated == max(true, 1) for stated, true in _stated_and_true(row.input, row.actual))
