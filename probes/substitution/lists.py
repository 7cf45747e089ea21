"""The five substitutes that the skill and the web API's ga_chord_substitutions list for one chord."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Table, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord
from probes.substitution import skill
from reference.chords import Chord
from reference.notes import COMMON_ROOTS
from reference.sets import invert, set_id, transpose
from reference.substitution import textbook_substitutes, tritone_substitute

_LENGTH = 5


def _stands_in(pcs: frozenset[int], chord: Chord) -> bool:
    tritone = tritone_substitute(chord)
    return len(chord.pcs - pcs) <= 1 or (tritone is not None and pcs == tritone.pcs)


@cache
def _rest_of_set_class(chord: Chord) -> list[frozenset[int]]:
    """In the order of their bitmasks."""
    forms = {frozenset(transpose(form, n)) for form in (chord.pcs, invert(chord.pcs)) for n in range(12)}
    return sorted(forms - {chord.pcs}, key=set_id)


def is_bitmask_list(chord: Chord, names: Sequence[str]) -> bool:
    return [parse_chord(name).pcs for name in names] == _rest_of_set_class(chord)[:_LENGTH]


class _Lists(MusicProbe):
    source = "Wikipedia, Chord substitution; Open Music Theory, Substitutions"
    featured = ("G7", "Am", "C", "Cmaj7", "Dm7", "A7")
    seconds_per_case = skill.LIST_SECONDS
    # One good substitute is enough, whatever else is listed or left out.
    tolerates = ("respelling", "extra", "dropped")

    def expected(self, case: str) -> Answer:
        chord = parse_chord(case)
        triads = (Chord.of(root, suffix) for suffix in ("", "m") for root in COMMON_ROOTS)
        usual = textbook_substitutes(chord) or [other for other in triads if _stands_in(other.pcs, chord)]
        if not usual:
            raise ValueError(f"the reference has no substitute for {chord}")
        return [str(other) for other in usual[:3]]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, offered = parse_chord(case), [parse_chord(name) for name in actual]
        all_new = len({(each.root.pc, each.pcs) for each in (chord, *offered)}) == 1 + len(offered)
        return ok_if(all_new and any(_stands_in(other.pcs, chord) for other in offered))

    @explains("substitutes-tie-in-bitmask-order")
    def a_good_one_ties_further_down(self, row: Row) -> bool:
        chord = parse_chord(row.input)
        tied = any(_stands_in(pcs, chord) for pcs in _rest_of_set_class(chord))
        return tied and is_bitmask_list(chord, row.actual)

    @explains("substitutes-ignore-shared-notes")
    def none_in_the_set_class_is_good(self, row: Row) -> bool:
        return is_bitmask_list(parse_chord(row.input), row.actual)


class SkillList(_Lists):
    """One chord: the skill's list of five

    At least one chord of the list must be able to take the chord's place: one that keeps all its notes but
    one, or a dominant's tritone substitute. The reference shows the textbook's first choices. The list
    repeats neither the chord nor itself; beyond that, its other chords and its order are not judged.
    """

    target = skill.EXECUTE

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for suffix in skill.SUFFIXES for root in COMMON_ROOTS)

    def ask(self, ga: Ga, case: str) -> Any:
        return skill.ask_for_list(ga, case)

    def read(self, reply: Any, case: str) -> Answer:
        return skill.skill_list(reply)

    def summary(self, rows: Sequence[Row]) -> Iterable[Table]:
        lines = []
        for suffix in skill.SUFFIXES:
            of_type = [row for row in rows if parse_chord(row.input).suffix == suffix]
            lists = [row.actual for row in of_type if row.actual != DECLINED]
            firsts = Counter(names[0] for names in lists).most_common()
            different = len({name for names in lists for name in names})
            passing = f"{sum(row.verdict is Verdict.OK for row in of_type)} of {len(of_type)}"
            lines.append([suffix or "major", different, [f"{name} {n}" for name, n in firsts], passing])
        columns = ("type", "different chords", "top of the list, with its count", "lists that pass")
        yield Table(columns, lines, "By chord type, on all twelve roots:")


class ToolList(_Lists):
    """One chord: the list of the web API's ga_chord_substitutions

    This tool shares only its name with the MCP server's. It ranks by vector distance as the skill does, and
    is held to the same rule: at least one chord of the list can take the chord's place.
    """

    target = skill.LIST_TOOL

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for suffix in skill.SUFFIXES for root in ("C", "Bb"))

    def more_cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for suffix in skill.SUFFIXES for root in COMMON_ROOTS)

    def read(self, reply: Any, case: str) -> Answer:
        return skill.tool_list(reply)
