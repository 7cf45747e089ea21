"""PitchClassSet.ClosestDiatonicKey."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from harness import Answer, Ga, Row, Verdict
from probes.analysis.corpus import KEY
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.parsing import key_of
from probes.common.reading import ascii_names, find
from reference.keys import KEYS
from reference.notes import COMMON_ROOTS, parse_notes, pitch_classes, spell
from reference.scales import Scale

_SCALES = ("major", "harmonic minor", "melodic minor", "major pentatonic", "blues")


@cache
def _pcs(case: str) -> frozenset[int]:
    if not (pcs := pitch_classes(parse_notes(case))):
        raise ValueError("expected some notes")
    return pcs


class ClosestKey(MusicProbe):
    """The key closest to a set of notes

    No key may hold more of the notes than the one that is named. A set has no tonic and no spelling, so the
    relative of a right key is right too, as is an enharmonic one.
    """

    target = "PitchClassSet.ClosestDiatonicKey"
    source = "Open Music Theory, Major Scales, Scale Degrees, and Key Signatures"
    featured = ("C D E F G A B", "G A B C D E F#", "C E G")
    tolerates = ("respelling",)
    seconds_per_case = 0.003

    def cases(self) -> Iterator[str]:
        for root in COMMON_ROOTS:
            yield from (spell(Scale.of(root, name).notes) for name in _SCALES)

    def ask(self, ga: Ga, case: str) -> Any:
        notes = ga.invoke("PitchClassSet.Parse", "".join("0123456789TE"[pc] for pc in sorted(_pcs(case))))
        key = ga.on(notes, "ClosestDiatonicKey")
        return f"{ga.text(ga.on(key, 'Root'))} {ga.text(ga.on(key, 'KeyMode')).lower()}"

    def read(self, reply: str, case: str) -> Answer:
        return find(f"^{KEY}$", ascii_names(reply))[0]

    def expected(self, case: str) -> Answer:
        return f"a key with {self._most(case)} of these notes"

    def right_answer(self, case: str) -> Answer:
        return str(max(KEYS, key=lambda key: len(key.pcs & _pcs(case))))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(len(key_of(actual).pcs & _pcs(case)) == self._most(case))

    def _most(self, case: str) -> int:
        return max(len(key.pcs & _pcs(case)) for key in KEYS)

    def summary(self, rows: Sequence[Row]) -> Iterator[str]:
        diatonic = [row for row in rows if len(_pcs(row.input)) == self._most(row.input) == 7]
        minor = sum(str(row.actual).endswith("minor") for row in diatonic)
        yield f"For {minor} of the {len(diatonic)} major scales, GA names a minor key."
