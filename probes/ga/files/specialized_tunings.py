"""SpecializedTunings.yaml, and the loader that serves it. It is not valid YAML, so is read by line."""

import re
from collections.abc import Iterator
from typing import Any

from harness import Ga
from probes.common.reading import NOTE
from probes.ga import types
from probes.ga.base import Entry
from probes.ga.fields import Field
from probes.ga.files.base import CONFIG_FOLDER
from probes.ga.files.pedal_tones import PedalTuning
from probes.ga.files.string_instrument_techniques import TechniqueTuning
from reference.notes import spell

_FILE = "SpecializedTunings.yaml"
_DASHED = rf"([\w #]+): ((?:{NOTE}-){{3,}}{NOTE})"
_LISTED = r"(?:Configuration|Standard): \[(.*?)\]"
_PITCH_CLASSES = "PitchClasses"


def _found(ga: Ga, pattern: str, file: str = _FILE) -> list[Any]:
    return re.findall(pattern, ga.file(f"{CONFIG_FOLDER}/{file}"))


def _notes(text: str) -> str:
    return spell(re.findall(NOTE, text))


def _named_tunings(ga: Ga) -> Iterator[tuple[str, str, str]]:
    """The file, the name and the notes."""
    for file in (_FILE, TechniqueTuning.target):
        yield from ((file, name, _notes(notes)) for name, notes in _found(ga, _DASHED, file))
    for name, notes in _found(ga, rf"""Name: ["']?(.*?)["']?\s+{_LISTED}"""):
        # A bare name such as All Fourths belongs to the instrument above it, which may have more strings.
        if re.search("Tuning|Bass", name):
            yield _FILE, name, _notes(notes)
    for name, notes in PedalTuning.entries(ga).items():
        yield PedalTuning.target, name, spell(notes)


class NamedStrings(Entry):
    """`File: Name`, and the tuning's notes. Two other files name tunings too."""

    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {f"{file}: {name}": notes for file, name, notes in _named_tunings(ga)}


class NumberedStrings(Entry):
    """A tuning's notes, and each list of pitch classes that stands under them."""

    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        found: dict[str, set[str]] = {}
        for notes, pcs in _found(ga, rf"{_LISTED}\s+{_PITCH_CLASSES}: \[(.*?)\]"):
            found.setdefault(_notes(notes), set()).add(spell(re.findall(r"\d+", pcs)))
        return {notes: sorted(lists) for notes, lists in found.items()}


class OpenChord(Entry):
    """A tuning's notes, and the chord that they are said to sound."""

    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {_notes(notes): chord for _, notes, chord in _found(ga, rf"{_DASHED} \((.*?)\)")}


class Course(Entry):
    """`course 3` of the twelve-string guitar, and the interval between its strings."""

    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {f"course {n}": kind.lower() for n, kind in _found(ga, r"Course(\d): .*\((\w+?)s?\)")}


class ServedTuning(Entry):
    """A tuning with pitch classes, as the typed loader has it."""

    target = f"{types.SPECIALIZED_TUNINGS_SERVICE}.GetAllTunings"
    pcs = Field(list, _PITCH_CLASSES)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        served = (each for each in ga.items(ga.invoke(cls.target)) if ga.items(ga.on(each, _PITCH_CLASSES)))
        return {ga.on(each, "Name"): ga.plain(each) for each in served}
