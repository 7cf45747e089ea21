"""ga_generate_voicing_embedding: the notes that it reads, and the size of its vector."""

from collections.abc import Collection, Sequence
from typing import Any

from harness import DECLINED, Adapter, Answer, Row, Verdict, explains
from probes.common.agreement import Agreement
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.inputs import among
from probes.common.judges import ok_if
from probes.ga.tools.voicing_embedding import Embedding, EmbeddingDescription, EmbeddingSchema
from probes.voicings.grips import HANDBOOK, OPEN_GRIPS, up_the_neck
from reference.fretboard import Diagram
from reference.grips import moved
from reference.notes import Pitch
from reference.sets import interval_vector
from reference.tunings import Tuning

_GRIPS = {
    "guitar": up_the_neck(OPEN_GRIPS, (0, 9)),
    "ukulele": ["0003", "2010", "0232", "2000", "2100", "2210"],
    "bass": ["x355", "133x", "022x", "5x65"],
}
_LOW_FIRST = "example low string first"
_OPEN_C = Embedding("x-3-2-0-1-0", "guitar")
_STATEMENTS = {"reply": _OPEN_C, "description": EmbeddingDescription(), "partitions": EmbeddingSchema()}


def _notes(case: str, *, low_first: bool) -> list[str]:
    grip, _, instrument = case.partition(" on ")
    diagram = Diagram.parse(grip) if low_first else Diagram.parse(grip).reversed()
    return [str(Pitch.from_midi(midi)) for midi in sorted(diagram.midi(Tuning.parse(instrument)))]


class EmbeddedNotes(MusicProbe):
    """The notes that ga_generate_voicing_embedding reads

    The notes are those that the diagram sounds on the instrument. The strings are in the order of the example
    in the tool's own description; the reference shows them for the order of a chord chart.
    """

    asks = Embedding
    source = HANDBOOK
    featured = ("x-3-2-0-1-0 on guitar", "0-0-0-3 on ukulele")
    inputs = tuple(f"{Diagram.parse(grip)} on {name}" for name, grips in _GRIPS.items() for grip in grips)

    def question(self, case: str) -> Sequence[Adapter]:
        grip, _, instrument = case.partition(" on ")
        return Embedding(str(Diagram.parse(grip)), instrument), EmbeddingDescription()

    def actual(self, reply: tuple[Embedding, EmbeddingDescription], case: str) -> Answer:
        embedding, description = reply
        if embedding.refused:
            return DECLINED
        notes = [str(Pitch.from_midi(midi)) for midi in embedding.midi]
        return {"notes": notes, _LOW_FIRST: description.example_is_low_first}

    def expected(self, case: str) -> Answer:
        return {"notes": _notes(case, low_first=True), _LOW_FIRST: True}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["notes"] == _notes(case, low_first=actual[_LOW_FIRST]))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return set(actual["notes"]) ^ set(_notes(case, low_first=actual[_LOW_FIRST]))

    @explains("embedding-reads-reversed")
    def from_the_high_string(self, row: Row) -> bool:
        return bool(row.actual == row.expected | {"notes": _notes(row.input, low_first=False)})


class EmbeddingSize(Agreement):
    """The size of the embedding

    The vector has as many numbers as the reply says, as the tool's description says, and as the partitions of
    ga_get_embedding_schema add up to. The input names which of these is compared with it. A description
    need not give a size.
    """

    asks = Embedding
    source = "The tools' own descriptions"
    featured = tuple(_STATEMENTS)
    sides, relation = ("stated", "vector"), "the same size"

    def question(self, case: str) -> Sequence[Adapter]:
        return _STATEMENTS[among(_STATEMENTS, case)], _OPEN_C

    def actual(self, reply: Sequence[Any], case: str) -> Answer:
        stated, size = reply[0].stated_size, len(reply[1].vector)
        return DECLINED if stated is None else {"stated": stated, "vector": size}

    def claims(self, case: str) -> bool:
        return case != "description"


def _an_octave_up(case: str) -> list[Embedding]:
    grip, _, instrument = case.partition(" on ")
    _notes(case, low_first=True)
    return [Embedding(str(moved(Diagram.parse(grip), frets)), instrument) for frets in (0, 12)]


class EmbeddingParts(MusicProbe):
    """What the embedding says of the notes

    The notes are the grip's, read from one side or the other. STRUCTURE begins with a 1 for each of their
    pitch classes, and has their interval vector after one more number. An octave higher, a grip has the same
    chord, and the same numbers in each partition that is about harmony alone. The answer names what is amiss.
    """

    asks = Embedding
    source = "The documentation of EmbeddingSchema and TheoryVectorService"
    featured = EmbeddedNotes.featured
    inputs = EmbeddedNotes.inputs
    judge = faultless

    def question(self, case: str) -> Sequence[Adapter]:
        return *_an_octave_up(case), EmbeddingSchema()

    def actual(self, reply: tuple[Embedding, Embedding, EmbeddingSchema], case: str) -> Answer:
        low, high, schema = reply
        if low.refused or high.refused:
            return DECLINED
        pcs, (chroma, vector) = {note % 12 for note in low.midi}, schema.structure_of(low.vector)
        same = {name: low.vector[part] == high.vector[part] for name, part in schema.harmonic_parts.items()}
        notes = {"pitch classes": chroma == [pc in pcs for pc in range(12)], "chord": low.chord == high.chord}
        sides = [_notes(case, low_first=side) for side in (True, False)]
        notes["notes"] = [str(Pitch.from_midi(midi)) for midi in low.midi] in sides
        return unmet(notes | {"interval vector": tuple(vector) == interval_vector(pcs)} | same)

    def expected(self, case: str) -> Answer:
        _an_octave_up(case)
        return []

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return list(actual)
