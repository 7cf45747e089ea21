"""The difference between two chords' interval-class vectors."""

import math
import re
from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import graded
from probes.common.prompt_chords import named_chords
from probes.common.reading import find_all
from probes.common.vectors import COST_PER_STEP, VECTOR, vector_of
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.sets.notation import field
from probes.sets.skill_chords import LISTED, UNLISTED, misread
from reference.chords import Chord
from reference.notes import spell
from reference.sets import vector_delta

_QUESTION = "distance from {} to {}"


def _measures(delta: tuple[int, ...]) -> dict[str, Any]:
    l1 = sum(map(abs, delta))
    return {
        "delta": spell(delta),
        "L1": l1,
        "L2": round(math.hypot(*delta), 3),
        "cost": round(l1 * COST_PER_STEP, 2),
    }


class _Delta(MusicProbe):
    source = "Allen Forte, The Structure of Atonal Music, for the vectors"

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "GrothendieckDeltaSkill", case)


class Delta(_Delta):
    """The distance between two chords

    The second vector minus the first, the sum of its absolute values (L1), its length (L2), and the cost,
    which the skill defines as 0.6 times L1. Chords with one vector are at distance 0.
    """

    target = "GrothendieckDeltaSkill.ExecuteAsync"
    covers = ("GrothendieckService.ComputeDelta",)
    featured = (_QUESTION.format("Am", "Em"), _QUESTION.format("C", "C"), _QUESTION.format("Fmaj7", "G7"))

    def cases(self) -> Iterable[str]:
        return (_QUESTION.format(f"F#{first}", f"Bb{second}") for first in LISTED for second in LISTED)

    def axes(self, case: str) -> tuple[str, str] | None:
        first, second = named_chords(case, 2)
        return str(first), str(second)

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        text = reply["text"]
        return {
            "delta": spell(map(int, field(r"\(signed\)", r"\[.*\]", text)[1:-1].split(","))),
            "L1": int(field(r"\(Manhattan\)", r"\d+", text)),
            "L2": float(field(r"\(Euclidean\)", r"[\d.]+", text)),
            "cost": float(field("Harmonic cost", r"[\d.]+", text)),
        }

    def expected(self, case: str) -> Answer:
        first, second = named_chords(case, 2)
        return _measures(vector_delta(first.pcs, second.pcs))

    @explains("zero-delta-becomes-one")
    def one_for_zero(self, row: Row) -> bool:
        return bool(row.expected["L1"] == 0 and row.actual == _measures((1, 0, 0, 0, 0, 0)))


class DeltaChords(_Delta):
    """The chords that a distance is measured between

    The two vectors in the reply are those of the chords asked about. The skill may decline a chord, but not
    the kinds of wording that its own examples use.
    """

    target = "GrothendieckDeltaSkill.ExecuteAsync"
    featured = (_QUESTION.format("Dm7", "G13"), "how far is Em from B7?")

    def cases(self) -> Iterable[str]:
        for suffix in (*LISTED, *UNLISTED, "M7", "min7", "°", "+"):
            yield from (_QUESTION.format(f"E{suffix}", "Dm7"), _QUESTION.format("Dm7", f"A♭{suffix}"))
        for first, second in (("D7", "Gmaj7"), ("Bdim", "Am7"), ("Eb9", "Abm6")):
            yield from (f"gap between {first} and {second}", f"how far is {first} from {second}?")
            yield _QUESTION.format(first, f"a {second}")
        yield from ("gap between D major and B minor", _QUESTION.format("E minor", "A7"))

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        return [found[1] for found in find_all(rf"\*\*ICV \S+: `({VECTOR})`", reply["text"])]

    def expected(self, case: str) -> Answer:
        return [vector_of(chord.pcs) for chord in named_chords(case, 2)]

    def claims(self, case: str) -> bool:
        return all(chord.suffix in LISTED for chord in named_chords(case, 2)) and "+" not in case

    @explains("delta-skill-guesses-quality")
    def another_quality(self, row: Row) -> bool:
        return bool(row.actual == [vector_of(misread(c, row.input).pcs) for c in named_chords(row.input, 2)])

    @explains("delta-skill-misreads-second-chord")
    def second_is_a_major_triad(self, row: Row) -> bool:
        cut = re.search(r" to a |[°+]$", row.input)
        return bool(cut and row.actual == [row.expected[0], vector_of(Chord.parse("A").pcs)])

    @explains("delta-skill-declines-own-wording")
    def unknown_wording(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search(r"far is| m(aj|in)or (to|and)", row.input))


class DeltaInWords(Probe):
    """A delta in words

    The explanation lists each change with its sign and interval class, in legible characters. The mood that
    it reads into the changes is not judged.
    """

    target = "GrothendieckDelta.Explain"
    source = "Allen Forte, The Structure of Atonal Music"
    featured = ("-1 1 1 -1 -1 1", "0 0 0 0 0 0")

    def cases(self) -> Iterable[str]:
        return (spell(n * (i == place) for i in range(6)) for place in range(6) for n in (2, -1))

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.on(ga.new("Grothendieck.GrothendieckDelta", *map(int, case.split())), "Explain")

    def read(self, reply: str, case: str) -> Answer:
        changes = [] if reply == "No change" else find_all(r"([+-]\d+) ic([1-6])", reply)
        by_class = {int(change[2]): int(change[1]) for change in changes}
        garbled = bool(re.search("[\x80-\xff]", reply))
        return {"delta": spell(by_class.get(ic, 0) for ic in range(1, 7)), "garbled": garbled}

    def expected(self, case: str) -> Answer:
        if len(case.split()) != 6:
            raise ValueError("a delta is six whole numbers")
        return {"delta": spell(map(int, case.split())), "garbled": False}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return graded(same_sound=actual["delta"] == expected["delta"], same_name=not actual["garbled"])

    @explains("delta-arrow-garbled")
    def arrow(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING
