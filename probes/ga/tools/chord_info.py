"""ga_chord_info: the chatbot's tool that spells a chord symbol."""

from harness import UnreadableError
from probes.common.parsing import chord_or_none
from probes.common.reading import names, the_same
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
    def statements(self) -> dict[str, list[str]]:
        """The `chord` by its root and quality, and then by the symbol that is given back, if that differs."""
        chord = Chord.parse(f"{self.reply['Root']} {self.reply['Quality']}")
        symbol = self.reply.get("Symbol") or self.arguments[0]
        again = None if symbol == self.arguments[0] else chord_or_none(symbol)
        return {"chord": list(dict.fromkeys(map(str, (chord, again or chord))))}

    @property
    def chord(self) -> str:
        return the_same(self.statements["chord"])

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
