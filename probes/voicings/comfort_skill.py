"""VoicingComfortSkill, which answers a complaint about a chord with three grips."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe, chords_in
from probes.common.judges import judge_chord, ok_if
from probes.common.reading import find, find_all
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.voicings.grips import HANDBOOK, plain_grip
from reference.chords import Chord
from reference.fretboard import Diagram

_SKILL = "VoicingComfortSkill"
_EXECUTE = f"{_SKILL}.ExecuteAsync"


@cache
def _reply(ga: Ga, prompt: str) -> SkillReply:
    return ask_skill(ga, _SKILL, prompt)


def _complaints(symbols: str) -> list[str]:
    return [f"my hand hurts on {symbol}" for symbol in symbols.split()]


def _asked(case: str) -> Chord:
    """The last symbol, since a sentence may begin with the article A."""
    if not (chords := list(chords_in(case))):
        raise ValueError("the sentence names no chord")
    return chords[-1][1]


class _Complaint(MusicProbe):
    host = "GaApi"
    source = HANDBOOK
    seconds_per_case = 0.5

    def ask(self, ga: Ga, case: str) -> Any:
        return _reply(ga, case)


class ComfortChord(_Complaint):
    """The chord that VoicingComfortSkill answers for

    It is the chord that the complaint names.
    """

    target = _EXECUTE
    featured = (*_complaints("F F# Bsus4"), "A long stretch makes Bm hard to play")

    def more_cases(self) -> Iterable[str]:
        return _complaints("Bb C#m Ab7 Gdim Eaug C# B♭ F♯m Dmaj7 Bm7b5 D9 Fm6 Eadd9 G+")

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if refused(reply) else find(r"voicings for \*\*(\S+)\*\*", reply["text"])[1]

    def expected(self, case: str) -> Answer:
        return str(_asked(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chord(expected, actual)

    @explains("comfort-pattern-cuts-symbol")
    def the_bare_letter(self, row: Row) -> bool:
        symbol = list(chords_in(row.input))[-1][0][0]
        return symbol[1:2] in tuple("#♯♭+") and row.actual == symbol[0]

    @explains("comfort-falls-back-to-c")
    def c_for_an_unknown_suffix(self, row: Row) -> bool:
        return row.actual == "C" and _asked(row.input).suffix not in ("", "m", "7")

    @explains("comfort-article-as-chord")
    def the_article(self, row: Row) -> bool:
        return row.actual == "A" and row.input.startswith("A ")


class _Grips(_Complaint):
    featured = tuple(_complaints("F"))
    tolerates = ("dropped",)

    def more_cases(self) -> Iterable[str]:
        return _complaints("Bb C#m Ab7 Gdim Eaug Dmaj7 Bm7b5")

    def read(self, reply: Any, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        return [Diagram.parse(match[1]).compact for match in find_all(r"Frets: `(\S+)`", reply["text"])]

    def expected(self, case: str) -> Answer:
        return [str(note) for note in _asked(case).notes]

    def right_answer(self, case: str) -> Answer:
        return [plain_grip(_asked(case))]

    def backwards(self, row: Row) -> bool:
        allowed = _asked(row.input).allowed_pcs
        return bool(row.actual) and all(
            Diagram.parse(grip).reversed().pcs() <= allowed for grip in row.actual
        )


class ComfortStringOrder(_Grips):
    """The string order of VoicingComfortSkill's diagrams

    Read as a chord chart, from the low E string up, each diagram has only notes of the chord. The skill names
    no order; that one is what BeginnerChordsSkill, FretSpanSkill and the notation formatter use.
    """

    target = _EXECUTE

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(all(Diagram.parse(grip).pcs() <= _asked(case).allowed_pcs for grip in actual))

    @explains("comfort-diagrams-reversed")
    def right_from_the_other_side(self, row: Row) -> bool:
        return self.backwards(row)


class ComfortGrips(_Grips):
    """The grips of VoicingComfortSkill

    Read from one side or the other, the three grips sound the chord. Only an unaltered fifth or, from four
    notes up, the root may be missing.
    """

    target = _EXECUTE

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        grips = [Diagram.parse(grip) for grip in actual]
        readings = (grips, [grip.reversed() for grip in grips])
        return ok_if(any(all(d.sounds(_asked(case), rootless=True) for d in each) for each in readings))

    @explains("any-subset-is-a-voicing")
    def only_notes_are_lacking(self, row: Row) -> bool:
        return self.backwards(row)
