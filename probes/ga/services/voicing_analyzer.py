"""VoicingAnalyzer, which gathers what the physical and the harmonic analyzer say."""

import re
from functools import cache
from typing import Any

from harness import Adapter, Ga, UnreadableError
from probes.common.reading import find
from probes.ga.fields import Field
from probes.ga.grip_facts import LEVELS, chord_named, statements_of
from probes.ga.library.voicing import VOICING, midi_note, voicing_of

_PHYSICAL = "VoicingPhysicalAnalyzer"
# The members behind the parts of an analysis.
PLAYABILITY = f"{_PHYSICAL}.CalculatePlayability"
SHAPE_DETECTION = f"{_PHYSICAL}.DetectCagedShape"
PHYSICAL_TAGS = f"{_PHYSICAL}.GeneratePhysicalTags"
CHORD_ID, CHORD_NAME = "ChordId", "ChordName"
_PLAYING, _SOUND, _TONES = "PlayabilityInfo", "VoicingCharacteristics", "ToneInventory"


def analyze(ga: Ga, voicing: Any) -> Any:
    return ga.invoke(Analysis.target, voicing)


@cache
def analysis_of(ga: Ga, grip: str) -> Any:
    return analyze(ga, voicing_of(ga, grip))


class Analysis(Adapter):
    """A grip."""

    target = "VoicingAnalyzer.Analyze"

    said = Field(statements_of)
    tags = Field(list, "SemanticTags")
    needs_barre = Field(bool, _PLAYING, "BarreRequired")
    fingers = Field(int, _PLAYING, "MinimumFingers")
    is_open = Field(bool, _SOUND, "IsOpenVoicing")
    is_rootless = Field(bool, _SOUND, "IsRootless")
    consonance = Field(float, _SOUND, "Consonance")
    has_guide_tones = Field(bool, _TONES, "HasGuideTones")
    chord = Field(chord_named, CHORD_ID, CHORD_NAME)

    def call(self, ga: Ga) -> Any:
        return ga.plain(analysis_of(ga, *self.arguments), 3)

    @property
    def level(self) -> str:
        if (level := self.reply[_PLAYING]["Difficulty"].capitalize()) not in LEVELS:
            raise UnreadableError(f"{level} is none of {', '.join(LEVELS)}")
        return str(level)

    @property
    def caged_shape(self) -> str | None:
        shape = self.reply[_PLAYING]["CagedShape"]
        return None if shape is None else find(r"\A([CAGED])(?:.?[Ss]hape)?\Z", shape)[1]

    @property
    def scores(self) -> list[float]:
        """The difficulty, the roughness and the shift from the prime form."""
        return [
            self.reply[_PLAYING]["DifficultyScore"],
            self.reply["PerceptualQualities"]["Roughness"],
            self.reply["EquivalenceInfo"]["TranslationOffset"],
        ]

    @property
    def tones(self) -> set[str]:
        return set(self.reply[_TONES]["Tones"])

    @property
    def is_shell(self) -> bool:
        return not {"shell-voicing", "shell"}.isdisjoint(self.tags)


class HarmonicAnalysis(Adapter):
    """MIDI notes, which need not lie on a guitar."""

    target = "VoicingHarmonicAnalyzer.Analyze"

    said = Field(statements_of)

    def call(self, ga: Ga) -> Any:
        voicing = ga.new(VOICING, [], [midi_note(ga, note) for note in self.arguments])
        return ga.plain(ga.invoke(self.target, voicing), 2)

    @property
    def dropped_voices(self) -> list[str]:
        """Counted from the top."""
        return re.findall(r"\d", self.reply["DropVoicing"] or "")
