"""The chatbot's tool ga_scale_get_notes."""

from typing import Any

from harness import Ga
from probes.common.parsing import key_of
from probes.ga.base import RecordTool
from probes.ga.fields import Field
from probes.ga.key_names import OfKey, notes_of, signature_of
from reference.keys import Key


class ScaleGetNotesTool(RecordTool, OfKey):
    target = "ScaleMcpTools.GetKeyNotes"
    notes = Field(notes_of, "Notes")
    signature = Field(signature_of, "KeySignature")
    relative = Field(key_of, "RelativeKey")

    @property
    def key(self) -> Key:
        return key_of(f"{self.reply['Root']} {self.reply['Mode']}")

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, *self.tonic_and_mode)
