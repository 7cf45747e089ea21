"""The document that stands for a voicing in the search indexes, and the filter that search applies to it."""

from functools import cache
from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import Field
from probes.ga.grip_facts import statements_of
from probes.ga.library.voicing import voicing_of
from probes.ga.services.voicing_analyzer import analysis_of
from reference.grips import CAGED


@cache
def _document(ga: Ga, grip: str) -> Any:
    return ga.invoke(Document.target, voicing_of(ga, grip), analysis_of(ga, grip))


class Document(Adapter):
    """A grip."""

    target = "VoicingDocumentFactory.FromAnalysis"

    said = Field(statements_of)
    bass = Field(int, "MidiBassNote")
    root = Field(int, "RootPitchClass")
    inversion = Field(int, "Inversion")
    consonance = Field(float, "Consonance")
    brightness = Field(float, "Brightness")

    def call(self, ga: Ga) -> Any:
        fields = ga.plain(_document(ga, *self.arguments), 1)
        return {name: value for name, value in fields.items() if name not in ("CreatedAt", "UpdatedAt")}

    @property
    def scores(self) -> list[float]:
        """As an analysis has them."""
        return [self.reply[name] for name in ("DifficultyScore", "Roughness", "TranslationOffset")]

    @property
    def forte_name(self) -> str | None:
        """Without the letter that tells a set from its inversion."""
        name = self.reply["ForteCode"]
        return None if name is None else str(name.rstrip("AB"))


def _search_record(ga: Ga, document: Any) -> Any:
    """The record that the filter reads, with each field that the document has under the same name."""
    record, values = "VoicingEmbedding", {}
    for wanted in ga.types.one(record).GetConstructors()[0].GetParameters():
        field, kind = document.GetType().GetProperty(wanted.Name), wanted.ParameterType
        if field is not None and field.PropertyType == kind:
            values[wanted.Name] = field.GetValue(document)
        else:
            values[wanted.Name] = 0 if kind.IsPrimitive else None
    return ga.new(record, **values)


class ShapeFilter(Adapter):
    """A grip, whose document is put through the filter for each CAGED shape."""

    target = "VoicingFilterEngine.Matches"

    passes = Field(list, "passes")

    def call(self, ga: Ga) -> Any:
        record = _search_record(ga, _document(ga, *self.arguments))
        filters = {letter: ga.new("VoicingSearchFilters", CagedShape=letter) for letter in CAGED}
        return {"passes": [letter for letter in CAGED if ga.call(self.target, record, filters[letter])]}
