"""GuitarTechniques.yaml: patterns of strings and frets."""

from typing import Any

from harness import Ga
from probes.ga.base import Entry
from probes.ga.diagrams import from_strings
from probes.ga.fields import Phrase, text_at
from probes.ga.files.base import mappings_in

_FILE = "GuitarTechniques.yaml"
_STRINGS, _FRETS, _NOTES, _INTERVAL = "Strings", "Frets", "Notes", "Interval"


def _places(pattern: dict[str, Any]) -> list[tuple[int, int]]:
    return list(zip(map(int, pattern[_STRINGS]), map(int, pattern[_FRETS]), strict=True))


class NotePattern(Entry):
    """A pattern that lists its notes. Its name is its diagram."""

    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        patterns = mappings_in(ga, _FILE, _STRINGS, _FRETS, _NOTES)
        return {from_strings(dict(_places(pattern))).compact: pattern for pattern in patterns}

    @property
    def notes(self) -> list[str]:
        """From the low string up."""
        by_string = zip(map(int, self.entry[_STRINGS]), self.entry[_NOTES], strict=True)
        return [note for _, note in sorted(by_string, reverse=True)]


class LeapPattern(Entry):
    """A pattern that names an interval. Its name is like `1:12 3:14`, with the string before the fret."""

    target = _FILE
    text = text_at(_INTERVAL)
    # Such as `Major 6th`.
    interval = Phrase(str, r"^(.+?)s?(?: leaps?| skips?| jumps?)?$")

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        patterns = mappings_in(ga, _FILE, _STRINGS, _FRETS, _INTERVAL)
        return {" ".join(f"{string}:{fret}" for string, fret in _places(each)): each for each in patterns}
