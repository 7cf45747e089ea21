"""AlternateTuningsSkill: the strings of a tuning, given by its name or by its notes."""

import re
from contextlib import suppress
from functools import cached_property

from harness import UnreadableError
from probes.common.reading import NOTE, SYMBOL
from probes.ga.fields import OptionalPhrase, Pairs
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill
from reference.errors import TheoryError
from reference.notes import Note
from reference.tunings import Tuning

# The tunings in the skill's description.
DESCRIBED = (
    *("DADGAD", "Drop D", "Drop C", "Open G", "Open D", "Double drop D", "DGCGCD"),
    *("Half step down", "Whole step down"),
)
_NO_NAME = r"(?i)unnamed|(?:\bno|\bnot|n't) (?:\w+ ){0,3}name"

_STRINGS = (
    r"(?i:every string|strings? ((?:\d(?:, and |, | and |-))*\d))(?: \(\w+\))?(?: is| are| both| each)*"
)
_FALLS = {"a half step": 1, "a whole step": 2, "a minor third": 3, "a major third": 4}


def _numbers(strings: str | None) -> list[int]:
    """Of `6, 5, and 1` or `5-2`. None is every string."""
    numbers = [int(digit) for digit in re.findall(r"\d", strings or "6-1")]
    return list(range(min(numbers), max(numbers) + 1)) if "-" in (strings or "-") else numbers


def _name_at_end(text: str) -> str | None:
    words = text.split()
    for start in range(len(words)):
        with suppress(TheoryError):
            return Tuning.parse(" ".join(words[start:])).name
    return None


class AlternateTunings(Skill):
    target = "AlternateTuningsSkill.ExecuteAsync"
    # A string's note in standard tuning, and its new one.
    moves = Pairs(str, str, rf"(?<![\w#])({NOTE})(?:→| down [a-z ]+ to )({NOTE})(?![\w#])")
    open_chord = OptionalPhrase(str, rf"\bOpen ({SYMBOL}(?: major| minor)?) chord")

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

    @property
    def numbers(self) -> list[int]:
        """The table's numbers for its strings."""
        return [int(cells[0][0]) for cells in self._strings]

    @property
    def remarks(self) -> dict[str, object]:
        """What the sentences round the table and the evidence say, as far as they do."""
        text, facts = self.text, dict[str, object]()
        for said in text.all(rf"{_STRINGS} (changed|unchanged|standard|matches standard)\b"):
            facts |= {f"string {n} changed": said[2] == "changed" for n in _numbers(said[1])}
        for said in text.all(rf"{_STRINGS} (?:dropped|down) (?:exactly )?(?:(\d) semi|({'|'.join(_FALLS)}))"):
            facts |= {f"string {n} falls": int(said[2] or _FALLS[said[3]]) for n in _numbers(said[1])}
        for said in text.all(r"\bsounds (\d+) frets? lower"):
            facts["all fall"] = int(said[1])
        if standard := text.optional(rf"standard \(({NOTE}(?:-{NOTE})+)\)"):
            facts["standard"] = standard.replace("-", " ")
        if name := self.evidence.optional(r"tuning\((?!unnamed)([^()]+?)(?: \(|\))"):
            facts["name"] = _name_at_end(name)
        if strings := self.evidence.optional(rf"unnamed: ({NOTE}(?: {NOTE})+)"):
            facts["strings"] = [Note.parse(name).pc for name in strings.split()]
        return facts

    def _before_list_of(self, notes: list[str]) -> str:
        """The reply lists the table's notes in a sentence too, and the two must agree."""
        return self.text.text[: self.text.some("[ ,-]+".join(notes) + r"(?![#\w])")[0].start()]
