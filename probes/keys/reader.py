"""One corpus of the names that people type for a key, and what each of them means."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Probe, Row, Verdict
from probes.common.judges import ok_if
from probes.common.parsing import key_of
from reference.notes import COMMON_ROOTS, split_note
from reference.scales import Scale, scale_types_of

CORPUS = (
    *("D major", "E minor", "F# minor", "Bb major", "B major", "B minor", "G# major", "Db minor"),
    *("B♭ major", "E♭ minor", "F♯ minor", "C♯ major", "e minor", "bb major", "E Minor", "E MAJOR"),
    *("E min", "E maj", "Em", "F#m", "E m", "E natural minor", "E aeolian", "E flat major", "F sharp minor"),
    *("D dorian", "E phrygian", "G mixolydian", "A harmonic minor", "A melodic minor"),
    *(
        "A minor pentatonic",
        "G major pentatonic",
        "A blues",
        "F## minor",
        "Bbb major",
        "H major",
        "E nonsense",
    ),
)


def _label(pcs: Sequence[int]) -> str:
    """The scale on the first of these pitch classes, under one name for each sound."""
    return f"{COMMON_ROOTS[pcs[0]]} {scale_types_of(pcs, pcs[0])[0]}"


def _scale_label(scale: Scale) -> str:
    return _label([note.pc for note in scale.notes])


@cache
def meaning(name: str) -> str:
    name = re.sub(r"^an? (.+) scale on (\S+)$", r"\2 \1", name)
    with suppress(ValueError):
        return _scale_label(key_of(name).scale)
    with suppress(ValueError):
        return _scale_label(Scale.parse(name))
    return DECLINED


def read_as(row: Row, mode: str) -> bool:
    """Whether the answer is that mode on the tonic that the name's first word gives."""
    tonic = split_note(row.input.split()[0])[0]
    return bool(row.actual == _scale_label(Scale.of(tonic, mode)))


def major_by_default(row: Row) -> bool:
    return row.input.partition(" ")[2].lower() != "minor" and read_as(row, "major")


def minor_by_one_word(row: Row) -> bool:
    return " minor " in row.input and read_as(row, "minor")


class KeyReader(Probe):
    """An answer is the scale that the reply's pitches make. Spelling has its own probes."""

    source = "Open Music Theory, Diatonic Modes"
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        return CORPUS

    def pitches(self, reply: Any) -> Sequence[int] | None:
        """The pitch classes in the reply from the tonic up; None for a refusal."""
        raise NotImplementedError

    def read(self, reply: Any, case: str) -> Answer:
        pcs = self.pitches(reply)
        return DECLINED if pcs is None else _label(pcs)

    def expected(self, case: str) -> Answer:
        return meaning(case)

    def claims(self, case: str) -> bool:
        return bool(re.fullmatch("[A-G] (major|minor)", case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(expected != DECLINED and meaning(actual) == expected)
