"""The neighbours that IcvNeighborsSkill lists, against all 4,096 sets."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from harness import Answer, Row, Table
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import fact, of_input
from probes.common.inputs import on_roots
from probes.common.parsing import parse_chord
from probes.common.shown import note_names
from probes.common.vectors import COST_PER_STEP, vector_of
from probes.ga.skills.icv_neighbors import RADIUS, SHOWN, IcvNeighbors, Neighbor
from probes.ga.skills.vector_chords import QUALITIES
from probes.similarity.chords_read import NEIGHBORS_OF
from reference.notes import COMMON_ROOTS
from reference.sets import PcSet, forte_name, l1_distance, neighbours, parse_set, prime_form

_OTHER_ROOTS = ("Db7", "Dm7", "Ebmaj7", "Em", "Fsus4", "G9", "Ab6", "Adim", "Bbaug", "Bm7b5")
_CENSUS = ("chord", "vector", "sets at distance 1 or 2", "their classes", "notes in such a set")
_LISTED = ("sets that GA lists", "classes listed", "those that hold a C", "just the first in order")
_CENSUS_CAPTION = (
    "Each quality on C. GA goes through the sets in a fixed order, those on the lowest notes from C first."
    " The last column tells if its list is just the start of that order:"
)


def braces(pcs: Iterable[int]) -> str:
    return "{" + ",".join(map(str, sorted(pcs))) + "}"


@cache
def _near(case: str) -> tuple[PcSet, ...]:
    return neighbours(parse_chord(case).pcs, RADIUS)


def _answer(rows: Sequence[Neighbor]) -> Answer:
    """A distance and its cost are written once for all the rows that share them."""
    return {
        "sets": [braces(row.pcs) for row in rows],
        "vectors": [row.vector.replace(" ", "").strip("<>") for row in rows],
        "L1, cost": list(dict.fromkeys(f"{row.distance} {row.cost:.2f}" for row in rows)),
    }


def _distances(case: str, sets: Iterable[PcSet]) -> list[int]:
    return [l1_distance(parse_chord(case).pcs, pcs) for pcs in sets]


def _true_answer(case: str, sets: Sequence[PcSet]) -> Answer:
    pairs = zip(sets, _distances(case, sets), strict=True)
    return _answer([Neighbor(pcs, vector_of(pcs), step, step * COST_PER_STEP) for pcs, step in pairs])


def _are_nearest(case: str, sets: Sequence[PcSet]) -> bool:
    choices = [_near(case)]
    if len(set(map(prime_form, sets))) == len(sets):
        choices.append(tuple({prime_form(pcs): pcs for pcs in _near(case)}.values()))
    return any(_distances(case, sets) == _distances(case, choice[:SHOWN]) for choice in choices)


def _census(rows: Sequence[Row]) -> Iterator[str | Table]:
    answered = {row.input: row for row in rows if row.answered}
    on_c = [_census_line(answered[symbol]) for symbol in on_roots("C", QUALITIES) if symbol in answered]
    yield Table([*_CENSUS, *_LISTED], on_c, _CENSUS_CAPTION)
    if "C" in answered:
        sets = map(parse_set, answered["C"].actual["sets"])
        lines = [[note_names(sorted(members)), forte_name(members), vector_of(members)] for members in sets]
        yield Table(["notes", "class", "vector"], lines, "The rows for C:")
    lists = {tuple(row.actual["sets"]) for row in answered.values()}
    vectors = {vector_of(parse_chord(symbol).pcs) for symbol in answered}
    yield f"{len(answered)} chords with {len(vectors)} vectors get {len(lists)} different answers."


def _census_line(row: Row) -> list[Answer]:
    near, sets = _near(row.input), tuple(map(parse_set, row.actual["sets"]))
    return [
        *(row.input, vector_of(parse_chord(row.input).pcs), row.expected["sets"], row.expected["classes"]),
        *(
            " or ".join(map(str, sorted(set(map(len, near))))) or None,
            len(sets),
            len(set(map(prime_form, sets))),
        ),
        *(sum(0 in members for members in sets), sets == near[: len(sets)] if sets else None),
    ]


class Neighbors(MusicProbe):
    """The neighbours that the skill lists

    The skill lists eight of the sets at distance 1 or 2, or all if there are fewer, the nearest first. Each
    row must be such a set, with its own vector and distance, and GA's cost of 0.6 a step. Among sets at one
    distance any choice is right, and so is one set for each class.
    """

    asks = IcvNeighbors
    source = 'Wikipedia, "Interval vector"'
    wording = NEIGHBORS_OF
    featured = ("C", "F#m", "Cmaj7", "Cdim7")
    inputs = on_roots("C", QUALITIES) + _OTHER_ROOTS
    # Gb, since the skill does not read F# without a suffix.
    more_inputs = on_roots((str(root).replace("F#", "Gb") for root in COMMON_ROOTS), QUALITIES)
    seconds_per_case = 0.12
    actual = fact("neighbors", _answer)
    judge = faultless
    summary = of_input(_census)

    def claims(self, case: str) -> bool:
        return case == str(chord := parse_chord(case)) and chord.suffix in QUALITIES

    def expected(self, case: str) -> Answer:
        return {"sets": len(_near(case)), "classes": len(set(map(prime_form, _near(case))))}

    def shown(self, case: str, answer: Answer) -> Answer:
        if "classes" in answer:
            return (
                f"the nearest of {answer['sets']} sets in {answer['classes']} classes"
                if answer["sets"]
                else "no set"
            )
        sets = " ".join(f"{{{note_names(sorted(parse_set(text)))}}}" for text in answer["sets"])
        steps = ("distance {}, cost {}".format(*step.split()) for step in answer["L1, cost"])
        untrue = ", with untrue vectors" if "vectors" in self.mistakes(case, answer) else ""
        return f"{sets} ({'; '.join(steps)}){untrue}" if sets else "no set"

    def right_answer(self, case: str) -> Answer:
        return _true_answer(case, _near(case)[:SHOWN])

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        sets = [parse_set(text) for text in actual["sets"]]
        true = {part: actual[part] == right for part, right in _true_answer(case, sets).items()}
        nearest = _are_nearest(case, sets)
        return unmet(true | {"the nearest": nearest, "each set once": len(set(sets)) == len(sets)})
