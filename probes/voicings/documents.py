"""The document that stands for a voicing in GA's search indexes."""

from collections.abc import Sequence
from typing import Any, ClassVar

from harness import Adapter, Answer, Probe, Row, Verdict, explains
from probes.common.agreement import Agreement
from probes.common.base import MusicProbe
from probes.common.hooks import fact, shown_as
from probes.common.judges import ok_if
from probes.common.pictures import grips
from probes.common.set_classes import FORTE_SOURCE
from probes.ga.services.voicing_analyzer import Analysis
from probes.ga.services.voicing_documents import Document
from probes.voicings.grips import GRIPS, OPEN_GRIPS, chord_of, chords_of, grip_of
from reference.notes import Note, Pitch
from reference.sets import forte_name

# The highest string that is played has the lowest note.
_CROSSED = ("xxx(13)(12)0", "xxx(12)(12)0", "xx(13)(11)0x", "xx(12)(11)0x")
_BASSES = dict(enumerate(("root", "third", "fifth", "seventh")))


def _bass_and_root(bass: int, root: int) -> Answer:
    return {"bass": str(Pitch.from_midi(bass)), "root": str(Note.from_pc(root % 12))}


class _Document(MusicProbe):
    source = "Open Music Theory, Inversion and Figured Bass"
    featured = ("x32010",)
    inputs: ClassVar[Sequence[str]] = GRIPS
    picture = grips


class BassAndRoot(_Document):
    """The bass and the root of an indexed voicing

    The bass is the lowest note that the grip sounds, and the root is that of its chord, whatever the bass.
    Where the notes have two names, as Am7 and C6, either root will do.
    """

    asks = Document
    inputs = (*GRIPS, *_CROSSED)
    tolerates = ("respelling",)

    def actual(self, reply: Document, case: str) -> Answer:
        return _bass_and_root(reply.bass, reply.root)

    def expected(self, case: str) -> Answer:
        return _bass_and_root(min(grip_of(case).midi()), chord_of(case).root.pc)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(
            actual in [_bass_and_root(min(grip_of(case).midi()), c.root.pc) for c in chords_of(case)]
        )

    @explains("document-bass-is-top-note")
    def both_the_top_note(self, row: Row) -> bool:
        top = grip_of(row.input).midi()[-1]
        return bool(row.actual == _bass_and_root(top, top))


class Inversion(_Document):
    """The inversion of an indexed voicing

    It is 0 with the root in the bass, 1 with the third, 2 with the fifth and 3 with the seventh.
    """

    asks = Document
    actual = fact("inversion")

    def shown(self, case: str, answer: Answer) -> Answer:
        return f"{answer} ({_BASSES.get(answer, 'no tone')} in the bass)"

    def expected(self, case: str) -> Answer:
        if chord_of(case).suffix.startswith(("sus", "aug", "dim7")):
            raise ValueError("the inversions of a suspended or symmetrical chord have no agreed numbers")
        return next(chord.inversion for chord in chords_of(case) if chord.inversion is not None)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        """A sixth or an added tone in the bass has no number, so any other than these four will do."""
        return ok_if((actual if actual in range(4) else None) in [c.inversion for c in chords_of(case)])


class SetClass(_Document):
    """The Forte name of an indexed voicing

    The name is that of the set class of the pitch classes that the grip sounds.
    """

    asks = Document
    source = FORTE_SOURCE
    inputs = OPEN_GRIPS
    actual = fact("forte_name")
    placeholder = shown_as("voicing-set-class-placeholder", "Unknown")

    def expected(self, case: str) -> Answer:
        return forte_name(grip_of(case).pcs())


def _analysis_and_document(probe: Probe, case: str) -> Sequence[Adapter]:
    grip_of(case)
    return Analysis(case), Document(case)


class Consonance(Agreement):
    """The consonance of an indexed voicing

    The document stores the consonance that the analyzer computed. The measure itself is not judged.
    """

    asks = Document
    source = "The names of the two fields"
    featured = ("x32010",)
    inputs = OPEN_GRIPS
    sides, relation = ("computed", "stored"), "stored as computed"
    question = _analysis_and_document

    def actual(self, reply: Sequence[Any], case: str) -> Answer:
        analysis, document = reply
        values = {
            "computed": analysis.consonance,
            "stored": document.consonance,
            "brightness": document.brightness,
        }
        return {name: round(value, 3) for name, value in values.items()}

    @explains("consonance-in-brightness")
    def stored_as_brightness(self, row: Row) -> bool:
        return row.answered and (row.actual["stored"], row.actual.get("brightness")) == (
            0,
            row.actual["computed"],
        )


class CopiedScores(Agreement):
    """The other scores of an indexed voicing

    The document stores the difficulty, the roughness and the shift from the prime form that the analyzer
    computed. The measures themselves are not judged.
    """

    asks = Document
    source = "The names of the fields"
    featured = ("x32010",)
    inputs = GRIPS
    sides, relation = Consonance.sides, Consonance.relation
    question = _analysis_and_document

    def facts(self, reply: Analysis | Document, case: str) -> Answer:
        return "difficulty {:.3g}, roughness {:.3g}, shift {}".format(*reply.scores)
