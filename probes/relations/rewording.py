"""The same question in another key, with other signs, or with more words."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from harness import DECLINED, Answer, Ga, Probe, Row, Table, Verdict, explains
from harness.model.probe import Chooser
from probes.common.judges import ok_if
from probes.ga.skills.base import ask_skill
from probes.relations.questions import QUESTIONS, heard, question_in, tone_above
from reference.notes import COMMON_ROOTS, Note, parse_notes

_C = Note("C")
_SIGNED_NOTES = parse_notes("Db Eb Gb Ab Bb C# D# F# G# A#")
_ARTICLES = ("a", "the")
_COURTESIES = {
    "please": "please {}, please",
    "thanks": "{}? Thanks a lot!",
    "beginner": "As a beginner I need help: {}",
    "curious": "I am curious, {}?",
    "quick": "A quick question: {}.",
}
_ADDED_WORDS = (*_ARTICLES, *_COURTESIES)


def _shows(row: Row, name: str, on_c: str, second: str) -> bool:
    """The row is that question's, and its answers are `on_c` moved to its note, and `second`."""
    answers = [heard(on_c, question_in(row.input)[1].pc), heard(second)]
    given = [heard(row.actual["first"]), heard(row.actual["second"])]
    return row.input.startswith(f"{name} ") and given == answers


class _TwoQuestions(Probe):
    """An input is the name of a question and a note. The answer is the facts of the two replies."""

    source = "The relation itself"
    covers = tuple(dict.fromkeys(f"{question.skill}.ExecuteAsync" for question in QUESTIONS.values()))
    tolerates = ("respelling",)
    endings: ClassVar[tuple[str, ...]] = ("",)

    def prompts(self, case: str) -> tuple[str, str]:
        raise NotImplementedError

    def ask(self, ga: Ga, case: str) -> Any:
        return [ask_skill(ga, question_in(case)[0].skill, prompt) for prompt in self.prompts(case)]

    def read(self, reply: Any, case: str) -> Answer:
        first, second = (question_in(case)[0].read(one) for one in reply)
        return DECLINED if DECLINED in (first, second) else {"first": first, "second": second}

    def expected(self, case: str) -> Answer:
        if question_in(case)[2] not in self.endings:
            allowed = f"one of {', '.join(self.endings)}" if any(self.endings) else "nothing"
            raise ValueError(f"after the note comes {allowed}")
        return "the same answer twice"

    def right_answer(self, case: str) -> Answer:
        return {"first": "1", "second": "1"}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(heard(actual["first"]) == heard(actual["second"]))

    def claims(self, case: str) -> bool:
        return question_in(case)[1] in COMMON_ROOTS

    def axes(self, case: str) -> tuple[str, str]:
        name, _, rest = case.partition(" ")
        return name, rest

    def vary(self, case: str, choose: Chooser) -> str:
        notes = list(dict.fromkeys((*COMMON_ROOTS, *_SIGNED_NOTES)))
        return f"{choose(list(QUESTIONS))} {choose(notes)} {choose(self.endings)}".strip()

    def summary(self, rows: Sequence[Row]) -> Iterable[Table]:
        """Shows the wording, which an input only names."""
        lines = []
        for name, question in QUESTIONS.items():
            own = [row for row in rows if row.input.startswith(f"{name} ")]
            broken = [row for row in own if row.verdict is not Verdict.OK]
            refusals = sum(row.actual == DECLINED and row.verdict is Verdict.OK for row in own)
            if own:
                shown = self.prompts((broken or own)[0].input)[1]
                held = len(own) - len(broken) - refusals
                lines.append([name, question.skill, held, refusals, len(broken), shown])
        yield Table(
            ["question", "skill", "holds", "may refuse", "broken", "a second question"],
            lines,
            "Where the relation is broken, the question shown is one that breaks it.",
        )


