"""The five substitutes that the skill and the web API's ga_chord_substitutions list for one chord."""

from collections import Counter
from collections.abc import Iterable, Sequence

from harness import Answer, Row, Table, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import fact
from probes.common.parsing import parse_chord
from probes.ga.skills.chord_substitution import LIST_QUESTION, SUFFIXES, ChordSubstitution
from probes.ga.tools.chord_substitution import SubstitutesTool
from reference.chords import Chord
from reference.notes import COMMON_ROOTS
from reference.sets import invert, same_set_class, set_id, transpose
from reference.substitution import textbook_substitutes, tritone_substitute

_ON_EVERY_ROOT = tuple(f"{root}{suffix}" for suffix in SUFFIXES for root in COMMON_ROOTS)


def _is_tritone_substitute(pcs: frozenset[int], chord: Chord) -> bool:
    tritone = tritone_substitute(chord)
    return tritone is not None and pcs == tritone.pcs


def _stands_in(pcs: frozenset[int], chord: Chord) -> bool:
    return len(chord.pcs - pcs) <= 1 or _is_tritone_substitute(pcs, chord)


def _likeness(other: Chord, chord: Chord) -> str:
    is_tritone = _is_tritone_substitute(other.pcs, chord)
    return "tritone substitute" if is_tritone else f"keeps {len(chord.pcs & other.pcs)} of {len(chord.pcs)}"


class _Lists(MusicProbe):
    source = "Wikipedia, Chord substitution; Open Music Theory, Substitutions"
    featured = ("G7", "Am", "C", "Cmaj7", "Dm7", "A7")
    # One good substitute is enough, whatever else is listed or left out.
    tolerates = ("respelling", "extra", "dropped")
    actual = fact("substitutes")
    judge = faultless

    def expected(self, case: str) -> Answer:
        chord = parse_chord(case)
        triads = (Chord.of(root, suffix) for suffix in ("", "m") for root in COMMON_ROOTS)
        usual = textbook_substitutes(chord) or [other for other in triads if _stands_in(other.pcs, chord)]
        if not usual:
            raise ValueError(f"the reference has no substitute for {chord}")
        return [str(other) for other in usual[:3]]

    def shown(self, case: str, answer: Answer) -> Answer:
        chord = parse_chord(case)
        return [f"{name} ({_likeness(parse_chord(name), chord)})" for name in answer]

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        chord, offered = parse_chord(case), [parse_chord(name) for name in actual]
        return unmet(
            {
                "no repeats": len({(each.root.pc, each.pcs) for each in (chord, *offered)})
                == 1 + len(offered),
                "a good substitute": any(_stands_in(other.pcs, chord) for other in offered),
            }
        )


class SkillList(_Lists):
    """One chord: the skill's list of five

    At least one chord of the list must be able to take the chord's place: one that keeps all its notes but
    one, or a dominant's tritone substitute. The reference shows the textbook's first choices. The list
    repeats neither the chord nor itself; beyond that, its other chords and its order are not judged.
    """

    asks = ChordSubstitution
    wording = LIST_QUESTION
    inputs = _ON_EVERY_ROOT

    def summary(self, rows: Sequence[Row]) -> Iterable[Table]:
        lines = []
        for suffix in SUFFIXES:
            of_type = [row for row in rows if parse_chord(row.input).suffix == suffix]
            lists = [row.actual for row in of_type if row.answered and row.actual]
            firsts = Counter(names[0] for names in lists).most_common()
            different = len({name for names in lists for name in names})
            passing = f"{sum(row.verdict is Verdict.OK for row in of_type)} of {len(of_type)}"
            lines.append([suffix or "major", different, [f"{name} ({n})" for name, n in firsts], passing])
        columns = ("type", "chords in all lists", "first chord (for how many roots)", "lists that pass")
        yield Table(columns, lines, "By chord type, on all twelve roots:")


class ToolList(_Lists):
    """One chord: the list of the web API's ga_chord_substitutions

    This tool shares only its name with the MCP server's. It ranks by vector distance as the skill does, and
    is held to the same rule: at least one chord of the list can take the chord's place.
    """

    asks = SubstitutesTool
    inputs = tuple(f"{root}{suffix}" for suffix in SUFFIXES for root in ("C", "Bb"))
    more_inputs = _ON_EVERY_ROOT

    @explains("substitutes-ignore-shared-notes")
    def one_set_class_by_rising_bitmask(self, row: Row) -> bool:
        pcs = parse_chord(row.input).pcs
        offered = [parse_chord(name).pcs for name in row.actual] if row.answered else []
        in_order = offered == sorted(set(offered) - {pcs}, key=set_id)
        return len(offered) > 1 and in_order and all(same_set_class(pcs, other) for other in offered)

    @explains("substitutes-tie-in-bitmask-order", over="substitutes-ignore-shared-notes")
    def though_the_set_class_has_a_good_one(self, row: Row) -> bool:
        chord = parse_chord(row.input)
        forms = {frozenset(transpose(form, n)) for form in (chord.pcs, invert(chord.pcs)) for n in range(12)}
        has_one = any(_stands_in(pcs, chord) for pcs in forms - {chord.pcs})
        return has_one and self.one_set_class_by_rising_bitmask(row)
