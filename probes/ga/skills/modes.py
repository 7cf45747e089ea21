"""ModesSkill: named modes and families, and the atonal families that it finds by vector or Forte number."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from harness import Ga
from probes.common.reading import NOTE
from probes.common.vectors import VECTOR
from probes.ga import types
from probes.ga.fields import OptionalPhrase, Phrase, Phrases, Says
from probes.ga.mentions import mentions
from probes.ga.prose import Prose, plain
from probes.ga.scale_text import DEGREES, NAME, NOTES, spaced
from probes.ga.skills.base import Skill, SkillReply, ask_skill, example_name, prompt_named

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


class ListedFamily:
    """A line of a list of atonal families."""

    vector = Phrase(str, f"({VECTOR})")
    # Its number of notes, also as the first part of any label.
    sizes = Phrases(int, r"(\d+)[- ]note|\b(\d+)-Z?\d")
    mode_counts = Phrases(int, r"(\d+) (?:distinct )?modes?\b")

    def __init__(self, line: str) -> None:
        self.text = Prose(line)


class Modes(Skill):
    target = "ModesSkill.ExecuteAsync"
    seconds_per_case = 0.002
    # Its name, if the reply lists a family.
    family = OptionalPhrase(str, rf"{NAME} family (?:has|contains) \d+")
    # Wherever the reply repeats the number that it looked up.
    forte_numbers_asked = Phrases(str, r"(\d+-Z?\d+)(?: matches|\) returned)", "with_evidence")
    mode_totals = Phrases(int, r"^Total modes: (\d+)", "with_evidence")
    listed_families = Phrases(ListedFamily, rf"^.* - (?:ICV|vector) {VECTOR}.*", required=True)

    @property
    def offers_no_answer(self) -> bool:
        has_none = r"(?i)\bno (?:\w+ )?(?:family|mode|scale)\b" in self.text
        return super().offers_no_answer or (has_none and len(self.text.text) < _SHORT)

    @property
    def lists_major_modes(self) -> bool:
        self.text.some(rf"{VECTOR}|\d+ (?:modes?|families)\b|{_MODE}")
        return (self.family or "").lower() == "major scale"

    def _numbers(self, pattern: str) -> list[int]:
        return list(map(int, mentions(self.with_evidence, pattern)))

    @property
    def place(self) -> tuple[str, int] | None:
        """The family of a single mode, and its number in it."""
        found = self.text.all(r"\bis mode (\d+) of the (.+?) family")
        return (found[0][2], int(found[0][1])) if len(found) == 1 else None

    @property
    def repeated(self) -> dict[str, list[object]]:
        """Each thing that a reply about one mode or one family says more than once."""
        evidence, listed = self.evidence, self.modes
        family, number = self.place or (self.family, None)
        return {
            "family": [family, *mentions(evidence, r"^Family: (.+?)(?: Family)?(?: \(\d+ modes?\))?$")],
            "mode": [listed[0].name, *mentions(evidence, r"^Mode: (.+) \(degree")],
            "degree": [number, *self._numbers(r"\(degree (\d+)\)")],
            "modes": [len(listed), *self._numbers(r"(?:family has|Modes returned:) (\d+)")],
            "families": [*self._numbers(r"(?:There are|available:) (\d+)")],
        }

    @property
    def family_size(self) -> int | None:
        return next(iter(self._numbers(r"^Family: .*\((\d+) modes?\)")), None)

    @property
    def overview(self) -> list[tuple[str, int, list[str], int]]:
        """Each family, its count of modes, those that are named, and how many more it says there are."""
        lines = self.text.some(r"^(.+?) \((\d+) modes?\): (.+?)(?: \+ (\d+) more)?$")
        return [(line[1], int(line[2]), line[3].split(", "), int(line[4] or 0)) for line in lines]

    @property
    def family_counts(self) -> list[int]:
        """Wherever the reply says how many families it lists or found."""
        counted = r"(?: mode| symmetric[^\n]*?)? (?:famil|match)"
        return self._numbers(rf"(?:has|matches|returned|^) ?(\d+){counted}") + self._numbers(
            r"^Families returned: (\d+)"
        )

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


@cache
def _suggestions(ga: Ga) -> dict[str, str]:
    leads = (
        "give me the modes of the major scale",
        "which other modes are there",
        "describe the atonal families",
    )
    texts = (plain(ask_skill(ga, Modes.name(), lead)["text"]) for lead in leads)
    return {example_name("suggested", one): one for text in texts for one in re.findall(r'"([^"\n]+)"', text)}


class SuggestedQuestion(Modes):
    """It lists the questions that the skill's replies suggest, by their digests."""

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return _suggestions(ga)

    def call(self, ga: Ga) -> SkillReply:
        (case,) = self.arguments
        prompt = prompt_named(case, _suggestions(ga)) if case.startswith("suggested#") else case
        return ask_skill(ga, self.name(), prompt)


class FamilyByForte(Modes):
    covers = (f"{types.ATONAL_MODAL_FAMILIES_CONFIG}.TryGetByForteNumber",)

    @property
    def vectors(self) -> list[str]:
        return list(dict.fromkeys(found[1] for found in self.text.some(rf"- (?:ICV|vector) ({VECTOR})")))


class FamilyByVector(Modes):
    covers = (f"{types.ATONAL_MODAL_FAMILIES_CONFIG}.TryGetByIntervalClassVector",)
    size = Phrase(int, r"(\d+)[- ]note", "_head")
    mode_count = Phrase(int, r"(\d+) distinct mode", "_head")
    symmetric = Says(r"(?<!not )(?<!non-)\bsymmetric", "_head")
    # Of the sets, in their order.
    labels = Phrases(str, r"^(.+) - PCs: ")

    @cached_property
    def _head(self) -> Prose:
        return Prose(self.text.fact(rf"(.*{VECTOR}.*\d distinct mode.*)"))

    @property
    def title(self) -> str | None:
        """None for a family that GA only numbers."""
        title = self._head.fact(rf"{NAME} - (?:ICV|vector)")
        return None if title.startswith("Family-") else title.removesuffix(" Family")

    @property
    def sets(self) -> list[list[int]]:
        return [list(map(int, spaced(line[1]).split())) for line in self.text.some(rf"\bPCs: ({DEGREES})")]

    @property
    def sets_left_out(self) -> int:
        """How many more it says there are."""
        return int(self.text.optional(r"(\d+) more\b") or 0)

    @property
    def unnamed_places(self) -> list[tuple[int, int]]:
        """For each set that has a number in place of a name: its place in the list, and that number."""
        found = ((at, re.search(r"(?i)unnamed mode (\d+)", label)) for at, label in enumerate(self.labels))
        return [(at, int(number[1])) for at, number in found if number]

    @property
    def analogs(self) -> list[str]:
        """The tonal families that it says have this vector."""
        lists = mentions(self.text, r"(?i)^tonal analog\w*: (.+?)\.?$")
        return [name.removesuffix(" Family") for names in lists for name in names.split(", ")]

    @property
    def restated(self) -> dict[str, list[str]]:
        """What the evidence and the list's heading say once more."""
        text = self.with_evidence
        return {
            "vector": mentions(text, f"({VECTOR})"),
            "modes": mentions(text, r"^Modes(?::| ) ?\(?(\d+)"),
            "size": mentions(text, r"\b(\d+)-Z?\d"),
        }
