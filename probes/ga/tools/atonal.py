"""The MCP server's lists of set classes, and its modal families."""

import re
from typing import Any

from harness import AbsentError, Adapter, Ga, UnreadableError
from probes.common.reading import find
from probes.ga.base import TextTool
from probes.ga.fields import Phrase
from probes.ga.set_notation import SET, VECTOR
from reference.sets import PcSet, from_id, parse_set

_TOOL = "AtonalTool"


class _Labels(Adapter):
    def labels(self, pattern: str) -> list[re.Match[str]]:
        if not isinstance(self.reply, list) or not self.reply:
            raise UnreadableError("not a list of labels")
        return [find(pattern, label) for label in self.reply]


class AllClasses(_Labels):
    target = f"{_TOOL}.GetSetClasses"

    def call(self, ga: Ga) -> Any:
        labels = super().call(ga)
        if labels and all(str(label).endswith(">]") for label in labels):
            raise AbsentError("at this revision a label does not name its prime form")
        return labels

    def of_size(self, size: int) -> list[tuple[PcSet, str]]:
        """Each class's prime form and vector."""
        labels = self.labels(rf"\[(\d+)[^<]*({VECTOR})/(\d+)\]")
        return [(from_id(int(label[3])), label[2]) for label in labels if int(label[1]) == size]


class ModalClasses(AllClasses):
    target = f"{_TOOL}.GetModalSetClasses"


class SetSizes(_Labels):
    target = f"{_TOOL}.GetCardinalities"

    @property
    def sizes(self) -> list[tuple[int, str]]:
        """Each size, with the Greek prefix of its name if it has one."""
        return [(int(size[1]), size[2] or "") for size in self.labels(r"^(\d+)(?: \((\w+)tonic\))?$")]


class FamilyOfVector(TextTool):
    target = f"{_TOOL}.GetModalFamilyInfo"
    refuses_with = ("InvalidOperationException", *TextTool.refuses_with)
    notes = Phrase(int, r"(?i)note count:? (\d+)")
    vector = Phrase(str, f"({VECTOR})")
    modes = Phrase(int, r"(?i)mode count:? (\d+)")
    prime = Phrase(parse_set, rf"(?i:prime mode):? ({SET})")
