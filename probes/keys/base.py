"""What the probes of keys share."""

from collections.abc import Sequence
from typing import ClassVar

from harness import Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import as_parsed
from probes.common.inputs import KEY_NAMES
from probes.common.parsing import key_of
from reference.chords import Chord
from reference.keys import Key

SIGNATURES = "Open Music Theory, Major Scales, Scale Degrees, and Key Signatures"
MINOR_SIGNATURES = "Open Music Theory, Minor Scales, Scale Degrees, and Key Signatures"
NUMERALS = "Open Music Theory, Roman Numerals"
# The names of the first six degrees.
FUNCTIONS = ("Tonic", "Supertonic", "Mediant", "Subdominant", "Dominant", "Submediant")


class EveryKey(MusicProbe):
    source = SIGNATURES
    inputs: ClassVar[Sequence[str]] = KEY_NAMES
    question = as_parsed(key_of)

    def axes(self, case: str) -> tuple[str, str] | None:
        tonic, _, mode = case.partition(" ")
        return (tonic, mode) if mode in ("major", "minor") else None


def is_standard_key(case: str) -> bool:
    return key_of(case).is_standard


def signed_key(case: str) -> Key:
    """A key whose signature can be listed: each further sign on the tonic makes it seven notes longer."""
    if abs((key := key_of(case)).tonic.accidental) > 2:
        raise ValueError("expected a tonic with two accidentals at most")
    return key


def judge_fields(expected: Answer, actual: Answer, spelled: str, verdict: Verdict) -> Verdict:
    """`verdict`, which is that of the field `spelled`, if all other fields agree."""
    others_agree = actual | {spelled: None} == expected | {spelled: None}
    return verdict if others_agree else Verdict.WRONG


def numerals(triads: tuple[Chord, ...]) -> list[str]:
    """Counted along the scale itself, so with no accidentals."""
    marks = {"dim": "°", "aug": "+"}
    return [
        (numeral.lower() if triad.suffix in ("m", "dim") else numeral) + marks.get(triad.suffix, "")
        for numeral, triad in zip(("I", "II", "III", "IV", "V", "VI", "VII"), triads, strict=True)
    ]
