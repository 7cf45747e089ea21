"""The MCP server's ga_icv_neighbors."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import find, find_all
from probes.common.vectors import VECTOR, vector_of
from probes.similarity.chords_read import TABLE
from probes.similarity.replies import distance
from reference.chords import Chord
from reference.notes import COMMON_ROOTS
from reference.sets import forte_name, from_forte_name, invert, set_classes, transpose

_TOOL = "ChordAtonalTool.GaIcvNeighbors"
_MOST_LINES = 12
_WIDEST = 4


@cache
def _classes_within(vector: str, radius: int) -> dict[str, int]:
    """Forte name -> distance, the nearest first, without the classes that have this very vector."""
    steps = {forte_name(prime): distance(vector, vector_of(prime)) for prime in set_classes()}
    return {
        name: step for name, step in sorted(steps.items(), key=lambda item: item[1]) if 0 < step <= radius
    }


def _question(case: str) -> tuple[str, int]:
    match = re.fullmatch(r"(\S+) within ([1-4])", case)
    if not match:
        raise ValueError("expected a chord, the word within, and a distance of 1 to 4")
    return match[1], int(match[2])


class ToolNeighbors(MusicProbe):
    """The neighbours that the MCP tool lists

    Each line gives a set class, its vector and its distance from the chord, all of which must be true. The
    tool has room for twelve lines, and must fill them with the nearest other classes before it repeats one.
    The mode names in brackets are not judged here.
    """

    target = _TOOL
    source = "Allen Forte, The Structure of Atonal Music"
    featured = ("C within 1", "C within 2", "Cmaj7 within 2", "G7 within 4")
    seconds_per_case = 0.1

    def cases(self) -> Iterable[str]:
        return (f"{symbol} within 4" for symbol in ("C", "Cm", "Cdim", "Caug", "C7", "Cm7", "Cmaj7"))

    def more_cases(self) -> Iterable[str]:
        chords = [f"{root}{suffix}" for root in COMMON_ROOTS for suffix in ("", "m", "7", "m7", "maj7")]
        return (f"{chord} within {radius}" for chord in chords for radius in (1, 2))

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, *_question(case))

    def read(self, reply: str, case: str) -> Answer:
        if reply.startswith("Error:"):
            return DECLINED
        if reply.startswith("No neighbors within"):
            return []
        lines = find_all(rf"^ +({VECTOR}) +Δ=(\d+) +Forte:(\d+-Z?\d+)", reply)
        if len(lines) != reply.count("Δ="):
            raise UnreadableError("a line of another shape")
        times = Counter((line[3], line[1], int(line[2])) for line in lines)
        return [
            dict(zip(("class", "vector", "L1", "lines"), (*key, n), strict=True)) for key, n in times.items()
        ]

    def expected(self, case: str) -> Answer:
        near = self._near(case)
        return {f"classes at {step}": count for step, count in Counter(near.values()).items()}

    def right_answer(self, case: str) -> Answer:
        return [
            {"class": name, "vector": vector_of(from_forte_name(name)), "L1": step, "lines": 1}
            for name, step in list(self._near(case).items())[:_MOST_LINES]
        ]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        source = self._source(case)
        true = all(
            line["vector"] == vector_of(from_forte_name(line["class"]))
            and line["L1"] == distance(source, line["vector"])
            for line in actual
        )
        steps = [line["L1"] for line in actual if line["L1"]]
        room = _MOST_LINES - (len(actual) - len(steps))
        return ok_if(true and steps == list(self._near(case).values())[:room])

    @explains("zero-delta-becomes-one")
    def own_class_at_one(self, row: Row) -> bool:
        """The chord's own class, one line for each of its sets, crowds out the true neighbours."""
        chord = Chord.parse(_question(row.input)[0]).pcs
        forms = {transpose(form, n) for form in (chord, invert(chord)) for n in range(12)}
        lines = min(len(forms), _MOST_LINES)
        own = {"class": forte_name(chord), "vector": vector_of(chord), "L1": 1, "lines": lines}
        rest = [line for line in row.actual[1:] if line | {"lines": 1} in self.right_answer(row.input)]
        filled = lines + sum(line["lines"] for line in rest) == _MOST_LINES
        return row.actual == [own, *rest] and (filled or not row.expected)

    @staticmethod
    def _source(case: str) -> str:
        return vector_of(Chord.parse(_question(case)[0]).pcs)

    def _near(self, case: str) -> dict[str, int]:
        return _classes_within(self._source(case), _question(case)[1])


class ToolVector(MusicProbe):
    """The chord that the MCP tool starts from

    The vector in the tool's first line must be that of the chord asked. A ninth or a larger chord may lack
    the tones that players leave out.
    """

    target = _TOOL
    source = 'Wikipedia, "Interval vector"'
    featured = ("C", "Cmaj7", "Cm7b5", "Cdim7", "C9")
    seconds_per_case = 0.1

    def cases(self) -> Iterable[str]:
        return (f"C{suffix}" for suffix in TABLE)

    def more_cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in TABLE)

    def ask(self, ga: Ga, case: str) -> Any:
        # The reply states the vector only when it has a neighbour to list.
        return ga.call(self.target, case, _WIDEST)

    def read(self, reply: str, case: str) -> Answer:
        return (
            DECLINED
            if reply.startswith("Error:")
            else find(rf"^ICV neighbors of \S+ \(ICV ({VECTOR})", reply)[1]
        )

    def expected(self, case: str) -> Answer:
        return vector_of(Chord.parse(case).pcs)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = Chord.parse(case)
        # C6 without its fifth has the vector of a plain triad, so only larger chords may drop a tone.
        least = chord.required_pcs if len(chord.pcs) > 4 else chord.pcs
        return ok_if(actual in {expected, vector_of(least), vector_of(chord.allowed_pcs)})

    @explains("closure-extension-lacks-seventh")
    def ninth_without_seventh(self, row: Row) -> bool:
        added = {"9": "add9", "maj9": "add9", "m9": "madd9"}[Chord.parse(row.input).suffix]
        return bool(row.actual == self.expected(f"C{added}"))

    @explains("closure-alterations-dropped")
    def perfect_fifth(self, row: Row) -> bool:
        return Chord.parse(row.input).suffix == "m7b5" and row.actual == self.expected("Cm7")

    @explains("closure-seventh-always-minor")
    def half_diminished(self, row: Row) -> bool:
        return Chord.parse(row.input).suffix == "dim7" and row.actual == self.expected("Cm7b5")

    @explains("closure-ignores-added-tones")
    def triad_alone(self, row: Row) -> bool:
        return Chord.parse(row.input).suffix in ("6", "m6") and row.actual == self.expected("C")
