"""ga_voicing_vocabulary: the words that voicing search says it understands."""

from functools import cache

from harness import Ga
from probes.ga.base import JsonTool
from probes.ga.fields import Field


class VoicingVocabulary(JsonTool):
    target = "VoicingVocabularyTool.GaVoicingVocabulary"

    roots = Field(list, "roots")
    # Without the major triad's, which is empty.
    suffixes = Field(list, "chordQualitySuffixes")
    modes = Field(list, "modes")
    tags = Field(list, "symbolicTags")


@cache
def vocabulary(ga: Ga) -> VoicingVocabulary:
    """With its reply, for listing inputs."""
    asked = VoicingVocabulary()
    return asked.given(asked.call(ga))
