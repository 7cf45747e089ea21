"""The triads of a key, from the domain closures."""

from collections.abc import Iterable

from harness import Adapter, Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import fact, of_key
from probes.common.judges import by, judge_chords, ok_if
from probes.common.parsing import key_of
from probes.common.reading import names
from probes.ga.closures.keys import ChordQuery, DiatonicChordsClosure
from probes.keys.base import NUMERALS, EveryKey, numerals
from reference.chords import Chord
from reference.intervals import Interval, between
from reference.keys import KEYS, Key

_QUALITIES = {"major": "", "minor": "m", "diminished": "dim", "augmented": "aug", "dominant": "7"}


class DiatonicChords(EveryKey):
    """ga_diatonic_chords

    The triad on each degree of the major or natural minor scale, with its root spelled as in the key.
    """

    asks = DiatonicChordsClosure
    source = NUMERALS
    featured = ("G major", "G minor", "F# major", "Gb major")
    actual = fact("chords", names)
    expected = of_key("triads", names)
    judge = by(judge_chords)


def _query(case: str) -> tuple[Key, str, str]:
    """The key, what to select by and its value, from `G major: minor`, `...: has m3` or `...: ii`."""
    key, condition = case.split(": ")
    if condition.startswith("has "):
        return key_of(key), "interval", condition.removeprefix("has ")
    if condition not in _QUALITIES and condition not in numerals(key_of(key).triads):
        raise ValueError(f"{condition!r} is neither a triad's quality nor a numeral of {key}")
    return key_of(key), "quality" if condition in _QUALITIES else "numeral", condition


def _fits(numeral: str, triad: Chord, kind: str, value: str) -> bool:
    if kind == "interval":
        wanted = 6 if value == "TT" else Interval.parse(value).semitones
        return any(between(triad.root, note).semitones == wanted for note in triad.notes)
    return triad.suffix == _QUALITIES[value] if kind == "quality" else numeral == value


class QueryChords(MusicProbe):
    """Filtering the triads of a key

    The result is the key's triads that have the quality, the interval above the root, or the numeral asked
    for. Their spelling is that of ga_diatonic_chords, and is judged there.
    """

    asks = ChordQuery
    source = NUMERALS
    featured = ("G major: minor", "G major: has m3", "A minor: ii°")
    tolerates = ("respelling",)
    actual = fact("chords")

    def cases(self) -> Iterable[str]:
        conditions = (
            *_QUALITIES,
            *(f"has {name}" for name in ("m3", "M3", "P5", "TT", "m7", "P1", "M2", "P4")),
        )
        return (f"{key}: {each}" for key in KEYS[::4] for each in (*conditions, *numerals(key.triads)))

    def question(self, case: str) -> Adapter:
        key, kind, value = _query(case)
        return self.asks(str(key.tonic), key.mode, kind, value)

    def expected(self, case: str) -> Answer:
        key, kind, value = _query(case)
        degrees = zip(numerals(key.triads), key.triads, strict=True)
        return [(numeral, str(triad)) for numeral, triad in degrees if _fits(numeral, triad, kind, value)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chords = judge_chords([chord for _, chord in expected], [chord for _, chord in actual])
        return ok_if(chords is not Verdict.WRONG and list(dict(actual)) == list(dict(expected)))
