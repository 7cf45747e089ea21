"""Which chords a key can borrow, and from which mode."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from harness import Answer, Row, UnreadableError
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import as_parsed
from probes.common.inputs import KEY_NAMES, two_parts
from probes.common.judges import alike
from probes.common.parsing import key_of, parse_chord
from probes.ga.services.contextual_chords import ChordsToBorrow
from reference.keys import KEYS, Key
from reference.mixture import borrowed_by_mode, borrowed_chords, borrowed_from
from reference.notes import spell

SOURCE = "Open Music Theory, Modal Mixture"
_MODE_NAMES = {"major": "ionian", "minor": "aeolian", "natural minor": "aeolian"}

borrowed_in = cache(borrowed_chords)


def key_in(case: str) -> Key:
    return key_of(case.rpartition(" in ")[2])


def _mode_named(name: str) -> str:
    return _MODE_NAMES.get(name.lower(), name.lower())


def _sounds(symbols: Iterable[str]) -> list[str]:
    return sorted(spell(sorted(parse_chord(symbol).pcs)) for symbol in symbols)


class Chords(MusicProbe):
    """The chords that a key can borrow

    Mixture borrows from the parallel minor or major, and by extension from every parallel mode. A borrowed
    chord is a triad of one of those modes that the key lacks. Here they are compared by sound alone.
    """

    asks = ChordsToBorrow
    source = SOURCE
    featured = ("C major", "G major", "A minor")
    inputs = KEY_NAMES
    tolerates = ("respelling",)
    question = as_parsed(key_in)
    judge = alike(_sounds)

    def actual(self, reply: ChordsToBorrow, case: str) -> Answer:
        return [chord.symbol for chord in reply.chords]

    def expected(self, case: str) -> Answer:
        return [str(borrowed.chord) for borrowed in borrowed_in(key_of(case))]

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return set(_sounds(actual)) ^ set(_sounds(self.expected(case)))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        for row in rows:
            if row.input == "C major" and row.answered:
                yield f"C major can borrow {len(row.expected)} chords, and GA finds {len(row.actual)}."


class Modes(MusicProbe):
    """The chords that each mode lends

    The reference lists every triad that the mode lends. GA lists each chord once, under one mode, and any
    mode that has the chord is right: what GA credits to a mode must be among that mode's chords.
    """

    asks = ChordsToBorrow
    source = SOURCE
    featured = tuple(
        f"{mode} in C major" for mode in ("Dorian", "Phrygian", "Lydian", "Mixolydian", "Aeolian", "Locrian")
    )
    tolerates = ("respelling", "dropped")
    question = as_parsed(key_in)
    judge = faultless

    def cases(self) -> Iterable[str]:
        return (f"{mode.capitalize()} in {key}" for key in KEYS for mode in borrowed_by_mode(key))

    def actual(self, reply: ChordsToBorrow, case: str) -> Answer:
        credited = {_mode_named(chord.source_mode) for chord in reply.chords}
        # A chord under any other name would be in no row, and so pass unseen.
        if strays := credited - set(map(_mode_named, borrowed_by_mode(key_in(case)))):
            raise UnreadableError(f"not a parallel mode of {key_in(case)}: {min(strays)}")
        asked = _mode_named(two_parts(case)[0])
        return [chord.symbol for chord in reply.chords if _mode_named(chord.source_mode) == asked]

    def expected(self, case: str) -> Answer:
        return [str(lent.chord) for lent in borrowed_from(key_in(case), two_parts(case)[0])]

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return set(_sounds(actual)) - set(_sounds(self.expected(case)))

    def axes(self, case: str) -> tuple[str, str]:
        return str(key_in(case)), two_parts(case)[0]

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        for row in rows:
            if row.input == "Aeolian in C major" and row.answered:
                yield (
                    f"The parallel minor, the textbook's source, lends C major {len(row.expected)} chords. "
                    f"GA credits it with {len(row.actual)}."
                )
