"""A skill and the chatbot's tool that does the same job."""

import re
from collections.abc import Iterable
from itertools import product
from typing import Any, ClassVar

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from harness.model.probe import Chooser
from probes.chords.spelling import read_skill, read_tool
from probes.common.judges import ok_if
from probes.common.reading import ascii_names, find
from probes.ga.skills.base import SkillReply, ask_skill, refused
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.intervals import between
from reference.keys import KEYS, Key
from reference.notes import SPELLINGS, Note, parse_notes, spell

_TOOL_SUFFIXES = ("maj", "m", "min", "dim", "aug", "7", "maj7", "M7", "m7", "min7", "dim7", "m7b5", "min7b5")


class _Twins(Probe):
    source = "The relation itself"
    skill: ClassVar[str] = ""
    wording: ClassVar[str] = ""

    def arguments(self, case: str) -> list[str]:
        """What both are given. Raises ValueError for an input of another kind."""
        raise NotImplementedError

    def skill_facts(self, reply: SkillReply) -> str:
        raise NotImplementedError

    def tool_facts(self, reply: Any) -> str:
        raise NotImplementedError

    def ask(self, ga: Ga, case: str) -> Any:
        given = self.arguments(case)
        return [ask_skill(ga, self.skill, self.wording.format(*given)), ga.call(self.target, *given)]

    def read(self, reply: Any, case: str) -> Answer:
        skill, tool = reply
        if refused(skill) and tool["Error"]:
            return DECLINED
        return {
            "skill": DECLINED if refused(skill) else ascii_names(self.skill_facts(skill)),
            "tool": DECLINED if tool["Error"] else ascii_names(self.tool_facts(tool)),
        }

    def expected(self, case: str) -> Answer:
        self.arguments(case)
        return "the same answer twice"

    def right_answer(self, case: str) -> Answer:
        return {"skill": "1", "tool": "1"}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if DECLINED in actual.values():
            return Verdict.DECLINED if self.claims(case) else Verdict.OK
        return ok_if(actual["skill"] == actual["tool"])


class ChordTwins(_Twins):
    """ChordInfoSkill and ga_chord_info

    Both give the same name, notes and intervals for a symbol that the tool reads.
    """

    target = "ChordMcpTools.GetChordInfo"
    skill, wording = "ChordInfoSkill", "Which notes belong to {}?"
    featured = ("Cm7", "CM7", "CM", "Cmin7b5")

    def cases(self) -> Iterable[str]:
        yield from (f"{root}dim7" for root in SPELLINGS)
        yield from (f"{root}{suffix}" for root in ("F#", "Bb") for suffix in _TOOL_SUFFIXES)

    def vary(self, case: str, choose: Chooser) -> str:
        return f"{choose(SPELLINGS)}{choose(_TOOL_SUFFIXES)}"

    def claims(self, case: str) -> bool:
        return case.removeprefix(str(Chord.parse(case).root)) in _TOOL_SUFFIXES

    def arguments(self, case: str) -> list[str]:
        Chord.parse(case)
        return [case]

    def skill_facts(self, reply: SkillReply) -> str:
        return " ".join(read_skill(reply).values())

    def tool_facts(self, reply: Any) -> str:
        return " ".join(read_tool(reply).values())

    @explains("chord-info-narrow-patterns")
    def only_the_tool_answers(self, row: Row) -> bool:
        chord = Chord.parse(row.input)
        facts = f"{chord} {spell(chord.notes)} {chord.quality.formula}"
        return row.input.endswith("min7b5") and row.actual == {"skill": DECLINED, "tool": facts}


def _is_interval(facts: str, low: Note, high: Note) -> bool:
    """Up to that note and of the right number. The quality is judged with the intervals."""
    upper, name, _ = facts.split()
    number = find(r"^[PMmAd]+(\d+)$", name)[1]
    return upper == str(high) and (int(number) - between(low, high).number) % 7 == 0


