"""ChordPitchClasses: the reader of chord symbols behind voicing search and the composition tools."""

from collections.abc import Iterable
from typing import Any

from harness import Adapter, Ga, UnreadableError
from probes.common.reading import whole_numbers
from probes.common.symbols import root_first
from probes.ga.fields import Field
from probes.ga.tools.voicing_vocabulary import VoicingVocabulary, vocabulary
from reference.notes import Note


class SearchChord(Adapter):
    """A symbol."""

    target = "ChordPitchClasses.TryParse"
    root = Field(int, 1)

    @property
    def says_no(self) -> bool:
        return self.reply[0] is False

    @property
    def pcs(self) -> list[int]:
        """From the root up."""
        return root_first(self.root, whole_numbers(self.reply[2]))


class AdvertisedQuality(Adapter):
    """A symbol on C. Its suffix is read on every root that ga_voicing_vocabulary advertises."""

    target = VoicingVocabulary.target

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return (f"C{suffix}" for suffix in ("", *vocabulary(ga).suffixes))

    def call(self, ga: Ga) -> Any:
        return [[root, SearchChord(root + self.arguments[0][1:]).call(ga)] for root in vocabulary(ga).roots]

    @property
    def _chords(self) -> list[tuple[str, SearchChord]]:
        if not (isinstance(self.reply, list) and self.reply):
            raise UnreadableError("no roots")
        return [(root, SearchChord().given(reply)) for root, reply in self.reply]

    @property
    def says_no(self) -> bool:
        return any(chord.refused for _, chord in self._chords)

    @property
    def readings(self) -> list[list[int]]:
        """Each different reading, from its root up, as semitones above the root that was asked."""
        readings = set()
        for name, chord in self._chords:
            root = Note.parse(name).pc
            others = sorted((pc - root) % 12 for pc in chord.pcs if pc != chord.root)
            readings.add(((chord.root - root) % 12, *others))
        return [list(reading) for reading in sorted(readings)]
