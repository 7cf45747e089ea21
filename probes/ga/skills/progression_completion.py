"""ProgressionCompletionSkill: the key that it finds, and what it tells its model."""

import re
from typing import Any

from harness import Adapter, Ga
from probes.ga.files.base import source_of
from probes.ga.harmony import CHORD, CHORDS, KEY, NUMERAL
from probes.ga.prose import Prose
from probes.ga.skills.base import SKILLS_FOLDER
from probes.ga.skills.key_identification import KeyFinder, listed
from probes.ga.skills.model_backed import ModelBackedGate

_SKILL = "ProgressionCompletionSkill"
_NUMERALS = '"roman"'


class CompletionSkill(KeyFinder):
    target = f"{_SKILL}.ExecuteAsync"

    @property
    def key(self) -> str:
        return self.evidence.fact(rf"(?i:detected key):? ({KEY})")

    @property
    def keys_stated(self) -> list[str]:
        """The one key of the fallback."""
        return [found[1] for found in self.text.all(rf"\bis in ({KEY})")]

    @property
    def tied_keys(self) -> list[list[str]]:
        """Each time that the briefing names them."""
        named = self.briefing.all(rf"(?:key:|progression in) ({KEY}(?: / {KEY})*)")
        return [re.findall(KEY, found[1]) for found in named]

    @property
    def scores(self) -> list[tuple[int, int]]:
        return [(int(found[1]), int(found[2])) for found in self.briefing.all(r"(\d+)/(\d+) chords")]

    @property
    def triad_lists(self) -> list[list[str]]:
        """The chords to choose from, wherever they are given."""
        return listed(rf"(?i:diatonic (?:set|completions from)|from this list):\s({CHORDS})", self)

    @property
    def sample_suggestions(self) -> list[tuple[str, list[str]]]:
        """Each lone chord of the sample answer, with its numeral and the one that it leads to."""
        found = self.briefing.all(rf'"chords": ?\["({CHORD})"\][^{{}}]*{_NUMERALS}: ?"({NUMERAL}-{NUMERAL})"')
        return [(one[1], one[2].split("-")) for one in found]

    @property
    def sample_tonics(self) -> list[str]:
        return [one[1] for one in self.briefing.all(rf'"explanation":[^{{}}]*\bback to ({CHORD})')]

    @property
    def licences(self) -> list[tuple[str, ...]]:
        """A triad, the seventh that may replace it, the triad again, and the scale that is credited."""
        swap = rf"({NUMERAL}) chord with ({NUMERAL}) even if only ({NUMERAL})"
        return [one.groups() for one in self.briefing.all(rf"{swap}[^.]*?(\w+ (?:minor|major)) adjustment")]


class CompletionGate(ModelBackedGate):
    target = f"{_SKILL}.CanHandle"


class CompletionPrompt(Adapter):
    """The example in the briefing, as the source has it."""

    target = f"{_SKILL}.BuildPrompt"

    def call(self, ga: Ga) -> Any:
        source = Prose(source_of(ga, SKILLS_FOLDER, _SKILL))
        return {"examples": [found[0] for found in source.some(r"\{[^{}]*" + _NUMERALS + r"[^{}]*\}")]}

    @property
    def cadences(self) -> dict[str, str]:
        """`V-I` -> `authentic`."""
        return {
            example.fact(rf'{_NUMERALS}: ?"(.+?)"'): example.fact(r'"cadence": ?"(\w+)"')
            for example in map(Prose, self.reply["examples"])
        }
