"""ga_generate_voicing_embedding, what it says of itself, and ga_get_embedding_schema."""

from typing import Any, NamedTuple

from harness import Adapter, Ga, UnreadableError
from probes.common.reading import SYMBOL
from probes.ga.base import TOOL_REFUSAL, JsonTool
from probes.ga.diagrams import DIAGRAM, is_within
from probes.ga.fields import Field
from probes.ga.prose import Prose
from reference.chords import Chord
from reference.fretboard import Diagram

_TOOL, _SCHEMA = "VoicingEmbeddingTool", "EmbeddingSchema"
_HARMONIC = ("IDENTITY", "STRUCTURE", "CONTEXT", "MODAL", "HIERARCHY", "ATONAL_MODAL", "ROOT")
# Where version 1 has a feature: its partition, and its place in it.
_FEATURES = {
    "doubled notes": ("EXTENSIONS", 2),
    "root doubled": ("EXTENSIONS", 3),
    "top note": ("EXTENSIONS", 4),
    "spread": ("EXTENSIONS", 12),
    "third doubled": ("EXTENSIONS", 13),
    "fifth doubled": ("EXTENSIONS", 14),
    "open": ("EXTENSIONS", 15),
    "no root": ("EXTENSIONS", 17),
}


class Partition(NamedTuple):
    offset: int
    size: int
    weight: float

    def of(self, vector: list[float]) -> list[float]:
        return vector[self.offset : self.offset + self.size]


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
    def parts(self) -> dict[str, Partition]:
        return {p["name"]: Partition(p["offset"], p["dim"], p["weight"]) for p in self.data["partitions"]}

    @property
    def stated_size(self) -> int:
        """What the partitions add up to."""
        return sum(part.size for part in self.parts.values())


class EmbeddingLayout(Adapter):
    """The partitions that the vector is written by. The tool's list of them is a copy."""

    target = f"{_SCHEMA}.Partitions"

    def call(self, ga: Ga) -> Any:
        names = ("Name", "Start", "Dim", "SimilarityWeight")
        parts = [[ga.on(part, name) for name in names] for part in ga.items(ga.invoke(self.target))]
        return {"version": ga.call(f"{_SCHEMA}.Version").partition(".")[0], "parts": parts}

    @property
    def parts(self) -> dict[str, Partition]:
        return {name: Partition(at, size, round(weight, 4)) for name, at, size, weight in self.reply["parts"]}

    @property
    def harmonic_parts(self) -> dict[str, Partition]:
        """Those that depend on neither the hand nor the register."""
        return {name: part for name, part in self.parts.items() if name in _HARMONIC}

    def numbers(self, name: str, vector: list[float]) -> list[float]:
        """Of one partition, whose inside is known for version 1 only."""
        if self.reply["version"] != "OPTIC-K-v1":
            raise UnreadableError("the layout of this version is not known")
        return self.parts[name].of(vector)

    def structure_of(self, vector: list[float]) -> tuple[list[float], list[float]]:
        """The twelve pitch classes and the interval vector."""
        structure = self.numbers("STRUCTURE", vector)
        return structure[:12], structure[13:19]

    def marked_notes(self, vector: list[float]) -> dict[str, list[float]]:
        """A number for each pitch class."""
        return {"root": self.numbers("ROOT", vector), "bass": self.numbers("MORPHOLOGY", vector)[:12]}

    def features(self, vector: list[float]) -> dict[str, float]:
        return {name: self.numbers(part, vector)[at] for name, (part, at) in _FEATURES.items()}
