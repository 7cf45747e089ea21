"""ga_voicing_vocabulary: the words that voicing search says it understands."""

from functools import cache

from harness import Ga
from probes.ga.base import JsonTool


class VoicingVocabulary(JsonTool):
    target = "VoicingVocabularyTool.GaVoicingVocabulary"

    @property
    def roots(self) -> list[str]:
        return list(self.data["roots"])

    @property
    def suffixes(self) -> list[str]:
        """Without the major triad's, which is empty."""
        return list(self.data["chordQualitySuffixes"])

    @property
    def modes(self) -> list[str]:
        return list(self.data["modes"])

    @property
    def tags(self) -> list[str]:
        return list(self.data["symbolicTags"])


@cache
def vocabulary(ga: Ga) -> VoicingVocabulary:
    """With its reply, for listing inputs."""
    asked = VoicingVocabulary()
    return asked.given(asked.call(ga))
