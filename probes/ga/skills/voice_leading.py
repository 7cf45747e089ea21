"""VoiceLeadingSkill: a table of voices from one chord to another."""

import re
from typing import NamedTuple

from probes.common.reading import NOTE
from probes.common.symbols import split_root
from probes.ga.fields import Phrase, Phrases
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill
from probes.ga.skills.chord_pattern import ChordPattern

_SKILL = "VoiceLeadingSkill"
# The suffixes that the skill's table or pattern names, and the two words that its examples use.
SUFFIXES = (
    *("", "maj", "m", "min", "dim", "°", "aug", "7", "m7", "min7", "maj7", "M7", "m7b5", "min7b5", "dim7"),
    *("sus", "sus2", "sus4", "6", "m6", "min6", "9", "maj9", "m9", "min9"),
    *("major", "minor", " major", " minor", "major7", "half-dim", "dom7"),
    *("-", "-7", "+", "o", "o7", "°7", "Δ", "Δ7", "ø", "ø7"),
)
_UNLISTED_ROOT = re.compile(r"[CF][b♭]|[EB][#♯]")


class Voice(NamedTuple):
    start: str
    move: int
    end: str


def lists_symbol(symbol: str) -> bool:
    root, suffix = split_root(symbol)
    return suffix in SUFFIXES and not _UNLISTED_ROOT.fullmatch(root)


def _voice(cells: str) -> Voice:
    still, up, down = r"(?:stays|holds|held|0)[^|\d]*", r"(\+\d+)(?![^|]*down)", r"(-\d+)(?![^|]*up)"
    found = Prose(cells).one(rf"^({NOTE}) ?\| ?({NOTE}) ?\| ?(?:{still}|{up}|{down})[^|\d]*\|")
    return Voice(found[1], int(found[3] or found[4] or 0), found[2])


class VoiceLeading(Skill):
    target = f"{_SKILL}.ExecuteAsync"
    total = Phrase(int, r"[Tt]otal\b[^\d\n.]*(\d+) semitones?")
    voices = Phrases(_voice, r"^\| ?\d+ ?\|(.*)", required=True)
    numbers = Phrases(int, r"^\| ?(\d+) ?\|", required=True)

    @property
    def chords(self) -> list[str]:
        """The two that it says it leads."""
        return list(self.text.one(r"leading (?:from )?(\S+) (?:→|to) ([^\s:,.]+)").groups())

    @property
    def restated(self) -> dict[str, object]:
        """The chords and the total once more, wherever the closing sentence and the evidence give them."""
        facts: dict[str, object] = {}
        for said in self.text.all(r"\bvoicing of (\S+) → ([^\s:,.]+)"):
            facts["closing"] = f"{said[1]} to {said[2]}"
        for said in self.evidence.all(r"\((\S+)→(\S+), cost=(\d+)"):
            facts |= {"evidence": f"{said[1]} to {said[2]}", "cost": int(said[3])}
        return facts

    @property
    def claims_the_only_one(self) -> bool:
        return bool(self.voices) and r"\b(?:every|any) other\b[^.]*\bmore\b" in self.text

    def mentions(self, symbol: str) -> bool:
        """Outside the table, where a letter is a note."""
        return bool(self.voices) and rf"^(?!\|).*(?<![\w#]){re.escape(symbol)}(?![\w#])" in self.text


class LeadingPattern(ChordPattern):
    target = f"{_SKILL}.TryParseChord"
    pattern = "TwoChordPattern"
