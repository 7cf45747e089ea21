"""Relative, parallel and neighbouring keys, from the MCP server's tools."""

from harness import Answer, Probe, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact, of_input, of_key, with_arguments
from probes.common.inputs import KEY_NAMES, two_parts
from probes.common.judges import by, judge_key, ok_if, right_or, stands_for
from probes.common.parsing import key_of
from probes.common.reading import names
from probes.ga.closures.keys import RelativeKeyClosure
from probes.ga.tools import key_tool
from probes.keys.base import SIGNATURES, EveryKey
from reference.keys import KEYS, Key

# Keys of more than seven signs, which the tools may refuse.
_UNWRITTEN = ("G# major", "Db minor")


class RelativeKey(EveryKey):
    """get_relative_key

    The relative key has the same signature and the other mode.
    """

    asks = key_tool.Relative
    actual = fact("key", str)
    expected = of_key("relative", str)
    judge = by(judge_key)


class RelativeClosure(EveryKey):
    """ga_relative_key

    The relative key has the same signature and the other mode, so its tonic is a note of the key asked.
    """

    asks = RelativeKeyClosure
    featured = ("A minor", "G minor", "Cb major")
    actual = fact("key", str)
    expected = of_key("relative", str)
    judge = by(judge_key)


class ParallelKey(EveryKey):
    """get_parallel_key

    The parallel key has the same tonic and the other mode. Where it would need more than seven signs, its
    enharmonic twin or a refusal is right too.
    """

    asks = key_tool.Parallel
    featured = ("C major", "A minor")
    inputs = (*KEY_NAMES, *_UNWRITTEN)
    tolerates = ("respelling",)
    actual = fact("key", str)
    expected = of_key("parallel", str)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return Verdict.OK if stands_for(key_of(expected), key_of(actual)) else judge_key(expected, actual)


class ParallelMode(EveryKey):
    """The mode of get_parallel_key's answer

    Whatever its tonic, the parallel of a major key is minor, and that of a minor key is major.
    """

    asks = key_tool.Parallel
    actual = fact("key.mode")
    expected = of_key("parallel.mode")


class CirclePosition(EveryKey):
    """A key's place on the circle of fifths

    The number of its sharps, or of its flats as a negative number.
    """

    asks = key_tool.Position
    actual = fact("fifths")
    expected = of_key("signature")


def _is_neighbour(right: Key, given: str | None) -> bool:
    return not right.is_standard if given is None else stands_for(right, key_of(given))


class Neighbours(EveryKey):
    """A key's neighbours on the circle of fifths

    The keys of the same mode a fifth below and a fifth above. Beyond seven signs there may be none, or an
    enharmonic twin.
    """

    asks = key_tool.Neighbouring
    featured = ("C major",)
    inputs = (*KEY_NAMES, *_UNWRITTEN)

    def actual(self, reply: key_tool.Neighbouring, case: str) -> Answer:
        return [key and str(key) for key in reply.below_and_above]

    def expected(self, case: str) -> Answer:
        return names((key_of(case).subdominant, key_of(case).dominant))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(len(actual) == 2 and all(map(_is_neighbour, map(key_of, expected), actual)))


def _pair(case: str) -> list[Key]:
    return [key_of(name) for name in two_parts(case, "and")]


def _comparison(common: list[str], distance: int, same_mode: bool, same_tonic: bool) -> Answer:
    return {"common": sorted(common), "distance": distance, "same mode": same_mode, "same tonic": same_tonic}


class CompareKeys(MusicProbe):
    """Comparing two keys

    The notes in common and the sameness of the tonics may go by name or by pitch. The distance is the
    difference of the signatures, or the shorter way round the circle.
    """

    asks = key_tool.Comparison
    source = SIGNATURES
    featured = ("C major and G major", "C major and F major", "C major and C minor")
    inputs = tuple(
        f"{key} and {other}"
        for key in KEYS
        for other in (key.subdominant, key.relative, key.parallel, key_of("E major"), key_of("G minor"))
        if other.is_standard
    )
    more_inputs = tuple(f"{first} and {second}" for first in KEYS for second in KEYS)
    question = with_arguments(lambda case: names(_pair(case)))

    def actual(self, reply: key_tool.Comparison, case: str) -> Answer:
        return _comparison(names(reply.common_notes), reply.distance, reply.same_mode, reply.same_tonic)

    def expected(self, case: str) -> Answer:
        first, second = _pair(case)
        common, distance = set(first.notes) & set(second.notes), abs(first.signature - second.signature)
        return _comparison(names(common), distance, first.mode == second.mode, first.tonic == second.tonic)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        (first, second), steps = _pair(case), expected["distance"] % 12
        by_pitch = expected | {
            "common": sorted(names(note for note in first.notes if note.pc in second.pcs)),
            "distance": min(steps, 12 - steps),
            "same tonic": first.tonic.pc == second.tonic.pc,
        }
        return ok_if(all(actual[field] in (expected[field], by_pitch[field]) for field in expected))

    @explains("sharp-and-flat-keys-share-nothing")
    def nothing_in_common_across_the_divide(self, row: Row) -> bool:
        across = len({key.signature < 0 for key in _pair(row.input)}) == 2
        return across and row.actual == row.expected | {"common": [], "same tonic": False}


class ComparedKeyNames(Probe):
    """The heading of a comparison

    Where the reply names the two keys, they are those that were asked, in that order.
    """

    asks = key_tool.Comparison
    source = SIGNATURES
    inputs = CompareKeys.inputs
    question = CompareKeys.question
    actual = fact("keys", names)
    expected = of_input(_pair, names)
    judge = right_or([])
