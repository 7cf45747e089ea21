"""The two skills on their own example prompts."""

from collections.abc import Iterable, Sequence

from harness import DECLINED, Answer, Row
from probes.common.example_prompts import ExamplePrompts
from probes.common.faults import chord_faults, faultless, unmet
from probes.common.finding_chords import chords_with_modes
from probes.common.hooks import always
from probes.common.judges import right_or
from probes.common.parsing import parse_chord, pcs_of
from probes.common.reading import names
from probes.ga.skills.gate import Gate
from probes.ga.skills.improvisation import ImprovisationGate as ImprovisationKeywords
from probes.ga.skills.outside_notes import OutsideNotesAttempt, OutsideNotesGate
from reference.notes import Note


class _Gate(ExamplePrompts):
    expected = always("accepted")
    judge = right_or(None)

    def actual(self, reply: Gate, case: str) -> Answer:
        if reply.accepted:
            return "accepted"
        return DECLINED if chords_with_modes(reply.prompt) else None

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        accepted = sum(row.actual == "accepted" for row in rows)
        yield f"CanHandle accepts {accepted} of these {len(rows)} prompts."


class ImprovisationGate(_Gate):
    """ImprovisationSkill's keyword gate

    CanHandle is the fallback behind the semantic router. It must accept each of the skill's own example
    prompts that names a chord.
    """

    asks = ImprovisationKeywords


class OutsideGate(_Gate):
    """OutsideNotesSkill's keyword gate

    CanHandle must accept each of the skill's own example prompts that names a chord. It may turn down one
    that names none, shown as (none).
    """

    asks = OutsideNotesGate


class OutsideExamples(ExamplePrompts):
    """OutsideNotesSkill's example prompts

    Each example that names a chord must be answered for that chord and for the note that it names. Where an
    example names no chord, asking which is meant is the right reply, shown as (none).
    """

    asks = OutsideNotesAttempt
    tolerates = ("respelling",)
    expected = always("the note and the chord asked")
    right_answer = always({"asked": "D over C", "note": "D", "chord": ["C", "E", "G"]})
    judge = faultless

    def actual(self, reply: OutsideNotesAttempt, case: str) -> Answer:
        asked = " over ".join(names(chords_with_modes(reply.prompt)))
        answer = reply.attempt(lambda said: {"asked": asked, "note": said.note, "chord": said.chord_tones})
        return None if answer == DECLINED and not asked else answer

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        if actual is None or not actual["asked"]:
            return unmet({"a request for the chord": actual is None})
        *notes, chord = map(parse_chord, actual["asked"].split(" over "))
        same_note = not notes or notes[-1].root.pc == Note.parse(actual["note"]).pc
        return unmet({"note": same_note}) + chord_faults(chord, pcs_of(actual["chord"]))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        answered = sum(row.answered and row.actual is not None for row in rows)
        yield f"The skill answers {answered} of these {len(rows)} prompts."
