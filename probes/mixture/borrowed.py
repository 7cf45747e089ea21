"""Which chords a key can borrow, and from which mode."""

from collections.abc import Iterable, Sequence
from typing import Any

from harness import DECLINED, Answer, Row, UnreadableError, Verdict
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord
from probes.mixture.service import BORROWED, ServiceProbe, borrowed_in, key_in, symbol_of
from reference.keys import KEYS, Key
from reference.mixture import borrowed_by_mode, borrowed_from

_MODE_NAMES = {"major": "ionian", "minor": "aeolian", "natural minor": "aeolian"}


def _mode_named(name: str) -> str:
    return _MODE_NAMES.get(name.lower(), name.lower())


def _sounds(symbols: Iterable[str]) -> list[list[int]]:
    return sorted(sorted(parse_chord(symbol).pcs) for symbol in symbols)


class Chords(ServiceProbe):
    """The chords that a key can borrow

    Mixture borrows from the parallel minor or major, and by extension from every parallel mode. A borrowed
    chord is a triad of one of those modes that the key lacks. Here they are compared by sound alone.
    """

    target = BORROWED
    featured = ("C major", "G major", "A minor")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        return map(str, KEYS)

    def facts(self, chords: list[dict[str, Any]], case: str) -> Answer:
        return [symbol_of(item) for item in chords]

    def expected(self, case: str) -> Answer:
        return [str(borrowed.chord) for borrowed in borrowed_in(Key.parse(case))]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_sounds(expected) == _sounds(actual))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        for row in rows:
            if row.input == "C major" and row.actual != DECLINED:
                yield f"C major can borrow {len(row.expected)} chords, and GA finds {len(row.actual)}."


class Modes(ServiceProbe):
    """The chords that each mode lends

    The reference lists every triad that the mode lends. GA lists each chord once, under one mode, and any
    mode that has the chord is right: what GA credits to a mode must be among that mode's chords.
    """

    target = BORROWED
    featured = tuple(
        f"{mode} in C major" for mode in ("Dorian", "Phrygian", "Lydian", "Mixolydian", "Aeolian", "Locrian")
    )
    tolerates = ("respelling", "dropped")

    def cases(self) -> Iterable[str]:
        return (f"{mode.capitalize()} in {key}" for key in KEYS for mode in borrowed_by_mode(key))

    def facts(self, chords: list[dict[str, Any]], case: str) -> Answer:
        credited = [_mode_named(item["SourceMode"]) for item in chords]
        # A chord under any other name would be in no row, and so pass unseen.
        if strays := set(credited) - set(map(_mode_named, borrowed_by_mode(key_in(case)))):
            raise UnreadableError(f"not a parallel mode of {key_in(case)}: {min(strays)}")
        asked = _mode_named(case.partition(" in ")[0])
        return [symbol_of(item) for item, mode in zip(chords, credited, strict=True) if mode == asked]

    def expected(self, case: str) -> Answer:
        return [str(lent.chord) for lent in borrowed_from(key_in(case), case.partition(" in ")[0])]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        lent = _sounds(expected)
        return ok_if(all(sound in lent for sound in _sounds(actual)))

    def axes(self, case: str) -> tuple[str, str]:
        return str(key_in(case)), case.partition(" in ")[0]

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        for row in rows:
            if row.input == "Aeolian in C major" and row.actual != DECLINED:
                yield (
                    f"The parallel minor, the textbook's source, lends C major {len(row.expected)} chords. "
                    f"GA credits it with {len(row.actual)}."
                )
