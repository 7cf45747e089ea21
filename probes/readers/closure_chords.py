"""The wrong chords that every domain closure builds, described once for the probes that meet them."""

import re
from functools import cache

from harness import Row, explains
from probes.common.base import MusicProbe
from probes.common.symbols import split_root
from reference.chords import Chord
from reference.intervals import Interval

_PART = r"maj(?:7|9|11|13)|add(?:9|11|13|2|4)|6/9|13|11|[245679]|alt|[#b♯♭](?:13|11|9|5)"
_READ = re.compile(rf"((?:maj|Maj)(?!\d)|[MΔ]|min|mi|-|m(?!a)|dim|[°o]|aug|\+|sus|)((?:{_PART})*)(.*)")
_HEARD = {"7": 10, "maj7": 11, "9": 14, "maj9": 14, "11": 17, "13": 21}


def semitones_of(name: str) -> int:
    """The closures call six semitones TT, and every other interval by its short name."""
    return 6 if name == "TT" else Interval.parse(name).semitones


@cache
def _parts(symbol: str) -> tuple[str, list[str], str]:
    """The triad's sign, the numbers and alterations after it, and the text left unread."""
    match = _READ.fullmatch(split_root(symbol)[1])
    assert match is not None  # Every group may be empty.
    return match[1], re.findall(_PART, match[2]), re.sub(r"^/[A-G][#b♯♭]?$", "", match[3])


@cache
def built_steps(symbol: str) -> list[int]:
    """The symptom: a triad, and one tone for each plain 7, 9, 11 or 13 of the symbol."""
    sign, parts, _ = _parts(symbol)
    triad = Chord.parse("C" + sign.replace("Δ", "")).quality.tones
    return sorted({tone.semitones for tone in triad} | {_HEARD[part] for part in parts if part in _HEARD})


@cache
def cause_of(symbol: str) -> str:
    """Of the faults that a symbol meets, the earliest."""
    _, parts, unread = _parts(symbol)
    if unread:
        return "dsl-parser-stops-early"
    if any(part[0] in "#b♯♭" or part == "alt" for part in parts):
        return "closure-alterations-dropped"
    if not parts or any(part not in _HEARD for part in parts) or "6" in symbol:
        return "closure-ignores-added-tones"
    return "closure-seventh-always-minor" if parts == ["7"] else "closure-extension-lacks-seventh"


class ClosureChordCauses(MusicProbe):
    def misbuilt_symbols(self, row: Row) -> list[str]:
        """The input's misbuilt symbols, if the answer is just what follows from `built_steps`."""
        raise NotImplementedError

    def _meets(self, row: Row, finding: str) -> bool:
        return finding in map(cause_of, self.misbuilt_symbols(row))

    @explains("dsl-parser-stops-early")
    def text_left_unread(self, row: Row) -> bool:
        return self._meets(row, "dsl-parser-stops-early")

    @explains("closure-alterations-dropped")
    def unaltered(self, row: Row) -> bool:
        return self._meets(row, "closure-alterations-dropped")

    @explains("closure-ignores-added-tones")
    def nothing_added(self, row: Row) -> bool:
        return self._meets(row, "closure-ignores-added-tones")

    @explains("closure-seventh-always-minor")
    def minor_seventh(self, row: Row) -> bool:
        return self._meets(row, "closure-seventh-always-minor")

    @explains("closure-extension-lacks-seventh")
    def no_seventh(self, row: Row) -> bool:
        return self._meets(row, "closure-extension-lacks-seventh")
