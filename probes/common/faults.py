"""Judging by named faults, for rules under which many answers are right."""

from collections.abc import Iterable, Mapping

from harness import Answer, Probe, Verdict
from probes.common.judges import ok_if
from reference.chords import Chord


def faultless(probe: Probe, case: str, expected: Answer, actual: Answer) -> Verdict:
    """`judge = faultless` passes an answer in which `mistakes` finds none."""
    return ok_if(not probe.mistakes(case, actual))


def unmet(checks: Mapping[str, bool]) -> list[str]:
    return [name for name, holds in checks.items() if not holds]


def chord_faults(chord: Chord, pcs: Iterable[int]) -> list[str]:
    """Empty for a right reading of the chord."""
    given = frozenset(pcs)
    faults = [f"lacks {pc}" for pc in chord.required_pcs - given] + [
        f"has {pc}" for pc in given - chord.allowed_pcs
    ]
    return faults + unmet(
        {"lacks a colour tone": chord.accepts(given & chord.allowed_pcs | chord.required_pcs)}
    )
