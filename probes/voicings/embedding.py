"""ga_generate_voicing_embedding: the notes that it reads, and what its vector says of them."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from harness import DECLINED, Adapter, Answer, Row, Verdict, explains
from probes.common.agreement import Agreement
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import if_askable
from probes.common.inputs import among
from probes.common.judges import ok_if
from probes.common.remarks import Falsehood, Remarks, differs, unless
from probes.ga.tools.voicing_embedding import (
    Embedding,
    EmbeddingDescription,
    EmbeddingLayout,
    EmbeddingSchema,
)
from probes.voicings.grips import HANDBOOK, OPEN_GRIPS, up_the_neck
from reference.fretboard import Diagram
from reference.grips import moved
from reference.notes import Pitch
from reference.sets import interval_vector
from reference.tunings import Tuning

_GRIPS = {
    # Those that read the same from both sides show a fault that has nothing to do with the order.
    "guitar": [*up_the_neck(OPEN_GRIPS, (0, 9)), "002200", "x5555x", "xx99xx", "3x44x3"],
    "ukulele": ["0000", "2002", "0003", "2010", "0232", "2000", "2100", "2210"],
    "bass": ["x355", "133x", "022x", "5x65", "x77x"],
}
_TONES = ("root", "third", "fifth")
_LOW_FIRST = "example low string first"
_OPEN_C = Embedding("x-3-2-0-1-0", "guitar")
# The features whose unit is GA's choice, and the grip that it is taken from.
_MEASURES, _YARDSTICK = ("top note", "spread"), Embedding("x-5-5-5-5-x", "guitar")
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
    # Some of the grips sound the same in either order of the strings.
    tolerates = ("other",)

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


class EmbeddingPartitions(Remarks):
    """The partitions that ga_get_embedding_schema lists

    Each starts where the vector has it, and has the weight that search gives it. In the vector, each
    partition ends where the next begins. The sizes in the list are judged above.
    """

    asks = EmbeddingSchema
    source = "GA's own table of the partitions"
    featured = ("all",)

    def question(self, case: str) -> Sequence[Adapter]:
        among(self.featured, case)
        return EmbeddingSchema(), EmbeddingLayout()

    def falsehoods(
        self, reply: tuple[EmbeddingSchema, EmbeddingLayout], question: str
    ) -> Iterator[Falsehood]:
        listed, real = (side.parts for side in reply)
        for (name, part), following in zip(real.items(), [*real.values()][1:], strict=False):
            yield differs(f"end of {name}", part.offset + part.size, following.offset)
        for name, part in listed.items():
            yield differs(f"start of {name}", part.offset, real[name].offset)
            yield differs(f"weight of {name}", part.weight, real[name].weight)


def _an_octave_up(case: str) -> list[Embedding]:
    grip, _, instrument = case.partition(" on ")
    _notes(case, low_first=True)
    return [Embedding(str(moved(Diagram.parse(grip), frets)), instrument) for frets in (0, 12)]


def _marks_one_of(pcs: Collection[int], marks: Sequence[float]) -> bool:
    """Or none, as for notes that form no chord."""
    return not any(marks) or any(marks == [place == pc for place in range(12)] for pc in pcs)


class EmbeddingParts(MusicProbe):
    """What the embedding says of the notes

    The notes are the grip's, read from one side or the other. STRUCTURE begins with a 1 for each of their
    pitch classes, and has their interval vector after one more number. An octave higher, a grip has the same
    chord, and the same numbers in each partition that is about harmony alone. At most one note is marked
    as the root and one as the bass, and these sound; whether they are the right ones is judged of the indexed
    voicing. The derived features lie between 0 and 1. The answer names what is amiss.
    """

    asks = Embedding
    source = "The documentation of EmbeddingSchema and TheoryVectorService"
    featured = EmbeddedNotes.featured
    inputs = EmbeddedNotes.inputs
    expected = if_askable([])
    judge = faultless

    def question(self, case: str) -> Sequence[Adapter]:
        return *_an_octave_up(case), EmbeddingLayout()

    def actual(self, reply: tuple[Embedding, Embedding, EmbeddingLayout], case: str) -> Answer:
        low, high, schema = reply
        if low.refused or high.refused:
            return DECLINED
        pcs, (chroma, vector) = {note % 12 for note in low.midi}, schema.structure_of(low.vector)
        same = {
            name: part.of(low.vector) == part.of(high.vector) for name, part in schema.harmonic_parts.items()
        }
        notes = {"pitch classes": chroma == [pc in pcs for pc in range(12)], "chord": low.chord == high.chord}
        sides = [_notes(case, low_first=side) for side in (True, False)]
        notes["notes"] = [str(Pitch.from_midi(midi)) for midi in low.midi] in sides
        notes["interval vector"] = tuple(vector) == interval_vector(pcs)
        notes["size"] = all(side.stated_size == len(side.vector) for side in (low, high))
        notes["octave"] = high.midi == [note + 12 for note in low.midi]
        for side in (low, high):
            marks = schema.marked_notes(side.vector)
            notes |= {name: False for name, marked in marks.items() if not _marks_one_of(pcs, marked)}
            derived = {name: schema.numbers(name, side.vector) for name in ("EXTENSIONS", "SPECTRAL")}
            notes |= {name: False for name, some in derived.items() if not 0 <= min(some) <= max(some) <= 1}
        return unmet(notes | same)

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return list(actual)


def _texture(embedding: Embedding, layout: EmbeddingLayout) -> dict[str, float]:
    """The top note and the spread are in semitones. Empty where no root is marked."""
    if not any(roots := layout.marked_notes(embedding.vector)["root"]):
        return {}
    midi, root = embedding.midi, roots.index(max(roots))
    steps, spread = [(note - root) % 12 for note in sorted(midi)], max(midi) - min(midi)
    features: dict[str, float] = {
        "doubled notes": 1 - len(set(steps)) / len(steps),
        "root doubled": steps.count(0) > 1,
        "top note": steps[-1],
        "spread": spread,
        "third doubled": steps.count(3) > 1 or steps.count(4) > 1,
        "fifth doubled": steps.count(7) > 1,
        "open": spread > 12,
        "no root": 0 not in steps,
    }
    if {3, 4} <= set(steps):
        del features["third doubled"]  # Two different thirds may count as a doubling.
    return features


class EmbeddingTexture(Remarks):
    """What the embedding says of doubling and spacing

    The features follow from the notes and the root that the reply itself gives, as the schema defines them:
    whether the root, the third or the fifth is doubled (1) or not (0), the share of doubled notes, the top
    note's place above the root, the spread, and whether the voicing is open or lacks its root. The top note
    and the spread may be in any unit, if it is the same for every grip.
    """

    asks = Embedding
    source = "The documentation of EmbeddingSchema"
    featured = EmbeddedNotes.featured
    inputs = EmbeddedNotes.inputs

    def question(self, case: str) -> Sequence[Adapter]:
        return *_an_octave_up(case), _YARDSTICK, EmbeddingLayout()

    def falsehoods(self, reply: Sequence[Any], question: str) -> Iterator[Falsehood]:
        *sides, yardstick, layout = reply
        stated, semitones = layout.features(yardstick.vector), _texture(yardstick, layout)
        units = {name: stated[name] / semitones[name] for name in _MEASURES if semitones.get(name)}
        yield from (unless(unit > 0, name, "does not rise") for name, unit in units.items())
        for side in (side for side in sides if not side.refused):
            right = _texture(side, layout)
            for name, said in layout.features(side.vector).items():
                if name in right and (name in units or name not in _MEASURES):
                    true = min(right[name] * units.get(name, 1), 1)
                    yield unless(abs(said - true) < 0.001, name, f"{said:.3g}, not {true:.3g}")

    @explains("embedding-never-doubled")
    def doubling_denied(self, row: Row) -> bool:
        return row.answered and set(row.actual) <= {f"{tone} doubled: 0, not 1" for tone in _TONES}
