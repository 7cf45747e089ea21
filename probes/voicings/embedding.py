"""ga_generate_voicing_embedding: the notes that it reads, and the size of its vector."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from harness import Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import find
from probes.voicings.grips import HANDBOOK, OPEN_GRIPS, of_type, up_the_neck
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import Pitch
from reference.tunings import Tuning

_TOOL = "VoicingEmbeddingTool.GaGenerateVoicingEmbedding"
_FOUR_STRINGS = {"ukulele": "0003 2010 0232 2000 2100 2210", "bass": "x355 133x 022x 5x65"}
_EXAMPLE = r"'([-x\d]+)' for ([A-G][^\s)]*)"


@cache
def _diagram_description(ga: Ga) -> str:
    parameter = ga.resolve(_TOOL)[1][0].method.GetParameters()[0]
    texts = (a for a in parameter.GetCustomAttributesData() if a.AttributeType.Name == "DescriptionAttribute")
    return "".join(str(attribute.ConstructorArguments[0].Value) for attribute in texts)


def _example_is_low_first(description: str) -> bool:
    grip, symbol = find(_EXAMPLE, description).groups()
    diagram, notes = Diagram.parse(grip), Chord.parse(symbol).pcs
    if not (diagram.pcs() <= notes or diagram.reversed().pcs() <= notes):
        raise UnreadableError("the description's example fits its chord from neither side")
    return diagram.pcs() <= notes


def _notes(case: str, *, low_first: bool) -> list[str]:
    grip, _, instrument = case.partition(" on ")
    diagram = Diagram.parse(grip) if low_first else Diagram.parse(grip).reversed()
    return [str(Pitch.from_midi(midi)) for midi in sorted(diagram.midi(Tuning.parse(instrument)))]


class EmbeddedNotes(MusicProbe):
    """The notes that ga_generate_voicing_embedding reads

    The notes are those that the diagram sounds on the instrument. The strings are in the order of the example
    in the tool's own description: at present, that of a chord chart.
    """

    target = _TOOL
    source = HANDBOOK
    featured = ("x-3-2-0-1-0 on guitar", "0-0-0-3 on ukulele")
    seconds_per_case = 0.003

    def cases(self) -> Iterator[str]:
        yield from (f"{Diagram.parse(grip)} on guitar" for grip in up_the_neck(OPEN_GRIPS, (0, 9)))
        for instrument, grips in _FOUR_STRINGS.items():
            yield from (f"{Diagram.parse(grip)} on {instrument}" for grip in grips.split())

    def ask(self, ga: Ga, case: str) -> Any:
        grip, _, instrument = case.partition(" on ")
        reply = ga.call(_TOOL, str(Diagram.parse(grip)), instrument)
        return {"description": _diagram_description(ga), "reply": reply}

    def read(self, reply: Any, case: str) -> Answer:
        notes = sorted(json.loads(reply["reply"])["metadata"]["midiNotes"])
        return {
            "notes": [str(Pitch.from_midi(midi)) for midi in notes],
            "example low string first": _example_is_low_first(reply["description"]),
        }

    def expected(self, case: str) -> Answer:
        return {"notes": _notes(case, low_first=True), "example low string first": True}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["notes"] == _notes(case, low_first=actual["example low string first"]))

    @explains("embedding-reads-reversed")
    def from_the_high_string(self, row: Row) -> bool:
        return bool(row.actual == row.expected | {"notes": _notes(row.input, low_first=False)})


class EmbeddingSize(MusicProbe):
    """The size of the embedding

    The vector has as many numbers as the reply says, as the tool's description says, and as the partitions of
    ga_get_embedding_schema add up to. The input names which of these is compared with it.
    """

    target = _TOOL
    source = "The tools' own descriptions"
    featured = ("reply", "description", "partitions")

    def ask(self, ga: Ga, case: str) -> Any:
        return {
            "reply": ga.call(_TOOL, "x-3-2-0-1-0", "guitar"),
            "description": ga.description(_TOOL),
            "partitions": ga.call("VoicingEmbeddingTool.GaGetEmbeddingSchema"),
        }

    def read(self, reply: Any, case: str) -> Answer:
        answer = json.loads(reply["reply"])
        if case == "description":
            stated = int(find(r"(\d+)-dim", reply[case])[1])
        elif case == "partitions":
            stated = sum(part["dim"] for part in json.loads(reply[case])["partitions"])
        else:
            stated = of_type(int, answer["dimension"])
        return {"stated": stated, "vector": len(answer["embedding"])}

    def expected(self, case: str) -> Answer:
        if case not in self.featured:
            raise ValueError(f"expected one of {', '.join(self.featured)}")
        return "the same size"

    def right_answer(self, case: str) -> Answer:
        return {"stated": 1, "vector": 1}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["stated"] == actual["vector"])

    @explains("embedding-size-stale")
    def an_earlier_size(self, row: Row) -> bool:
        stale = {"description": 228, "partitions": 174}
        return bool(row.actual == {"stated": stale[row.input], "vector": 240})
