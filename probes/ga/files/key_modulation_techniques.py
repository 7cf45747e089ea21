"""The worked examples of KeyModulationTechniques.yaml."""

from typing import Any

from harness import Ga
from probes.common.parsing import key_of
from probes.common.reading import NOTE
from probes.ga.base import Entry
from probes.ga.files.base import mappings_in
from probes.ga.prose import Prose
from reference.intervals import Interval

_FILE = "KeyModulationTechniques.yaml"
_STEPS = {"half step": "m2", "whole step": "M2"}


def _by_keys(ga: Ga, field: str) -> dict[str, Any]:
    """`C Major to D Major` -> that field of the example."""
    start, goal = "FromKey", "ToKey"
    return {f"{one[start]} to {one[goal]}": one[field] for one in mappings_in(ga, _FILE, start, goal, field)}


class PivotNumerals(Entry):
    """The numerals that the file gives `Am in C major`."""

    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        fields = ("PivotChord", "OriginalFunction", "NewFunction")
        stated = [" ".join(one[field] for field in fields) for one in mappings_in(ga, _FILE, *fields)]
        stated += [one["Chord"] for one in mappings_in(ga, _FILE, "From", "To", "Chord")]
        found: dict[str, set[str]] = {}
        for chord, functions in (text.split(" ", 1) for text in stated):
            for said in Prose(functions).some(rf"(\b[ivIV]+°?) in ({NOTE}(?: [Mm](?:aj|in)\w*)?)"):
                found.setdefault(f"{chord} in {key_of(said[2])}", set()).add(said[1])
        return {name: sorted(numerals) for name, numerals in found.items()}


class KeyChange(Entry):
    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return _by_keys(ga, "Interval")

    @property
    def semitones_up(self) -> int:
        name, direction = Prose(self.entry.lower()).one(r"^(.+) (up|down)\b").groups()
        semitones = Interval.parse(_STEPS.get(name, name)).semitones
        return semitones if direction == "up" else -semitones % 12


class CommonTone(Entry):
    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return _by_keys(ga, "CommonTone")


class LentChords(Entry):
    """The chords that an example borrows, by the scale that lends them."""

    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {keys.partition(" to ")[2]: chords for keys, chords in _by_keys(ga, "BorrowedChords").items()}


class GermanSixthGoal(Entry):
    """The key whose dominant seventh a key's German sixth is said to be."""

    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        text = Prose("\n".join(str(one["Analysis"]) for one in mappings_in(ga, _FILE, "Analysis")))
        return {said[1]: said[2] for said in text.all(rf"Ger\S* in ({NOTE}) = V7 in ({NOTE})")}
