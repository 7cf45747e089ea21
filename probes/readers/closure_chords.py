"""The wrong chords that every domain closure builds, described once for the probes that meet them."""

import re
from functools import cache

from harness import Finding, Row, explains
from probes.common.base import MusicProbe
from probes.readers import findings
from probes.readers.base import split_root
from probes.substitution.findings import ALTERATIONS_DROPPED, EXTENSION_LACKS_SEVENTH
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
def cause_of(symbol: str) -> Finding:
    """Of the faults that a symbol meets, the earliest."""
    _, parts, unread = _parts(symbol)
    if unread:
        return findings.DSL_PARSER_STOPS_EARLY
    if any(part[0] in "#b♯♭" or part == "alt" for part in parts):
        return ALTERATIONS_DROPPED
    if not parts or any(part not in _HEARD for part in parts) or "6" in symbol:
        return findings.CLOSURE_IGNORES_ADDED_TONES
    return findings.CLOSURE_SEVENTH_IS_MINOR if parts == ["7"] else EXTENSION_LACKS_SEVENTH


class ClosureChordCauses(MusicProbe):
    def misbuilt_symbols(self, row: Row) -> list[str]:
        """The input's misbuilt symbols, if the answer is just what follows from `built_steps`."""
        raise NotImplementedError

    def _meets(self, row: Row, finding: Finding) -> bool:
        return finding in map(cause_of, self.misbuilt_symbols(row))

    @explains(findings.DSL_PARSER_STOPS_EARLY)
    def text_left_unread(self, row: Row) -> bool:
        return self._meets(row, findings.DSL_PARSER_STOPS_EARLY)

    @explains(ALTERATIONS_DROPPED)
    def unaltered(self, row: Row) -> bool:
        return self._meets(row, ALTERATIONS_DROPPED)

    @explains(findings.CLOSURE_IGNORES_ADDED_TONES)
    def nothing_added(self, row: Row) -> bool:
        return self._meets(row, findings.CLOSURE_IGNORES_ADDED_TONES)

    @explains(findings.CLOSURE_SEVENTH_IS_MINOR)
    def minor_seventh(self, row: Row) -> bool:
        return self._meets(row, findings.CLOSURE_SEVENTH_IS_MINOR)

    @explains(EXTENSION_LACKS_SEVENTH)
    def no_seventh(self, row: Row) -> bool:
        return self._meets(row, EXTENSION_LACKS_SEVENTH)
