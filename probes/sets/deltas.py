"""The difference between two chords' interval-class vectors."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import ClassVar

from harness import DECLINED, Answer, Probe, Row, Verdict, explains
from harness.model.adapter import first_names
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import fact, facts, with_arguments
from probes.common.judges import graded
from probes.common.own_statements import OwnStatements, first_stated
from probes.common.prompt_chords import named_chords
from probes.common.set_classes import FORTE_SOURCE
from probes.common.shown import fields
from probes.common.vectors import COST_PER_STEP, misnamed, vector_of
from probes.ga.glosses import glosses
from probes.ga.library.grothendieck import DeltaExplanation
from probes.ga.services.grothendieck import VectorDelta
from probes.ga.set_notation import counts
from probes.ga.skills.grothendieck_delta import GrothendieckDelta
from probes.ga.skills.vector_chords import QUALITIES
from probes.sets.inputs import UNLISTED, chords_echoed
from reference.notes import spell
from reference.sets import vector_delta

_QUESTION = "distance from {} to {}"
_TRIAD = vector_of({0, 4, 7})
_ONE_CHANGE = tuple(spell(n * (i == place) for i in range(6)) for place in range(6) for n in (2, 1, -1))
_INTERVALS = ("m2", "M2", "m3", "M3", "P4", "tritone")
_COLOURS = {"chromatic": (1, 2), "consonant": (3, 4, 5), "tension": (6,)}


def _numbers(delta: str) -> list[int]:
    return list(map(int, delta.split()))


def _as_changes(probe: Probe, case: str, delta: Answer) -> Answer:
    """`1 0 0 0 0 -1` is a minor second more and a tritone fewer."""
    changes = zip(_numbers(delta), _INTERVALS, strict=True)
    return ", ".join(f"{count:+} {name}" for count, name in changes if count) or "no change"


def _measures(delta: Sequence[int]) -> Answer:
    l1 = sum(map(abs, delta))
    return {
        "delta": spell(delta),
        "L1": l1,
        "L2": round(math.hypot(*delta), 3),
        "cost": round(l1 * COST_PER_STEP, 2),
    }


def _wordings() -> Iterable[str]:
    for suffix in (*QUALITIES, *UNLISTED, "M7", "min7", "dom7", "°", "+"):
        yield from (_QUESTION.format(f"E{suffix}", "Dm7"), _QUESTION.format("Dm7", f"A♭{suffix}"))
    for first, second in (("D7", "Gmaj7"), ("Bdim", "Am7"), ("Eb9", "Abm6")):
        yield from (f"gap between {first} and {second}", f"how far is {first} from {second}?")
        yield _QUESTION.format(first, f"a {second}")
    yield from (f"delta Bdim {sign} E7" for sign in ("→", "->", ">"))
    for symbol in ("Emaj", "Emin", "Esus", "Emin7b5", "E♭m7♭5", "F♯7", "C#m", "D#dim", "Gb7", "G#m7", "A#m"):
        yield from (_QUESTION.format(symbol, "Caug"), _QUESTION.format("Caug", symbol))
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
    shown = fields(delta=_as_changes)
    actual = facts(delta=fact("delta", spell), L1="l1", L2="l2", cost="cost")

    def axes(self, case: str) -> tuple[str, str] | None:
        first, second = named_chords(case, 2)
        return str(first), str(second)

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


class DeltaRemarks(OwnStatements):
    """All that is said of a distance

    Whichever chords the skill has read, the delta, its norms and its cost follow from the two vectors that
    it prints, also in the interpretation and the evidence. The chords keep their names and their order, and
    each interval class is explained by its own intervals. The delta between equal vectors is judged above.
    """

    asks = GrothendieckDelta
    inputs = (*Delta.featured, *Delta.inputs, *DeltaChords.featured, *DeltaChords.inputs)
    example: ClassVar = {"vectors": f"{_TRIAD} to <0 0 0 3 0 0>", "delta": "0 0 -1 2 -1 0", "L1": "4"}
    shown = fields(delta=_as_changes)

    def actual(self, reply: GrothendieckDelta, case: str) -> Answer:
        return super().actual(reply, case) | misnamed(glosses(reply.text))

    def follows(self, case: str, actual: Answer) -> Answer:
        first, second = map(counts, actual["vectors"].split(" to "))
        delta = [b - a for a, b in zip(first, second, strict=True)]
        measures = _measures(delta if any(delta) else counts(first_stated(actual, "delta")))
        return (
            measures | chords_echoed(case, actual) | {"vectors": actual["vectors"], "weight": COST_PER_STEP}
        )


class DeltaDirection(Probe):
    """The direction that is read into a delta

    More chromatic needs a gain in seconds, more tension one in tritones, and more consonant one in thirds
    or fourths; less needs a loss. Each interval class is explained by its own intervals. An input
    is the change in the number of minor seconds, major seconds, minor thirds, major thirds, fourths and
    tritones.
    """

    asks = DeltaExplanation
    source = FORTE_SOURCE
    featured = ("1 0 0 0 0 -1", "0 0 -1 1 0 0", "-1 0 0 0 0 -1")
    inputs = _ONE_CHANGE
    tolerates = ("dropped",)
    question = with_arguments(_numbers)
    judge = faultless

    def actual(self, reply: DeltaExplanation, case: str) -> Answer:
        return [*reply.moods, *misnamed(glosses(reply.text)).values()] if any(reply.delta) else []

    def expected(self, case: str) -> Answer:
        changes = dict(zip(range(1, 7), _numbers(case), strict=True))
        signs = ((kind, changes[number]) for kind, numbers in _COLOURS.items() for number in numbers)
        return list(dict.fromkeys(f"{'more' if n > 0 else 'less'} {kind}" for kind, n in signs if n))

    def mistakes(self, case: str, actual: Answer) -> set[str]:
        return set(actual) - set(self.expected(case))


class DeltaInWords(Probe):
    """A delta in words

    The explanation lists each change with its sign and interval class, in legible characters. Inputs are
    written as above.
    """

    asks = DeltaExplanation
    source = FORTE_SOURCE
    featured = ("-1 1 1 -1 -1 1", "0 0 0 0 0 0")
    shown = fields(delta=_as_changes)
    inputs = _ONE_CHANGE
    question = with_arguments(_numbers)
    actual = facts(delta=fact("delta", spell), garbled="garbled")

    def expected(self, case: str) -> Answer:
        if len(case.split()) != 6:
            raise ValueError("a delta is six whole numbers")
        return {"delta": spell(_numbers(case)), "garbled": False}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return graded(same_sound=actual["delta"] == expected["delta"], same_name=not actual["garbled"])

    @explains("delta-arrow-garbled")
    def arrow(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING
