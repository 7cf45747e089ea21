"""What ChordInfoSkill says to its own example prompts."""

import re

from harness import Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.example_prompts import ExamplePrompts
from probes.common.hooks import always
from probes.common.judges import judge_chord, judge_chord_notes, ok_if, worst
from probes.common.reading import NOTE, find
from probes.ga.skills.chord_info import AnsweredExample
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


def _verdicts(actual: Answer) -> dict[str, Verdict]:
    chord = Chord.parse(actual["chord"])
    if "asked notes" in actual:
        on_subject = ok_if(set(parse_notes(actual["asked notes"])) == set(parse_notes(actual["notes"])))
    elif "asked chord" in actual:
        on_subject = judge_chord(actual["asked chord"], actual["chord"])
    else:
        on_subject = ok_if(actual["asked type"] == (chord.suffix or "major"))
    return {"chord": on_subject, "notes": judge_chord_notes(chord, actual["notes"].split())}


class ChordInfo(MusicProbe):
    """ChordInfoSkill answers what its examples ask

    The reply spells the chord that the example names, or names a chord with the notes that it gives. An
    example about a type of chord may be answered on any root, but with a chord of that type. Examples that
    the skill declines are counted in the section above.
    """

    asks = AnsweredExample
    source = ExamplePrompts.source
    discovers = True
    expected = always("the chord asked")
    right_answer = always({"asked type": "dim", "chord": "Bdim", "notes": "B D F"})

    def actual(self, reply: AnsweredExample, case: str) -> Answer:
        return _subject(reply.prompt) | {"chord": reply.chord, "notes": " ".join(reply.notes)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return worst(_verdicts(actual).values())

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [part for part, verdict in _verdicts(actual).items() if verdict is not Verdict.OK]
