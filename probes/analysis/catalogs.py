"""Numerals against chords in Cadences.yaml and ChordProgressions.yaml."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from harness import AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import graded, worst
from probes.common.reading import NOTE, find, names
from probes.ga.files.base import config_file
from reference.chords import Chord
from reference.keys import Key
from reference.notes import Note
from reference.numerals import Numeral
from reference.scales import Scale

# Figures that mean an inversion when the chord is written over a bass.
_INVERSIONS = {"6": 1, "6/4": 2, "64": 2}


def _entries(node: Any, name: str = "", key: str | None = None) -> Iterator[tuple[str, dict[str, Any]]]:
    """Everything with both numerals and chords. A variation is in its parent's key unless it names one."""
    if isinstance(node, list):
        for item in node:
            yield from _entries(item, name, key)
    elif isinstance(node, dict):
        name, key = " / ".join(filter(None, (name, node.get("Name")))), node.get("InKey", key)
        if "RomanNumerals" in node and "Chords" in node:
            yield name, {"key": key, "numerals": node["RomanNumerals"], "chords": node["Chords"]}
        for field, child in node.items():
            yield from _entries(child, f"{name} / {field}" if isinstance(child, dict) else name, key)


@cache
def _catalog(ga: Ga, file: str) -> dict[str, dict[str, Any]]:
    entries = list(_entries(config_file(ga, file)[file.removesuffix(".yaml")]))
    openings = {name.partition(" / ")[0]: entry for name, entry in reversed(entries)}
    return {name: entry | {"opening": openings[name.partition(" / ")[0]]} for name, entry in entries}


def _stands_for(meant: Chord, chord: Chord) -> Verdict:
    """The chord may have more than the numeral says, and need not spell out `alt`."""
    alike = meant.root.pc == chord.root.pc and meant.triad == chord.triad and meant.required_pcs <= chord.pcs
    return graded(same_sound=alike, same_name=meant.root == chord.root)


@cache
def _verdicts(key: str, text: str, symbol: str) -> tuple[Verdict, Verdict]:
    """With the degree counted in the key's own scale, and in the major scale."""
    scale, chord = Scale.parse(key), Chord.parse(symbol)
    for figure, inversion in _INVERSIONS.items():
        if chord.inversion == inversion:
            text = text.removesuffix(figure)
    numeral = Numeral.parse(text)
    in_major = numeral.chord(Key(scale.tonic))
    own = in_major
    if not numeral.target:
        step = scale.degree(numeral.degree)
        own = in_major.on(Note(step.letter, step.accidental + numeral.accidental))
    return _stands_for(own, chord), _stands_for(in_major, chord)


class _Catalog(Probe):
    source = "Open Music Theory, Roman Numerals"

    def discover(self, ga: Ga) -> Iterable[str]:
        return _catalog(ga, self.target)

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in _catalog(ga, self.target):
            raise AbsentError(f"{self.target} has no entry {case}")
        return _catalog(ga, self.target)[case]

    def read(self, reply: Any, case: str) -> Answer:
        if reply["key"]:
            named = find(rf"^({NOTE})(?: ([A-Za-z]+))?", reply["key"])
            key = f"{named[1]} {(named[2] or 'major').lower()}"
        else:
            tonic = reply["opening"]["chords"][reply["opening"]["numerals"].index("I")]
            key = f"{Chord.parse(tonic).root} major"
        numerals = names(re.sub(r" \(.*", "", numeral) for numeral in reply["numerals"])
        return {"key": key, "numerals": numerals, "chords": names(reply["chords"])}

    def expected(self, case: str) -> Answer:
        return "each numeral names its chord"

    def right_answer(self, case: str) -> Answer:
        return {"key": "C major", "numerals": ["V7", "I"], "chords": ["G7", "C"]}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if not actual["chords"] or len(actual["numerals"]) != len(actual["chords"]):
            return Verdict.WRONG
        pairs = zip(actual["numerals"], actual["chords"], strict=True)
        own, major = map(worst, zip(*(_verdicts(actual["key"], *pair) for pair in pairs), strict=True))
        if own is not Verdict.OK and major is Verdict.OK:
            return Verdict.CONVENTION if self.convention else Verdict.OK
        return major if own is Verdict.WRONG else own


class Cadences(_Catalog):
    """The numerals of Cadences.yaml

    In the entry's key, each numeral must name its chord: the root, the triad and any extension that the
    numeral states. Degrees are counted in the key's own scale, as in the file's Phrygian entry, or throughout
    an entry in the major scale.
    """

    target = "Cadences.yaml"
    convention = (
        "Jazz and pop books, such as Mark Levine's The Jazz Theory Book, count from the major scale in"
        " every key, so Gm in E minor is biii; counted in the key's own scale it is iii."
    )


class NamedProgressions(_Catalog):
    """The numerals of ChordProgressions.yaml

    The same rule for the named progressions and their variations; either way of counting degrees is right. An
    entry that names no key is in that of its chord I.
    """

    target = "ChordProgressions.yaml"

    @explains("progression-yaml-major-numeral-minor-chord")
    def capital_numeral_for_e_flat_minor(self, row: Row) -> bool:
        return bool(row.actual == {"key": "D dorian", "numerals": ["i7", "bII7"], "chords": ["Dm7", "Ebm7"]})
