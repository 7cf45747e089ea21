"""From a root and intervals to a chord's name, by the GraphQL queries in front of the recognizer."""

import re
from functools import cache

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact, of_input, the_chord_asked
from probes.common.inputs import on_roots
from probes.common.judges import by_input, ok_if
from probes.common.parsing import parse_chord
from probes.ga.services import chord_naming
from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, Note

_SOURCE = 'Wikipedia, "Chord notation"'
_SUFFIXES = [row.suffix for row in QUALITIES]


@cache
def _readings(name: str) -> tuple[frozenset[int], Chord]:
    """The usual pitch classes of a name from the recognizer, which also knows shells and stacked fourths."""
    if quartal := re.fullmatch(r"(\D+?)([79]?)\(quartal\)(/.+)?", name):
        root, size = Note.parse(quartal[1]), {"": 3, "7": 4, "9": 5}[quartal[2]]
        fourths = frozenset((root.pc + 5 * step) % 12 for step in range(size))
        return fourths, Chord.parse(f"{root}{quartal[3] or ''}")
    chord = Chord.parse(name.replace("(shell)", ""))
    return chord.pcs, chord


def _bass(name: str) -> int:
    chord = _readings(name)[1]
    return (chord.bass or chord.root).pc


def _has_the_notes(case: str, name: str) -> bool:
    (pcs, named), given = _readings(name), parse_chord(case).pcs
    return pcs == given if "quartal" in name else named.accepts(given)


def _judge(case: str, name: str) -> Verdict:
    return ok_if(_bass(name) == _bass(case) and _has_the_notes(case, name))


def _mistakes(case: str, name: str) -> set[str]:
    """Several names are right, so they are compared by their notes."""
    notes = () if _has_the_notes(case, name) else _readings(name)[0] ^ parse_chord(case).pcs
    return {*map(str, notes), *(["bass"] if _bass(name) != _bass(case) else [])}


class BestName(MusicProbe):
    """chordBestName with a bass

    Given a chord's root, intervals and bass, the name has those pitch classes and that bass. Another root
    will do, as Am7/C does for C6, and so will any spelling.
    """

    asks = chord_naming.BestName
    source = _SOURCE
    featured = ("C", "C/E", "G7", "C6", "C6/9", "Cmaj7#11")
    inputs = (
        *on_roots(["C"], _SUFFIXES),
        *on_roots(COMMON_ROOTS, ("m", "7", "m7b5")),
        *("C/G", "Am/C", "D/F#", "G7/B", "G7/F", "G/A", "Fmaj7/A"),
    )
    more_inputs = on_roots(COMMON_ROOTS, _SUFFIXES)
    tolerates = ("respelling",)
    actual = fact("name")
    expected = the_chord_asked
    judge = by_input(_judge)
    mistakes = of_input(_mistakes)

    @explains("six-nine-named-six", over="nearest-pattern-as-name")
    def ninth_unnamed(self, row: Row) -> bool:
        if not row.answered or (named := _readings(row.actual)[1]).suffix not in ("6", "m6"):
            return False
        return Chord.of(named.root, f"{named.suffix}/9").pcs == parse_chord(row.input).pcs

    @explains("nearest-pattern-as-name")
    def one_note_off(self, row: Row) -> bool:
        if not row.answered or _bass(row.actual) != _bass(row.input) or self.claims(row.input):
            return False
        asked, (pcs, named) = parse_chord(row.input).pcs, _readings(row.actual)
        return len(asked - pcs) <= 1 and len(named.required_pcs - asked) <= 1 and named.root.pc in asked


class NameWithoutBass(MusicProbe):
    """The naming queries without a bass

    Given only a root and intervals, the name is not that of an inversion. chordAllNames and
    chordComprehensiveNames put the same name first; their other names are not judged.
    """

    asks = chord_naming.NamesWithoutBass
    source = _SOURCE
    featured = ("C", "G", "Am", "D7")
    inputs = on_roots(COMMON_ROOTS, ("", "m", "7"))
    tolerates = ("respelling",)

    def actual(self, reply: chord_naming.NamesWithoutBass, case: str) -> Answer:
        names = list(dict.fromkeys(reply.first_names))
        return DECLINED if names == [DECLINED] else names

    def expected(self, case: str) -> Answer:
        if Chord.parse(case).bass:
            raise ValueError("this probe asks without a bass")
        return [str(Chord.parse(case))]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return _judge(case, actual[0]) if len(actual) == 1 else Verdict.WRONG

    def mistakes(self, case: str, actual: Answer) -> set[str]:
        return _mistakes(case, actual[0]) if len(actual) == 1 else {"the queries differ"}

    @explains("naming-query-invents-bass")
    def over_the_note_nearest_c(self, row: Row) -> bool:
        is_inversion = row.answered and self.mistakes(row.input, row.actual) == {"bass"}
        return is_inversion and _bass(row.actual[0]) == min(parse_chord(row.input).pcs)
