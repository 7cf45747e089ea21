"""The web API's two tools: their agreement with the skill, and the symbols that they read."""

from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import judge_chord, ok_if
from probes.common.parsing import parse_chord
from probes.substitution import skill
from reference.notes import COMMON_ROOTS, SPELLINGS

_DOCUMENTED = (*skill.SUFFIXES, "min", "+", "min7")


class Agreement(MusicProbe):
    """The tools agree with the skill

    The web API's tools are a copy of the skill's logic. For one chord both give the same list, and for two
    chords the same labels, so that a fix to one copy alone shows here.
    """

    target = skill.LIST_TOOL
    covers = (skill.COMPARE_TOOL,)
    source = "the tools' own documentation"
    featured = ("G7", "G7 Db7", "Dm G")
    seconds_per_case = skill.LIST_SECONDS / 4

    def cases(self) -> Iterable[str]:
        yield from (f"C{suffix}" for suffix in skill.SUFFIXES)
        yield from (f"{root}{suffix} C7" for root in COMMON_ROOTS for suffix in ("7", "m"))

    def ask(self, ga: Ga, case: str) -> Any:
        if " " in case:
            return {
                "skill": skill.ask_about_pair(ga, case),
                "tool": ga.call(skill.COMPARE_TOOL, *case.split()),
            }
        return {"skill": skill.ask_for_list(ga, case), "tool": ga.call(skill.LIST_TOOL, case)}

    def read(self, reply: Any, case: str) -> Answer:
        if " " in case:
            return {"skill": skill.skill_labels(reply["skill"]), "tool": skill.tool_labels(reply["tool"])}
        return {"skill": skill.skill_list(reply["skill"]), "tool": skill.tool_list(reply["tool"])}

    def expected(self, case: str) -> Answer:
        return (
            "the same labels" if " " in case and skill.pair_of(case) else f"one list for {parse_chord(case)}"
        )

    def right_answer(self, case: str) -> Answer:
        return {"skill": case.split(), "tool": case.split()}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["skill"] == actual["tool"])


class DocumentedSymbols(MusicProbe):
    """The symbols that the tools say they read

    Their SKILL.md promises any letter, an optional sharp or flat, and twelve suffixes. Each such symbol is
    read as the chord that it names.
    """

    target = skill.COMPARE_TOOL
    source = "GA's skills/chord-substitution/SKILL.md"
    featured = ("Cm7", "Cmin7", "Cb7")

    def cases(self) -> Iterable[str]:
        yield from (f"{root}{suffix}" for root in ("C", "F#", "Bb") for suffix in _DOCUMENTED)
        yield from (f"{root}7" for root in SPELLINGS)

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, case, "C")

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply["Error"] else reply["ChordA"]

    def expected(self, case: str) -> Answer:
        return str(parse_chord(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chord(expected, actual)

    def claims(self, case: str) -> bool:
        root = parse_chord(case).root
        return root in SPELLINGS and case.removeprefix(str(root)) in _DOCUMENTED

    @explains("substitution-documented-symbol-refused")
    def min7_or_a_white_key_with_an_accidental(self, row: Row) -> bool:
        rare_root = str(parse_chord(row.input).root) in ("Cb", "Fb", "E#", "B#")
        return row.actual == DECLINED and (rare_root or row.input.endswith("min7"))
