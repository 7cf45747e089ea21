"""VoiceLeading.yaml: the examples that follow each voice."""

from typing import Any

from harness import Ga
from probes.common.reading import NOTE
from probes.ga.base import Entry
from probes.ga.files.base import mappings_in
from probes.ga.prose import Prose

_CHORDS, _VOICES = "Progression", "VoiceMovement"
_COUNTS = {"no": 0, "one": 1, "a": 1, "single": 1, "two": 2, "three": 3, "0": 0, "1": 1, "2": 2, "3": 3}
_SIZES = {"common tone": 1, "step": 2, "third": 3, "fourth": 4, "fifth": 5}


class VoiceLeadingExample(Entry):
    """By its chords, such as `Am to F major`."""

    target = "VoiceLeading.yaml"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {example[_CHORDS]: example for example in mappings_in(ga, cls.target, _CHORDS, _VOICES)}

    @property
    def moves(self) -> list[tuple[str, str, int]]:
        """Two notes and the interval's number, which is negative for a fall."""
        pattern = rf"({NOTE}) (?:to|→) ({NOTE}) \((?:half |whole )?({'|'.join(_SIZES)})( up| down)?\)"
        found = (Prose(text).one(pattern) for text in self.entry[_VOICES].values())
        return [(move[1], move[2], _SIZES[move[3]] * (-1 if move[4] == " down" else 1)) for move in found]

    @property
    def common_tones(self) -> int | None:
        """None where it gives no count."""
        count = Prose(self.entry.get("Analysis", "").lower()).optional(r"(\w+) common tone")
        return None if count is None else _COUNTS[count]