class IntervalTwins(_Twins):
    """IntervalSkill and ga_interval_compute

    Both give the same interval and the same number of semitones for two notes.
    """

    target = "IntervalMcpTools.IntervalCompute"
    skill, wording = "IntervalSkill", "Name the interval from {} to {}."
    featured = ("C G", "E G#")

    def cases(self) -> Iterable[str]:
        return (f"{low} {high}" for low, high in product(("D", "F#", "Bb"), SPELLINGS))

    def vary(self, case: str, choose: Chooser) -> str:
        return f"{choose(SPELLINGS)} {choose(SPELLINGS)}"

    def claims(self, case: str) -> bool:
        return all(note in SPELLINGS for note in parse_notes(case))

    def arguments(self, case: str) -> list[str]:
        low, high = parse_notes(case)
        return [str(low), str(high)]

    def skill_facts(self, reply: SkillReply) -> str:
        return " ".join(find(r"to \*\*(\S+)\*\*.*\((\S+), (-?\d+) semitones\)", reply["text"]).groups())

    def tool_facts(self, reply: Any) -> str:
        return f"{reply['UpperNote']} {reply['Name']} {reply['Semitones']}"

    @explains("interval-skill-drops-accidental")
    def skill_drops_the_sharp(self, row: Row) -> bool:
        low, high = parse_notes(row.input)
        to_the_letter = _is_interval(row.actual["skill"], low, Note(high.letter))
        return high.accidental == 1 and to_the_letter and _is_interval(row.actual["tool"], low, high)


class ScaleTwins(_Twins):
    """ScaleInfoSkill and ga_scale_get_notes

    Both give the same notes and the same relative key for each of the 30 keys.
    """

    target = "ScaleMcpTools.GetKeyNotes"
    skill, wording = "ScaleInfoSkill", "List the notes of {} {}."

    def cases(self) -> Iterable[str]:
        return map(str, KEYS)

    def claims(self, case: str) -> bool:
        return Key.parse(case).is_standard

    def arguments(self, case: str) -> list[str]:
        return str(Key.parse(case)).split()

    def skill_facts(self, reply: SkillReply) -> str:
        said = find(r"notes: \*\*(.+?)\*\*\..* (\S+ m(?:aj|in)or)\.$", reply["text"])
        return f"{said[1].replace(' – ', ' ')}, {said[2]}"

    def tool_facts(self, reply: Any) -> str:
        return f"{' '.join(reply['Notes'])}, {reply['RelativeKey']}"


class SpanTwins(_Twins):
    """FretSpanSkill and ga_fret_span

    Both give the same frets, span, lowest and highest fret and score for a diagram.
    """

    target = "FretSpanMcpTools.ComputeSpan"
    skill, wording = "FretSpanSkill", "How wide is the stretch of {} for my hand?"
    featured = ("x32010", "0-2-2-1-0-0", "320003", "0-0-0-0-0-0", "x-10-12-12-12-10")

    def cases(self) -> Iterable[str]:
        return (f"x-{low}-{low + span}-{low}-0-x" for low in (1, 7, 12) for span in range(7))

    def vary(self, case: str, choose: Chooser) -> str:
        return "-".join(choose(["x", *map(str, range(16))]) for _ in range(6))

    def claims(self, case: str) -> bool:
        """Without a fingered note there is no span."""
        return bool(re.search("[1-9]", case))

    def arguments(self, case: str) -> list[str]:
        Diagram.parse(case)
        return [case]

    def skill_facts(self, reply: SkillReply) -> str:
        said = find(r"\*\*(\S+)\*\*: fret span is \*\*(\d+)\*\* \(frets (\d+)–(\d+)\)", reply["text"])
        return " ".join([*said.groups(), find(r"score: (\d+)/10", "\n".join(reply["evidence"]))[1]])

    def tool_facts(self, reply: Any) -> str:
        return " ".join(
            str(reply[key]) for key in ("Diagram", "Span", "MinFret", "MaxFret", "PlayabilityScore")
        )
