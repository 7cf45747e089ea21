"""The two skills on their own example prompts."""

from collections.abc import Iterable, Sequence
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.chord_examples import ExampleProbe, chords_named
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord
from probes.ga.skills.base import SkillReply, refused
from probes.improvisation.replies import note_verdict
from reference.notes import Note


class _Gate(ExampleProbe):
    def ask(self, ga: Ga, case: str) -> Any:
        prompt = self.prompt(ga, case)
        return {"prompt": prompt, "accepted": ga.call(self.target, prompt)}

    def read(self, reply: Any, case: str) -> Answer:
        if reply["accepted"]:
            return "accepted"
        return DECLINED if chords_named(reply["prompt"]) else None

    def expected(self, case: str) -> Answer:
        return "accepted"

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (expected, None))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        accepted = sum(row.actual == "accepted" for row in rows)
        yield f"CanHandle accepts {accepted} of these {len(rows)} prompts."


class ImprovisationGate(_Gate):
    """ImprovisationSkill's keyword gate

    CanHandle is the fallback behind the semantic router. It must accept each of the skill's own example
    prompts that names a chord.
    """

    target = "ImprovisationSkill.CanHandle"
    skill = "ImprovisationSkill"

    @explains("improvisation-gate-rejects-example")
    def turned_down(self, row: Row) -> bool:
        return bool(row.actual == DECLINED)


class OutsideGate(_Gate):
    """OutsideNotesSkill's keyword gate

    CanHandle must accept each of the skill's own example prompts that names a chord. It may turn down one
    that names none, shown as (none).
    """

    target = "OutsideNotesSkill.CanHandle"
    skill = "OutsideNotesSkill"

    @explains("outside-notes-gate-rejects-example")
    def turned_down(self, row: Row) -> bool:
        return bool(row.actual == DECLINED)


class OutsideExamples(ExampleProbe):
    """OutsideNotesSkill's example prompts

    Each example that names a chord must be answered for that chord and for the note that it names. Where an
    example names no chord, asking which is meant is the right reply, shown as (none).
    """

    target = "OutsideNotesSkill.ExecuteAsync"
    skill = "OutsideNotesSkill"
    tolerates = ("respelling",)

    def read(self, reply: SkillReply, case: str) -> Answer:
        asked = chords_named(reply["prompt"])
        if refused(reply):
            return DECLINED if asked else None
        verdict = note_verdict(reply)
        return {"asked": " over ".join(asked), "note": verdict.note, "chord": verdict.chord_tones}

    def expected(self, case: str) -> Answer:
        return "the note and the chord asked"

    def right_answer(self, case: str) -> Answer:
        return {"asked": "D over C", "note": "D", "chord": ["C", "E", "G"]}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if actual is None:
            return Verdict.OK
        if not actual["asked"]:
            return Verdict.WRONG
        *notes, chord = map(parse_chord, actual["asked"].split(" over "))
        same_note = not notes or notes[-1].root.pc == Note.parse(actual["note"]).pc
        return ok_if(same_note and chord.accepts(Note.parse(name).pc for name in actual["chord"]))

    @explains("outside-notes-declines-degree")
    def declined(self, row: Row) -> bool:
        return bool(row.actual == DECLINED)
