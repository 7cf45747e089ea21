"""The MCP server's ga_chord_substitutions: a key's triads by shared notes, and the tritone substitute."""

import re

from harness import UnreadableError
from probes.common.reading import NOTE
from probes.ga.base import Described, TextTool
from probes.ga.closures import DSL_TOOL
from probes.ga.closures.chord_intervals import semitones_of
from probes.ga.fields import Phrase, Phrases
from probes.ga.harmony import KEY
from probes.ga.prose import Prose

_KEY = rf"(?:key of|\bin) ({KEY})\b"
_SHARED = rf"({NOTE}) ?\(([^\s/]+)/([^\s)]+)\)"


class Substitutions(TextTool):
    """A chord, and optionally a tonic and a mode."""

    target = f"{DSL_TOOL}.GaChordSubstitutions"
    covers = ("domain.chordSubstitutions",)
    key = Phrase(str, rf"(?i:substitut).*?{_KEY}")
    # In the heading.
    chords_named = Phrases(str, r"(?i:substitut)\w+ (?:for|of) ([A-G][^\s:,]*)")

    @property
    def roles(self) -> list[tuple[str, str, int, int]]:
        """A substitute, a note that it shares, and that note's semitones above the two roots."""
        notes = ((line[2], *note) for line in self._lines for note in re.findall(_SHARED, line[4]))
        return [
            (chord, name, semitones_of(mine), semitones_of(theirs)) for chord, name, mine, theirs in notes
        ]

    @property
    def ranking(self) -> list[str]:
        """Each substitute and the number of notes that it shares: `F 2`."""
        return [f"{line[2]} {line[3]}" for line in self._lines]

    @property
    def shared_notes(self) -> list[tuple[str, int, int]]:
        """Of all substitutes: the note, and its semitones above the chord's root and the substitute's."""
        if any(len(re.findall(_SHARED, line[4])) != int(line[3]) for line in self._lines):
            raise UnreadableError("a substitute does not name as many notes as it counts")
        return [(name, mine % 12, theirs % 12) for _, name, mine, theirs in self.roles]

    @property
    def tritone(self) -> str | None:
        if r"◈|(?<![Nn]o )[Tt]ritone" in self.text:
            return self.text.fact(r"(?<!\S)([A-G][^\s:]*)(?: -|:) [Tt]ritone")
        # Only a reply that is known for a list can be known to lack the line.
        _ = self._lines
        return None

    @property
    def _lines(self) -> list[re.Match[str]]:
        lines = self.text.all(r"(?:(★+) )?(?<!\S)([A-G][^\s:]*)(?: -|:) (\d+) shared\b(.*)")
        if not lines and r"\b[Nn]o (?:\w+ )?substitut" not in self.text:
            raise UnreadableError("no substitutes, and no word that there are none")
        miscounted = any(line[1] and len(line[1]) != min(int(line[3]), 3) for line in lines)
        if miscounted or len(lines) < len(self.text.all(r"^.*(?:★|\d shared)")):
            raise UnreadableError("not every line is a substitute with as many stars as notes")
        return lines


class DescribedExample(Described):
    """An example in the tool's description, by its question: `Am in C major`."""

    target = Substitutions.target
    patterns = (rf"([A-G]\S*) (?:in (?:the )?)?{_KEY} → ([^→\n]+)",)
    named = r"\1 in \2"

    @property
    def ranking(self) -> list[str]:
        """Each substitute and its number of stars."""
        return [f"{item[1]} {len(item[2])}" for item in Prose(self.entry).some(r"(\S+) \((★+)")]
