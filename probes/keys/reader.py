"""One corpus of the names that people type for a key, and what each of them means."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache

from harness import DECLINED, Answer, Probe, Row, Verdict
from probes.common.hooks import of_input
from probes.common.judges import ok_if
from probes.common.parsing import key_of, scale_of
from probes.ga.services.contextual_chords import ChordInContext
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, Note
from reference.scales import scale_types_of

CORPUS: tuple[str, ...] = (
    *("D major", "E minor", "F# minor", "Bb major", "B major", "B minor", "G# major", "Db minor"),
    *("B♭ major", "E♭ minor", "F♯ minor", "C♯ major", "e minor", "bb major", "E Minor", "E MAJOR"),
    *("E min", "E maj", "Em", "F#m", "E m", "E natural minor", "E aeolian", "E flat major", "F sharp minor"),
    *("D dorian", "E phrygian", "G mixolydian", "A harmonic minor", "A melodic minor", "A minor pentatonic"),
    *("G major pentatonic", "A blues", "F## minor", "Bbb major", "H major", "E nonsense"),
    *("E mixolydian", "Eb min", "Bbmaj", "E", "Gb"),
)
TONIC_AND_MODE = tuple(name for name in CORPUS if " " in name and not re.search("flat|sharp", name))


def sound_of(scale: Sequence[int] | Sequence[Note]) -> str:
    """The scale that these make from the first up, under one name for each sound."""
    pcs = [degree if isinstance(degree, int) else degree.pc for degree in scale]
    return f"{COMMON_ROOTS[pcs[0]]} {scale_types_of(pcs, pcs[0])[0]}"


def sound_of_roots(chords: Iterable[Chord | ChordInContext]) -> str:
    return sound_of([chord.root for chord in chords])


@cache
def meaning(name: str) -> str:
    name = re.sub(r"^an? (.+) scale on (\S+)$", r"\2 \1", name)
    with suppress(ValueError):
        return sound_of(key_of(name).notes)
    with suppress(ValueError):
        return sound_of(scale_of(name).notes)
    return DECLINED


def major_by_default(row: Row) -> bool:
    """Whether an unusual mode's name got the major scale on its tonic."""
    tonic, _, mode = row.input.partition(" ")
    return row.answered and mode.lower() != "minor" and row.actual == meaning(f"{tonic} major")


class KeyReader(Probe):
    """An answer is the scale that the reply's pitches make. Spelling has its own probes."""

    source = "Open Music Theory, Diatonic Modes"
    inputs = CORPUS
    tolerates = ("respelling",)
    expected = of_input(meaning)

    def claims(self, case: str) -> bool:
        return bool(re.fullmatch("[A-G] (major|minor)", case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(expected != DECLINED and meaning(actual) == expected)
