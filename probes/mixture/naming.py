"""The numeral, the name and the notes of each borrowed chord."""

from collections.abc import Iterable, Sequence
from functools import cache

from harness import Answer, Row, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import as_parsed
from probes.common.inputs import chord_and_key
from probes.common.judges import graded, ok_if, worst
from probes.common.parsing import key_of, parse_chord
from probes.common.reading import names
from probes.ga.services.contextual_chords import ChordInContext, ChordsToBorrow
from probes.mixture.borrowed import SOURCE, borrowed_in, key_in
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
    chord, key = chord_and_key(case)
    for borrowed in borrowed_in(key):
        if borrowed.chord == chord:
            return borrowed
    raise ValueError(f"{key} does not borrow {chord}")


def _found(reply: ChordsToBorrow, case: str) -> ChordInContext | None:
    pcs = _asked(case).chord.pcs
    return next((chord for chord in reply.chords if parse_chord(chord.symbol).pcs == pcs), None)


def _judge_note(right: Note, given: Note, *, any_name: bool) -> Verdict:
    """A simpler name for a double accidental is no defect."""
    named = right == given or any_name or abs(right.accidental) > 1
    return graded(same_sound=right.pc == given.pc, same_name=named)


def _numerals(chord: Chord, key: Key) -> set[str]:
    """A root in the key's own scale needs no sign, although classical books keep vii for the leading tone."""
    signed = {str(numeral) for numeral in numerals_of(chord, key)}
    return signed | {numeral.lstrip("b#") for numeral in signed if chord.root in key.notes}


class _OneChord(MusicProbe):
    source = SOURCE
    featured = tuple(f"{chord} in C major" for chord in _C_MAJOR)
    question = as_parsed(key_in)

    def cases(self) -> Iterable[str]:
        return (f"{borrowed.chord} in {key}" for key in KEYS for borrowed in borrowed_in(key))

    def axes(self, case: str) -> tuple[str, str]:
        return str(key_in(case)), str(_asked(case).numeral)


class Names(_OneChord):
    """Each borrowed chord's numeral and name

    A chord on a lowered root has a flat before its numeral, and one on a raised root a sharp. In a minor key
    the numeral may count from the major scale or from the key's own, so Gm in A minor is bvii or vii. The
    root keeps the letter of its degree, unless that takes a double accidental.
    """

    asks = ChordsToBorrow

    def actual(self, reply: ChordsToBorrow, case: str) -> Answer:
        chord = _found(reply, case)
        return chord and [chord.numeral, chord.symbol]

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
        lent = names(key_of("G minor").triads)
        if all(given := [named.get(f"{chord} in G major", "") for chord in lent]):
            yield f"From G minor, G major borrows {' '.join(lent)}. GA writes {' '.join(given)}."


class Notes(_OneChord):
    """Each borrowed chord's notes

    A triad is spelled in thirds from its root. A simpler name is accepted for a double accidental, and for
    every note of a chord whose root has one.
    """

    asks = ChordsToBorrow

    def actual(self, reply: ChordsToBorrow, case: str) -> Answer:
        chord = _found(reply, case)
        return chord and names(chord.notes)

    def expected(self, case: str) -> Answer:
        return names(_asked(case).chord.notes)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = _asked(case).chord
        if actual is None or len(actual) != len(expected):
            return Verdict.WRONG
        remote = abs(chord.root.accidental) > 1
        pairs = zip(chord.notes, map(Note.parse, actual), strict=True)
        return worst(_judge_note(right, given, any_name=remote) for right, given in pairs)
