"""The parsers of a key's tonic."""

from typing import Any, ClassVar

from harness import Ga
from probes.ga.library.key import TONIC, TYPE_OF_MODE
from probes.ga.library.members import TryParse
from reference.keys import Key, Mode
from reference.notes import Note


class MajorTonicParser(TryParse):
    target = f"{TYPE_OF_MODE['major']}.TryParse"
    mode: ClassVar[Mode] = "major"
    takes = r"[A-G][#b]?"
    further_arguments = ()

    def fetch(self, ga: Ga, argument: Any) -> Any:
        return ga.text(ga.on(argument, TONIC))

    @property
    def claimed(self) -> bool:
        return super().claimed and Key(Note.parse(self.arguments[0]), self.mode).is_standard


class MinorTonicParser(MajorTonicParser):
    target = f"{TYPE_OF_MODE['minor']}.TryParse"
    mode = "minor"
