"""ChordVoicingsSkill on the voicing index, and the notation that the chatbot adds to its reply."""

from collections.abc import Collection

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import fact, facts, of_input
from probes.common.judges import ok_if
from probes.ga.diagrams import is_within
from probes.ga.services.notation_formatter import FormattedVoicings
from probes.ga.skills.chord_voicings import ChordVoicings
from probes.voicings.grips import HANDBOOK, kinds_of_fault, notes_of, plain_grip
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.grips import FIRST_CHORDS, OPEN_SEVENTHS


class _OnTheIndex(MusicProbe):
    source = HANDBOOK
    wording = "{} guitar voicings"
    # Any index has these; for a chord that a small one lacks, a near miss is not the skill's fault.
    inputs = (*FIRST_CHORDS, *OPEN_SEVENTHS)
    expected = of_input(Chord.parse, notes_of)


class ChatVoicings(_OnTheIndex):
    """The voicings of ChordVoicingsSkill

    Read from one side or the other, every voicing listed sounds the chord that was asked. The answer has
    GA's labels, and the grips from the low string up. The ranking is not judged, and the answers depend
    on the voicing index.
    """

    asks = ChordVoicings
    featured = ("Cmaj7", "Am")
    tolerates = ("dropped", "respelling")
    judge = faultless

    def actual(self, reply: ChordVoicings, case: str) -> Answer:
        return [[str(label), grip.compact] for label, grip in reply.voicings]

    def right_answer(self, case: str) -> Answer:
        return [[case, plain_grip(Chord.parse(case))]]

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return kinds_of_fault([Diagram.parse(grip) for _, grip in actual], Chord.parse(case))

    @explains("name-filter-by-bass")
    def other_chords_over_the_root(self, row: Row) -> bool:
        hits = (
            [(Chord.parse(label), Diagram.parse(grip)) for label, grip in row.actual] if row.answered else []
        )
        # An index names a voicing by the nearest chord, so a label may leave out an added note.
        labelled = all(is_within(grip, label) or label.pcs < grip.pcs() for label, grip in hits)
        return labelled and {min(grip.midi()) % 12 for _, grip in hits} == {Chord.parse(row.input).root.pc}


class ChatTab(_OnTheIndex):
    """The chatbot's notation for a voicing from the index

    The chatbot passes the reply of ChordVoicingsSkill through its formatter. The notation under the first
    voicing has only notes of the chord that the voicing is labelled with.
    """

    asks = FormattedVoicings
    featured = ("Cmaj7",)
    tolerates = ("respelling",)
    actual = facts(label=fact("first_label", str), grip="first_grip.compact")

    def right_answer(self, case: str) -> Answer:
        return {"label": case, "grip": plain_grip(Chord.parse(case))}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(is_within(Diagram.parse(actual["grip"]), Chord.parse(actual["label"])))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        backwards = is_within(Diagram.parse(actual["grip"]).reversed(), Chord.parse(actual["label"]))
        return [] if backwards else ["a foreign note from either side"]

    @explains("chat-tab-reversed")
    def right_from_the_other_side(self, row: Row) -> bool:
        return row.answered and not self.mistakes(row.input, row.actual)
