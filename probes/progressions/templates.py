"""The nine templates in the fifteen keys of their mode: names and pitches, judged apart."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from harness import Answer, Row, Table, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import of_input, with_arguments
from probes.common.inputs import two_parts
from probes.common.judges import by_input, ok_if
from probes.common.shown import as_compact_notes
from probes.ga.tools.generate_progression import GenerateProgression, Step
from probes.progressions.generator import (
    IN_EVERY_KEY,
    SOURCE,
    GeneratedSymbols,
    judge_template,
    key_by_template,
    root_and_template,
    template_and_key,
    usual_chords,
)
from reference.chords import Chord
from reference.keys import Key
from reference.notes import spell
from reference.numerals import Numeral
from reference.progressions import PROGRESSIONS
from reference.set_relations import format_set


def chord_pairs(rows: Iterable[Row]) -> Iterator[tuple[Row, str, str]]:
    """Each chord that the reference wants, with what GA has in its place."""
    for row in rows:
        given = row.actual if isinstance(row.actual, list) else []
        for place, right in enumerate(row.expected):
            yield row, right, given[place] if place < len(given) else "(none)"


def _per_template(rows: Sequence[Row], what: str) -> Iterator[str | Table]:
    lines = []
    for template in PROGRESSIONS:
        own = [row for row in rows if two_parts(row.input)[0] == template.name]
        agree = [row.verdict is Verdict.OK or right == given for row, right, given in chord_pairs(own)]
        lines.append((template.name, template.mode, len(own), len(agree), sum(agree)))
    yield Table(["template", "mode", "keys", "chords", what], lines)
    yield f"Of {sum(line[3] for line in lines)} chords, {sum(line[4] for line in lines)} are {what}."


class Spelling(GeneratedSymbols):
    """The templates in every key

    The root of a chord takes the letter of its numeral's degree, and the accidental that reaches the note:
    the bVI of D minor is Bb, never A#. Each template is asked on the tonics of the 15 keys of its mode.
    """

    asks = GenerateProgression
    featured = (
        "ii-V-I in C major",
        "I-V-vi-IV in Cb major",
        "canon in C# major",
        "I-V-vi-IV in Gb major",
        "minor-vamp in A# minor",
        *(f"andalusian in {tonic} minor" for tonic in ("D", "G", "C", "Eb", "Ab")),
    )
    inputs = IN_EVERY_KEY
    question = with_arguments(root_and_template)
    expected = of_input(usual_chords)
    judge = by_input(judge_template)

    def summary(self, rows: Sequence[Row]) -> Iterator[str | Table]:
        yield from _per_template(rows, "spelled right")
        slips: dict[str, Counter[str]] = {}
        for row, right, given in chord_pairs(row for row in rows if row.verdict is not Verdict.OK):
            if right != given:
                slips.setdefault(two_parts(row.input)[1], Counter())[f"{given} for {right}"] += 1
        lines = [
            (key, [f"{slip} ({n})" for slip, n in found.items()]) for key, found in sorted(slips.items())
        ]
        yield Table(["key", "chords (how often)"], lines, "The chords that are written otherwise:")


def _written(numeral: Numeral, root: int, pcs: Iterable[int]) -> str:
    return f"{numeral}:" + "".join(format_set([pc]) for pc in sorted(pcs, key=lambda pc: (pc - root) % 12))


@cache
def _right_step(text: str, key: Key) -> str:
    chord = (numeral := Numeral.parse(text)).chord(key)
    return _written(numeral, chord.root.pc, chord.pcs)


def _given_step(step: Step, key: Key) -> str:
    root = Chord.parse(step.symbol).root.pc
    stray = "" if (key.tonic.pc + step.semitones) % 12 == root else f" at degree {step.semitones}"
    return _written(Numeral.parse(step.numeral), root, step.pcs) + stray


def _right_steps(case: str) -> list[list[str]]:
    template, key = template_and_key(case)
    return [[_right_step(text, key) for text in form.split()] for form in template.forms]


class Pitches(MusicProbe):
    """The pitch classes of the templates

    Whatever its name, each chord must come with the right numeral and the pitch classes of that numeral in
    the key. They are shown as notes. The reply's `degree`, which counts semitones above the tonic (7 for V),
    must lead to the same root as its symbol.
    """

    asks = GenerateProgression
    source = SOURCE
    featured = ("ii-V-I in C major", "I-V-vi-IV in Cb major", "andalusian in C minor")
    inputs = IN_EVERY_KEY
    question = with_arguments(root_and_template)
    axes = key_by_template

    def actual(self, reply: GenerateProgression, case: str) -> Answer:
        return [_given_step(step, template_and_key(case)[1]) for step in reply.steps]

    def expected(self, case: str) -> Answer:
        return _right_steps(case)[0]

    def shown(self, case: str, answer: Answer) -> Answer:
        key, lines = template_and_key(case)[1], []
        for name, pcs, *rest in (re.split("[: ]", step, maxsplit=2) for step in answer):
            notes = as_compact_notes(self, str(Numeral.parse(name).chord(key)), pcs)
            lines.append(spell((f"{name} ({notes})", *rest)))
        return lines

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in _right_steps(case))

    def summary(self, rows: Sequence[Row]) -> Iterator[str | Table]:
        return _per_template(rows, "right in pitch")
