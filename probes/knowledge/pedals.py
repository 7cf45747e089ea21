"""The worked examples of PedalTones.yaml."""

from harness import Answer
from probes.common.entries import EveryEntry
from probes.common.hooks import fact
from probes.common.inputs import among, two_parts
from probes.common.parsing import key_of
from probes.ga.files.pedal_tones import DroneInterval, PedalNote
from reference.intervals import Interval, between
from reference.notes import Note

_DEGREES = {"Tonic": 1, "Subdominant": 4, "Dominant": 5}


class PedalNotes(EveryEntry):
    """The pedal notes of PedalTones.yaml

    A tonic, subdominant or dominant pedal holds that degree of its key.
    """

    asks = PedalNote
    source = "Open Music Theory, Embellishing Tones"

    def expected(self, case: str) -> Answer:
        degree, key = two_parts(case, "of")
        return str(key_of(key).scale.degree(_DEGREES[among(_DEGREES, degree)]))


class Drones(EveryEntry):
    """The drones of PedalTones.yaml

    The two notes of a drone make the interval that the file names.
    """

    asks = DroneInterval
    source = "Open Music Theory, Intervals"
    actual = fact("entry", Interval.parse, str)

    def expected(self, case: str) -> Answer:
        return str(between(*map(Note.parse, two_parts(case, "to"))))
