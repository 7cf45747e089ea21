"""The worked examples about chords that a language model is shown."""

from collections.abc import Iterable

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.chords.common_tones import CommonTones
from probes.common.base import MusicProbe
from probes.common.entries import EveryEntry
from probes.common.hooks import always, for_own_inputs
from probes.common.inputs import among, chord_pair
from probes.common.judges import judge_chord, judge_chord_notes, worst
from probes.common.parsing import parse_chord
from probes.common.reading import names
from probes.common.remarks import Falsehood, Remarks, unless
from probes.common.repeats import SaysOneThing
from probes.ga.closures.common_tones import SharedTones
from probes.ga.files import chord_guides
from probes.ga.tools.chord_info import SUFFIXES, ChordInfoTool
from reference.intervals import between

_SOURCE = "Open Music Theory, Triads and Seventh Chords"


class QuotedNotes(EveryEntry):
    """The chords that ChordInfoSkill's guide and description spell

    Each example gives its chord's notes, under their right names.
    """

    asks = chord_guides.QuotedNotes
    source = _SOURCE
    featured = ("guide: Cmaj7",)

    def expected(self, case: str) -> Answer:
        return names(parse_chord(case.partition(": ")[2]).notes)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chord_notes(parse_chord(case.partition(": ")[2]), actual)


class PromisedSymbols(MusicProbe, EveryEntry):
    """The symbols that the guide promises for ga_chord_info

    The tool takes each symbol in the guide's table, and both give it its right quality.
    """

    asks = chord_guides.PromisedQuality
    source = "skills/chord-info/SKILL.md"
    featured = ("Cm7",)
    claims = always(True)
    axes = always(None)

    def question(self, case: str) -> tuple[chord_guides.PromisedQuality, ChordInfoTool]:
        return chord_guides.PromisedQuality(case), ChordInfoTool(case)

    def actual(self, reply: tuple[chord_guides.PromisedQuality, ChordInfoTool], case: str) -> Answer:
        promised = str(parse_chord(f"{parse_chord(case).root} {reply[0].entry}"))
        return DECLINED if reply[1].refused else {"guide": promised, "tool": reply[1].chord}

    def expected(self, case: str) -> Answer:
        return dict.fromkeys(("guide", "tool"), str(parse_chord(case)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return worst(judge_chord(case, chord) for chord in actual.values())

    @explains("chord-guide-promises-dom7")
    def beyond_the_tool_s_own_list(self, row: Row) -> bool:
        return row.actual == DECLINED and row.input[1:] not in ("", "M", *SUFFIXES)


class QuotedTones(EveryEntry):
    """The worked example of CommonTonesSkill's guide

    It lists the notes that both chords have, each with its interval above either root.
    """

    asks = chord_guides.QuotedTones
    source = _SOURCE
    featured = ("Cmaj7 Am7",)

    def actual(self, reply: chord_guides.QuotedTones, case: str) -> Answer:
        return sorted(f"{note}: {first} and {second}" for note, first, second in reply.entry)

    def expected(self, case: str) -> Answer:
        chords = chord_pair(case)
        return sorted(
            f"{note}: "
            + " and ".join("root" if note == c.root else between(c.root, note).long_name for c in chords)
            for note in set(chords[0].notes) & set(chords[1].notes)
        )


class GuidedCalls(SaysOneThing):
    """The calls that the model-backed skills teach

    TransposeSkill and CommonTonesSkill each hand a guide to a model. ga_dsl_eval takes the call that the
    guide shows, and its closure is the one that the skill names as the source of its answer.
    """

    asks = chord_guides.GuidedCall
    source = "The skills' own guides"
    inputs = (chord_guides.TRANSPOSE, chord_guides.COMMON_TONES)

    def right_answer(self, case: str) -> Answer:
        return {"closure": [f"that of {among(self.inputs, case)}"]}


class GuidedResult(Remarks):
    """What the call in CommonTonesSkill's guide returns

    The result is the same as text and as JSON, and has the common tones of the chords that it names.
    """

    asks = chord_guides.GuidedCall
    source = _SOURCE
    inputs = (chord_guides.COMMON_TONES,)
    expected = for_own_inputs([])

    def falsehoods(self, reply: chord_guides.GuidedCall, question: str) -> Iterable[Falsehood]:
        text, as_json = reply.results
        yield unless(as_json == text, "result as JSON", "another text")
        chords = SharedTones().given(text).chords
        tones, right = SharedTones(*chords).given(text).tones, CommonTones(self.topic)
        verdict = right.judge(case := " ".join(chords), right.expected(case), tones)
        yield unless(verdict is Verdict.OK, f"common tones of {case}", tones)
