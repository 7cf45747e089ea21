"""The shortest chain of sets from one chord to another."""

import re
from itertools import pairwise

from harness import DECLINED, Answer, Row, explains
from harness.model.adapter import first_names
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.prompt_chords import named_chords
from probes.common.vectors import vector_of
from probes.ga.injected import GROTHENDIECK_SERVICE
from probes.ga.skills.icv_shortest_path import MOST_MOVES, RADIUS, IcvShortestPath
from probes.ga.skills.vector_chords import QUALITIES
from probes.sets.inputs import UNLISTED
from reference.chords import Chord
from reference.set_relations import format_set, vector_path
from reference.sets import PcSet, l1_distance, parse_set

_QUESTION = "shortest route from {} to {}"
_SEARCHES = (("C", "Bdim"), ("Am", "Eaug"), ("Dm7", "G7"), ("Fmaj7", "E7"), ("C", "G7"))
_QUESTIONS = (
    *(_QUESTION.format(f"Eb{suffix}", f"Eb{suffix}") for suffix in (*QUALITIES, *UNLISTED, "M7")),
    *(_QUESTION.format(*pair) for pair in (("C", "Ab"), ("Cm", "C#"), ("Cdim7", "C7"), ("D major", "D"))),
    "stepping stones from Em to Em",
)


def _step(pcs: PcSet) -> str:
    return f"{format_set(pcs)} {vector_of(pcs)}"


def _path(start: Chord, goal: Chord) -> list[str]:
    path = vector_path(start.pcs, goal.pcs, RADIUS)
    return [_step(pcs) for pcs in path] if len(path) <= MOST_MOVES + 1 else []


class ShortestPath(MusicProbe):
    """The shortest path between two chords

    The path runs from the one chord to the other through sets of their size, each with its vector and at
    most 2 from the last, and no shorter one exists. There is none between chords of different sizes. Most
    cases go from a chord to itself, which shows how it was read: a real search takes seconds.
    """

    asks = IcvShortestPath
    covers = (first_names(f"{GROTHENDIECK_SERVICE}.FindShortestPath"),)
    source = "A breadth-first search under the rule that the skill's reply states"
    featured = (_QUESTION.format("C", "Cm"), _QUESTION.format("Cm", "C minor"))
    inputs = _QUESTIONS
    more_inputs = tuple(_QUESTION.format(*pair) for pair in _SEARCHES)
    seconds_per_case = 0.05
    judge = faultless

    def actual(self, reply: IcvShortestPath, case: str) -> Answer:
        return [f"{format_set(pcs)} {vector}" for pcs, vector in reply.path]

    def expected(self, case: str) -> Answer:
        return _path(*named_chords(case, 2))

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        right, sets = self.expected(case), [parse_set(step.split()[0]) for step in actual]
        ends = {"start": actual[:1] == right[:1], "goal": actual[-1:] == right[-1:]}
        moves = all(len(a) == len(b) and l1_distance(a, b) <= RADIUS for a, b in pairwise(sets))
        faults = unmet({"vectors": actual == list(map(_step, sets)), "moves": moves})
        return faults + (unmet(ends) or unmet({"length": len(actual) == len(right)}))

    @explains("path-skill-guesses-quality")
    def triad_for_an_unlisted_chord(self, row: Row) -> bool:
        chords = (c if c.suffix in QUALITIES else Chord.of(c.root) for c in named_chords(row.input, 2))
        return bool(row.actual == _path(*chords))

    @explains("path-skill-declines-own-wording")
    def unknown_wording(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search("or to |stepping", row.input))
