"""The API's ScaleNoteService."""

from typing import Any

from harness import Ga, UnreadableError
from probes.ga.key_names import OfKey, notes_of
from reference.notes import Note


class ScaleNoteService(OfKey):
    target = "ScaleNoteService.GetNotes"
    host = "GaApi"
    refuses_with = ("ArgumentException",)

    def call(self, ga: Ga) -> Any:
        return {"degrees": super().call(ga)}

    @property
    def says_no(self) -> bool:
        return self.reply["degrees"] is None

    @property
    def notes(self) -> list[Note]:
        return notes_of(self._column("Note"))

    @property
    def pcs(self) -> list[int]:
        return self._column("PitchClass")

    def _column(self, field: str) -> list[Any]:
        degrees = self.reply["degrees"]
        if [degree["Degree"] for degree in degrees] != list(range(1, len(degrees) + 1)):
            raise UnreadableError("the degrees are not numbered in order")
        return [degree[field] for degree in degrees]
