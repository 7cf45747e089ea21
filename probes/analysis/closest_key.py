"""PitchClassSet.ClosestDiatonicKey."""

from collections.abc import Iterator, Sequence
from functools import cache

from harness import Answer, Row
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import fact
from probes.common.parsing import key_of, pcs_of
from probes.ga.library.pitch_class_set import ClosestDiatonicKey
from reference.keys import KEYS
from reference.notes import COMMON_ROOTS, spell
from reference.scales import Scale
from reference.set_relations import format_set

_SCALES = ("major", "harmonic minor", "melodic minor", "major pentatonic", "blues")


@cache
def _pcs(case: str) -> frozenset[int]:
    if not (pcs := pcs_of(case)):
        raise ValueError("expected some notes")
    return pcs


def _most(case: str) -> int:
    return max(len(key.pcs & _pcs(case)) for key in KEYS)


class ClosestKey(MusicProbe):
    """The key closest to a set of notes

    No key may hold more of the notes than the one that is named. A set has no tonic and no spelling, so the
    relative of a right key is right too, as is an enharmonic one.
    """

    asks = ClosestDiatonicKey
    source = "Open Music Theory, Major Scales, Scale Degrees, and Key Signatures"
    featured = ("C D E F G A B", "G A B C D E F#", "C E G")
    tolerates = ("respelling",)
    actual = fact("key")
    judge = faultless

    def cases(self) -> Iterator[str]:
        for root in COMMON_ROOTS:
            yield from (spell(Scale.of(root, name).notes) for name in _SCALES)

    def question(self, case: str) -> ClosestDiatonicKey:
        return ClosestDiatonicKey(format_set(_pcs(case)))

    def expected(self, case: str) -> Answer:
        return f"a key with {_most(case)} of these notes"

    def right_answer(self, case: str) -> Answer:
        return str(max(KEYS, key=lambda key: len(key.pcs & _pcs(case))))

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        held = len(key_of(actual).pcs & _pcs(case))
        return [f"holds fewer than {count}" for count in range(held + 1, _most(case) + 1)]

    def summary(self, rows: Sequence[Row]) -> Iterator[str]:
        diatonic = [row for row in rows if len(_pcs(row.input)) == _most(row.input) == 7]
        minor = sum(str(row.actual).endswith("minor") for row in diatonic)
        yield f"For {minor} of the {len(diatonic)} major scales, GA names a minor key."
