"""The API's ScaleNoteService."""

from typing import Any

from harness import Ga
from probes.ga.fields import when_null
from probes.ga.key_names import OfKey, notes_of
from probes.ga.scale_text import by_degree
from reference.notes import Note


class ScaleNoteService(OfKey):
    target = "ScaleNoteService.GetNotes"
    host = "GaApi"
    refuses_with = ("ArgumentException",)
    says_no = when_null("degrees")

    def call(self, ga: Ga) -> Any:
        return {"degrees": super().call(ga)}

    @property
    def notes(self) -> list[Note]:
        return notes_of(by_degree(self.reply["degrees"], "Note"))

    @property
    def pcs(self) -> list[int]:
        return by_degree(self.reply["degrees"], "PitchClass")
