"""Whether VoiceLeadingSkill's moves add up, and whether anything moves less."""

from collections.abc import Iterator, Sequence
from functools import cache

from harness import Answer, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import find
from probes.voice_leading.skill import TARGET, SkillProbe, two_chords, voices
from reference.notes import Note
from reference.voice_leading import VoiceLeading, minimal_leading


@cache
def _smoothest(case: str) -> VoiceLeading:
    start, end = two_chords(case)
    return minimal_leading(start.pcs, end.pcs)


def _written(start: object, move: int, end: object) -> str:
    return f"{start}({move:+d}){end}"


@cache
def _voice(text: str) -> tuple[int, int, int]:
    start, move, end = text.replace(")", "(").split("(")
    return Note.parse(start).pc, int(move), Note.parse(end).pc


def _adds_up(case: str, actual: Answer) -> bool:
    first, second = two_chords(case)
    moves = list(map(_voice, actual["moves"]))
    return (
        first.accepts(start for start, _, _ in moves)
        and second.accepts(end for _, _, end in moves)
        and all((start + move) % 12 == end for start, move, end in moves)
        and sum(abs(move) for _, move, _ in moves) == actual["total"]
    )


class Smoothest(SkillProbe):
    """The smoothest leading

    The skill says that nothing moves less than its answer. Each move must reach its note, the moves must add
    up to the total, and the total must not exceed the true minimum. When the chords differ in size, the
    smaller may double any of its notes.
    """

    target = TARGET
    featured = ("C to Em", "G to Cmaj7", "Em to A7", "G7 to Cm")
    tolerates = ("respelling",)

    def cases(self) -> Iterator[str]:
        """Flat names, since a final sharp is misread, as the first section shows."""
        for start in ("C", "Am", "G7", "Dm7", "Fmaj9"):
            for root in (Note.from_pc(pc, flats=True) for pc in range(12)):
                yield from (f"{start} to {root}{suffix}" for suffix in ("", "m", "7", "maj7", "m7b5", "9"))

    def read_answer(self, text: str, case: str) -> Answer:
        total = int(find(r"\*\*(\d+) semitones?\*\*", text)[1])
        return {"total": total, "moves": [_written(v.start, v.move, v.end) for v in voices(text)]}

    def expected(self, case: str) -> Answer:
        return {"total": _smoothest(case).total}

    def right_answer(self, case: str) -> Answer:
        moves = [
            _written(Note.from_pc(a), (b - a + 6) % 12 - 6, Note.from_pc(b))
            for a, b in _smoothest(case).moves
        ]
        return {"total": _smoothest(case).total, "moves": moves}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_adds_up(case, actual) and actual["total"] <= expected["total"])

    def axes(self, case: str) -> tuple[str, str]:
        start, end = two_chords(case)
        return str(end.root), f"{start} to {end.suffix or 'major'}"

    def summary(self, rows: Sequence[Row]) -> Iterator[str]:
        for equal, words in ((True, "one size"), (False, "different sizes")):
            group = [row for row in rows if (len({len(c.pcs) for c in two_chords(row.input)}) == 1) == equal]
            right = sum(row.verdict is Verdict.OK for row in group)
            yield f"Between chords of {words}, {right} of {len(group)} answers are the smoothest."

    @explains("voice-leading-always-doubles-root")
    def the_smaller_chord_repeats_its_root(self, row: Row) -> bool:
        first, second = two_chords(row.input)
        smaller, side = (first, 0) if len(first.pcs) < len(second.pcs) else (second, 2)
        roots = [_voice(move)[side] for move in row.actual["moves"]].count(smaller.root.pc)
        spare = abs(len(first.pcs) - len(second.pcs))
        return spare > 0 and roots == spare + 1 and _adds_up(row.input, row.actual)
