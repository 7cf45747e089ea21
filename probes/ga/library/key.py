"""The Key type under the tools."""

from collections.abc import Iterable
from typing import Any

from harness import Adapter, Ga
from probes.common.parsing import key_of
from probes.ga.fields import Field, each
from probes.ga.key_names import OfKey
from probes.ga.library.members import constants
from probes.ga.library.notes import new_note
from reference.intervals import Interval
from reference.keys import Key

TYPE = "Key"
TYPE_OF_MODE = {"major": f"{TYPE}.Major", "minor": f"{TYPE}.Minor"}
TONIC = "Root"
SIGNATURE_TYPE = "KeySignature"
# The member of a key.
_SIGNATURE = "KeySignature"


def new_key(ga: Ga, name: str) -> Any:
    key = key_of(name)
    return ga.new(TYPE_OF_MODE[key.mode], ga.invoke(f"{SIGNATURE_TYPE}.FromValue", key.signature))


class KeyConstant(Adapter):
    """Its argument is a constant's full name."""

    target = f"{TYPE}.{_SIGNATURE}"
    signature = Field(int, "signature")

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return [name for kind in TYPE_OF_MODE.values() for name in constants(ga, kind)]

    def call(self, ga: Ga) -> Any:
        key = ga.invoke(self.arguments[0])
        parts = {"tonic": TONIC, "mode": "KeyMode", "signature": f"{_SIGNATURE}.Value"}
        return {name: ga.plain(ga.on(key, part), 0) for name, part in parts.items()}

    @property
    def key(self) -> Key:
        return key_of(f"{self.reply['tonic']} {self.reply['mode']}")


class KeyIntervals(OfKey):
    """The interval that a key gives for each of its notes."""

    target = f"{TYPE}.GetInterval"
    intervals = Field(each(Interval.parse), "result")

    def call(self, ga: Ga) -> Any:
        built, method = new_key(ga, *self.arguments), self.target.rpartition(".")[2]
        notes = [new_note(ga, note) for note in key_of(*self.arguments).notes]
        return {"result": [ga.on(ga.on(built, method, note), "Name") for note in notes]}
