"""ga_chord_info: the chatbot's tool that spells a chord symbol."""

from harness import UnreadableError
from probes.common.reading import names
from probes.common.symbols import split_root
from probes.ga.base import RecordTool
from probes.ga.skills.chord_info import spelling
from reference.chords import Chord
from reference.notes import Note

SUFFIXES = ("maj", "m", "min", "dim", "aug", "7", "maj7", "M7", "m7", "min7", "dim7", "m7b5", "min7b5")


class ChordInfoTool(RecordTool):
    target = "ChordMcpTools.GetChordInfo"

    @property
    def claimed(self) -> bool:
        root, suffix = split_root(self.arguments[0])
        return root.isascii() and suffix in ("", *SUFFIXES)

    @property
    def chord(self) -> str:
        return str(Chord.parse(f"{self.reply['Root']} {self.reply['Quality']}"))

    @property
    def notes(self) -> list[str]:
        if notes := names(self.reply["Notes"]):
            return notes
        raise UnreadableError("neither notes nor an error")

    @property
    def pcs(self) -> list[int]:
        return [Note.parse(name).pc for name in self.notes]

    @property
    def spelling(self) -> dict[str, str]:
        return spelling(self.chord, self.notes, self.reply["Intervals"])
