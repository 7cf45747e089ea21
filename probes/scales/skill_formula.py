"""The formula that ModesSkill derives from a mode's notes."""

from collections.abc import Collection, Iterable
from itertools import zip_longest

from harness import Answer, Ga, Probe, Verdict
from probes.common.hooks import always, one_family
from probes.common.judges import graded
from probes.ga.library.modes_config import names_by_family
from probes.ga.skills.modes import Modes
from probes.scales.naming import sound_of
from reference.intervals import between, degrees
from reference.notes import parse_notes
from reference.scale_names import scales_meant

_USUAL_DEGREES = degrees("1 b2 2 #2 b3 3 4 #4 b5 5 #5 b6 6 b7 7")


def _amiss(actual: Answer) -> tuple[list[str], list[str]]:
    """The places whose degree has the wrong sound, and those where it has an odd name."""
    notes = parse_notes(actual["notes"])
    true = [between(notes[0], note).simple for note in notes]
    stated = [degree.simple for degree in degrees(actual["formula"])] if actual["formula"] else true
    pairs = enumerate(zip_longest(*([one.semitones % 12 for one in some] for some in (stated, true))), 1)
    marks = {degree.semitones % 12 for degree in degrees(actual.get("characteristic", ""))}
    wrong = [f"note {place}" for place, (said, sounded) in pairs if said != sounded]
    odd = [f"note {place}" for place, one in enumerate(stated, 1) if one not in (*true, *_USUAL_DEGREES)]
    return wrong + [f"characteristic {mark}" for mark in marks - sound_of(actual["notes"])], odd


class SkillFormula(Probe):
    """The formula beside a mode's notes

    Each degree of the formula must be the note in the same place, counted from the first against the major
    scale: G above C is 5, never ##4. A usual name such as #4 may stand for its twin. The characteristic
    intervals, where there are any, must be in the mode.
    """

    asks = Modes
    source = "Open Music Theory, Diatonic Modes"
    wording = "describe {}"
    featured = ("Dorian", "Major Pentatonic", "Hirajoshi", "Dominant Bebop")
    tolerates = ("respelling",)
    family = one_family
    expected = always("the degrees of its notes")
    right_answer = always({"formula": "1 2 3 5 6", "notes": "C D E G A"})

    def discover(self, ga: Ga) -> Iterable[str]:
        return [
            name for family, modes in names_by_family(ga).items() if scales_meant(family) for name in modes
        ]

    def actual(self, reply: Modes, case: str) -> Answer:
        mode = reply.modes[0]
        marks = {"characteristic": mode.characteristic} if mode.characteristic else {}
        return {"formula": mode.formula, "notes": mode.notes} | marks

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return {place for places in _amiss(actual) for place in places}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        wrong, odd = _amiss(actual)
        return graded(same_sound=not wrong, same_name=not odd)
