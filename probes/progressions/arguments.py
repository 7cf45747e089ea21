"""What ga_generate_progression makes of its root and its length."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Row, Verdict, explains, show
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import of_input
from probes.common.inputs import two_parts, unicode_signs
from probes.common.judges import ok_if
from probes.common.shown import fields
from probes.ga.library.chord_pitch_classes import SearchChord
from probes.ga.tools.generate_progression import GenerateProgression, MeasuredProgression
from probes.progressions.generator import GeneratedSymbols, forms, judge_forms
from reference.chords import Chord
from reference.errors import TheoryError
from reference.keys import Key
from reference.notes import COMMON_ROOTS, SPELLINGS, Note
from reference.progressions import PROGRESSIONS, Progression, is_diatonic, progression

_LARGEST_REPLY = 1_000_000
_ALWAYS_SERVED = 64
_ENDING = 3


@cache
def _asked(case: str) -> tuple[Progression, Key]:
    """A root that names no mode takes the template's."""
    name, root = two_parts(case)
    template = progression(name)
    try:
        return template, Key(Note.parse(root), template.mode)
    except TheoryError:
        pass
    try:
        return template, Key.parse(root)
    except TheoryError:
        return template, Key(Chord.parse(root).root, template.mode)


def on_written_roots() -> Iterator[str]:
    for root in map(str, SPELLINGS):
        yield from (f"I-V-vi-IV in {written}" for written in (root, root.lower(), unicode_signs(root)))
    for root in map(str, COMMON_ROOTS):
        yield from (f"I-V-vi-IV in {root}{mode}" for mode in (" major", " minor", "m"))
        yield from (f"andalusian in {root}{mode}" for mode in (" minor", "m"))


class Roots(GeneratedSymbols):
    """The roots it reads

    What follows `in` is passed as the root, as a guitarist or an agent might write it. The tool may refuse
    any root that its description does not list, but an answer must be in the key that was named: a minor key
    must not get the major key's chords. Spelling is not judged in keys of more than seven signs, such as D#
    major.
    """

    asks = GenerateProgression
    covers = (SearchChord.target,)
    featured = (
        *(f"I-V-vi-IV in {root}" for root in ("C", "c", "B", "b", "Bb", "bb", "B♭", "Cb", "E#")),
        *("I-V-vi-IV in F major", "I-V-vi-IV in D minor"),
        *(f"andalusian in {root}" for root in ("D minor", "Dm", "C", "C7b9")),
        *("ii-V-I in Cmaj7", "ii-V-I in F major"),
    )
    cases = of_input(on_written_roots)

    def question(self, case: str) -> GenerateProgression:
        return GenerateProgression(*reversed(two_parts(case)))

    def expected(self, case: str) -> Answer:
        template, key = _asked(case)
        return forms(template, key.tonic)[0] if key.mode == template.mode else DECLINED

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        template, key = _asked(case)
        if key.mode != template.mode:
            return ok_if(bool(actual) and all(is_diatonic(Chord.parse(symbol), key) for symbol in actual))
        verdict = judge_forms(template, key.tonic, actual)
        return verdict if key.is_standard else ok_if(verdict is not Verdict.WRONG)

    def mistakes(self, case: str, actual: Answer) -> list[str] | None:
        template, key = _asked(case)
        outside = [str(place) for place, s in enumerate(actual) if not is_diatonic(Chord.parse(s), key)]
        return None if key.mode == template.mode else outside

    def summary(self, rows: Sequence[Row]) -> Iterator[str]:
        if refused := [two_parts(row.input)[1] for row in rows if row.actual == DECLINED]:
            yield f"It refuses {len(refused)} of these roots: {show(refused)}."

    @explains("progression-mode-dropped")
    def chords_of_the_parallel_key(self, row: Row) -> bool:
        template, key = _asked(row.input)
        in_other_mode = row.answered and key.mode != template.mode
        return in_other_mode and judge_forms(template, key.tonic, row.actual) is not Verdict.WRONG


def _template_and_length(case: str) -> tuple[Progression, int | None]:
    name, _, length = case.partition(" ")
    if length and abs(int(length)) >= 2**31:
        raise ValueError("the length must fit in 32 bits")
    return progression(name), int(length) if length else None


def _looped(template: Progression, length: int) -> dict[str, Any]:
    chords = forms(template, Note("C"))[0]
    ending = [chords[place % len(chords)] for place in range(max(length - _ENDING, 0), length)]
    return {"chords": length, "ending": ending}


def _ends_as(actual: Answer, template: Progression) -> bool:
    ending = _looped(template, actual["chords"])["ending"]
    sounds = [[Chord.parse(symbol).pcs for symbol in side] for side in (ending, actual["ending"])]
    return bool(ending) and sounds[0] == sounds[1]


class Length(MusicProbe):
    """The length

    An input is a template, asked on C, and a length, which cuts or loops it. No length, zero or a negative
    one may give the template once; the last two may be refused. A length above 64 may be refused or capped,
    and a reply must stay under a million characters, since an agent has to read it. That limit is this
    harness's.
    """

    asks = MeasuredProgression
    source = "The tool's description of its length argument"
    featured = ("12-bar-blues", *(f"12-bar-blues {length}" for length in (0, -1, 4, 13, 100000)))
    tolerates = ("respelling",)
    inputs = tuple(f"{template.name} {length}" for template in PROGRESSIONS for length in (1, 5, 16))
    judge = faultless
    shown = fields(ending="last chords", characters="characters in the reply")

    def question(self, case: str) -> MeasuredProgression:
        template, length = _template_and_length(case)
        return MeasuredProgression("C", template.name, length)

    def actual(self, reply: MeasuredProgression, case: str) -> Answer:
        return {
            "chords": reply.count,
            "ending": reply.last_symbols[-_ENDING:],
            "characters": reply.characters,
        }

    def expected(self, case: str) -> Answer:
        template, length = _template_and_length(case)
        if length is not None and length > _ALWAYS_SERVED:
            return f"at most {_LARGEST_REPLY:,} characters"
        return _looped(template, length if length and length > 0 else len(template.numerals))

    def right_answer(self, case: str) -> Answer:
        expected = self.expected(case)
        return DECLINED if isinstance(expected, str) else expected | {"characters": 1000}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        template, length = _template_and_length(case)
        if isinstance(expected := self.expected(case), str):
            counted = _ALWAYS_SERVED <= actual["chords"] <= (length or 0)
        else:
            counted = actual["chords"] == expected["chords"]
        return unmet(
            {
                "count": counted,
                "ending": _ends_as(actual, template),
                "size": actual["characters"] <= _LARGEST_REPLY,
            }
        )

    def claims(self, case: str) -> bool:
        length = _template_and_length(case)[1]
        return length is None or 0 < length <= _ALWAYS_SERVED

    @explains("progression-unbounded-length")
    def every_chord_is_written_out(self, row: Row) -> bool:
        is_whole = row.answered and row.actual["chords"] == _template_and_length(row.input)[1]
        return is_whole and self.mistakes(row.input, row.actual) == ["size"]
