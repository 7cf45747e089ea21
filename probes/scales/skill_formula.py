"""The formula that ModesSkill derives from a mode's notes."""

import re
from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import graded
from probes.common.reading import find
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.scales.listed import families
from probes.scales.naming import read_notes, sound_of
from probes.scales.skill import ONE_MODE, SKILL
from reference.intervals import between, degrees
from reference.notes import parse_notes
from reference.scale_names import scales_meant

_USUAL_DEGREES = degrees("1 b2 2 #2 b3 3 4 #4 b5 5 #5 b6 6 b7 7")


class SkillFormula(Probe):
    """The formula beside a mode's notes

    Each degree of the formula must be the note in the same place, counted from the first against the major
    scale: G above C is 5, never ##4. A usual name such as #4 may stand for its twin. The characteristic
    intervals, where there are any, must be in the mode.
    """

    target = f"{SKILL}.ExecuteAsync"
    source = "Open Music Theory, Diatonic Modes"
    featured = ("Dorian", "Major Pentatonic", "Hirajoshi", "Dominant Bebop")
    tolerates = ("respelling",)
    seconds_per_case = 0.002

    def discover(self, ga: Ga) -> Iterable[str]:
        scales = (modes for family, modes in families(ga).items() if scales_meant(family))
        return [mode["Name"] for modes in scales for mode in modes]

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, SKILL, f"describe {case}")

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        mode = find(ONE_MODE, reply["text"])
        marks = re.findall(r"`(.+?)`", reply["text"].partition("Characteristic")[2])
        stated = {"formula": mode[3], "notes": read_notes(mode[2])}
        return stated | ({"characteristic": " ".join(marks)} if marks else {})

    def expected(self, case: str) -> Answer:
        return "the degrees of its notes"

    def right_answer(self, case: str) -> Answer:
        return {"formula": "1 2 3 5 6", "notes": "C D E G A"}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        notes = parse_notes(actual["notes"])
        true = [between(notes[0], note).simple for note in notes]
        stated = [degree.simple for degree in degrees(actual["formula"])] if actual["formula"] else true
        marks = {degree.semitones % 12 for degree in degrees(actual.get("characteristic", ""))}
        same_sound = [one.semitones % 12 for one in stated] == [one.semitones % 12 for one in true]
        named = all(one in true or one in _USUAL_DEGREES for one in stated)
        return graded(same_sound=same_sound and marks <= sound_of(actual["notes"]), same_name=named)

    @explains("modes-skill-formula-by-position")
    def numbered_in_order(self, row: Row) -> bool:
        """Each degree sounds its note, unless that would take more than two signs."""
        pairs = list(zip(degrees(row.actual["formula"]), parse_notes(row.actual["notes"]), strict=True))
        gaps = [(degree, (note.pc - degree.semitones) % 12) for degree, note in pairs]
        in_order = [degree.number for degree, _ in pairs] == list(range(1, len(pairs) + 1))
        return in_order and all(not gap or (not degree.alteration and 2 < gap < 10) for degree, gap in gaps)
