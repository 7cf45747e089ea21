"""NeoRiemannian.yaml: the transformations of the 24 triads, and their cycles."""

import re
from functools import cache
from typing import Any

from harness import Adapter, Ga, UnreadableError
from probes.common.reading import NOTE
from probes.ga.fields import Field
from probes.ga.files.base import config_file, number
from probes.ga.prose import Prose
from reference.chords import Chord

_DESCRIBED = {
    "root's rise": r"m\(x\+(\d+)\)",
    "voices that move": r"(\d) voices move",
    "tone that moves": r"(\d)(?:rd|th) moves",
    "tone that stays": r"shares the (\d)",
    "semitones": r"moves (?:by )?(\d) semitone",
}


@cache
def _triad(name: str) -> Chord:
    if found := re.fullmatch(rf"({NOTE})_(maj|min)", name):
        return Chord.parse(found[1] + found[2])
    raise UnreadableError(f"{name!r} is not the name of a triad")


class Transformation(Adapter):
    """The argument is its letter."""

    target = "NeoRiemannian.yaml"
    cost = Field(number, "VoiceLeadingCost")

    def call(self, ga: Ga) -> Any:
        return config_file(ga, self.target)["Transforms"][self.arguments[0]]

    def of(self, triad: Chord) -> Chord | None:
        mappings = self.reply["Mappings"].items()
        found = [_triad(end) for start, end in mappings if _triad(start).sounds_like(triad)]
        if len(found) > 1:
            raise UnreadableError(f"{triad} is mapped twice")
        return found[0] if found else None

    @property
    def described(self) -> dict[str, int]:
        """What the description says of a major triad's move, as far as it does."""
        text = Prose(self.reply["Description"])
        return {name: int(said) for name, pattern in _DESCRIBED.items() if (said := text.optional(pattern))}


class TriadCycles(Adapter):
    """The argument is `hexatonic` or `octatonic`."""

    target = Transformation.target

    def call(self, ga: Ga) -> Any:
        return {"cycles": config_file(ga, self.target)[f"{self.arguments[0].title()}Cycles"]}

    def through(self, triad: Chord) -> list[Chord]:
        """The triads of every cycle that holds this one."""
        cycles = (list(map(_triad, cycle["Triads"])) for cycle in self.reply["cycles"])
        return [each for cycle in cycles if any(map(triad.sounds_like, cycle)) for each in cycle]
