"""Whether an answer holds the facts that its case states."""

from collections.abc import Collection, Iterator
from typing import ClassVar

from harness import DECLINED, Answer, UnreadableError, Verdict
from harness.model.reported import ReportedProbe, report_parts
from probes.ga.any_entry import AnyArguments, AnyClosure, AnyEntry, AnySentence, ApiSentence, host_of
from probes.ga.in_process import ALLOWED, CLOSURE, SKILL, TOOL, entry_point, kind_of, signature
from probes.reported.facts import Fact, facts_in, rank, unread_words
from probes.reported.search import echoes, search

ANY_ANSWER = "an answer"
_REFUSALS = (DECLINED, "declined", "refusal", "a refusal")


class _Report(ReportedProbe):
    kind: ClassVar[str]
    source = "The facts that the case states"
    convention = "A chord's notes, and a set's pitch classes, have no order"

    def entry_named(self, typed: str) -> str | None:
        name = entry_point(typed)
        return name if name and self._takes(name) else None

    def _takes(self, name: str) -> bool:
        return kind_of(name) == self.kind and host_of(name) == self.host

    def entry_points(self) -> list[str]:
        return [signature(name) for name in ALLOWED if self._takes(name)]

    def time_limit_of(self, case: str) -> float:
        return self.question(case).may_take or self.time_limit

    def cautions(self, case: str) -> Iterator[str]:
        _, question, stated = report_parts(case)
        if not stated:
            yield "No facts are stated, so only an error fails the case."
        if _facts(case) and (words := unread_words(stated)):
            yield f"Not looked for: {' '.join(words)!r}. To require words, set them off with `;`."
        for fact in _facts(case):
            if echoes(fact, question):
                yield f"The question has {fact.value} too, so an echo counts. `field: value` is stricter."

    def question(self, case: str) -> AnyEntry:
        typed, question, _ = report_parts(case)
        if (entry := self.entry_named(typed)) is None:
            raise ValueError(f"{typed} is not asked by this probe; name it without one")
        call = self.asks(entry, question)
        assert isinstance(call, AnyEntry)
        return call

    def expected(self, case: str) -> Answer:
        if report_parts(case)[2].casefold() in _REFUSALS:
            return DECLINED
        return list(map(str, _facts(case))) or ANY_ANSWER

    def right_answer(self, case: str) -> Answer:
        return [None if fact.is_forbidden else fact.value for fact in _facts(case)] or self.expected(case)

    def claims(self, case: str) -> bool:
        return bool(_facts(case))

    def actual(self, reply: AnyEntry, case: str) -> Answer:
        lines = reply.lines
        found = [search(fact, lines, report_parts(case)[1]) for fact in _facts(case)]
        if reply.offers_no_answer and (not found or self.judge(case, found, found) is Verdict.WRONG):
            raise UnreadableError("the reply says that it cannot help")
        return found or ANY_ANSWER

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        facts = _facts(case)
        if not facts or len(actual) != len(facts):
            return Verdict.OK if actual == expected == ANY_ANSWER else Verdict.WRONG
        return max(map(Fact.verdict, facts, actual), key=rank)

    def mistakes(self, case: str, actual: Answer) -> Collection[str] | None:
        """Only among several facts; a lone one is compared note by note."""
        if len(facts := _facts(case)) < 2:
            return None
        return [
            str(it) for it, found in zip(facts, actual, strict=True) if it.verdict(found) is Verdict.WRONG
        ]

    def shown(self, case: str, answer: Answer) -> Answer:
        return "; ".join(item or "(none)" for item in answer) if isinstance(answer, list) else answer


def _facts(case: str) -> tuple[Fact, ...]:
    stated = report_parts(case)[2]
    return () if stated.casefold() in _REFUSALS else facts_in(stated)


class Skill(_Report):
    """A sentence put to a skill

    The reply's text holds every fact that the case states, in whatever words.
    """

    asks = AnySentence
    kind = SKILL
    takes_sentence = True
    featured = (
        "ChordInfoSkill: What notes are in Dm7? => D F A C",
        "ScaleInfoSkill: notes of the E major scale => E F# G# A B C# D#; C# minor",
        "IntervalSkill: interval from C to G => perfect fifth; 7 semitones",
        "RelativeKeySkill: how many flats in Eb major => 3 flats",
    )


class ApiSkill(_Report):
    """A sentence put to a skill of the web API

    The same rule, for the skills that only the web API's program holds.
    """

    asks = ApiSentence
    kind = SKILL
    takes_sentence = True
    featured = ("VoicingComfortSkill: my hand hurts on Bm => voicings for: Bm",)


class Tool(_Report):
    """Arguments given to a tool

    The result holds every fact that the case states, as text or in its fields.
    """

    asks = AnyArguments
    kind = TOOL
    featured = (
        "GaDslTool.GaTransposeChord: Am7, 2 => Bm7",
        "ScaleTool.GetScaleNotes: D major => D E F# G A B C#",
        "FretSpanMcpTools.ComputeSpan: x-3-2-0-1-0 => span: 2",
    )


class Closure(_Report):
    """Arguments given to a closure

    The result, as the chatbot's ga_dsl_eval gives it, holds every fact that the case states.
    """

    asks = AnyClosure
    kind = CLOSURE
    featured = (
        "domain.diatonicChords: root=G scale=major => G Am Bm C D Em F#dim",
        "domain.chordIntervals: C7 => P1 M3 P5 m7",
    )
