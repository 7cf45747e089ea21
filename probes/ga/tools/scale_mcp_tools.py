"""The chatbot's tool ga_scale_get_notes."""

from typing import Any

from harness import Ga
from probes.common.parsing import key_of
from probes.ga.base import RecordTool
from probes.ga.key_names import OfKey, notes_of, signature_of
from reference.keys import Key
from reference.notes import Note


class ScaleGetNotesTool(RecordTool, OfKey):
    target = "ScaleMcpTools.GetKeyNotes"

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, *self.tonic_and_mode)

    @property
    def notes(self) -> list[Note]:
        return notes_of(self.reply["Notes"])

    @property
    def signature(self) -> int:
        return signature_of(self.reply["KeySignature"])

    @property
    def relative(self) -> Key:
        return key_of(self.reply["RelativeKey"])
