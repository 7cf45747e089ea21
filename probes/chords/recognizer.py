"""From a root and intervals to a chord's name, by the GraphQL queries in front of the recognizer."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.chords.naming import NAMED_SUFFIXES
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import NOTE, find
from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, Note


@cache
def _readings(name: str) -> tuple[frozenset[int], Chord]:
    """The usual pitch classes of a name from the recognizer, which also knows shells and stacked fourths."""
    if quartal := re.fullmatch(r"(\D+?)([79]?)\(quartal\)(/.+)?", name):
        root, size = Note.parse(quartal[1]), {"": 3, "7": 4, "9": 5}[quartal[2]]
        return frozenset((root.pc + 5 * step) % 12 for step in range(size)), Chord.parse(
            f"{root}{quartal[3] or ''}"
        )
    chord = Chord.parse(name.replace("(shell)", ""))
    return chord.pcs, chord


def _bass(name: str) -> int:
    chord = _readings(name)[1]
    return (chord.bass or chord.root).pc


def _lacks_the_ninth(case: str, name: str) -> bool:
    named = _readings(name)[1]
    return (
        named.suffix in ("6", "m6") and Chord.of(named.root, f"{named.suffix}/9").pcs == Chord.parse(case).pcs
    )


def _is_one_note_off(case: str, name: str) -> bool:
    asked, (pcs, named) = Chord.parse(case), _readings(name)
    near = len(asked.pcs - pcs) <= 1 and len(named.required_pcs - asked.pcs) <= 1
    return near and named.root.pc in asked.pcs and asked.suffix not in NAMED_SUFFIXES


class _NamingQuery(MusicProbe):
    host = "GaApi"
    source = 'Wikipedia, "Chord notation"'
    tolerates = ("respelling",)

    def read(self, reply: Any, case: str) -> Answer:
        # A set class or a scale in place of a symbol says that it has no chord name to give.
        if re.match(rf"Forte \d|{NOTE}\((?:whole-tone|aug hex|oct )", reply):
            return DECLINED
        return find(rf"\A{NOTE}\S*\Z", reply)[0]

    def expected(self, case: str) -> Answer:
        return str(Chord.parse(case))

    def claims(self, case: str) -> bool:
        return Chord.parse(case).suffix in NAMED_SUFFIXES

    def has_the_notes(self, case: str, name: str) -> bool:
        pcs, named = _readings(name)
        given = Chord.parse(case).pcs
        return pcs == given if "quartal" in name else named.accepts(given)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_bass(actual) == _bass(case) and self.has_the_notes(case, actual))


def _root_and_steps(case: str) -> tuple[str, int, list[int]]:
    chord = Chord.parse(case)
    return "chord", chord.root.pc, [tone.semitones for tone in chord.quality.tones]


class BestName(_NamingQuery):
    """chordBestName with a bass

    Given a chord's root, intervals and bass, the name has those pitch classes and that bass. Another root
    will do, as Am7/C does for C6, and so will any spelling.
    """

    target = "ChordNamingQuery.ChordBestName"
    featured = ("C", "C/E", "G7", "C6", "C6/9", "Cmaj7#11")

    def cases(self) -> Iterable[str]:
        yield from (f"C{row.suffix}" for row in QUALITIES)
        yield from (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in ("m", "7", "m7b5"))
        yield from ("C/G", "Am/C", "D/F#", "G7/B", "G7/F", "G/A", "Fmaj7/A")

    def more_cases(self) -> Iterable[str]:
        return (f"{root}{row.suffix}" for root in COMMON_ROOTS for row in QUALITIES)

    def ask(self, ga: Ga, case: str) -> Any:
        chord = Chord.parse(case)
        return ga.call(self.target, *_root_and_steps(case), (chord.bass or chord.root).pc)

    @explains("six-nine-named-six")
    def ninth_unnamed(self, row: Row) -> bool:
        return _lacks_the_ninth(row.input, row.actual)

    @explains("nearest-pattern-as-name")
    def one_note_off(self, row: Row) -> bool:
        return _bass(row.actual) == _bass(row.input) and _is_one_note_off(row.input, row.actual)


class NameWithoutBass(_NamingQuery):
    """The naming queries without a bass

    Given only a root and intervals, the name is not that of an inversion. chordAllNames and
    chordComprehensiveNames put the same name first; their other names are not judged.
    """

    target = "ChordNamingQuery.ChordBestName"
    covers = ("ChordNamingQuery.ChordAllNames", "ChordNamingQuery.ChordComprehensiveNames")
    featured = ("C", "G", "Am", "D7")

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in ("", "m", "7"))

    def ask(self, ga: Ga, case: str) -> Any:
        chord = _root_and_steps(case)
        comprehensive = next(iter(ga.call(self.covers[1], *chord).values()))
        return [ga.call(self.target, *chord, None), ga.call(self.covers[0], *chord)[0], comprehensive]

    def read(self, reply: Any, case: str) -> Answer:
        best, first, primary = reply
        return list(dict.fromkeys(_NamingQuery.read(self, name, case) for name in (best, first, primary)))

    def expected(self, case: str) -> Answer:
        if Chord.parse(case).bass:
            raise ValueError("this probe asks without a bass")
        return [super().expected(case)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return super().judge(case, expected, actual[0]) if len(actual) == 1 else Verdict.WRONG

    @explains("naming-query-invents-bass")
    def over_the_note_nearest_c(self, row: Row) -> bool:
        (name,) = row.actual
        explained = (self.has_the_notes, _lacks_the_ninth, _is_one_note_off)
        invented = _bass(name) == min(Chord.parse(row.input).pcs) != _bass(row.input)
        return invented and any(test(row.input, name) for test in explained)

    @explains("six-nine-named-six")
    def ninth_unnamed(self, row: Row) -> bool:
        (name,) = row.actual
        return _lacks_the_ninth(row.input, name)

    @explains("nearest-pattern-as-name")
    def one_note_off(self, row: Row) -> bool:
        (name,) = row.actual
        return _bass(name) == _bass(row.input) and _is_one_note_off(row.input, name)
