"""What KeyIdentificationService knows of chords and keys, given symbols that need no extracting."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.analysis.corpus import same_triad
from probes.analysis.extraction import IDENTIFY_KEY
from probes.common.base import MusicProbe
from probes.common.judges import judge_chords, judge_key, ok_if, worst
from probes.common.parsing import key_of
from probes.common.reading import names
from reference.chords import Chord
from reference.keys import KEYS, MAJOR_KEYS
from reference.notes import COMMON_ROOTS, Note

_IDENTIFY = "KeyIdentificationService.Identify"
_SOURCE = "Open Music Theory, Roman Numerals"
_SUFFIXES = (
    "",
    "m",
    "dim",
    "7",
    "m7",
    "maj7",
    "m9",
    "6",
    "m7b5",
    "min7",
    "min",
    "M7",
    "-7",
    "°",
    "ø7",
    "aug",
)


@cache
def _tonics(chord: Chord) -> list[str]:
    """Of the major keys that have the chord's triad."""
    return [str(key.tonic) for key in MAJOR_KEYS if any(same_triad(chord, triad) for triad in key.triads)]


def _pcs(tonics: Iterable[str]) -> set[int]:
    return {Note.parse(tonic).pc for tonic in tonics}


def _counted_as(row: Row, suffix: str) -> bool:
    return sorted(row.actual) == sorted(_tonics(Chord.of(Chord.parse(row.input).root, suffix)))


class DiatonicKeys(MusicProbe):
    """The keys in which a chord counts as diatonic

    The service counts a chord for the keys that have its triad. It must count it for every major key that
    holds the whole chord, and for none that lacks the triad. The answers list the tonics of the major keys.
    """

    target = _IDENTIFY
    source = _SOURCE
    featured = ("Am", "Bdim", "Bm7b5", "Amin7", "CM7", "B°")
    tolerates = ("respelling", "dropped")

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in _SUFFIXES)

    def ask(self, ga: Ga, case: str) -> Any:
        return {"keys": [ga.on(found, "Key") for found in ga.items(ga.invoke(self.target, [case]))]}

    def read(self, reply: Any, case: str) -> Answer:
        keys = sorted(map(key_of, names(reply["keys"])), key=lambda key: key.signature)
        return [str(key.tonic) for key in keys if key.mode == "major"]

    def expected(self, case: str) -> Answer:
        if (chord := Chord.parse(case)).triad in ("suspended", "power", "other"):
            raise ValueError("expected a chord on a major, minor, diminished or augmented triad")
        return _tonics(chord)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        pcs = Chord.parse(case).pcs
        whole = {key.tonic.pc for key in MAJOR_KEYS if pcs <= key.pcs}
        return ok_if(whole <= _pcs(actual) <= _pcs(expected))

    @explains("key-service-strips-quality")
    def counted_without_its_ending(self, row: Row) -> bool:
        if re.search(r"(min|aug)\d", row.input):
            return _counted_as(row, "")
        return row.input.endswith("m7b5") and _counted_as(row, "m")

    @explains("key-service-guesses-quality")
    def counted_as_major_or_capital_m_as_minor(self, row: Row) -> bool:
        if re.search(r"M\d*$", row.input):
            return _counted_as(row, "m")
        return bool(re.search(r"(min|aug|[-+°ø])\d*$", row.input)) and _counted_as(row, "")


class Candidate(MusicProbe):
    """What a candidate says of its key

    Given the seven triads of a key, the service must offer that key with all seven matched, its relative, and
    those triads as the key spells them. ga_key_identify passes these on.
    """

    target = _IDENTIFY
    covers = (IDENTIFY_KEY,)
    source = _SOURCE
    featured = ("C major", "C minor", "C# major")
    seconds_per_case = 0.003

    def cases(self) -> Iterable[str]:
        return map(str, KEYS)

    def ask(self, ga: Ga, case: str) -> Any:
        key = key_of(case)
        offered = ga.items(ga.invoke(self.target, names(key.triads)))
        return {"offered": [ga.plain(c) for c in offered if names([ga.on(c, "Key")]) == [str(key)]]}

    def read(self, reply: Any, case: str) -> Answer:
        if not reply["offered"]:
            return DECLINED
        (found,) = reply["offered"]
        relative, *chords = names([found["RelativeKey"], *found["DiatonicSet"]])
        return {"relative": relative, "chords": chords, "matched": found["MatchCount"]}

    def expected(self, case: str) -> Answer:
        if not (key := key_of(case)).is_standard:
            raise ValueError("expected a key of at most seven sharps or flats")
        return {"relative": str(key.relative), "chords": names(key.triads), "matched": 7}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        relative = judge_key(expected["relative"], actual["relative"])
        chords = judge_chords(expected["chords"], actual["chords"])
        return worst([relative, chords, ok_if(actual["matched"] == expected["matched"])])

    @explains("key-service-enharmonic-relative")
    def only_the_relatives_name_differs(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and row.actual["chords"] == row.expected["chords"]
