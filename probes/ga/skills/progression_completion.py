"""ProgressionCompletionSkill: the key that it finds, and what it tells its model."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import Pairs, Phrase, Phrases
from probes.ga.files.base import source_of
from probes.ga.harmony import CHORD, CHORDS, KEY, NUMERAL, keys_in
from probes.ga.prose import Prose, split_at
from probes.ga.skills.base import SKILLS_FOLDER
from probes.ga.skills.key_identification import KeyFinder, listed
from probes.ga.skills.model_backed import ModelBackedGate

_SKILL = "ProgressionCompletionSkill"
_NUMERALS = '"roman"'
_SUGGESTION = rf'"chords": ?\["({CHORD})"\][^{{}}]*{_NUMERALS}: ?"({NUMERAL}-{NUMERAL})"'


class CompletionSkill(KeyFinder):
    target = f"{_SKILL}.ExecuteAsync"
    key = Phrase(str, rf"(?i:detected key):? ({KEY})", "evidence")
    # The one key of the fallback.
    keys_stated = Phrases(str, rf"\bis in ({KEY})")
    # Each time that the briefing names them.
    tied_keys = Phrases(keys_in, rf"(?:key:|progression in) ({KEY}(?: / {KEY})*)", "briefing")
    scores = Pairs(int, int, r"(\d+)/(\d+) chords", "briefing")
    # Each lone chord of the sample answer, with its numeral and the one that it leads to.
    sample_suggestions = Pairs(str, split_at("-"), _SUGGESTION, "briefing")
    sample_tonics = Phrases(str, rf'"explanation":[^{{}}]*\bback to ({CHORD})', "briefing")

    @property
    def triad_lists(self) -> list[list[str]]:
        """The chords to choose from, wherever they are given."""
        return listed(rf"(?i:diatonic (?:set|completions from)|from this list):\s({CHORDS})", self)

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
