"""The symptoms of the domain closures' misbuilt chords: the answer is right, but for a plainer chord."""

import re
from functools import cache, partial
from typing import ClassVar

from harness import Row
from harness.model.findings import Explanation
from probes.common.base import MusicProbe
from probes.common.parsing import chord_or_none
from probes.common.symbols import beginnings_with_root, split_root
from reference.chords import Chord

ALTERATIONS_DROPPED = "closure-alterations-dropped"
ADDED_TONES_IGNORED = "closure-ignores-added-tones"
SEVENTH_ALWAYS_MINOR = "closure-seventh-always-minor"
LACKS_SEVENTH = "closure-extension-lacks-seventh"
STOPS_EARLY = "dsl-parser-stops-early"
# Those of the closures themselves, in the order in which they touch a chord.
CLOSURE_FINDINGS = (ALTERATIONS_DROPPED, ADDED_TONES_IGNORED, SEVENTH_ALWAYS_MINOR, LACKS_SEVENTH)

# What a suffix is taken for under each finding.
_TAKEN_FOR = {
    ALTERATIONS_DROPPED: {r"(?<![(,])[#b♯♭](?:5|9|11|13)|alt": ""},
    ADDED_TONES_IGNORED: {
        "sus2": "sus4",
        "69": "add9",
        r"(?<![jd])6(?:/9)?|(?<!\()add(?!6)\d+|maj1[13]|^[25]$": "",
    },
    SEVENTH_ALWAYS_MINOR: {"^[MΔ]7": "7", "(?:dim|°|o)7": "m7b5"},
    LACKS_SEVENTH: {r"^(m|min|-|aug|)(?:maj|M|Δ)?(9|11|13)$": r"\1add\2"},
}


@cache
def mistaken_for(symbol: str) -> dict[Chord, str]:
    """Each other chord that the symbol may be answered as, with the first finding on the way to it."""
    root, suffix = split_root(symbol)
    causes = {suffix: ""}
    for finding, changes in _TAKEN_FOR.items():
        for start, cause in list(causes.items()):
            for pattern, plainer in changes.items():
                causes.setdefault(re.sub(pattern, plainer, start), cause or finding)
    chords: dict[Chord, str] = {}
    for plainer, cause in causes.items():
        if chord := chord_or_none(root + plainer):
            chords.setdefault(chord, cause)
    for start in beginnings_with_root(symbol):
        for chord in filter(None, (chord_or_none(start), *mistaken_for(start))):
            chords.setdefault(chord, STOPS_EARLY)
    return {chord: cause for chord, cause in chords.items() if cause}


class MisbuiltChords(MusicProbe):
    """A probe of what a closure says of a chord. It writes `is_answer_for`, and gets the predicates."""

    # The findings that the probe's inputs can show.
    misbuilds: ClassVar[tuple[str, ...]] = (STOPS_EARLY, *CLOSURE_FINDINGS)

    def __init__(self, topic: str) -> None:
        super().__init__(topic)
        self.explanations += [Explanation(name, partial(_shows, name)) for name in self.misbuilds]

    def symbol(self, case: str) -> str:
        """The chord of an input, as it is written."""
        return case

    def is_answer_for(self, row: Row, chord: Chord) -> bool:
        """Whether the row's answer would be right had this chord been asked. The row is answered."""
        raise NotImplementedError

    def cause(self, row: Row) -> str | None:
        mistaken = mistaken_for(self.symbol(row.input))
        return next((cause for chord, cause in mistaken.items() if self.is_answer_for(row, chord)), None)


def _shows(finding: str, probe: MisbuiltChords, row: Row) -> bool:
    return row.answered and probe.cause(row) == finding
