"""The difference between two chords' interval-class vectors."""

import math
import re
from collections.abc import Iterable, Sequence

from harness import DECLINED, Adapter, Answer, Probe, Row, Verdict, explains
from harness.model.adapter import first_names
from probes.common.base import MusicProbe
from probes.common.hooks import fact
from probes.common.judges import graded
from probes.common.prompt_chords import named_chords
from probes.common.vectors import COST_PER_STEP, vector_of
from probes.ga.library.grothendieck import DeltaExplanation
from probes.ga.services.grothendieck import VectorDelta
from probes.ga.skills.grothendieck_delta import GrothendieckDelta
from probes.ga.skills.vector_chords import QUALITIES
from probes.sets.inputs import FORTE_SOURCE, UNLISTED
from reference.notes import spell
from reference.sets import vector_delta

_QUESTION = "distance from {} to {}"
_TRIAD = vector_of({0, 4, 7})


def _measures(delta: Sequence[int]) -> Answer:
    l1 = sum(map(abs, delta))
    return {
        "delta": spell(delta),
        "L1": l1,
        "L2": round(math.hypot(*delta), 3),
        "cost": round(l1 * COST_PER_STEP, 2),
    }


def _wordings() -> Iterable[str]:
    for suffix in (*QUALITIES, *UNLISTED, "M7", "min7", "°", "+"):
        yield from (_QUESTION.format(f"E{suffix}", "Dm7"), _QUESTION.format("Dm7", f"A♭{suffix}"))
    for first, second in (("D7", "Gmaj7"), ("Bdim", "Am7"), ("Eb9", "Abm6")):
        yield from (f"gap between {first} and {second}", f"how far is {first} from {second}?")
        yield _QUESTION.format(first, f"a {second}")
    yield from ("gap between D major and B minor", _QUESTION.format("E minor", "A7"))


class Delta(MusicProbe):
    """The distance between two chords

    The second vector minus the first, the sum of its absolute values (L1), its length (L2), and the cost,
    which the skill defines as 0.6 times L1. Chords with one vector are at distance 0.
    """

    asks = GrothendieckDelta
    covers = (first_names(VectorDelta.target),)
    source = f"{FORTE_SOURCE}, for the vectors"
    featured = (_QUESTION.format("Am", "Em"), _QUESTION.format("C", "C"), _QUESTION.format("Fmaj7", "G7"))
    inputs = tuple(_QUESTION.format(f"F#{a}", f"Bb{b}") for a in QUALITIES for b in QUALITIES)

    def axes(self, case: str) -> tuple[str, str] | None:
        first, second = named_chords(case, 2)
        return str(first), str(second)

    def actual(self, reply: GrothendieckDelta, case: str) -> Answer:
        return {"delta": spell(reply.delta), "L1": reply.l1, "L2": reply.l2, "cost": reply.cost}

    def expected(self, case: str) -> Answer:
        return _measures(vector_delta(*(chord.pcs for chord in named_chords(case, 2))))

    @explains("zero-delta-becomes-one")
    def one_for_zero(self, row: Row) -> bool:
        return bool(row.expected["L1"] == 0 and row.actual == _measures((1, 0, 0, 0, 0, 0)))


class DeltaChords(MusicProbe):
    """The chords that a distance is measured between

    The two vectors in the reply are those of the chords asked about. The skill may decline a chord, but not
    the kinds of wording that its own examples use.
    """

    asks = GrothendieckDelta
    source = Delta.source
    featured = (_QUESTION.format("Dm7", "G13"), "how far is Em from B7?")
    inputs = tuple(_wordings())
    actual = fact("vectors")

    def expected(self, case: str) -> Answer:
        return [vector_of(chord.pcs) for chord in named_chords(case, 2)]

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [
            f"chord {n + 1}" for n, right in enumerate(self.expected(case)) if actual[n : n + 1] != [right]
        ]

    @explains("delta-skill-guesses-quality")
    def triad_for_an_unlisted_chord(self, row: Row) -> bool:
        chords = named_chords(row.input, 2)
        return bool(row.actual == [vector_of(c.pcs) if c.suffix in QUALITIES else _TRIAD for c in chords])

    @explains("delta-skill-misreads-second-chord", over="delta-skill-guesses-quality")
    def second_is_a_triad(self, row: Row) -> bool:
        return bool(re.search(r" to a |[°+]$", row.input) and row.actual == [row.expected[0], _TRIAD])

    @explains("delta-skill-declines-own-wording")
    def unknown_wording(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search(r"far is| m(aj|in)or (to|and)", row.input))


class DeltaInWords(Probe):
    """A delta in words

    The explanation lists each change with its sign and interval class, in legible characters. The mood that
    it reads into the changes is not judged.
    """

    asks = DeltaExplanation
    source = FORTE_SOURCE
    featured = ("-1 1 1 -1 -1 1", "0 0 0 0 0 0")
    inputs = tuple(spell(n * (i == place) for i in range(6)) for place in range(6) for n in (2, -1))

    def question(self, case: str) -> Adapter:
        return DeltaExplanation(*map(int, case.split()))

    def actual(self, reply: DeltaExplanation, case: str) -> Answer:
        return {"delta": spell(reply.delta), "garbled": reply.garbled}

    def expected(self, case: str) -> Answer:
        if len(case.split()) != 6:
            raise ValueError("a delta is six whole numbers")
        return {"delta": spell(map(int, case.split())), "garbled": False}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return graded(same_sound=actual["delta"] == expected["delta"], same_name=not actual["garbled"])

    @explains("delta-arrow-garbled")
    def arrow(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING
