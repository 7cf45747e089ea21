"""CAGED shapes: what the analyzer calls a grip, and whether search finds it by that name."""

from collections.abc import Iterable
from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import find
from probes.voicings.grips import CAGED_GRIPS, GripProbe, analysis_of, document_of, grip_of
from reference.fretboard import Diagram
from reference.grips import CAGED, caged_shape

_MIRRORED = [Diagram.parse(grip).reversed().compact for grip in CAGED_GRIPS]
_DETECTED = ("C", "A", "E")


def _letter(shape: str | None) -> str | None:
    return None if shape is None else find(rf"\A([{CAGED}])(?:.[Ss]hape)?\Z", shape)[1]


class Caged(GripProbe):
    """The CAGED shape of a grip

    The open C, A, G, E and D chords are those shapes at every fret. Their mirror images are no shape.
    """

    target = "VoicingPhysicalAnalyzer.DetectCagedShape"
    fields = ("PlayabilityInfo.CagedShape",)
    featured = ("022100", "x32010", "x02220", "001220")

    def cases(self) -> Iterable[str]:
        return (*CAGED_GRIPS, *_MIRRORED)

    def read(self, reply: Any, case: str) -> Answer:
        return _letter(reply["CagedShape"])

    def expected(self, case: str) -> Answer:
        diagram = grip_of(case)
        if not caged_shape(diagram) and not caged_shape(diagram.reversed()):
            raise ValueError("expected a whole CAGED shape or its mirror image")
        return caged_shape(diagram)

    @explains("caged-strings-reversed")
    def shape_of_the_mirror_image(self, row: Row) -> bool:
        mirrored = caged_shape(grip_of(row.input).reversed())
        return row.actual == mirrored and (mirrored or row.expected) in _DETECTED

    @explains("caged-lacks-g-and-d")
    def no_shape(self, row: Row) -> bool:
        return row.actual is None and row.expected in ("G", "D")


class CagedFilter(GripProbe):
    """Searching by CAGED shape

    A voicing passes the search filter for the shape that the analyzer gave it, right or wrong, and the filter
    for no other shape.
    """

    target = "VoicingFilterEngine.Matches"
    source = "The CagedShape field of VoicingSearchFilters"

    def cases(self) -> Iterable[str]:
        return (*CAGED_GRIPS[:10], *_MIRRORED[:10])

    def ask(self, ga: Ga, case: str) -> Any:
        record = _search_record(ga, document_of(ga, case))
        passes = [
            letter
            for letter in CAGED
            if ga.call(self.target, record, ga.new("VoicingSearchFilters", CagedShape=letter))
        ]
        return {"shape": ga.on(analysis_of(ga, case), "PlayabilityInfo.CagedShape"), "passes": passes}

    def read(self, reply: Any, case: str) -> Answer:
        return {"shape": _letter(reply["shape"]), "passes": reply["passes"]}

    def expected(self, case: str) -> Answer:
        grip_of(case)
        return "the filter of its shape"

    def right_answer(self, case: str) -> Answer:
        return {"shape": "E", "passes": ["E"]}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["passes"] == ([actual["shape"]] if actual["shape"] else []))

    @explains("caged-filter-misses-tag")
    def passes_none(self, row: Row) -> bool:
        shapes = {caged_shape(grip_of(row.input)), caged_shape(grip_of(row.input).reversed())}
        return row.actual["passes"] == [] and row.actual["shape"] in shapes


def _search_record(ga: Ga, document: Any) -> Any:
    """The record that the filter reads, with each field that the document has under the same name."""
    values = {}
    for wanted in ga.types.one("VoicingEmbedding").GetConstructors()[0].GetParameters():
        field, kind = document.GetType().GetProperty(wanted.Name), wanted.ParameterType
        if field is not None and field.PropertyType == kind:
            values[wanted.Name] = field.GetValue(document)
        else:
            values[wanted.Name] = 0 if kind.IsPrimitive else None
    return ga.new("VoicingEmbedding", **values)
