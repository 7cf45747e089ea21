"""The numeral, the name and the notes of each borrowed chord."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from harness import Answer, Row, Verdict, explains
from probes.common.judges import graded, ok_if, worst
from probes.common.parsing import parse_chord
from probes.common.reading import ascii_names, names
from probes.mixture.service import BORROWED, ServiceProbe, borrowed_in, key_in, symbol_of
from reference.chords import Chord
from reference.keys import KEYS, Key
from reference.mixture import Borrowed
from reference.notes import Note
from reference.numerals import numerals_of

_C_MAJOR = (
    *("Cm", "Eb", "Gm", "Adim", "Bb", "Db", "Fm", "Gdim", "Ab"),
    *("Bbm", "D", "F#dim", "Bm", "Edim", "Ddim", "Cdim", "Ebm", "Gb"),
)


@cache
def _asked(case: str) -> Borrowed:
    chord = parse_chord(case.partition(" in ")[0])
    for borrowed in borrowed_in(key_in(case)):
        if borrowed.chord == chord:
            return borrowed
    raise ValueError(f"{key_in(case)} does not borrow {chord}")


def _judge_note(right: Note, given: Note, *, any_name: bool) -> Verdict:
    """A simpler name for a double accidental is no defect."""
    named = right == given or any_name or abs(right.accidental) > 1
    return graded(same_sound=right.pc == given.pc, same_name=named)


def _numerals(chord: Chord, key: Key) -> set[str]:
    """A root in the key's own scale needs no sign, although classical books keep vii for the leading tone."""
    signed = {str(numeral) for numeral in numerals_of(chord, key)}
    return signed | {numeral.lstrip("b#") for numeral in signed if chord.root in key.notes}


def _is_sharp_name(note: Note) -> bool:
    return note == Note.from_pc(note.pc)


class _OneChord(ServiceProbe):
    """Inputs are like `Eb in C major`."""

    featured = tuple(f"{chord} in C major" for chord in _C_MAJOR)

    def cases(self) -> Iterable[str]:
        return (f"{borrowed.chord} in {key}" for key in KEYS for borrowed in borrowed_in(key))

    def facts(self, chords: list[dict[str, Any]], case: str) -> Answer:
        pcs = _asked(case).chord.pcs
        return next((self.describe(item) for item in chords if parse_chord(symbol_of(item)).pcs == pcs), None)

    def describe(self, item: dict[str, Any]) -> Answer:
        raise NotImplementedError

    def axes(self, case: str) -> tuple[str, str]:
        return str(key_in(case)), str(_asked(case).numeral)


class Names(_OneChord):
    """Each borrowed chord's numeral and name

    A chord on a lowered root has a flat before its numeral, and one on a raised root a sharp. In a minor key
    the numeral may count from the major scale or from the key's own, so Gm in A minor is bvii or vii. The
    root keeps the letter of its degree, unless that takes a double accidental.
    """

    target = BORROWED

    def describe(self, item: dict[str, Any]) -> Answer:
        return [ascii_names(item["RomanNumeral"]), symbol_of(item)]

    def expected(self, case: str) -> Answer:
        return [str(_asked(case).numeral), str(_asked(case).chord)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if actual is None or len(actual) != 2:
            return Verdict.WRONG
        chord, given = _asked(case).chord, parse_chord(actual[1])
        right_numeral = actual[0] in _numerals(chord, key_in(case))
        same_root = _judge_note(chord.root, given.root, any_name=False)
        return worst([ok_if(right_numeral and chord.suffix == given.suffix), same_root])

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        in_c = [row for row in rows if row.input.endswith(" in C major")]
        differing = sum(row.verdict is not Verdict.OK for row in in_c)
        yield f"In C major, {differing} of the {len(in_c)} chords have a wrong numeral or name."
        named = {row.input: row.actual[1] for row in rows if isinstance(row.actual, list)}
        lent = [str(triad) for triad in Key.parse("G minor").triads]
        if all(given := [named.get(f"{chord} in G major", "") for chord in lent]):
            yield f"From G minor, G major borrows {' '.join(lent)}. GA writes {' '.join(given)}."

    @explains("borrowed-numeral-lacks-accidental")
    def bare_numeral(self, row: Row) -> bool:
        numeral, symbol = row.actual
        bare = row.verdict is Verdict.WRONG and numeral == row.expected[0].lstrip("b#")
        return bare and parse_chord(symbol).pcs == _asked(row.input).chord.pcs

    @explains("contextual-chords-all-sharps")
    def root_named_with_a_sharp(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and _is_sharp_name(parse_chord(row.actual[1]).root)


class Notes(_OneChord):
    """Each borrowed chord's notes

    A triad is spelled in thirds from its root. A simpler name is accepted for a double accidental, and for
    every note of a chord whose root has one.
    """

    target = BORROWED

    def describe(self, item: dict[str, Any]) -> Answer:
        return names(item["Notes"])

    def expected(self, case: str) -> Answer:
        return names(_asked(case).chord.notes)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = _asked(case).chord
        if actual is None or len(actual) != len(expected):
            return Verdict.WRONG
        remote = abs(chord.root.accidental) > 1
        pairs = zip(chord.notes, map(Note.parse, actual), strict=True)
        return worst(_judge_note(right, given, any_name=remote) for right, given in pairs)

    @explains("contextual-chords-all-sharps")
    def only_sharps(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and all(_is_sharp_name(Note.parse(n)) for n in row.actual)
