"""The GraphQL API's keys and notes."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import Field, when_null
from probes.ga.key_names import OfKey
from reference.sets import from_id

_QUERY = "MusicTheoryQuery"
_LETTER, _PITCH_CLASS, _VALUE = "NaturalNote", "PitchClass", "Value"


class _Query(Adapter):
    """It refuses with null, or with GraphQL's own exception."""

    host = "GaApi"
    refuses_with = ("GraphQLException",)
    says_no = when_null("result")

    def call(self, ga: Ga) -> Any:
        return {"result": ga.plain(ga.invoke(self.target, *self.arguments), 5)}


class KeyQuery(_Query, OfKey):
    target = f"{_QUERY}.GetKey"
    # The pitch class of the tonic's letter.
    letter_pc = Field(int, "result", "Root", _LETTER, _PITCH_CLASS, _VALUE)
    pcs = Field(from_id, "result", "PitchClassSet", _VALUE)
    mode = Field(str.lower, "result", "KeyMode")

    @property
    def has_flats(self) -> bool:
        return bool(self.reply["result"]["AccidentalKind"].lower() == "flat")


class NoteQuery(_Query):
    target = f"{_QUERY}.GetNote"
    # Counted from C.
    letter = Field(int, "result", _LETTER, _VALUE)
    pc = Field(int, "result", _PITCH_CLASS, _VALUE)
