"""What ChordInfoSkill says to its own example prompts."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.chords.spelling import read_skill
from probes.common.chord_examples import ExampleProbe
from probes.common.judges import judge_chord, judge_chord_notes, ok_if, worst
from probes.common.reading import NOTE, find
from probes.ga.skills.base import ask_skill, example_prompts, refused
from reference.chords import Chord
from reference.notes import parse_notes

_WORDS = r"(?: (?:major|minor|dominant|diminished|augmented|seventh|add|\d+)\b)"


def _subject(prompt: str) -> dict[str, str]:
    """A prompt gives notes, or a chord, or only a type of chord."""
    if notes := re.search(rf"\b{NOTE}(?: {NOTE}){{2,}}(?![\w#])", prompt):
        return {"asked notes": notes[0]}
    if chord := re.search(rf"(?<= ){NOTE}(?:(?:m|dim|aug|sus|add|\d)[\w#]*)?(?![\w#]){_WORDS}*", prompt):
        return {"asked chord": str(Chord.parse(chord[0]))}
    return {"asked type": Chord.parse(f"C{find(f'{_WORDS}+', prompt)[0]}").suffix or "major"}


class ChordInfo(ExampleProbe):
    """ChordInfoSkill answers what its examples ask

    The reply spells the chord that the example names, or names a chord with the notes that it gives. An
    example about a type of chord may be answered on any root, but with a chord of that type. Examples that
    the skill declines are counted in the section above.
    """

    target = "ChordInfoSkill.ExecuteAsync"
    skill = "ChordInfoSkill"

    def discover(self, ga: Ga) -> Iterable[str]:
        prompts = example_prompts(ga, self.skill)
        return [name for name, prompt in prompts.items() if not refused(ask_skill(ga, self.skill, prompt))]

    def read(self, reply: Any, case: str) -> Answer:
        if (said := read_skill(reply)) == DECLINED:
            return DECLINED
        return _subject(reply["prompt"]) | {"chord": said["chord"], "notes": said["notes"]}

    def expected(self, case: str) -> Answer:
        return "the chord asked"

    def right_answer(self, case: str) -> Answer:
        return {"asked type": "dim", "chord": "Bdim", "notes": "B D F"}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = Chord.parse(actual["chord"])
        if "asked notes" in actual:
            on_subject = ok_if(set(parse_notes(actual["asked notes"])) == set(parse_notes(actual["notes"])))
        elif "asked chord" in actual:
            on_subject = judge_chord(actual["asked chord"], actual["chord"])
        else:
            on_subject = ok_if(actual["asked type"] == (chord.suffix or "major"))
        return worst([on_subject, judge_chord_notes(chord, actual["notes"].split())])

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        return ()

    @explains("chord-info-article-is-root")
    def a_major_for_a_type(self, row: Row) -> bool:
        asked_a_type = row.actual["asked type"] in ("maj7", "7", "dim")
        return asked_a_type and (row.actual["chord"], row.actual["notes"]) == ("A", "A C# E")
