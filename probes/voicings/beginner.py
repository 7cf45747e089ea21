"""The beginner's chords, in the skill and in its Markdown twin."""

from collections.abc import Collection

from harness import Adapter, Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import fact, of_input, one_family, the_chord_asked
from probes.common.judges import ok_if
from probes.ga.skills.beginner_chords import BeginnerChord, BeginnerGuideChord
from probes.voicings.grips import HANDBOOK, plain_grip_of
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import Note


class _Listed(MusicProbe):
    source = HANDBOOK
    discovers = True
    family = one_family
    actual = fact("grip.compact")
    expected = the_chord_asked
    right_answer = of_input(plain_grip_of)

    def question(self, case: str) -> Adapter:
        return self.asks(self.expected(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Chord.parse(case).accepts(Diagram.parse(actual).pcs()))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return [str(Note.from_pc(pc)) for pc in Diagram.parse(actual).pcs() ^ Chord.parse(case).pcs]


class Beginner(_Listed):
    """The diagrams of BeginnerChordsSkill

    Each diagram, played in standard tuning, has every note of the chord beside it and no other.
    """

    asks = BeginnerChord


class BeginnerFile(_Listed):
    """The diagrams of the beginner-chords skill file

    Each diagram, played in standard tuning, has every note of the chord beside it and no other.
    """

    asks = BeginnerGuideChord
