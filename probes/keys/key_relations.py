"""Relative, parallel and neighbouring keys, from the MCP server's tools."""

from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.judges import judge_key, ok_if
from probes.common.parsing import key_of
from probes.common.reading import find, names
from probes.keys.base import EveryKey, read_key, read_notes, read_tonic_and_mode, tool_name
from probes.keys.chords import closure_names
from probes.keys.key_tool import KeyToolProbe
from reference.keys import KEYS, Key


class RelativeKey(KeyToolProbe):
    """get_relative_key

    The relative key has the same signature and the other mode.
    """

    target = "KeyTool.GetRelativeKey"

    def read(self, reply: Any, case: str) -> Answer:
        return read_key(reply["result"])

    def expected(self, case: str) -> Answer:
        return str(key_of(case).relative)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_key(expected, actual)


class RelativeClosure(RelativeKey):
    """ga_relative_key

    The relative key has the same signature and the other mode, so its tonic is a note of the key asked.
    """

    target = "GaDslTool.GaRelativeKey"
    covers = ("domain.relativeKey",)
    featured = ("A minor", "G minor", "Cb major")

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, str(key_of(case).tonic), key_of(case).mode)

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply.startswith("Error:") else read_tonic_and_mode(reply)

    @explains("closure-key-from-twelve-names")
    def named_from_the_row(self, row: Row) -> bool:
        key = key_of(row.input)
        return bool(row.actual == f"{closure_names(key, [key.relative.tonic])[0]} {key.relative.mode}")


class ParallelKey(KeyToolProbe):
    """get_parallel_key

    The parallel key has the same tonic and the other mode. Where it would need more than seven signs, its
    enharmonic twin or a refusal is right too.
    """

    target = "KeyTool.GetParallelKey"
    featured = ("C major", "A minor")
    refuses_with = ("InvalidOperationException",)

    def read(self, reply: Any, case: str) -> Answer:
        return read_key(reply["result"])

    def expected(self, case: str) -> Answer:
        return str(key_of(case).parallel)

    def claims(self, case: str) -> bool:
        return key_of(case).is_standard and key_of(case).parallel.is_standard

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        twin = key_of(actual).is_standard and key_of(actual).sounds_like(key_of(expected))
        return Verdict.OK if twin and not self.claims(case) else judge_key(expected, actual)

    @explains("parallel-key-is-relative")
    def gives_the_relative(self, row: Row) -> bool:
        return bool(row.actual == str(key_of(row.input).relative))


class CirclePosition(KeyToolProbe):
    """A key's place on the circle of fifths

    The number of its sharps, or of its flats as a negative number.
    """

    target = "KeyTool.GetCircleOfFifthsPosition"

    def read(self, reply: Any, case: str) -> Answer:
        return int(reply["result"])

    def expected(self, case: str) -> Answer:
        return key_of(case).signature


class Neighbours(KeyToolProbe):
    """A key's neighbours on the circle of fifths

    The keys of the same mode a fifth below and a fifth above. Beyond seven signs there may be none, or an
    enharmonic twin.
    """

    target = "KeyTool.GetNeighboringKeys"
    featured = ("C major",)

    def read(self, reply: Any, case: str) -> Answer:
        found = [reply["result"][side] for side in ("Previous", "Next")]
        return [None if name == "None" else read_key(name) for name in found]

    def expected(self, case: str) -> Answer:
        return names((key_of(case).subdominant, key_of(case).dominant))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(len(actual) == 2 and all(map(self._fits, map(key_of, expected), actual)))

    @staticmethod
    def _fits(right: Key, given: str | None) -> bool:
        if right.is_standard:
            return given == str(right)
        return given is None or key_of(given).sounds_like(right)

    @explains("neighboring-keys-throw")
    def cannot_find_the_key(self, row: Row) -> bool:
        return "(error: InvalidOperation" in row.actual


def _pair(case: str) -> tuple[Key, Key]:
    first, second = case.split(" and ")
    return key_of(first), key_of(second)


class CompareKeys(EveryKey):
    """Comparing two keys

    The notes in common and the sameness of the tonics may go by name or by pitch. The distance is the
    difference of the signatures, or the shorter way round the circle.
    """

    target = "KeyTool.CompareKeys"
    featured = ("C major and G major", "C major and F major", "C major and C minor")

    def cases(self) -> Iterable[str]:
        for key in KEYS:
            others = (key.subdominant, key.relative, key.parallel, key_of("E major"), key_of("G minor"))
            yield from (f"{key} and {other}" for other in others if other.is_standard)

    def more_cases(self) -> Iterable[str]:
        return (f"{first} and {second}" for first in KEYS for second in KEYS)

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, *map(tool_name, _pair(case)))

    def read(self, reply: str, case: str) -> Answer:
        return {
            "common": sorted(read_notes(find(r"^Common Notes:(.*)$", reply)[1].replace(",", " ").split())),
            "distance": int(find(r"Distance: (\d+)$", reply)[1]),
            "same mode": find(r"^Same Mode: (True|False)$", reply)[1] == "True",
            "same tonic": find(r"^Same Root: (True|False)$", reply)[1] == "True",
        }

    def expected(self, case: str) -> Answer:
        first, second = _pair(case)
        return {
            "common": sorted(names(set(first.notes) & set(second.notes))),
            "distance": abs(first.signature - second.signature),
            "same mode": first.mode == second.mode,
            "same tonic": first.tonic == second.tonic,
        }

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if actual == expected:
            return Verdict.OK
        first, second = _pair(case)
        pcs, steps = second.pcs, expected["distance"] % 12
        by_pitch = expected | {
            "common": sorted(names(note for note in first.notes if note.pc in pcs)),
            "distance": min(steps, 12 - steps),
            "same tonic": first.tonic.pc == second.tonic.pc,
        }
        return ok_if(all(actual[field] in (expected[field], by_pitch[field]) for field in expected))

    @explains("sharp-and-flat-keys-share-nothing")
    def nothing_in_common_across_the_divide(self, row: Row) -> bool:
        first, second = _pair(row.input)
        across = (first.signature < 0) != (second.signature < 0)
        return across and row.actual == row.expected | {"common": [], "same tonic": False}
