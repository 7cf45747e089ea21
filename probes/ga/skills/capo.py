"""CapoSkill: the shape for a key, or what a shape sounds as."""

import re
from functools import cached_property

from harness import Ga
from probes.common.finding_chords import chords_in
from probes.ga.fields import Phrase, Phrases
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill, SkillReply, skill_reply

_AFTER_LETTER = r"[#b]{0,2}(?:maj|min|dim|aug|sus|add|[mM]|[#b]?\d)*(?: major| minor)?(?![\w#])"
_FRET = r"\b(?:fret|capo)(?: on| at)? (\d+)"
_RAISED_BY = rf"{_FRET}|\+ (\d+) =|\bby (\d+) (?:semitone|half)|(\d+) frets? higher"
_NAME = rf"(?<![\w#])([A-G]{_AFTER_LETTER})"
_NOT_IN_THE_HELP = re.compile(
    r"(?:flat|sharp|major|minor) shape|\d(?:st|nd|rd|th)|at fret|capo\D*(?:1[3-9]|[2-9]\d)"
)


class Capo(Skill):
    target = "CapoSkill.ExecuteAsync"
    fret = Phrase(int, _FRET, "_answer")
    # A chord, such as `Ebm`, or a key, such as `E minor`.
    sounds = Phrase(str, rf"\bsounds? (?:in|as|like) ([A-G]{_AFTER_LETTER})", "_answer")
    # Each number by which the text or the evidence says that the capo raises a string.
    amounts = Phrases(int, _RAISED_BY, "with_evidence")

    @property
    def claimed(self) -> bool:
        """The skill's help asks for a letter with a sign, an m for minor, and a fret up to the twelfth.

        Its replies say "on fret", so it has to read that too.
        """
        prompt = self.arguments[0]
        plain = all(chord.suffix in ("", "m") for _, chord in chords_in(prompt))
        return plain and not _NOT_IN_THE_HELP.search(prompt)

    @cached_property
    def _answer(self) -> Prose:
        """The sentences on a fret, without the example of what another shape would do."""
        sentences = (found[0] for found in self.text.some(rf"[^.!?\n]*{_FRET}[^.!?\n]*"))
        return Prose("\n".join(said for said in sentences if not re.search(r"\bwould\b|\bexample\b", said)))

    @property
    def shape(self) -> str:
        """The skill repeats a small letter as it was typed."""
        name = self._answer.fact(rf"(?<![\w#])([A-Ga-g]{_AFTER_LETTER}) shape\b")
        return name[0].upper() + name[1:]

    @property
    def sums(self) -> list[tuple[str, str]]:
        """What is fingered and what sounds, wherever the reply goes on to pair them."""
        pairs = (
            rf"{_NAME} \+ \d+ = {_NAME}",
            rf"{_NAME} shape (?:at|with) capo \d+ would sound as {_NAME}",
            rf"you finger \({_NAME}\)[^.(]*\(= {_NAME}\)",
            rf"{_NAME} shape [^.]*sounds as \S+ \({_NAME}\)",
            rf"{_NAME} shape, fret \d+ → {_NAME} sounding",
        )
        both = (self.text, self.evidence)
        found = [(pair[1], pair[2]) for said in both for pattern in pairs for pair in said.all(pattern)]
        backwards = self.evidence.all(rf"{_NAME} sounding, fret \d+ → {_NAME} shape")
        return found + [(pair[2], pair[1]) for pair in backwards]


class CapoFollowUp(Capo):
    """A prompt, and the user's prompt before it. Revisions up to August 2026 take no history."""

    def call(self, ga: Ga) -> SkillReply:
        prompt, earlier = self.arguments
        history = [ga.new("ChatHistoryTurn", "user", earlier)]
        return skill_reply(ga, ga.invoke(self.target, prompt, history), prompt)
