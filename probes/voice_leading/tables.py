"""What NeoRiemannian.yaml and VoiceLeading.yaml state about particular chords."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from harness import DECLINED, Answer, Probe, Verdict
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import as_typed, of_input, one_family
from probes.common.inputs import among, chord_to_chord, on_roots, two_parts
from probes.common.judges import ok_if
from probes.common.reading import names
from probes.common.remarks import Falsehood, Remarks, unless
from probes.ga.files.neo_riemannian import Transformation, TriadCycles
from probes.ga.files.voice_leading import VoiceLeadingExample
from reference.chords import Chord
from reference.intervals import between
from reference.notes import Note
from reference.transformations import TRANSFORMATIONS, cycle, transform
from reference.voice_leading import minimal_leading

_TRANSFORM_SOURCE = "Open Music Theory, Neo-Riemannian Triadic Progressions"
_CYCLES = {"hexatonic": "PL", "octatonic": "PR"}
_TRIADS = on_roots(map(Note.from_pc, range(12)), ("", "m"))


@cache
def _kind_and_triad(case: str) -> tuple[str, Chord]:
    kind, symbol = two_parts(case, "of")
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

    asks = Transformation
    source = _TRANSFORM_SOURCE
    featured = tuple(f"{name} of C" for name in TRANSFORMATIONS)
    tolerates = ("respelling",)
    inputs = tuple(f"{name} of {triad}" for name in TRANSFORMATIONS for triad in _TRIADS)
    expected = of_input(_transformed)

    def question(self, case: str) -> Transformation:
        return Transformation(_kind_and_triad(case)[0])

    def actual(self, reply: Transformation, case: str) -> Answer:
        result = reply.of(_kind_and_triad(case)[1])
        return {"triad": str(result), "motion": reply.cost} if result else DECLINED

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        same = Chord.parse(expected["triad"]).sounds_like(Chord.parse(actual["triad"]))
        return ok_if(same and expected["motion"] == actual["motion"])

    def axes(self, case: str) -> tuple[str, str]:
        name, triad = _kind_and_triad(case)
        return str(triad), name


class TransformRemarks(Remarks):
    """The descriptions of the transformations

    Where a description says how far a major triad's root rises, which tone stays or moves, how many voices
    move or how far, it is so.
    """

    asks = Transformation
    source = _TRANSFORM_SOURCE
    inputs = TRANSFORMATIONS
    call_for = as_typed(partial(among, TRANSFORMATIONS))

    def falsehoods(self, reply: Transformation, question: str) -> Iterator[Falsehood]:
        start = Chord.parse("C")
        end = transform(start, question)
        stays = {number: note.pc in end.pcs for number, note in zip((1, 3, 5), start.notes, strict=True)}
        right = {
            "root's rise": [end.root.pc],
            "voices that move": [len(start.pcs - end.pcs)],
            "tone that moves": [number for number in stays if not stays[number]],
            "tone that stays": [number for number in stays if stays[number]],
            "semitones": [_transformed(f"{question} of C")["motion"]],
        }
        return (unless(said in right[subject], subject, said) for subject, said in reply.described.items())


class Cycles(Probe):
    """The hexatonic and octatonic cycles

    Alternating P with L returns after six triads, and P with R after eight. The cycle that holds a triad must
    list them in that order, from any start and in either direction.
    """

    asks = TriadCycles
    source = _TRANSFORM_SOURCE
    featured = (
        *(f"hexatonic of {root}" for root in ("C", "C#", "D", "D#")),
        *(f"octatonic of {root}" for root in ("C", "C#", "D")),
    )
    tolerates = ("respelling",)

    def question(self, case: str) -> TriadCycles:
        return TriadCycles(_kind_and_triad(case)[0])

    def actual(self, reply: TriadCycles, case: str) -> Answer:
        return names(reply.through(_kind_and_triad(case)[1])) or DECLINED

    def expected(self, case: str) -> Answer:
        kind, triad = _kind_and_triad(case)
        return names(cycle(triad, _CYCLES[among(_CYCLES, kind)]))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        right, given = ([Chord.parse(symbol).pcs for symbol in side] for side in (expected, actual))
        turns = [right[start:] + right[:start] for start in range(len(right))]
        return ok_if(given in turns or given[::-1] in turns)


def _moves_are_right(case: str, moves: list[list[Any]]) -> bool:
    first, second = chord_to_chord(case)
    voices = [(Note.parse(start), Note.parse(end), size) for start, end, size in moves]
    return (
        first.accepts_spelling(start for start, _, _ in voices)
        and second.accepts_spelling(end for _, end, _ in voices)
        and all((between(a, b) if size > 0 else between(b, a)).number == abs(size) for a, b, size in voices)
    )


class WorkedExamples(MusicProbe):
    """The worked examples of VoiceLeading.yaml

    Where an example follows each voice, the voices must spell the two chords and move by the intervals stated
    (2 is a step up, -3 a third down). A count of common tones must be right. The file's other advice is
    prose, and is not judged.
    """

    asks = VoiceLeadingExample
    source = "Open Music Theory, Intervals"
    discovers = True
    family = one_family
    judge = faultless

    def actual(self, reply: VoiceLeadingExample, case: str) -> Answer:
        count = reply.common_tones
        return {"moves": reply.moves} | ({} if count is None else {"common tones": count})

    def expected(self, case: str) -> Answer:
        first, second = chord_to_chord(case)
        return {"common tones": len(first.pcs & second.pcs)}

    def shown(self, case: str, answer: Answer) -> Answer:
        moves = (f"{a} to {b} ({number})" for a, b, number in answer.get("moves", ()))
        return answer | ({"moves": ", ".join(moves)} if "moves" in answer else {})

    def right_answer(self, case: str) -> Answer:
        pairs = zip(*(chord.notes for chord in chord_to_chord(case)), strict=False)
        return {"moves": [[str(a), str(b), between(a, b).number] for a, b in pairs]}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        counted = actual.get("common tones") in (None, self.expected(case)["common tones"])
        return unmet({"count": counted, "moves": _moves_are_right(case, actual["moves"])})
