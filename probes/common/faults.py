"""Judging by named faults, for rules that are several conditions, or that many unlike answers meet."""

from collections.abc import Iterable, Mapping

from harness import Answer, Probe, Verdict
from probes.common.judges import graded
from reference.chords import Chord

_MISSPELLED = "spelling of "


def faultless(probe: Probe, case: str, expected: Answer, actual: Answer) -> Verdict:
    """`judge = faultless` passes an answer in which `mistakes` names none."""
    if (found := probe.mistakes(case, actual)) is None:
        raise TypeError(f"{probe.name} names no mistakes")
    return graded(same_sound=all(name.startswith(_MISSPELLED) for name in found), same_name=not found)


def unmet(conditions: Mapping[str, object]) -> list[str]:
    return [name for name, holds in conditions.items() if not holds]


def failing(verdicts: Iterable[tuple[object, Verdict]]) -> list[str]:
    """A wrong part is misspelled too, so that mending its pitch alone is no new mistake."""
    found = [(part, verdict) for part, verdict in verdicts if verdict is not Verdict.OK]
    wrong = [str(part) for part, verdict in found if verdict is Verdict.WRONG]
    return wrong + [f"{_MISSPELLED}{part}" for part, _ in found]


def chord_faults(chord: Chord, pcs: Iterable[int]) -> list[str]:
    """Empty for a right reading of the chord."""
    given = frozenset(pcs)
    lacking, foreign = chord.required_pcs - given, given - chord.allowed_pcs
    colour = unmet({"lacks a colour tone": chord.accepts(given & chord.allowed_pcs | chord.required_pcs)})
    return [*(f"lacks {pc}" for pc in lacking), *(f"has {pc}" for pc in foreign), *colour]
