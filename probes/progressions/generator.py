"""Inputs such as `canon in D major`, and the chords that they should get."""

from functools import cache

from harness import Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact
from probes.common.inputs import two_parts
from probes.common.judges import judge_chords, worst
from probes.common.reading import names
from reference.chords import Chord
from reference.keys import KEYS, Key
from reference.notes import Note
from reference.progressions import PROGRESSIONS, Progression, progression

SOURCE = "Open Music Theory, Roman Numerals"
IN_EVERY_KEY = tuple(
    f"{each.name} in {key}" for each in PROGRESSIONS for key in KEYS if key.mode == each.mode
)


@cache
def template_and_key(case: str) -> tuple[Progression, Key]:
    name, written = two_parts(case)
    template, key = progression(name), Key.parse(written)
    if key.mode != template.mode:
        raise ValueError(f"{template.name} needs a {template.mode} key")
    return template, key


def root_and_template(case: str) -> tuple[str, str]:
    template, key = template_and_key(case)
    return str(key.tonic), template.name


def key_by_template(probe: object, case: str) -> tuple[str, str]:
    template, key = two_parts(case)
    return key, template


@cache
def forms(template: Progression, tonic: Note) -> tuple[list[str], ...]:
    return tuple(names(form) for form in template.variants(Key(tonic, template.mode)))


def judge_forms(template: Progression, tonic: Note, actual: list[str]) -> Verdict:
    """The verdict against the form of the template that comes closest."""
    verdicts = {judge_chords(form, actual) for form in forms(template, tonic)}
    return Verdict.OK if Verdict.OK in verdicts else worst(verdicts - {Verdict.WRONG} or verdicts)


def usual_chords(case: str) -> list[str]:
    template, key = template_and_key(case)
    return forms(template, key.tonic)[0]


def judge_template(case: str, actual: list[str]) -> Verdict:
    template, key = template_and_key(case)
    return judge_forms(template, key.tonic, actual)


def _renamed_roots(row: Row) -> list[tuple[Note, Note]]:
    """The right and the written root of each misspelled chord."""
    if row.verdict is not Verdict.SPELLING:
        return []
    roots = [[Chord.parse(symbol).root for symbol in side] for side in (row.expected, row.actual)]
    return [(right, given) for right, given in zip(*roots, strict=False) if right != given]


class GeneratedSymbols(MusicProbe):
    source = SOURCE
    actual = fact("symbols")
    axes = key_by_template

    @explains("progression-twelve-names")
    def plain_name_for_a_white_key(self, row: Row) -> bool:
        return {given.accidental for _, given in _renamed_roots(row)} == {0}

    @explains("progression-flats-by-letter")
    def sharps_for_flats_or_the_reverse(self, row: Row) -> bool:
        return {right.accidental * given.accidental for right, given in _renamed_roots(row)} == {-1}
