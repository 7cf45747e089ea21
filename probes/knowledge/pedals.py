"""The worked examples of PedalTones.yaml."""

from typing import Any

from harness import Answer, Ga
from probes.common.file_entries import FileEntries, mappings_in
from probes.common.reading import NOTE, find
from reference.intervals import Interval, between
from reference.keys import Key
from reference.notes import Note

_FILE = "PedalTones.yaml"
_DEGREES = {"Tonic": 1, "Subdominant": 4, "Dominant": 5}


class PedalNotes(FileEntries):
    """The pedal notes of PedalTones.yaml

    A tonic, subdominant or dominant pedal holds that degree of its key.
    """

    target = _FILE
    source = "Open Music Theory, Embellishing Tones"

    def entries(self, ga: Ga) -> dict[str, Any]:
        return {
            f"{degree} of {example['Key']}": example["PedalNote"]
            for technique in mappings_in(ga, _FILE, "Name", "Examples")
            if (degree := technique["Name"].removesuffix(" Pedal")) in _DEGREES
            for example in technique["Examples"]
            if "PedalNote" in example
        }

    def expected(self, case: str) -> Answer:
        degree, key = case.split(" of ")
        if degree not in _DEGREES:
            raise ValueError(f"expected one of {', '.join(_DEGREES)}")
        return str(Key.parse(key).scale.degree(_DEGREES[degree]))


class Drones(FileEntries):
    """The drones of PedalTones.yaml

    The two notes of a drone make the interval that the file names.
    """

    target = _FILE
    source = "Open Music Theory, Intervals"

    def entries(self, ga: Ga) -> dict[str, Any]:
        drones = (
            find(rf"^(.+) \(({NOTE})-({NOTE})\)$", e["Interval"]) for e in mappings_in(ga, _FILE, "Interval")
        )
        return {f"{drone[2]} to {drone[3]}": str(Interval.parse(drone[1])) for drone in drones}

    def expected(self, case: str) -> Answer:
        low, high = map(Note.parse, case.split(" to "))
        return str(between(low, high))
