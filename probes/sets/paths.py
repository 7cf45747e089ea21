"""The shortest chain of sets from one chord to another."""

import re
from itertools import pairwise
from typing import ClassVar

from harness import DECLINED, Adapter, Answer, Probe, Row, explains
from harness.model.adapter import first_names
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import fact
from probes.common.inputs import two_parts
from probes.common.own_statements import OwnStatements
from probes.common.prompt_chords import named_chords
from probes.common.shown_lists import path_as_notes
from probes.common.vectors import vector_of
from probes.ga.injected import GROTHENDIECK_SERVICE
from probes.ga.services.vector_paths import PathWithin
from probes.ga.skills.icv_shortest_path import MOST_MOVES, RADIUS, IcvShortestPath
from probes.ga.skills.vector_chords import QUALITIES
from probes.sets.inputs import UNLISTED, chords_echoed
from reference.chords import Chord
from reference.notes import spell
from reference.set_relations import format_set, vector_path
from reference.sets import PcSet, l1_distance, parse_set

_QUESTION = "shortest route from {} to {}"
_SEARCHES = (("C", "Bdim"), ("Am", "Eaug"), ("Dm7", "G7"), ("Fmaj7", "E7"), ("C", "G7"))
_OPENINGS = (
    *("shortest path", "Shortest harmonic route", "shortest-path", "harmonic path", "a harmonic route"),
    *("BFS path", "go step by step", "step-by-step", "PC-set path", "ICV path"),
)
# Each root and each way to write a quality that the skill's tables have.
_SYMBOLS = (
    *("Cmaj", "C#min", "Dbm", "Ddim", "D#m7b5", "E♭maj7", "Eaug", "Fsus", "F♯m7♭5", "Gbsus2", "Gmin7"),
    *("G#min7b5", "Ab6", "Am6", "A#dim7", "Bb9", "Bm9"),
)
_QUESTIONS = (
    *(_QUESTION.format(f"Eb{suffix}", f"Eb{suffix}") for suffix in (*QUALITIES, *UNLISTED, "M7")),
    *(_QUESTION.format(*pair) for pair in (("C", "Ab"), ("Cm", "C#"), ("Cdim7", "C7"), ("D major", "D"))),
    "stepping stones from Em to Em",
    *(f"{opening} from Gm7 to Gm7" for opening in _OPENINGS),
    *(f"shortest path Ddim {arrow} Ddim" for arrow in ("→", "->")),
    *(_QUESTION.format(symbol, symbol) for symbol in _SYMBOLS),
    *(f"how do I get from {symbol} to {symbol} harmonically?" for symbol in (*_SYMBOLS, "Cadd9", "C7")),
    *(_QUESTION.format(*pair) for pair in (("Caug", "Dbaug"), ("Caug", "Cdim"), ("Cdim7", "C#dim7"))),
    "how do I get from Dbaug to Caug by harmonic steps?",
)


def _step(pcs: PcSet) -> str:
    return f"{format_set(pcs)} {vector_of(pcs)}"


def _path_within(start: PcSet, goal: PcSet, moves: int) -> list[str]:
    path = vector_path(start, goal, RADIUS)
    return [_step(pcs) for pcs in path] if len(path) <= moves + 1 else []


def _path(start: Chord, goal: Chord) -> list[str]:
    return _path_within(start.pcs, goal.pcs, MOST_MOVES)


def _faults(probe: Probe, case: str, actual: list[str]) -> list[str]:
    right = probe.expected(case)
    sets = [parse_set(step.split()[0]) for step in actual]
    ends = {"start": actual[:1] == right[:1], "goal": actual[-1:] == right[-1:]}
    moves = all(len(a) == len(b) and l1_distance(a, b) <= RADIUS for a, b in pairwise(sets))
    faults = unmet({"vectors": actual == list(map(_step, sets)), "moves": moves})
    return faults + (unmet(ends) or unmet({"length": len(actual) == len(right)}))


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
    shown = path_as_notes
    mistakes = _faults

    def actual(self, reply: IcvShortestPath, case: str) -> Answer:
        return [f"{format_set(pcs)} {vector}" for pcs, vector in reply.path]

    def expected(self, case: str) -> Answer:
        return _path(*named_chords(case, 2))

    @explains("path-skill-guesses-quality")
    def triad_for_an_unlisted_chord(self, row: Row) -> bool:
        chords = (c if c.suffix in QUALITIES else Chord.of(c.root) for c in named_chords(row.input, 2))
        return bool(row.actual == _path(*chords))

    @explains("path-skill-declines-own-wording")
    def unknown_wording(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search("or to |stepping", row.input))


class PathRemarks(OwnStatements):
    """All that is said of a path

    The chords keep their names and their order, the rows are numbered from 0, and the counts of steps and
    of moves fit the table, in the evidence too. The limit and the radius are those that the search has.
    """

    asks = IcvShortestPath
    inputs = (*ShortestPath.featured, *ShortestPath.inputs)
    more_inputs = ShortestPath.more_inputs
    example: ClassVar = {"sets": "2", "numbering": "0 1", "moves": "1"}

    def follows(self, case: str, actual: Answer) -> Answer:
        sets = int(actual["sets"])
        # The start may or may not count as a step.
        steps = sets - 1 if actual.get("steps") == str(sets - 1) else sets
        counted = {"sets": sets, "numbering": spell(range(sets)), "steps": steps, "moves": sets - 1}
        return counted | {"limit": MOST_MOVES, "radius": RADIUS} | chords_echoed(case, actual)


class PathLimit(Probe):
    """A path as long as the limit

    The service finds a shortest path if it has no more moves than it is allowed, and none otherwise. A set
    is 0 moves from itself.
    """

    asks = PathWithin
    source = ShortestPath.source
    featured = ("0167 to 0126 within 2", "0167 to 0126 within 1")
    inputs = tuple(
        f"{ends} within {n}" for ends in ("048 to 048", "048 to 159", "0167 to 0127") for n in "01"
    )
    more_inputs = ("047 to 027 within 2", "047 to 027 within 1")
    actual = fact("path", lambda path: list(map(_step, path)))
    shown = path_as_notes
    judge = faultless
    mistakes = _faults

    def question(self, case: str) -> Adapter:
        ends, limit = two_parts(case, "within")
        return PathWithin(*(sorted(parse_set(end)) for end in two_parts(ends, "to")), int(limit))

    def expected(self, case: str) -> Answer:
        start, goal, limit = self.question(case).arguments
        if not 0 <= limit <= MOST_MOVES:
            raise ValueError(f"the limit is 0 to {MOST_MOVES}")
        return _path_within(frozenset(start), frozenset(goal), limit)
