"""What NeoRiemannian.yaml and VoiceLeading.yaml state about particular chords."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import NOTE, find, names
from probes.ga.files.base import config_file
from probes.voice_leading.skill import two_chords
from reference.chords import Chord
from reference.intervals import between
from reference.notes import Note
from reference.transformations import TRANSFORMATIONS, cycle, transform
from reference.voice_leading import minimal_leading

_TRANSFORMS = "NeoRiemannian.yaml"
_TRANSFORM_SOURCE = "Open Music Theory, Neo-Riemannian Triadic Progressions"
_CYCLES = {"hexatonic": ("HexatonicCycles", "PL"), "octatonic": ("OctatonicCycles", "PR")}
_COUNTS = {"no": 0, "one": 1, "two": 2, "three": 3}
_SIZES = {"common tone": 1, "step": 2, "third": 3, "fourth": 4, "fifth": 5}


@cache
def _triad(name: str) -> Chord:
    found = find(rf"^({NOTE})_(maj|min)$", name)
    return Chord.parse(found[1] + found[2])


@cache
def _kind_and_triad(case: str) -> tuple[str, Chord]:
    kind, _, symbol = case.partition(" of ")
    return kind, Chord.parse(symbol)


@cache
def _transformed(case: str) -> dict[str, Answer]:
    name, triad = _kind_and_triad(case)
    result = transform(triad, name)
    return {"triad": str(result), "motion": minimal_leading(triad.pcs, result.pcs).total}


class Transforms(Probe):
    """The neo-Riemannian transformations

    P, L, R, S, N and H each exchange a major triad with a minor one. For all 24 triads the table must give
    that triad, in any spelling, and the least motion to it as the cost.
    """

    target = _TRANSFORMS
    source = _TRANSFORM_SOURCE
    featured = tuple(f"{name} of C" for name in TRANSFORMATIONS)
    tolerates = ("respelling",)

    def cases(self) -> Iterator[str]:
        for name in TRANSFORMATIONS:
            yield from (f"{name} of {Note.from_pc(pc)}{suffix}" for pc in range(12) for suffix in ("", "m"))

    def ask(self, ga: Ga, case: str) -> Any:
        name, triad = _kind_and_triad(case)
        table = config_file(ga, self.target)["Transforms"][name]
        found = [to for start, to in table["Mappings"].items() if _triad(start).sounds_like(triad)]
        return {"found": found, "cost": table["VoiceLeadingCost"]}

    def read(self, reply: Any, case: str) -> Answer:
        if not reply["found"]:
            return DECLINED
        (result,) = reply["found"]
        return {"triad": str(_triad(result)), "motion": int(reply["cost"])}

    def expected(self, case: str) -> Answer:
        return _transformed(case)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        same = Chord.parse(expected["triad"]).sounds_like(Chord.parse(actual["triad"]))
        return ok_if(same and expected["motion"] == actual["motion"])

    def axes(self, case: str) -> tuple[str, str]:
        name, triad = _kind_and_triad(case)
        return str(triad), name


class Cycles(Probe):
    """The hexatonic and octatonic cycles

    Alternating P with L returns after six triads, and P with R after eight. The cycle that holds a triad must
    list them in that order, from any start and in either direction.
    """

    target = _TRANSFORMS
    source = _TRANSFORM_SOURCE
    featured = (
        *(f"hexatonic of {root}" for root in ("C", "C#", "D", "D#")),
        *(f"octatonic of {root}" for root in ("C", "C#", "D")),
    )
    tolerates = ("respelling",)

    def ask(self, ga: Ga, case: str) -> Any:
        kind, triad = _kind_and_triad(case)
        listed = [entry["Triads"] for entry in config_file(ga, self.target)[_CYCLES[kind][0]]]
        return {"found": [triads for triads in listed if any(_triad(t).sounds_like(triad) for t in triads)]}

    def read(self, reply: Any, case: str) -> Answer:
        return names(_triad(name) for triads in reply["found"] for name in triads) or DECLINED

    def expected(self, case: str) -> Answer:
        kind, triad = _kind_and_triad(case)
        if kind not in _CYCLES:
            raise ValueError(f"expected {' or '.join(_CYCLES)}")
        return names(cycle(triad, _CYCLES[kind][1]))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        right, given = ([Chord.parse(symbol).pcs for symbol in side] for side in (expected, actual))
        turns = [right[start:] + right[:start] for start in range(len(right))]
        return ok_if(given in turns or given[::-1] in turns)


def _examples(ga: Ga) -> dict[str, Any]:
    principles = config_file(ga, "VoiceLeading.yaml")["VoiceLeadingPrinciples"]
    examples = [example for principle in principles for example in principle.get("Examples", [])]
    return {example["Progression"]: example for example in examples if "VoiceMovement" in example}


def _moves_are_right(case: str, moves: list[list[Any]]) -> bool:
    first, second = two_chords(case)
    voices = [(Note.parse(start), Note.parse(end), size) for start, end, size in moves]
    return (
        first.accepts_spelling(start for start, _, _ in voices)
        and second.accepts_spelling(end for _, end, _ in voices)
        and all((between(a, b) if size > 0 else between(b, a)).number == abs(size) for a, b, size in voices)
    )


class WorkedExamples(Probe):
    """The worked examples of VoiceLeading.yaml

    Where an example follows each voice, the voices must spell the two chords and move by the intervals stated
    (2 is a step up, -3 a third down). A count of common tones must be right. The file's other advice is
    prose, and is not judged.
    """

    target = "VoiceLeading.yaml"
    source = "Open Music Theory, Intervals"

    def discover(self, ga: Ga) -> Iterable[str]:
        return _examples(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in _examples(ga):
            raise AbsentError(f"{self.target} has no example {case}")
        return _examples(ga)[case]

    def read(self, reply: Any, case: str) -> Answer:
        moves = []
        for text in reply["VoiceMovement"].values():
            move = find(rf"^({NOTE}) to ({NOTE}) \(({'|'.join(_SIZES)})( up| down)?\)$", text)
            moves.append([move[1], move[2], _SIZES[move[3]] * (-1 if move[4] == " down" else 1)])
        count = re.search(r"(\w+) common tone", reply.get("Analysis", "").lower())
        return {"moves": moves} | ({"common tones": _COUNTS[count[1]]} if count else {})

    def expected(self, case: str) -> Answer:
        first, second = two_chords(case)
        return {"common tones": len(first.pcs & second.pcs)}

    def right_answer(self, case: str) -> Answer:
        pairs = zip(*(chord.notes for chord in two_chords(case)), strict=False)
        return {"moves": [[str(a), str(b), between(a, b).number] for a, b in pairs]}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        counted = actual.get("common tones") in (None, expected["common tones"])
        return ok_if(counted and _moves_are_right(case, actual["moves"]))

    @explains("voice-leading-yaml-common-tones")
    def two_for_one(self, row: Row) -> bool:
        counts = (row.expected["common tones"], row.actual["common tones"])
        return counts == (1, 2) and _moves_are_right(row.input, row.actual["moves"])
