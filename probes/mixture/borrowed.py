"""ContextualChordService.GetBorrowedChordsAsync, which get_borrowed_chords passes its key to."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import graded, ok_if, worst
from probes.common.reading import ascii_names, names
from probes.mixture.findings import CONTEXTUAL_SHARPS, NUMERAL_LACKS_ACCIDENTAL
from reference.chords import Chord
from reference.keys import KEYS, Key
from reference.mixture import Borrowed, borrowed_by_mode, borrowed_chords, borrowed_from
from reference.notes import Note
from reference.numerals import numerals_of

_TARGET = "ContextualChordService.GetBorrowedChordsAsync"
_C_MAJOR = (
    *("Cm", "Eb", "Gm", "Adim", "Bb", "Db", "Fm", "Gdim", "Ab"),
    *("Bbm", "D", "F#dim", "Bm", "Edim", "Ddim", "Cdim", "Ebm", "Gb"),
)

_MODE_NAMES = {"major": "ionian", "minor": "aeolian", "natural minor": "aeolian"}

_chord = cache(Chord.parse)
_borrowed = cache(borrowed_chords)


@cache
def _key(case: str) -> Key:
    return Key.parse(case.rpartition(" in ")[2])


@cache
def _asked(case: str) -> Borrowed:
    chord = _chord(case.partition(" in ")[0])
    for borrowed in _borrowed(_key(case)):
        if borrowed.chord == chord:
            return borrowed
    raise ValueError(f"{_key(case)} does not borrow {chord}")


@cache
def _service_reply(ga: Ga, key: str) -> dict[str, Any]:
    result = ga.invoke(_TARGET, key)
    return {"chords": ga.plain(ga.on(result, "GetValueOrThrow")) if ga.on(result, "IsSuccess") else None}


def _symbol(item: dict[str, Any]) -> str:
    return ascii_names(item["ContextualName"])


def _sounds(symbols: Iterable[str]) -> list[list[int]]:
    return sorted(sorted(_chord(symbol).pcs) for symbol in symbols)


def _judge_note(right: Note, given: Note, *, any_name: bool) -> Verdict:
    """A simpler name for a double accidental is no defect."""
    named = right == given or any_name or abs(right.accidental) > 1
    return graded(same_sound=right.pc == given.pc, same_name=named)


def _is_sharp_name(note: Note) -> bool:
    return note == Note.from_pc(note.pc)


class _Service(MusicProbe):
    host = "GaApi"
    source = "Open Music Theory, Modal Mixture"

    def ask(self, ga: Ga, case: str) -> Any:
        return _service_reply(ga, str(_key(case)))

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply["chords"] is None else self.facts(reply["chords"], case)

    def facts(self, chords: list[dict[str, Any]], case: str) -> Answer:
        raise NotImplementedError


class _OneChord(_Service):
    """Inputs are like `Eb in C major`."""

    featured = tuple(f"{chord} in C major" for chord in _C_MAJOR)

    def facts(self, chords: list[dict[str, Any]], case: str) -> Answer:
        pcs = _asked(case).chord.pcs
        return next((self.describe(item) for item in chords if _chord(_symbol(item)).pcs == pcs), None)

    def describe(self, item: dict[str, Any]) -> Answer:
        raise NotImplementedError

    def axes(self, case: str) -> tuple[str, str]:
        return str(_key(case)), str(_asked(case).numeral)


class Chords(_Service):
    """The chords that a key can borrow

    Mixture borrows from the parallel minor or major, and by extension from every parallel mode. A borrowed
    chord is a triad of one of those modes that the key lacks. Here they are compared by sound alone.
    """

    target = _TARGET
    featured = ("C major", "G major", "A minor")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        return map(str, KEYS)

    def facts(self, chords: list[dict[str, Any]], case: str) -> Answer:
        return [_symbol(item) for item in chords]

    def expected(self, case: str) -> Answer:
        return [str(borrowed.chord) for borrowed in _borrowed(Key.parse(case))]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_sounds(expected) == _sounds(actual))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        for row in rows:
            if row.input == "C major" and row.actual != DECLINED:
                yield f"C major can borrow {len(row.expected)} chords, and GA finds {len(row.actual)}."


class Modes(_Service):
    """The chords that each mode lends

    The reference lists every triad that the mode lends. GA lists each chord once, under one mode, and any
    mode that has the chord is right: what GA credits to a mode must be among that mode's chords.
    """

    target = _TARGET
    featured = tuple(
        f"{mode} in C major" for mode in ("Dorian", "Phrygian", "Lydian", "Mixolydian", "Aeolian", "Locrian")
    )
    tolerates = ("respelling", "dropped")

    def cases(self) -> Iterable[str]:
        return (f"{mode.capitalize()} in {key}" for key in KEYS for mode in borrowed_by_mode(key))

    def facts(self, chords: list[dict[str, Any]], case: str) -> Answer:
        mode = _MODE_NAMES.get(name := case.partition(" in ")[0].lower(), name)
        return [_symbol(item) for item in chords if item["SourceMode"].lower() == mode]

    def expected(self, case: str) -> Answer:
        return [str(lent.chord) for lent in borrowed_from(_key(case), case.partition(" in ")[0])]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        lent = _sounds(expected)
        return ok_if(all(sound in lent for sound in _sounds(actual)))

    def axes(self, case: str) -> tuple[str, str]:
        return str(_key(case)), case.partition(" in ")[0]

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        for row in rows:
            if row.input == "Aeolian in C major" and row.actual != DECLINED:
                yield (
                    f"The parallel minor, the textbook's source, lends C major {len(row.expected)} chords. "
                    f"GA credits it with {len(row.actual)}."
                )


class Names(_OneChord):
    """Each borrowed chord's numeral and name

    A chord on a lowered root has a flat before its numeral, and one on a raised root a sharp. In a minor key
    the numeral may count from the major scale or from the key's own. The root keeps the letter of its degree,
    unless that takes a double accidental.
    """

    target = _TARGET

    def cases(self) -> Iterable[str]:
        return (f"{borrowed.chord} in {key}" for key in KEYS for borrowed in _borrowed(key))

    def describe(self, item: dict[str, Any]) -> Answer:
        return [ascii_names(item["RomanNumeral"]), _symbol(item)]

    def expected(self, case: str) -> Answer:
        return [str(_asked(case).numeral), str(_asked(case).chord)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if actual is None or len(actual) != 2:
            return Verdict.WRONG
        chord, given = _asked(case).chord, _chord(actual[1])
        right_numeral = actual[0] in map(str, numerals_of(chord, _key(case)))
        same_root = _judge_note(chord.root, given.root, any_name=False)
        return worst([ok_if(right_numeral and chord.suffix == given.suffix), same_root])

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        in_c = [row for row in rows if row.input.endswith(" in C major")]
        differing = sum(row.verdict is not Verdict.OK for row in in_c)
        yield f"In C major, {differing} of the {len(in_c)} chords have a wrong numeral or name."

    @explains(NUMERAL_LACKS_ACCIDENTAL)
    def bare_numeral(self, row: Row) -> bool:
        numeral, symbol = row.actual
        bare = row.verdict is Verdict.WRONG and numeral == row.expected[0].lstrip("b#")
        return bare and _chord(symbol).pcs == _asked(row.input).chord.pcs

    @explains(CONTEXTUAL_SHARPS)
    def root_named_with_a_sharp(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and _is_sharp_name(_chord(row.actual[1]).root)


class Notes(_OneChord):
    """Each borrowed chord's notes

    A triad is spelled in thirds from its root. A simpler name is accepted for a double accidental, and for
    every note of a chord whose root has one. The sweep takes the parallel major or minor of every key.
    """

    target = _TARGET

    def cases(self) -> Iterable[str]:
        return (f"{triad} in {key}" for key in KEYS for triad in key.parallel.triads)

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

    @explains(CONTEXTUAL_SHARPS)
    def only_sharps(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and all(_is_sharp_name(Note.parse(n)) for n in row.actual)
