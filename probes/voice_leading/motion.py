"""Whether VoiceLeadingSkill's moves add up, and whether anything moves less."""

from collections.abc import Iterator, Sequence
from functools import cache

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import of_input
from probes.common.inputs import chord_to_chord
from probes.ga.skills.voice_leading import VoiceLeading
from probes.voice_leading.moves import MOTION_SOURCE, WORDING, moves_from
from reference.notes import Note
from reference.voice_leading import minimal_leading


@cache
def _smoothest(case: str) -> Answer:
    least = minimal_leading(*(chord.pcs for chord in chord_to_chord(case)))
    moves = [_written(Note.from_pc(a), (b - a + 6) % 12 - 6, Note.from_pc(b)) for a, b in least.moves]
    return {"total": least.total, "moves": moves}


def _written(start: object, move: int, end: object) -> str:
    return f"{start}({move:+d}){end}"


@cache
def _voice(text: str) -> tuple[int, int, int]:
    start, move, end = text.replace(")", "(").split("(")
    return Note.parse(start).pc, int(move), Note.parse(end).pc


class Smoothest(MusicProbe):
    """The smoothest leading

    The skill says that nothing moves less than its answer. Each move must reach its note, the moves must add
    up to the total, and the total must not exceed the true minimum. When the chords differ in size, the
    smaller may double any of its notes.
    """

    asks = VoiceLeading
    source = MOTION_SOURCE
    wording = WORDING
    featured = ("C to Em", "G to Cmaj7", "Em to A7", "G7 to Cm")
    tolerates = ("respelling",)
    judge = faultless
    inputs = moves_from(("C", "Am", "G7", "Dm7", "Fmaj9"), ("", "m", "7", "maj7", "m7b5", "9"))
    right_answer = of_input(_smoothest)

    def actual(self, reply: VoiceLeading, case: str) -> Answer:
        return {"total": reply.total, "moves": [_written(*voice) for voice in reply.voices]}

    def expected(self, case: str) -> Answer:
        return {"total": _smoothest(case)["total"]}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        (first, second), moves = chord_to_chord(case), list(map(_voice, actual["moves"]))
        return unmet(
            {
                "start": first.accepts(start for start, _, _ in moves),
                "end": second.accepts(end for _, _, end in moves),
                "moves": all((start + move) % 12 == end for start, move, end in moves),
                "sum": sum(abs(move) for _, move, _ in moves) == actual["total"],
                "least": actual["total"] <= _smoothest(case)["total"],
            }
        )

    def axes(self, case: str) -> tuple[str, str]:
        start, end = chord_to_chord(case)
        return str(end.root), f"{start} to {end.suffix or 'major'}"

    def summary(self, rows: Sequence[Row]) -> Iterator[str]:
        for equal, words in ((True, "one size"), (False, "different sizes")):
            group = [
                row for row in rows if (len({len(c.pcs) for c in chord_to_chord(row.input)}) == 1) == equal
            ]
            right = sum(row.verdict is Verdict.OK for row in group)
            yield f"Between chords of {words}, {right} of {len(group)} answers are the smoothest."

    @explains("voice-leading-always-doubles-root")
    def too_long_between_unlike_sizes(self, row: Row) -> bool:
        first, second = chord_to_chord(row.input)
        unlike = row.answered and len(first.pcs) != len(second.pcs)
        return unlike and self.mistakes(row.input, row.actual) == ["least"]
