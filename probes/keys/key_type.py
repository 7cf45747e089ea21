"""The Key type under the tools."""

from collections.abc import Iterable
from typing import Any

from harness import Answer, Ga, Probe, Row, explains
from probes.common.parsing import key_of
from probes.common.reading import names
from probes.ga.library.members import constants
from probes.keys.base import EveryKey, read_key
from reference.intervals import Interval, between


class KeyConstants(Probe):
    """Named keys

    Each constant of the Key type has the tonic, the mode and the signature of the key it is named after.
    """

    target = "Key.KeySignature"
    source = EveryKey.source
    featured = ("Key.Major.Eb", "Key.Minor.FSharpm")

    def discover(self, ga: Ga) -> Iterable[str]:
        return [*constants(ga, "Key.Major"), *constants(ga, "Key.Minor")]

    def ask(self, ga: Ga, case: str) -> Any:
        key = ga.invoke(case)
        return {part: ga.plain(ga.on(key, part), 0) for part in ("Root", "KeyMode", "KeySignature.Value")}

    def read(self, reply: Any, case: str) -> Answer:
        return {
            "key": read_key(f"{reply['Root']} {reply['KeyMode']}"),
            "signature": reply["KeySignature.Value"],
        }

    def expected(self, case: str) -> Answer:
        key = key_of(case.rpartition(".")[2].replace("Sharp", "#"))
        return {"key": str(key), "signature": key.signature}


class IntervalsInKey(EveryKey):
    """From the tonic to each note of a key

    The interval between a key's tonic and a note rises from the tonic: in C major, E is a major third.
    """

    target = "Key.GetInterval"
    featured = ("C major",)

    def ask(self, ga: Ga, case: str) -> Any:
        key = key_of(case)
        built = ga.new(f"Key.{key.mode.title()}", ga.invoke("KeySignature.FromValue", key.signature))
        notes = [ga.invoke("Note.Accidented.Parse", str(note), None) for note in key.notes]
        return {"result": [ga.on(ga.on(built, "GetInterval", note), "Name") for note in notes]}

    def read(self, reply: Any, case: str) -> Answer:
        return names(map(Interval.parse, reply["result"]))

    def expected(self, case: str) -> Answer:
        return names(key_of(case).scale.type.intervals)

    @explains("key-interval-inverted")
    def from_the_note_to_the_tonic(self, row: Row) -> bool:
        key = key_of(row.input)
        return bool(row.actual == names(between(note, key.tonic) for note in key.notes))
