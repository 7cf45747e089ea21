"""What KeyIdentificationService knows of chords and keys, given symbols that need no extracting."""

from functools import cache

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.analysis.corpus import NUMERAL_SOURCE
from probes.analysis.fitting import same_triad
from probes.common.base import MusicProbe
from probes.common.inputs import KEY_NAMES, on_roots
from probes.common.judges import judge_chords, judge_key, ok_if, worst
from probes.common.parsing import key_of, pcs_of
from probes.common.reading import names
from probes.common.symbols import split_root
from probes.ga.services.key_identification import IdentifyKeys
from probes.ga.tools.key_identify import KeyIdentify
from reference.chords import Chord
from reference.keys import MAJOR_KEYS
from reference.notes import COMMON_ROOTS

_SUFFIXES = (
    *("", "m", "dim", "7", "m7", "maj7", "m9", "6"),
    *("m7b5", "min7", "min", "M7", "-7", "°", "ø7", "aug"),
)


@cache
def _tonics(chord: Chord) -> list[str]:
    """Of the major keys that have the chord's triad."""
    return [str(key.tonic) for key in MAJOR_KEYS if any(same_triad(chord, triad) for triad in key.triads)]


def _holding_all_of(case: str) -> set[int]:
    return {key.tonic.pc for key in MAJOR_KEYS if Chord.parse(case).pcs <= key.pcs}


def _counted_as(row: Row, triads: dict[str, str]) -> bool:
    """Whether the chord counts as the triad that is given for its suffix."""
    root, suffix = split_root(row.input)
    return suffix in triads and row.actual == _tonics(Chord.parse(root + triads[suffix]))


class DiatonicKeys(MusicProbe):
    """The keys in which a chord counts as diatonic

    The service counts a chord for the keys that have its triad. It must count it for every major key that
    holds the whole chord, and for none that lacks the triad.
    """

    asks = IdentifyKeys
    source = NUMERAL_SOURCE
    featured = ("Am", "Bdim", "Bm7b5", "Amin7", "CM7", "B°")
    tolerates = ("respelling", "dropped")
    inputs = on_roots(COMMON_ROOTS, _SUFFIXES)

    def question(self, case: str) -> IdentifyKeys:
        return IdentifyKeys([case])

    def actual(self, reply: IdentifyKeys, case: str) -> Answer:
        keys = sorted((key_of(found.key) for found in reply.candidates), key=lambda key: key.signature)
        return [str(key.tonic) for key in keys if key.mode == "major"]

    def expected(self, case: str) -> Answer:
        if (chord := Chord.parse(case)).triad in ("suspended", "power", "other"):
            raise ValueError("expected a chord on a major, minor, diminished or augmented triad")
        return _tonics(chord)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_holding_all_of(case) <= pcs_of(actual) <= pcs_of(expected))

    def shown(self, case: str, answer: Answer) -> Answer:
        return [f"{tonic} major" for tonic in answer]

    def claims(self, case: str) -> bool:
        """To offer no key is right for a chord that no major key holds."""
        return bool(_holding_all_of(case))

    @explains("key-service-strips-quality")
    def counted_without_its_ending(self, row: Row) -> bool:
        return _counted_as(row, {"m7b5": "m", "min6": "", "min7": "", "min9": "", "aug7": ""})

    @explains("key-service-guesses-quality")
    def counted_as_major_or_capital_m_as_minor(self, row: Row) -> bool:
        return _counted_as(row, {"M7": "m"} | dict.fromkeys(("min", "aug", "+", "-", "-7", "°", "ø7"), ""))


class Candidate(MusicProbe):
    """What a candidate says of its key

    Given the seven triads of a key, the service must offer that key with all seven matched, its relative, and
    those triads as the key spells them. ga_key_identify passes these on.
    """

    asks = IdentifyKeys
    covers = (KeyIdentify.target,)
    source = NUMERAL_SOURCE
    featured = ("C major", "C minor", "C# major")
    inputs = KEY_NAMES

    def question(self, case: str) -> IdentifyKeys:
        return IdentifyKeys(names(key_of(case).triads))

    def actual(self, reply: IdentifyKeys, case: str) -> Answer:
        if not (offered := [found for found in reply.candidates if found.key == str(key_of(case))]):
            return DECLINED
        (found,) = offered
        return {"relative": found.relative, "chords": found.triads, "matched": found.matched}

    def expected(self, case: str) -> Answer:
        if not (key := key_of(case)).is_standard:
            raise ValueError("expected a key of at most seven sharps or flats")
        return {"relative": str(key.relative), "chords": names(key.triads), "matched": 7}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        relative = judge_key(expected["relative"], actual["relative"])
        chords = judge_chords(expected["chords"], actual["chords"])
        return worst([relative, chords, ok_if(actual["matched"] == expected["matched"])])
