"""The document that stands for a voicing in GA's search indexes."""

from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.voicings.grips import OPEN_GRIPS, GripProbe, analysis_of, chord_of, document_of, grip_of, of_type
from reference.notes import Note, Pitch
from reference.sets import forte_name

_FROM_ANALYSIS = "VoicingDocumentFactory.FromAnalysis"
# What an interval above the root makes of the bass.
_INVERSIONS = {0: 0, 3: 1, 4: 1, 6: 2, 7: 2, 10: 3, 11: 3}


def _top_note(grip: str) -> int:
    return grip_of(grip).midi()[-1]


class _Document(GripProbe):
    source = "Open Music Theory, Inversion and Figured Bass"
    featured = ("x32010",)

    def subject(self, ga: Ga, case: str) -> Any:
        return document_of(ga, case)


class BassAndRoot(_Document):
    """The bass and the root of an indexed voicing

    The bass is the lowest note that the grip sounds, and the root is that of its chord, whatever the bass.
    """

    target = _FROM_ANALYSIS
    fields = ("MidiBassNote", "RootPitchClass")
    tolerates = ("respelling",)

    def _answer(self, bass: int, root: int) -> Answer:
        return {"bass": str(Pitch.from_midi(bass)), "root": str(Note.from_pc(root % 12))}

    def read(self, reply: Any, case: str) -> Answer:
        return self._answer(reply["MidiBassNote"], reply["RootPitchClass"])

    def expected(self, case: str) -> Answer:
        return self._answer(min(grip_of(case).midi()), chord_of(case).root.pc)

    @explains("document-bass-is-top-note")
    def both_the_top_note(self, row: Row) -> bool:
        return bool(row.actual == self._answer(_top_note(row.input), _top_note(row.input)))


class Inversion(_Document):
    """The inversion of an indexed voicing

    It is 0 with the root in the bass, 1 with the third, 2 with the fifth and 3 with the seventh.
    """

    target = _FROM_ANALYSIS
    fields = ("Inversion",)

    def read(self, reply: Any, case: str) -> Answer:
        return of_type(int, reply["Inversion"])

    def expected(self, case: str) -> Answer:
        return chord_of(case).inversion

    @explains("document-bass-is-top-note")
    def from_the_top_note(self, row: Row) -> bool:
        return bool(row.actual == _INVERSIONS[(_top_note(row.input) - chord_of(row.input).root.pc) % 12])

    @explains("document-root-read-as-number")
    def from_another_root(self, row: Row) -> bool:
        root = {"A": 10, "B": 11, "E": 11}[str(chord_of(row.input).root)]
        return bool(row.actual == _INVERSIONS.get((_top_note(row.input) - root) % 12, -1))


class SetClass(_Document):
    """The Forte name of an indexed voicing

    The name is that of the set class of the pitch classes that the grip sounds.
    """

    target = _FROM_ANALYSIS
    source = "Allen Forte, The Structure of Atonal Music"
    fields = ("ForteCode",)

    def cases(self) -> tuple[str, ...]:
        return OPEN_GRIPS

    def read(self, reply: Any, case: str) -> Answer:
        return reply["ForteCode"]

    def expected(self, case: str) -> Answer:
        return forte_name(grip_of(case).pcs())

    @explains("voicing-set-class-placeholder")
    def placeholder(self, row: Row) -> bool:
        return bool(row.actual == "Unknown")


class Consonance(GripProbe):
    """The consonance of an indexed voicing

    The document stores the consonance that the analyzer computed. The measure itself is not judged.
    """

    target = _FROM_ANALYSIS
    source = "The names of the two fields"
    featured = ("x32010",)

    def cases(self) -> tuple[str, ...]:
        return OPEN_GRIPS

    def ask(self, ga: Ga, case: str) -> Any:
        return {
            "computed": ga.on(analysis_of(ga, case), "VoicingCharacteristics.Consonance"),
            "stored": ga.on(document_of(ga, case), "Consonance"),
            "brightness": ga.on(document_of(ga, case), "Brightness"),
        }

    def read(self, reply: Any, case: str) -> Answer:
        return {name: round(reply[name], 3) for name in ("computed", "stored", "brightness")}

    def expected(self, case: str) -> Answer:
        grip_of(case)
        return "stored as computed"

    def right_answer(self, case: str) -> Answer:
        return {"computed": 1.0, "stored": 1.0, "brightness": 0.5}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["stored"] == actual["computed"])

    @explains("consonance-in-brightness")
    def stored_as_brightness(self, row: Row) -> bool:
        return bool(row.actual["stored"] == 0 and row.actual["brightness"] == row.actual["computed"])
