"""Asking ga_generate_progression, and reading what it writes."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import judge_chords, worst
from probes.common.reading import names
from reference.chords import Chord
from reference.keys import KEYS, Key
from reference.notes import Note
from reference.progressions import PROGRESSIONS, Progression, progression

GENERATE = "CompositionTools.GaGenerateProgression"
SOURCE = "Open Music Theory, Roman Numerals"


def split(case: str) -> tuple[str, str]:
    """The two parts of `canon in D major`."""
    template, found, key = case.partition(" in ")
    if not found:
        raise ValueError("expected a template, `in` and a key")
    return template.strip(), key.strip()


@cache
def template_and_key(case: str) -> tuple[Progression, Key]:
    name, written = split(case)
    template, key = progression(name), Key.parse(written)
    if key.mode != template.mode:
        raise ValueError(f"{template.name} needs a {template.mode} key")
    return template, key


def every_template_in_every_key() -> Iterator[str]:
    return (f"{each.name} in {key}" for each in PROGRESSIONS for key in KEYS if key.mode == each.mode)


def generate(ga: Ga, case: str) -> str:
    template, key = template_and_key(case)
    return str(ga.call(GENERATE, str(key.tonic), template.name))


def steps_of(reply: str) -> list[dict[str, Any]] | None:
    """The reply's chords, or None for a refusal."""
    answer = json.loads(reply)
    if "error" in answer:
        return None
    if not answer["chords"]:
        raise UnreadableError("neither chords nor an error")
    return list(answer["chords"])


def symbols_of(reply: str) -> Answer:
    steps = steps_of(reply)
    return DECLINED if steps is None else names(step["symbol"] for step in steps)


@cache
def forms(template: Progression, tonic: Note) -> tuple[list[str], ...]:
    return tuple(names(form) for form in template.variants(Key(tonic, template.mode)))


def judge_forms(template: Progression, tonic: Note, actual: list[str]) -> Verdict:
    """The verdict against the form of the template that comes closest."""
    verdicts = {judge_chords(form, actual) for form in forms(template, tonic)}
    return Verdict.OK if Verdict.OK in verdicts else worst(verdicts - {Verdict.WRONG} or verdicts)


def renamed_roots(row: Row) -> list[tuple[Note, Note]]:
    """The right and the written root of each misspelled chord."""
    roots = [[Chord.parse(symbol).root for symbol in side] for side in (row.expected, row.actual)]
    pairs = [(right, given) for right, given in zip(*roots, strict=True) if right != given]
    return pairs if row.verdict is Verdict.SPELLING else []


class GeneratedSymbols(MusicProbe):
    """The base of the probes that judge the tool's chord symbols."""

    def read(self, reply: str, case: str) -> Answer:
        return symbols_of(reply)

    def axes(self, case: str) -> tuple[str, str]:
        template, key = split(case)
        return key, template

    @explains("progression-twelve-names")
    def plain_name_for_a_white_key(self, row: Row) -> bool:
        pairs = renamed_roots(row)
        return bool(pairs) and all(given.accidental == 0 for _, given in pairs)

    @explains("progression-flats-by-letter")
    def sharps_for_flats_or_the_reverse(self, row: Row) -> bool:
        pairs = renamed_roots(row)
        return bool(pairs) and all(right.accidental * given.accidental == -1 for right, given in pairs)
