"""ga_generate_voicing_embedding, what it says of itself, and ga_get_embedding_schema."""

from typing import Any

from harness import Adapter, Ga, UnreadableError
from probes.common.reading import SYMBOL
from probes.ga.base import TOOL_REFUSAL, JsonTool
from probes.ga.diagrams import DIAGRAM, is_within
from probes.ga.fields import Field
from probes.ga.prose import Prose
from reference.chords import Chord
from reference.fretboard import Diagram

_TOOL = "VoicingEmbeddingTool"
_HARMONIC = ("IDENTITY", "STRUCTURE", "CONTEXT", "MODAL", "HIERARCHY", "ATONAL_MODAL", "ROOT")


class Embedding(JsonTool):
    """A diagram with dashes, and an instrument."""

    target = f"{_TOOL}.GaGenerateVoicingEmbedding"
    refuses_with = ("ArgumentException", *TOOL_REFUSAL)
    seconds_per_case = 0.003

    stated_size = Field(int, "dimension")
    vector = Field(list, "embedding")
    chord = Field(str, "metadata", "chordName")
    midi = Field(sorted, "metadata", "midiNotes")


class EmbeddingDescription(Adapter):
    """The descriptions of the tool and of its diagram."""

    target = Embedding.target

    def call(self, ga: Ga) -> Any:
        parameter = ga.resolve(self.target)[1][0].method.GetParameters()[0]
        attributes = parameter.GetCustomAttributesData()
        texts = (a.ConstructorArguments[0].Value for a in attributes if "Description" in a.AttributeType.Name)
        return {"tool": ga.description(self.target), "diagram": " ".join(map(str, texts))}

    @property
    def stated_size(self) -> int | None:
        """None where the description leaves the size to the reply."""
        text = Prose(self.reply["tool"])
        if r"\d\d" not in text:
            return None
        return int(text.fact(r"(\d+)[- ]?(?:[Dd]\b|dim|float|number|value|component)"))

    @property
    def example_is_low_first(self) -> bool:
        example = Prose(self.reply["diagram"]).some(
            rf"({DIAGRAM})\W+(?:[a-z]+ ){{0,3}}({SYMBOL}(?: minor)?)\b"
        )[0]
        grip, chord = Diagram.parse(example[1]), Chord.parse(example[2])
        if is_within(grip, chord) == is_within(grip.reversed(), chord):
            raise UnreadableError("the description's example fits its chord from neither side, or from both")
        return is_within(grip, chord)


class EmbeddingSchema(JsonTool):
    target = f"{_TOOL}.GaGetEmbeddingSchema"

    @property
    def stated_size(self) -> int:
        """What the partitions add up to."""
        return sum(part["dim"] for part in self.data["partitions"])

    @property
    def harmonic_parts(self) -> dict[str, slice]:
        """The partitions that depend on neither the hand nor the register."""
        parts = (part for part in self.data["partitions"] if part["name"] in _HARMONIC)
        return {part["name"]: slice(part["offset"], part["offset"] + part["dim"]) for part in parts}

    def structure_of(self, vector: list[float]) -> tuple[list[float], list[float]]:
        """The twelve pitch classes and the interval vector, where version 1 has them."""
        if not self.data["version"].startswith("OPTIC-K-v1."):
            raise UnreadableError("the layout of this version is not known")
        structure = vector[self.harmonic_parts["STRUCTURE"]]
        return structure[:12], structure[13:19]
