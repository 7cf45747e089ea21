"""The same question in another key, with other signs, or with more words."""

import re
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase
from functools import partial
from typing import Any, ClassVar

from harness import DECLINED, Adapter, Answer, Probe, Row, Table, Verdict, explains
from harness.model.adapter import first_names
from harness.model.probe import Chooser
from probes.common.agreement import Agreement
from probes.common.hooks import shown_by
from probes.common.judges import ok_if
from probes.common.reading import names
from probes.ga.skills.roster import SeveralSkills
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
    if not (row.answered and row.input.startswith(f"{name} ")):
        return False
    is_first = heard(row.actual["first"]) == heard(on_c, question_in(row.input)[1].pc)
    return is_first and fnmatchcase(heard(row.actual["second"]), heard(second))


def _shown_in(finding: str, name: str, on_c: str, second: str) -> Callable[[Probe, Row], bool]:
    """A predicate for a cause that gives one second answer, whichever note was asked."""
    return shown_by(finding, partial(_shows, name=name, on_c=on_c, second=second))


def _wordings(probe: "_TwoQuestions", rows: Sequence[Row]) -> Table:
    """Shows the wording, which an input only names."""
    lines = []
    for name, question in QUESTIONS.items():
        if own := [row for row in rows if row.input.startswith(f"{name} ")]:
            broken = [row for row in own if row.verdict is not Verdict.OK]
            refusals = sum(row.actual == DECLINED and row.verdict is Verdict.OK for row in own)
            held, shown = len(own) - len(broken) - refusals, probe.prompts((broken or own)[0].input)[1]
            lines.append([name, first_names(question.skill.name()), held, refusals, len(broken), shown])
    return Table(
        ["question", "skill", "holds", "excused refusals", "broken", "a second question"],
        lines,
        "Where the relation is broken, the question shown is one that breaks it.",
    )


class _TwoQuestions(Agreement):
    """An input is the name of a question and a note. The answer is the facts of the two replies."""

    sides = ("first", "second")
    covers = tuple(dict.fromkeys(first_names(question.skill.target) for question in QUESTIONS.values()))
    tolerates = ("respelling",)
    endings: ClassVar[tuple[str, ...]] = ("",)

    def prompts(self, case: str) -> tuple[str, str]:
        raise NotImplementedError

    def question(self, case: str) -> Sequence[Adapter]:
        question, _, ending = question_in(case)
        if ending not in self.endings:
            allowed = f"one of {', '.join(self.endings)}" if any(self.endings) else "nothing"
            raise ValueError(f"after the note comes {allowed}")
        return [question.skill(prompt) for prompt in self.prompts(case)]

    def facts(self, reply: Any, case: str) -> Answer:
        return " ".join(names(question_in(case)[0].facts(reply)))

    def side_shown(self, case: str, facts: Answer) -> Answer:
        return re.sub(*question_in(case)[0].in_words, facts)

    def actual(self, reply: Sequence[Adapter], case: str) -> Answer:
        answers = super().actual(reply, case)
        return DECLINED if DECLINED in answers.values() else answers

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
        yield _wordings(self, rows)


class Transposed(_TwoQuestions):
    """Transposing the question transposes the answer

    A question is asked on C and then on another note. Every note of the second answer lies that much higher,
    in any spelling, and everything else is equal.
    """

    asks = SeveralSkills
    featured = ("chord Eb", "interval E", "capo F#")
    inputs = tuple(f"{name} {note}" for name in QUESTIONS for note in COMMON_ROOTS[1:])

    def prompts(self, case: str) -> tuple[str, str]:
        question, note, _ = question_in(case)
        return question.on(_C), question.on(note)

    def expected(self, case: str) -> Answer:
        super().expected(case)
        return f"the first answer, up {question_in(case)[1].pc}"

    def shown(self, case: str, answer: Answer) -> Answer:
        return f"{answer} semitones" if isinstance(answer, str) else super().shown(case, answer)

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

    asks = SeveralSkills
    featured = ("chord Bb", "scale Eb", "capo F#", "outside Bb")
    inputs = tuple(f"{name} {note}" for name in QUESTIONS for note in ("Db", "Eb", "Ab", "Bb", "C#", "F#"))

    def prompts(self, case: str) -> tuple[str, str]:
        question, note, _ = question_in(case)
        if not note.accidental:
            raise ValueError("the note has no sign")
        plain = question.on(note)
        return plain, re.sub("(?<=[A-G])b", "♭", plain).replace("#", "♯")

    def claims(self, case: str) -> bool:
        return super().claims(case) and question_in(case)[0].takes_unicode

    @explains("outside-notes-cuts-symbol")
    def chord_ends_at_its_sign(self, row: Row) -> bool:
        note = question_in(row.input)[1]
        return _shows(row, "outside", "D C minor 7 9", f"{tone_above(note).letter} {note.letter} *")


class AddedWords(_TwoQuestions):
    """An article or a polite word changes nothing

    A question is asked bare, and then with an article before its note or with a courtesy around it. The skill
    may refuse the article, but must not answer differently.
    """

    asks = SeveralSkills
    featured = ("chord D curious", "vector D a", "scale D the")
    endings = _ADDED_WORDS
    inputs = tuple(
        f"{name} {note} {w}" for name in QUESTIONS for note in ("D", "Eb", "Bb") for w in _ADDED_WORDS
    )
    a_minor = _shown_in("chord-info-word-is-chord", "chord", "C Eb G Bb", "A C E")
    relative_of_a = _shown_in("relative-skill-article-is-key", "relative", "Am", "F#m")
    shape_for_a = _shown_in("capo-article-is-key", "shape", "A", "F#")
    vector_of_a_triad = _shown_in("icv-skills-article-is-chord", "vector", "0 1 2 1 2 0", "0 0 1 1 1 0")
    delta_to_a_triad = _shown_in(
        "delta-skill-misreads-second-chord", "delta", "0 0 0 0 +1 -1", "0 -1 -1 0 0 -1"
    )

    def prompts(self, case: str) -> tuple[str, str]:
        question, note, words = question_in(case)
        plain = question.on(note)
        if words in _COURTESIES:
            return plain, _COURTESIES[words].format(plain)
        return plain, question.on(note, "an" if words == "a" and note.letter in "AEF" else words)

    def claims(self, case: str) -> bool:
        return super().claims(case) and question_in(case)[2] not in _ARTICLES

    @explains("voice-leading-article-is-chord")
    def leading_to_a(self, row: Row) -> bool:
        return _shows(row, "leading", "Dm7 Cmaj7 6", f"{tone_above(question_in(row.input)[1])}m7 a *")

    @explains("improvisation-article-is-chord")
    def progression_from_a(self, row: Row) -> bool:
        note = question_in(row.input)[1]
        return _shows(row, "solo", "C Dorian C Aeolian C Phrygian", f"A Ionian {note} Dorian")
