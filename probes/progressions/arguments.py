"""What ga_generate_progression makes of its root and its length."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains, show
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.progressions.generator import (
    GENERATE,
    SOURCE,
    GeneratedSymbols,
    forms,
    judge_forms,
    split,
    steps_of,
)
from reference.chords import Chord
from reference.errors import TheoryError
from reference.keys import Key
from reference.notes import COMMON_ROOTS, SPELLINGS, Note
from reference.progressions import PROGRESSIONS, Progression, is_diatonic, progression

# The roots that the tool's description lists.
_OFFERED = re.compile(r"[A-G]|[CDFGA]#|[DEGAB]b")
_LARGEST_REPLY = 1_000_000
_ALWAYS_SERVED = 64
_ENDING = 3


@cache
def _asked(case: str) -> tuple[Progression, Key]:
    """A root that names no mode takes the template's."""
    name, root = split(case)
    template = progression(name)
    try:
        return template, Key(Note.parse(root), template.mode)
    except TheoryError:
        pass
    try:
        return template, Key.parse(root)
    except TheoryError:
        return template, Key(Chord.parse(root).root, template.mode)


class Roots(GeneratedSymbols):
    """The roots it reads

    What follows `in` is passed as the root, as a guitarist or an agent might write it. The tool may refuse
    any root that its description does not list, but an answer must be in the key that was named: a minor key
    must not get the major key's chords. Spelling is not judged in keys of more than seven signs, such as D#
    major.
    """

    target = GENERATE
    covers = ("ChordPitchClasses.TryParse",)
    source = SOURCE
    featured = (
        *(f"I-V-vi-IV in {root}" for root in ("C", "c", "B", "b", "Bb", "bb", "B♭", "Cb", "E#")),
        *("I-V-vi-IV in F major", "I-V-vi-IV in D minor"),
        *(f"andalusian in {root}" for root in ("D minor", "Dm", "C", "C7b9")),
        *("ii-V-I in Cmaj7", "ii-V-I in F major"),
    )

    def cases(self) -> Iterator[str]:
        for root in map(str, SPELLINGS):
            signs = root[0] + root[1:].replace("b", "♭").replace("#", "♯")
            yield from (f"I-V-vi-IV in {written}" for written in (root, root.lower(), signs))
        for root in map(str, COMMON_ROOTS):
            yield from (f"I-V-vi-IV in {root}{mode}" for mode in (" major", " minor", "m"))
            yield from (f"andalusian in {root}{mode}" for mode in (" minor", "m"))

    def ask(self, ga: Ga, case: str) -> Any:
        template, root = split(case)
        return ga.call(self.target, root, template)

    def expected(self, case: str) -> Answer:
        template, key = _asked(case)
        return forms(template, key.tonic)[0] if key.mode == template.mode else DECLINED

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        template, key = _asked(case)
        if key.mode != template.mode:
            return ok_if(bool(actual) and all(is_diatonic(Chord.parse(symbol), key) for symbol in actual))
        verdict = judge_forms(template, key.tonic, actual)
        return verdict if key.is_standard else ok_if(verdict is not Verdict.WRONG)

    def claims(self, case: str) -> bool:
        return bool(_OFFERED.fullmatch(split(case)[1]))

    def summary(self, rows: Sequence[Row]) -> Iterator[str]:
        if refused := [split(row.input)[1] for row in rows if row.actual == DECLINED]:
            yield f"It refuses {len(refused)} of these roots: {show(refused)}."

    @explains("progression-mode-dropped")
    def chords_of_the_parallel_key(self, row: Row) -> bool:
        template, key = _asked(row.input)
        return key.mode != template.mode and judge_forms(template, key.tonic, row.actual) is not Verdict.WRONG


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

    target = GENERATE
    source = "The tool's description of its length argument"
    featured = ("12-bar-blues", *(f"12-bar-blues {length}" for length in (0, -1, 4, 13, 100000)))
    tolerates = ("respelling",)
    seconds_per_case = 0.05

    def cases(self) -> Iterable[str]:
        return (f"{template.name} {length}" for template in PROGRESSIONS for length in (1, 5, 16))

    def ask(self, ga: Ga, case: str) -> Any:
        """The reply can be too large to hand over, so it is measured here."""
        template, length = _template_and_length(case)
        reply = ga.call(self.target, "C", template.name, length).replace("\r\n", "\n")
        if (steps := steps_of(reply)) is None:
            return {"refusal": reply}
        return {"count": len(steps), "last": steps[-_ENDING:], "characters": len(reply)}

    def read(self, reply: Any, case: str) -> Answer:
        if "refusal" in reply:
            return DECLINED
        ending = [step["symbol"] for step in reply["last"]]
        return {"chords": reply["count"], "ending": ending, "characters": reply["characters"]}

    def expected(self, case: str) -> Answer:
        template, length = _template_and_length(case)
        if length is not None and length > _ALWAYS_SERVED:
            return f"at most {_LARGEST_REPLY:,} characters"
        return _looped(template, length if length and length > 0 else len(template.numerals))

    def right_answer(self, case: str) -> Answer:
        expected = self.expected(case)
        return DECLINED if isinstance(expected, str) else expected | {"characters": 1000}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        template, length = _template_and_length(case)
        if isinstance(expected, str):
            counted = _ALWAYS_SERVED <= actual["chords"] <= (length or 0)
        else:
            counted = actual["chords"] == expected["chords"]
        return ok_if(counted and _ends_as(actual, template) and actual["characters"] <= _LARGEST_REPLY)

    def claims(self, case: str) -> bool:
        length = _template_and_length(case)[1]
        return length is None or 0 < length <= _ALWAYS_SERVED

    @explains("progression-unbounded-length")
    def every_chord_is_written_out(self, row: Row) -> bool:
        template, length = _template_and_length(row.input)
        too_large = row.actual["characters"] > _LARGEST_REPLY
        return too_large and row.actual["chords"] == length and _ends_as(row.actual, template)
