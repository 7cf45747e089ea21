"""VoicingComfortSkill, which answers a complaint about a chord with three grips."""

from collections.abc import Collection, Sequence

from harness import Adapter, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.finding_chords import chords_in
from probes.common.hooks import fact, if_askable, of_input, shown_by
from probes.common.judges import by, judge_chord, ok_if
from probes.ga.diagrams import is_within
from probes.ga.services.api_voicings import ComfortRanking
from probes.ga.skills.voicing_comfort import VoicingComfort
from probes.voicings.grips import FOREIGN, HANDBOOK, compact, kinds_of_fault, notes_of, plain_grip
from reference.chords import Chord
from reference.fretboard import Diagram


def _complaints(symbols: str) -> list[str]:
    return [f"my hand hurts on {symbol}" for symbol in symbols.split()]


def _asked(case: str) -> Chord:
    """The last symbol, since a sentence may begin with the article A."""
    if not (chords := list(chords_in(case))):
        raise ValueError("the sentence names no chord")
    return chords[-1][1]


class ComfortChord(MusicProbe):
    """The chord that VoicingComfortSkill answers for

    It is the chord that the complaint names.
    """

    asks = VoicingComfort
    source = HANDBOOK
    featured = (*_complaints("F F# Bsus4"), "A long stretch makes Bm hard to play")
    more_inputs = _complaints("Bb C#m Ab7 Gdim Eaug C# B♭ F♯m Dmaj7 Bm7b5 D9 Fm6 Eadd9 G+")
    actual = fact("chord")
    expected = of_input(_asked, str)
    judge = by(judge_chord)

    @explains("comfort-pattern-cuts-symbol", over="comfort-falls-back-to-c")
    def the_bare_letter(self, row: Row) -> bool:
        symbol = list(chords_in(row.input))[-1][0][0]
        return symbol[1:2] in tuple("#♯♭+") and row.actual == symbol[0]

    @explains("comfort-falls-back-to-c")
    def c_for_an_unknown_suffix(self, row: Row) -> bool:
        return row.actual == "C" and _asked(row.input).suffix not in ("", "m", "7")

    @explains("comfort-article-as-chord")
    def the_article(self, row: Row) -> bool:
        return row.actual == "A" and row.input.startswith("A ")


def _faults(case: str, actual: Answer) -> set[str]:
    """From the side with the fewest."""
    grips = list(map(Diagram.parse, actual))
    sides = (kinds_of_fault(side, _asked(case)) for side in (grips, [grip.reversed() for grip in grips]))
    return min(sides, key=len)


def _has_no_foreign_note(row: Row) -> bool:
    return row.answered and FOREIGN not in _faults(row.input, row.actual)


class _Grips(MusicProbe):
    source = HANDBOOK
    featured = tuple(_complaints("F"))
    more_inputs = _complaints("Bb C#m Ab7 Gdim Eaug Dmaj7 Bm7b5")
    tolerates = ("dropped",)
    actual = fact("grips", compact)
    expected = of_input(_asked, notes_of)

    def right_answer(self, case: str) -> Answer:
        return [plain_grip(_asked(case))]


class ComfortStringOrder(_Grips):
    """The string order of VoicingComfortSkill's diagrams

    Read as a chord chart, from the low E string up, each diagram has only notes of the chord. The skill names
    no order; that one is what BeginnerChordsSkill, FretSpanSkill and the notation formatter use.
    """

    asks = VoicingComfort
    right_from_the_other_side = shown_by("comfort-diagrams-reversed", _has_no_foreign_note)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(all(is_within(Diagram.parse(grip), _asked(case)) for grip in actual))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return _faults(case, actual) & {FOREIGN}


class ComfortGrips(_Grips):
    """The grips of VoicingComfortSkill

    Read from one side or the other, the three grips sound the chord. Only an unaltered fifth or, from four
    notes up, the root may be missing.
    """

    asks = VoicingComfort
    judge = faultless
    mistakes = of_input(_faults)
    only_notes_are_lacking = shown_by("any-subset-is-a-voicing", _has_no_foreign_note)


class ComfortSource(MusicProbe):
    """VoicingComfortSkill shows the service's grips

    Read from one side or the other, each grip is one that VoicingComfortService ranks for the chord. The
    answer lists those that are not.
    """

    asks = VoicingComfort
    source = "The relation itself"
    featured = _Grips.featured
    expected = if_askable([])
    judge = faultless

    def question(self, case: str) -> Sequence[Adapter]:
        return [VoicingComfort(case), ComfortRanking(str(_asked(case)))]

    def actual(self, reply: tuple[VoicingComfort, ComfortRanking], case: str) -> Answer:
        ranked = set(reply[1].grips)
        return [grip.compact for grip in reply[0].grips if not ranked & {grip, grip.reversed()}]

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return list(actual)
