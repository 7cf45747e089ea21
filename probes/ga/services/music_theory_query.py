"""The GraphQL API's keys and notes."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.key_names import OfKey
from reference.sets import PcSet, from_id

_QUERY = "MusicTheoryQuery"
_LETTER, _PITCH_CLASS, _VALUE = "NaturalNote", "PitchClass", "Value"


class _Query(Adapter):
    """It refuses with null, or with GraphQL's own exception."""

    host = "GaApi"
    refuses_with = ("GraphQLException",)

    def call(self, ga: Ga) -> Any:
        return {"result": ga.plain(ga.invoke(self.target, *self.arguments), 5)}

    @property
    def result(self) -> Any:
        return self.reply["result"]

    @property
    def says_no(self) -> bool:
        return self.result is None


class KeyQuery(_Query, OfKey):
    target = f"{_QUERY}.GetKey"

    @property
    def letter_pc(self) -> int:
        """The pitch class of the tonic's letter."""
        return int(self.result["Root"][_LETTER][_PITCH_CLASS][_VALUE])

    @property
    def mode(self) -> str:
        return str(self.result["KeyMode"].lower())

    @property
    def has_flats(self) -> bool:
        return bool(self.result["AccidentalKind"].lower() == "flat")

    @property
    def pcs(self) -> PcSet:
        return from_id(self.result["PitchClassSet"][_VALUE])


class NoteQuery(_Query):
    target = f"{_QUERY}.GetNote"

    @property
    def letter(self) -> int:
        """Counted from C."""
        return int(self.result[_LETTER][_VALUE])

    @property
    def pc(self) -> int:
        return int(self.result[_PITCH_CLASS][_VALUE])
