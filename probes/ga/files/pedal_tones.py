"""The worked examples of PedalTones.yaml."""

from typing import Any

from harness import Ga
from probes.common.reading import NOTE
from probes.ga.base import Entry
from probes.ga.files.base import mappings_in
from probes.ga.prose import Prose

FILE = "PedalTones.yaml"


class PedalNote(Entry):
    """The note of the pedal on the `Dominant of C Major`."""

    target = FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {
            f"{degree} of {example['Key']}": note
            for technique in mappings_in(ga, FILE, "Name", "Examples")
            if (degree := technique["Name"].removesuffix(" Pedal")) in ("Tonic", "Subdominant", "Dominant")
            for example in technique["Examples"]
            if isinstance(example, dict) and (note := example.get("PedalNote"))
        }


class DroneInterval(Entry):
    """The name of the interval of the drone `C to G`."""

    target = FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        texts = (Prose(drone["Interval"]) for drone in mappings_in(ga, FILE, "Interval"))
        drones = (text.one(rf"^(.+) \(({NOTE}) ?- ?({NOTE})\)") for text in texts)
        return {f"{drone[2]} to {drone[3]}": drone[1] for drone in drones}


class PedalTuning(Entry):
    """The open notes of a tuning, by its name."""

    target = FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {tuning["Name"]: tuning["Tuning"] for tuning in mappings_in(ga, FILE, "Name", "Tuning")}
