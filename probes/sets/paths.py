"""The shortest chain of sets from one chord to another."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.prompt_chords import named_chords
from probes.common.reading import find_all
from probes.common.vectors import VECTOR, vector_of
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.sets.notation import read_set
from probes.sets.skill_chords import LISTED, UNLISTED, misread
from reference.chords import Chord
from reference.set_relations import format_set, vector_path
from reference.sets import PcSet, l1_distance, parse_set

_RADIUS, _MOST_MOVES = 2, 5
_QUESTION = "shortest route from {} to {}"


def _step(pcs: PcSet) -> str:
    return f"{format_set(pcs)} {vector_of(pcs)}"


def _path(start: Chord, goal: Chord) -> list[str]:
    path = vector_path(start.pcs, goal.pcs, _RADIUS)
    return [_step(pcs) for pcs in path] if len(path) <= _MOST_MOVES + 1 else []


class ShortestPath(MusicProbe):
    """The shortest path between two chords

    The path runs from the one chord to the other through sets of their size, each with its vector and at
    most 2 from the last, and no shorter one exists. There is none between chords of different sizes. Most
    cases go from a chord to itself, which shows how it was read: a real search takes seconds.
    """

    target = "IcvShortestPathSkill.ExecuteAsync"
    covers = ("GrothendieckService.FindShortestPath",)
    source = "A breadth-first search under the rule that the skill's reply states"
    featured = (_QUESTION.format("C", "Cm"), _QUESTION.format("Cm", "C minor"))
    seconds_per_case = 0.05
    time_limit = 600.0

    def cases(self) -> Iterable[str]:
        yield from (_QUESTION.format(f"Eb{suffix}", f"Eb{suffix}") for suffix in (*LISTED, *UNLISTED, "M7"))
        yield from (_QUESTION.format(*pair) for pair in (("C", "Ab"), ("Cm", "C#"), ("Cdim7", "C7")))
        yield from (_QUESTION.format("D major", "D"), "stepping stones from Em to Em")

    def more_cases(self) -> Iterable[str]:
        pairs = (("C", "Bdim"), ("Am", "Eaug"), ("Dm7", "G7"), ("Fmaj7", "E7"), ("C", "G7"))
        return (_QUESTION.format(*pair) for pair in pairs)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "IcvShortestPathSkill", case)

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        if "No path found" in reply["text"]:
            return []
        steps = find_all(rf"`(\{{[\d,]+\}})` \| `({VECTOR})`", reply["text"])
        return [f"{read_set(step[1])} {step[2]}" for step in steps]

    def expected(self, case: str) -> Answer:
        return _path(*named_chords(case, 2))

    def claims(self, case: str) -> bool:
        return all(chord.suffix in LISTED for chord in named_chords(case, 2))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        sets = [parse_set(step.split()[0]) for step in actual]
        return ok_if(
            len(actual) == len(expected)
            and (actual[:1], actual[-1:]) == (expected[:1], expected[-1:])
            and actual == [_step(pcs) for pcs in sets]
            and all(len(a) == len(b) and l1_distance(a, b) <= _RADIUS for a, b in pairwise(sets))
        )

    @explains("path-skill-guesses-quality")
    def another_quality(self, row: Row) -> bool:
        return bool(row.actual == _path(*(misread(chord, row.input) for chord in named_chords(row.input, 2))))

    @explains("path-skill-cuts-goal")
    def goal_is_its_letter(self, row: Row) -> bool:
        return bool(row.actual == _path(*named_chords(re.sub("(#| minor)$", "", row.input), 2)))

    @explains("path-skill-declines-own-wording")
    def unknown_wording(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search("or to |stepping", row.input))