class Transposed(_TwoQuestions):
    """Transposing the question transposes the answer

    A question is asked on C and then on another note. Every note of the second answer lies that much higher,
    in any spelling, and everything else is equal.
    """

    target = "IOrchestratorSkill.ExecuteAsync"
    featured = ("chord Eb", "interval E", "capo F#")

    def cases(self) -> Iterable[str]:
        return (f"{name} {note}" for name in QUESTIONS for note in COMMON_ROOTS[1:])

    def prompts(self, case: str) -> tuple[str, str]:
        question, note, _ = question_in(case)
        return question.on(_C), question.on(note)

    def expected(self, case: str) -> Answer:
        super().expected(case)
        return f"the first answer, up {question_in(case)[1].pc}"

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(heard(actual["first"], question_in(case)[1].pc) == heard(actual["second"]))

    @explains("interval-skill-drops-accidental")
    def upper_note_without_its_sharp(self, row: Row) -> bool:
        above = tone_above(question_in(row.input)[1])
        return above.accidental == 1 and row.actual == {"first": "D 2", "second": f"{above.letter} 1"}


class UnicodeSigns(_TwoQuestions):
    """♭ equals b, and ♯ equals #

    A question is asked with ASCII accidentals and then with the musical signs. A skill whose patterns do not
    list the signs may refuse the second, but must not answer it differently.
    """

    target = "IOrchestratorSkill.ExecuteAsync"
    featured = ("chord Bb", "scale Eb", "capo F#", "outside Bb")

    def cases(self) -> Iterable[str]:
        return (f"{name} {note}" for name in QUESTIONS for note in parse_notes("Db Eb Ab Bb C# F#"))

    def prompts(self, case: str) -> tuple[str, str]:
        question, note, _ = question_in(case)
        plain = question.on(note)
        return plain, re.sub("(?<=[A-G])b", "♭", plain).replace("#", "♯")

    def expected(self, case: str) -> Answer:
        if not question_in(case)[1].accidental:
            raise ValueError("the note has no sign")
        return super().expected(case)

    def claims(self, case: str) -> bool:
        return super().claims(case) and question_in(case)[0].takes_unicode

    @explains("outside-notes-cuts-symbol")
    def chord_ends_at_its_sign(self, row: Row) -> bool:
        note = question_in(row.input)[1]
        degree = row.actual["second"].split()[-1]
        return _shows(row, "outside", "D C minor 7 9", f"{tone_above(note).letter} {note.letter} {degree}")


class AddedWords(_TwoQuestions):
    """An article or a polite word changes nothing

    A question is asked bare, and then with an article before its note or with a courtesy around it. The skill
    may refuse the article, but must not answer differently.
    """

    target = "IOrchestratorSkill.ExecuteAsync"
    featured = ("chord D curious", "vector D a", "scale D the")
    endings = _ADDED_WORDS

    def cases(self) -> Iterable[str]:
        return (
            f"{name} {note} {w}" for name in QUESTIONS for note in ("D", "Eb", "Bb") for w in self.endings
        )

    def prompts(self, case: str) -> tuple[str, str]:
        question, note, words = question_in(case)
        plain = question.on(note)
        if words in _COURTESIES:
            return plain, _COURTESIES[words].format(plain)
        return plain, question.on(note, "an" if words == "a" and note.letter in "AEF" else words)

    def claims(self, case: str) -> bool:
        return super().claims(case) and question_in(case)[2] not in _ARTICLES

    @explains("chord-info-word-is-chord")
    def a_minor(self, row: Row) -> bool:
        return _shows(row, "chord", "C Eb G Bb", "A C E")

    @explains("relative-skill-article-is-key")
    def relative_of_a(self, row: Row) -> bool:
        return _shows(row, "relative", "Am", "F#m")

    @explains("capo-article-is-key")
    def shape_for_a(self, row: Row) -> bool:
        return _shows(row, "shape", "A", "F#")

    @explains("voice-leading-article-is-chord")
    def leading_to_a(self, row: Row) -> bool:
        above, total = tone_above(question_in(row.input)[1]), row.actual["second"].split()[-1]
        return _shows(row, "leading", "Dm7 Cmaj7 6", f"{above}m7 a {total}")

    @explains("improvisation-article-is-chord")
    def progression_from_a(self, row: Row) -> bool:
        note = question_in(row.input)[1]
        return _shows(row, "solo", "C Dorian C Aeolian C Phrygian", f"A Ionian {note} Dorian")

    @explains("icv-skills-article-is-chord")
    def vector_of_a_triad(self, row: Row) -> bool:
        return _shows(row, "vector", "0 1 2 1 2 0", "0 0 1 1 1 0")

    @explains("delta-skill-misreads-second-chord")
    def delta_to_a_triad(self, row: Row) -> bool:
        return _shows(row, "delta", "0 0 0 0 +1 -1", "0 -1 -1 0 0 -1")
