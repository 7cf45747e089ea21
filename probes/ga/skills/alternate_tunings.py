"""AlternateTuningsSkill: the strings of a tuning, given by its name or by its notes."""

import re
from contextlib import suppress
from functools import cached_property

from harness import UnreadableError
from probes.common.reading import NOTE
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill
from reference.errors import TheoryError
from reference.tunings import Tuning

# The tunings in the skill's description.
DESCRIBED = (
    *("DADGAD", "Drop D", "Drop C", "Open G", "Open D", "Double drop D", "DGCGCD"),
    *("Half step down", "Whole step down"),
)
_NO_NAME = r"(?i)unnamed|(?:\bno|\bnot|n't) (?:\w+ ){0,3}name"


def _name_at_end(text: str) -> str | None:
    words = text.split()
    for start in range(len(words)):
        with suppress(TheoryError):
            return Tuning.parse(" ".join(words[start:])).name
    return None


class AlternateTunings(Skill):
    target = "AlternateTuningsSkill.ExecuteAsync"

    @cached_property
    def _strings(self) -> list[list[str]]:
        return [cells for cells in self.text.table if cells[0][:1].isdigit()]

    @property
    def notes(self) -> list[str]:
        """From the low string up."""
        notes = [Prose(cells[1]).fact(rf"^({NOTE})\d?$") for cells in self._strings]
        self._before_list_of(notes)
        return notes

    @property
    def retuning(self) -> list[int]:
        """Each string's semitones from standard tuning."""
        changes = (Prose(cells[2]).fact(r"(?i)^(?:same|unchanged|([+-]?\d+))") for cells in self._strings)
        return [int(change or 0) for change in changes]

    @property
    def tuning(self) -> str | None:
        """The reference's name for the one in the reply. None where the reply says that it knows none."""
        before = re.sub(r" \([^)]*\)", "", self._before_list_of(self.notes))
        names = set(filter(None, map(_name_at_end, re.findall(r"([^.!?:\n]+?) [Tt]uning\b", before))))
        if len(names) == 1 or (not names and _NO_NAME in self.text):
            return next(iter(names), None)
        raise UnreadableError("the tuning has no known name, or several")

    def _before_list_of(self, notes: list[str]) -> str:
        """The reply lists the table's notes in a sentence too, and the two must agree."""
        return self.text.text[: self.text.some("[ ,-]+".join(notes) + r"(?![#\w])")[0].start()]
