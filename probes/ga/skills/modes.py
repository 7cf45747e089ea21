"""ModesSkill: named modes and families, and the atonal families that it finds by vector or Forte number."""

from dataclasses import dataclass
from functools import cached_property

from probes.common.reading import NOTE
from probes.common.vectors import VECTOR
from probes.ga.prose import Prose
from probes.ga.scale_text import DEGREES, NAME, NOTES, spaced
from probes.ga.skills.base import Skill

_FAMILIES = "AtonalModalFamiliesConfig"
_SHORT = 400
_MODE = rf"{NAME}(?: is mode \d+.*?| -) on ({NOTE})[a-z :]* ({NOTES})"


@dataclass(frozen=True)
class DescribedMode:
    name: str
    tonic: str
    notes: str
    # What follows the notes, up to the next mode.
    rest: Prose

    @property
    def formula(self) -> str | None:
        return self._degrees_after("formula")

    @property
    def characteristic(self) -> str | None:
        return self._degrees_after("characteristic")

    def _degrees_after(self, word: str) -> str | None:
        if f"(?i){word}" not in self.rest:
            return None
        return spaced(self.rest.fact(rf"(?i:{word})[a-z():= ]*? ({DEGREES})"))


class Modes(Skill):
    target = "ModesSkill.ExecuteAsync"
    seconds_per_case = 0.002

    @property
    def offers_no_answer(self) -> bool:
        has_none = r"(?i)\bno (?:\w+ )?(?:family|mode|scale)\b" in self.text
        return super().offers_no_answer or (has_none and len(self.text.text) < _SHORT)

    @property
    def family(self) -> str | None:
        """Its name, if the reply lists a family."""
        return self.text.optional(rf"{NAME} family (?:has|contains) \d+")

    @property
    def modes(self) -> list[DescribedMode]:
        """One mode, the modes that it compares, or those of a family."""
        found = self.text.some(_MODE)
        ends = [*(match.start() for match in found[1:]), None]
        rests = (Prose(self.text.text[match.end() : end]) for match, end in zip(found, ends, strict=True))
        return [DescribedMode(one[1], one[2], spaced(one[3]), next(rests)) for one in found]

    @property
    def differing_degrees(self) -> list[int]:
        """Where the modes that it compares differ."""
        return sorted({int(found[1]) for found in self.text.some(r"(?i)\bdegree (\d+)")})


class FamilyByForte(Modes):
    covers = (f"{_FAMILIES}.TryGetByForteNumber",)

    @property
    def vectors(self) -> list[str]:
        return list(dict.fromkeys(found[1] for found in self.text.some(rf"- (?:ICV|vector) ({VECTOR})")))


class FamilyByVector(Modes):
    covers = (f"{_FAMILIES}.TryGetByIntervalClassVector",)

    @cached_property
    def _head(self) -> Prose:
        return Prose(self.text.fact(rf"(.*{VECTOR}.*\d distinct mode.*)"))

    @property
    def title(self) -> str | None:
        """None for a family that GA only numbers."""
        title = self._head.fact(rf"{NAME} - (?:ICV|vector)")
        return None if title.startswith("Family-") else title.removesuffix(" Family")

    @property
    def size(self) -> int:
        return int(self._head.fact(r"(\d+)[- ]note"))

    @property
    def mode_count(self) -> int:
        return int(self._head.fact(r"(\d+) distinct mode"))

    @property
    def symmetric(self) -> bool:
        return r"(?<!not )(?<!non-)\bsymmetric" in self._head

    @property
    def sets(self) -> list[list[int]]:
        return [list(map(int, spaced(line[1]).split())) for line in self.text.some(rf"\bPCs: ({DEGREES})")]

    @property
    def sets_left_out(self) -> int:
        """How many more it says there are."""
        return int(self.text.optional(r"(\d+) more\b") or 0)
