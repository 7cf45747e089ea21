"""IconicChordsService: IconicChords.yaml, as search has loaded it."""

from collections.abc import Iterable
from typing import Any

from harness import Ga
from probes.common.reading import whole_numbers
from probes.ga import types
from probes.ga.base import Entry
from probes.ga.diagrams import from_numbers
from probes.ga.fields import Field
from reference.fretboard import Diagram


class IconicChord(Entry):
    """Any of an entry's names."""

    target = f"{types.ICONIC_CHORDS_SERVICE}.GetAllChords"
    name = Field(str, "Name")
    symbol = Field(str, "TheoreticalName")
    other_names = Field(list, "AlternateNames")

    @classmethod
    def chords(cls, ga: Ga) -> Iterable["IconicChord"]:
        return (cls().given({"entry": entry}) for entry in ga.call(IconicChord.target))

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for chord in cls.chords(ga):
            for name in (chord.name, chord.symbol, *chord.other_names):
                entries.setdefault(name, chord.entry)
        return entries

    @property
    def pcs(self) -> list[int]:
        return sorted(whole_numbers(self.entry["PitchClasses"]))

    @property
    def frets(self) -> list[int] | None:
        """-1 is a muted string."""
        return self.entry["GuitarVoicing"] or None

    @property
    def diagram(self) -> Diagram:
        return from_numbers(whole_numbers(self.frets))


class VoicedIconicChord(IconicChord):
    """It lists the symbols of the entries that have a guitar voicing."""

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return (chord.symbol for chord in cls.chords(ga) if chord.frets)


class IconicLookups(IconicChord):
    """An entry's own name. Each of its fields is looked up in the service."""

    target = f"{types.ICONIC_CHORDS_SERVICE}.FindChordByName"

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return map(str, ga.call(f"{types.ICONIC_CHORDS_SERVICE}.GetAllChordNames"))

    def call(self, ga: Ga) -> Any:
        chord = self.given(super().call(ga))
        asked = {
            "name": ("FindChordByName", chord.name.upper()),
            "tag": ("FindChordByTag", chord.name.lower().replace(" ", "-")),
            "notes": ("FindChordsByPitchClasses", chord.pcs[::-1]),
            **{
                name.lower(): (f"FindChordsBy{name}", chord.entry[name])
                for name in ("Artist", "Era", "Genre")
            },
            **({"frets": ("FindChordsByGuitarVoicing", chord.frets)} if chord.frets else {}),
        }
        found = {
            by: ga.call(f"{types.ICONIC_CHORDS_SERVICE}.{member}", value) or []
            for by, (member, value) in asked.items()
        }
        entries = {by: items if isinstance(items, list) else [items] for by, items in found.items()}
        return {"finds": {by: any(item == chord.entry for item in items) for by, items in entries.items()}}

    @property
    def finds(self) -> dict[str, bool]:
        """Whether the entry is among what is found, by what was looked up."""
        return dict(self.reply["finds"])
