"""A skill and the chatbot's tool that does the same job."""

from collections.abc import Sequence
from itertools import product

from harness import DECLINED, Adapter, Answer, Row, explains
from harness.model.probe import Chooser
from probes.common.agreement import Agreement
from probes.common.inputs import KEY_NAMES, on_roots
from probes.ga.skills.chord_info import NotesOfChord
from probes.ga.skills.fret_span import FretSpan
from probes.ga.skills.interval import IntervalChat
from probes.ga.skills.scale_info import ScaleInfoSkill
from probes.ga.tools.chord_info import SUFFIXES, ChordInfoTool
from probes.ga.tools.fret_span import FretSpanTool
from probes.ga.tools.interval import IntervalCompute
from probes.ga.tools.scale_mcp_tools import ScaleGetNotesTool
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.keys import Key
from reference.notes import SPELLINGS, parse_notes, spell


class ChordTwins(Agreement):
    """ChordInfoSkill and ga_chord_info

    Both give the same name, notes and intervals for a symbol that the tool reads.
    """

    asks = ChordInfoTool
    featured = ("Cm7", "CM7", "CM", "Cmin7b5")
    inputs = (*on_roots(SPELLINGS, ["dim7"]), *on_roots(("F#", "Bb"), SUFFIXES))

    def question(self, case: str) -> Sequence[Adapter]:
        Chord.parse(case)
        return NotesOfChord(case), ChordInfoTool(case)

    def facts(self, reply: NotesOfChord | ChordInfoTool, case: str) -> Answer:
        return " ".join(reply.spelling.values())

    def side_shown(self, case: str, facts: Answer) -> Answer:
        name, *tones = facts.split()
        return f"{name} is {' '.join(tones[: len(tones) // 2])} ({' '.join(tones[len(tones) // 2 :])})"

    def vary(self, case: str, choose: Chooser) -> str:
        return f"{choose(SPELLINGS)}{choose(SUFFIXES)}"

    @explains("chord-info-narrow-patterns")
    def only_the_tool_answers(self, row: Row) -> bool:
        chord = Chord.parse(row.input)
        facts = f"{chord} {spell(chord.notes)} {chord.quality.formula}"
        return row.input.endswith("min7b5") and row.actual == {"skill": DECLINED, "tool": facts}


class IntervalTwins(Agreement):
    """IntervalSkill and ga_interval_compute

    Both give the same interval and the same number of semitones for two notes.
    """

    asks = IntervalCompute
    featured = ("C G", "E G#")
    inputs = tuple(f"{low} {high}" for low, high in product(("D", "F#", "Bb"), SPELLINGS))

    def question(self, case: str) -> Sequence[Adapter]:
        low, high = map(str, parse_notes(case))
        return IntervalChat(f"Name the interval from {low} to {high}."), IntervalCompute(low, high)

    def facts(self, reply: IntervalChat | IntervalCompute, case: str) -> Answer:
        return f"{reply.notes[1]} {reply.symbol} {reply.semitones}"

    def side_shown(self, case: str, facts: Answer) -> Answer:
        return "{1} up to {0}, {2} semitones".format(*facts.split())

    def vary(self, case: str, choose: Chooser) -> str:
        return f"{choose(SPELLINGS)} {choose(SPELLINGS)}"

    @explains("interval-skill-drops-accidental")
    def skill_drops_the_sharp(self, row: Row) -> bool:
        _, high = parse_notes(row.input)
        upper = row.answered and [row.actual[side].partition(" ")[0] for side in self.sides]
        return high.accidental == 1 and upper == [high.letter, str(high)]


class ScaleTwins(Agreement):
    """ScaleInfoSkill and ga_scale_get_notes

    Both give the same notes and the same relative key for each of the 30 keys.
    """

    asks = ScaleGetNotesTool
    inputs = KEY_NAMES

    def question(self, case: str) -> Sequence[Adapter]:
        key = str(Key.parse(case))
        return ScaleInfoSkill(f"List the notes of {key}."), ScaleGetNotesTool(key)

    def facts(self, reply: ScaleInfoSkill | ScaleGetNotesTool, case: str) -> Answer:
        return f"{spell(reply.notes)}, {reply.relative}"

    def side_shown(self, case: str, facts: Answer) -> Answer:
        return facts.replace(", ", ", relative key ")


class SpanTwins(Agreement):
    """FretSpanSkill and ga_fret_span

    Both give the same frets, span, lowest and highest fret and score for a diagram.
    """

    asks = FretSpanTool
    featured = ("x32010", "0-2-2-1-0-0", "320003", "0-0-0-0-0-0", "x-10-12-12-12-10")
    inputs = tuple(f"x-{low}-{low + span}-{low}-0-x" for low in (1, 7, 12) for span in range(7))

    def question(self, case: str) -> Sequence[Adapter]:
        Diagram.parse(case)
        return FretSpan(f"How wide is the stretch of {case} for my hand?"), FretSpanTool(case)

    def facts(self, reply: FretSpan | FretSpanTool, case: str) -> Answer:
        return f"{reply.diagram} {reply.span} {reply.lowest} {reply.highest} {reply.score}"

    def side_shown(self, case: str, facts: Answer) -> Answer:
        return "{}, span {} (frets {} to {}), score {}".format(*facts.split())

    def vary(self, case: str, choose: Chooser) -> str:
        return "-".join(choose(["x", *map(str, range(16))]) for _ in range(6))
