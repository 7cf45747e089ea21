"""KeyIdentificationSkill: the keys that it finds, and what it tells its model."""

from typing import NamedTuple

from probes.common.reading import NOTE
from probes.ga.fields import Pairs, Phrase
from probes.ga.harmony import CHORDS, KEY, keys_in
from probes.ga.prose import Prose, split_at
from probes.ga.skills.model_backed import ModelBacked, ModelBackedGate

_SKILL = "KeyIdentificationSkill"
_RUNNERS_UP = r"(?i)partial match"


class Mention(NamedTuple):
    """A candidate key in a text. A runner-up has neither a relative nor triads."""

    key: str
    matched: int
    total: int
    relative: str | None
    triads: list[str] | None


def listed(pattern: str, skill: ModelBacked) -> list[list[str]]:
    """The chords of each match in the skill's text, evidence and briefing."""
    parts = (skill.text, skill.evidence, skill.briefing)
    return [found[1].split(", ") for part in parts for found in part.all(pattern)]


def _mentions(text: Prose) -> list[Mention]:
    more = rf"(?:\nRelative key ?: ({KEY}))?(?:(?:\nDiatonic | \()set ?: ({CHORDS}))?"
    lines = text.all(rf"^({KEY}) (?:\(|- )(\d+)/(\d+) chords diatonic\)?{more}")
    return [Mention(m[1], int(m[2]), int(m[3]), m[4], m[5].split(", ") if m[5] else None) for m in lines]


class KeyFinder(ModelBacked):
    chords_read = Phrase(split_at(", "), rf"(?i:chords analy[sz]ed):? ({CHORDS})", "evidence")

    @property
    def echoed(self) -> list[list[str]]:
        """The chords, wherever they are repeated."""
        return listed(rf"(?i:progression(?: is:)?) \[({CHORDS})\]", self)


class KeySkill(KeyFinder):
    target = f"{_SKILL}.ExecuteAsync"
    # The keys that the chords are said to fit, and the triads of the first.
    fallbacks = Pairs(keys_in, split_at(", "), rf"fits: ({KEY}(?: / {KEY})*)\. Diatonic set: ({CHORDS})")
    # A key and its notes, in the instructions.
    sample_scales = Pairs(str, str.split, rf"({KEY}) scale: ({NOTE}(?: {NOTE})+)(?![\w#])", "briefing")
    sample_ties = Pairs(str, str, rf"\btie \(e\.g\.,? ({KEY}) and ({KEY})", "briefing")

    @property
    def top(self) -> list[Mention]:
        return _mentions(self.briefing.section(r"\A", _RUNNERS_UP))

    @property
    def runners_up(self) -> list[Mention]:
        return _mentions(self.briefing)[len(self.top) :]

    @property
    def top_in_evidence(self) -> list[Mention]:
        return _mentions(self.evidence)


class KeyGate(ModelBackedGate):
    target = f"{_SKILL}.CanHandle"
