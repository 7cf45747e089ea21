"""The tunings of StringInstrumentTechniques.yaml and the leaps of GuitarTechniques.yaml."""

from typing import Any

from harness import Ga
from probes.ga.base import Entry
from probes.ga.files.base import mappings_in
from probes.ga.prose import Prose
from reference.intervals import Interval


class TechniqueTuning(Entry):
    """The open notes of a tuning, by its name."""

    target = "StringInstrumentTechniques.yaml"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        lists = (entry["CommonTunings"] for entry in mappings_in(ga, cls.target, "CommonTunings"))
        named = (tuning.split(": ") for tunings in lists for tuning in tunings)
        return {name: notes.split("-") for name, notes in named}


class LeapPattern(Entry):
    """A pattern, by its places as string:fret."""

    target = "GuitarTechniques.yaml"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        fields = ("Strings", "Frets", "Interval")
        found = ([example[field] for field in fields] for example in mappings_in(ga, cls.target, *fields))
        return {" ".join(map(":".join, zip(*places, strict=True))): words for *places, words in found}

    @property
    def leap(self) -> Interval:
        return Interval.parse(Prose(self.entry).fact(r"^(.+) (?:leap|skip)s?\b"))
