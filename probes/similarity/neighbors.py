"""The neighbours that IcvNeighborsSkill lists, against all 4,096 sets."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Table, Verdict
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.vectors import COST_PER_STEP, vector_of
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.similarity.chords_read import TABLE
from probes.similarity.replies import braces, neighbor_rows
from reference.chords import Chord
from reference.notes import COMMON_ROOTS
from reference.sets import PcSet, forte_name, l1_distance, neighbours, parse_set, prime_form

_RADIUS = 2
_SHOWN = 8


@cache
def _near(case: str) -> tuple[PcSet, ...]:
    return neighbours(Chord.parse(case).pcs, _RADIUS)


def _answer(rows: Sequence[tuple[PcSet, str, int, float]]) -> Answer:
    """A distance and its cost are written once for all the rows that share them."""
    return {
        "sets": [braces(members) for members, *_ in rows],
        "vectors": [vector.replace(" ", "").strip("<>") for _, vector, *_ in rows],
        "L1, cost": list(dict.fromkeys(f"{steps} {cost:.2f}" for *_, steps, cost in rows)),
    }


def _true_answer(case: str, sets: Sequence[PcSet]) -> Answer:
    steps = [l1_distance(Chord.parse(case).pcs, members) for members in sets]
    pairs = zip(sets, steps, strict=True)
    return _answer([(members, vector_of(members), step, step * COST_PER_STEP) for members, step in pairs])


class Neighbors(MusicProbe):
    """The neighbours that the skill lists

    The skill lists eight of the sets at distance 1 or 2, or all if there are fewer, the nearest first. Each
    row must be such a set, with its own vector and distance, and GA's cost of 0.6 a step. Among sets at one
    distance any choice is right.
    """

    target = "IcvNeighborsSkill.ExecuteAsync"
    source = 'Wikipedia, "Interval vector"'
    featured = ("C", "F#m", "Cmaj7", "Cdim7")
    seconds_per_case = 0.12

    def cases(self) -> Iterable[str]:
        yield from (f"C{suffix}" for suffix in TABLE)
        yield from ("Db7", "Dm7", "Ebmaj7", "Em", "Fsus4", "G9", "Ab6", "Adim", "Bbaug", "Bm7b5")

    def more_cases(self) -> Iterable[str]:
        # Gb, since the skill does not read F# without a suffix.
        roots = [str(root).replace("F#", "Gb") for root in COMMON_ROOTS]
        return (f"{root}{suffix}" for root in roots for suffix in TABLE)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "IcvNeighborsSkill", f"show the neighbors of {case}")

    def read(self, reply: SkillReply, case: str) -> Answer:
        return DECLINED if refused(reply) else _answer(neighbor_rows(reply["text"]))

    def claims(self, case: str) -> bool:
        return case == str(chord := Chord.parse(case)) and chord.suffix in TABLE

    def expected(self, case: str) -> Answer:
        return {"sets": len(_near(case)), "classes": len(set(map(prime_form, _near(case))))}

    def right_answer(self, case: str) -> Answer:
        return _true_answer(case, _near(case)[:_SHOWN])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, sets = Chord.parse(case).pcs, [parse_set(text) for text in actual["sets"]]
        steps, least = ([l1_distance(chord, one) for one in some] for some in (sets, _near(case)[:_SHOWN]))
        return ok_if(steps == least and len(set(sets)) == len(sets) and actual == _true_answer(case, sets))

    def summary(self, rows: Sequence[Row]) -> Iterable[str | Table]:
        answered = {row.input: row for row in rows if row.actual != DECLINED}
        columns = [
            "chord",
            "vector",
            "sets 1-2 off",
            "classes",
            "of notes",
            "rows",
            "classes shown",
            "with a C",
        ]
        on_c = [answered[symbol] for suffix in TABLE if (symbol := f"C{suffix}") in answered]
        yield Table([*columns, "the first by id"], [_census(row) for row in on_c], "Each quality on C:")
        if "C" in answered:
            sets = map(parse_set, answered["C"].actual["sets"])
            lines = [[braces(members), forte_name(members), vector_of(members)] for members in sets]
            yield Table(["set", "class", "vector"], lines, "The rows for C:")
        lists = {tuple(row.actual["sets"]) for row in answered.values()}
        vectors = {vector_of(Chord.parse(symbol).pcs) for symbol in answered}
        yield f"{len(answered)} chords with {len(vectors)} vectors get {len(lists)} different answers."


def _census(row: Row) -> list[Answer]:
    near, sets = _near(row.input), tuple(map(parse_set, row.actual["sets"]))
    return [
        *(row.input, vector_of(Chord.parse(row.input).pcs), row.expected["sets"], row.expected["classes"]),
        *(sorted(set(map(len, near))), len(sets), len(set(map(prime_form, sets)))),
        *(sum(0 in members for members in sets), sets == near[: len(sets)] if sets else None),
    ]
