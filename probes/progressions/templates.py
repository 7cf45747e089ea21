"""The nine templates in the fifteen keys of their mode: names and pitches, judged apart."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from harness import DECLINED, Answer, Ga, Row, Table, Verdict
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.progressions.generator import (
    SOURCE,
    GeneratedSymbols,
    every_template_in_every_key,
    forms,
    generate,
    judge_forms,
    split,
    steps_of,
    template_and_key,
)
from reference.chords import Chord
from reference.keys import Key
from reference.numerals import Numeral
from reference.progressions import PROGRESSIONS

_DIGITS = "0123456789TE"


def chord_pairs(rows: Iterable[Row]) -> Iterator[tuple[Row, str, str]]:
    """Each chord that the reference wants, with what GA has in its place."""
    for row in rows:
        given = row.actual if isinstance(row.actual, list) else []
        for place, right in enumerate(row.expected):
            yield row, right, given[place] if place < len(given) else "(none)"


def _per_template(rows: Sequence[Row], what: str) -> Iterator[str | Table]:
    lines = []
    for template in PROGRESSIONS:
        own = [row for row in rows if split(row.input)[0] == template.name]
        agree = [row.verdict is Verdict.OK or right == given for row, right, given in chord_pairs(own)]
        lines.append((template.name, template.mode, len(own), len(agree), sum(agree)))
    yield Table(["template", "mode", "keys", "chords", what], lines)
    yield f"Of {sum(line[3] for line in lines)} chords, {sum(line[4] for line in lines)} are {what}."


class Spelling(GeneratedSymbols):
    """The templates in every key

    The root of a chord takes the letter of its numeral's degree, and the accidental that reaches the note:
    the bVI of D minor is Bb, never A#. Each template is asked on the tonics of the 15 keys of its mode.
    """

    target = "CompositionTools.GaGenerateProgression"
    source = SOURCE
    featured = (
        "ii-V-I in C major",
        "I-V-vi-IV in Cb major",
        "canon in C# major",
        "I-V-vi-IV in Gb major",
        "minor-vamp in A# minor",
        *(f"andalusian in {tonic} minor" for tonic in ("D", "G", "C", "Eb", "Ab")),
    )

    def cases(self) -> Iterable[str]:
        return every_template_in_every_key()

    def ask(self, ga: Ga, case: str) -> str:
        return generate(ga, case)

    def expected(self, case: str) -> Answer:
        template, key = template_and_key(case)
        return forms(template, key.tonic)[0]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        template, key = template_and_key(case)
        return judge_forms(template, key.tonic, actual)

    def summary(self, rows: Sequence[Row]) -> Iterator[str | Table]:
        yield from _per_template(rows, "spelled right")
        slips: dict[str, Counter[str]] = {}
        for row, right, given in chord_pairs(row for row in rows if row.verdict is not Verdict.OK):
            if right != given:
                slips.setdefault(split(row.input)[1], Counter())[f"{given} for {right}"] += 1
        lines = [
            (key, [f"{slip} ({n})" for slip, n in found.items()]) for key, found in sorted(slips.items())
        ]
        yield Table(["key", "chords (how often)"], lines, "The chords that are written otherwise:")


@cache
def _step(numeral: Numeral, key: Key) -> str:
    chord = numeral.chord(key)
    return _written(str(numeral), chord.root.pc, chord.pcs)


def _written(numeral: str, root: int, pcs: Iterable[int]) -> str:
    return f"{numeral}:" + "".join(_DIGITS[pc] for pc in sorted(pcs, key=lambda pc: (pc - root) % 12))


class Pitches(MusicProbe):
    """The pitch classes of the templates

    Whatever its name, each chord must come with the right numeral and the pitch classes of that numeral in
    the key. They are written from the root up, C as 0, with T for 10 and E for 11. The reply's `degree`,
    which counts semitones above the tonic (7 for V), must lead to the same root as its symbol.
    """

    target = "CompositionTools.GaGenerateProgression"
    source = SOURCE
    featured = ("ii-V-I in C major", "I-V-vi-IV in Cb major", "andalusian in C minor")

    def cases(self) -> Iterable[str]:
        return every_template_in_every_key()

    def ask(self, ga: Ga, case: str) -> str:
        return generate(ga, case)

    def read(self, reply: str, case: str) -> Answer:
        if (steps := steps_of(reply)) is None:
            return DECLINED
        tonic, answer = template_and_key(case)[1].tonic, []
        for step in steps:
            root = Chord.parse(step["symbol"]).root.pc
            stray = "" if (tonic.pc + step["degree"]) % 12 == root else f" at degree {step['degree']}"
            answer.append(_written(str(Numeral.parse(step["roman"])), root, step["pitchClasses"]) + stray)
        return answer

    def expected(self, case: str) -> Answer:
        return self._forms(case)[0]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in self._forms(case))

    def _forms(self, case: str) -> list[list[str]]:
        template, key = template_and_key(case)
        return [[_step(_numeral(text), key) for text in form.split()] for form in template.forms]

    def axes(self, case: str) -> tuple[str, str]:
        template, key = split(case)
        return key, template

    def summary(self, rows: Sequence[Row]) -> Iterator[str | Table]:
        return _per_template(rows, "right in pitch")


_numeral = cache(Numeral.parse)
