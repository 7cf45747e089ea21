"""Learns from a probe's other cases where in the reply each part of its answer stands.

A check is kept only if it finds today's answer in every reply tried, and passes wherever that is right.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from harness.evidence.checks import MISSING, Check, Path, as_text, part_of, paths_in, with_part
from harness.evidence.handles import Expression
from harness.evidence.trace import Trace
from harness.model.answers import DECLINED, PASSING, Answer
from harness.model.judging import verdict_of
from harness.model.terms import Term

# The share of other cases' answers that a reply may seem to give too.
_MOST_CHANCE = 0.25
# So many replies that agree are proof enough, though the probe reads the fact elsewhere.
_CONVINCING = 5
_FEW_WORDS = 3


@dataclass(frozen=True)
class Refusal:
    """How a reply shows that it is one: two conditions in C#, and one on the value that they read."""

    refused: str
    answered: str
    shows: Callable[[object], bool]


class Links:
    def __init__(self, traces: Sequence[Trace], terms: Sequence[Term], open_ended: bool) -> None:
        """With `open_ended`, the answer is a list of facts that the reply's text must hold somewhere."""
        self._answered = [trace for trace in traces if trace.row.answered]
        self._refused = [trace for trace in traces if trace.row.actual == DECLINED and not trace.threw]
        self._terms = terms
        self._open_ended = open_ended

    def checks(self, failing: Trace) -> list[Check]:
        """Those for what is wrong in this case. Of a text, one fact is enough, and spares more wordings."""
        paths = paths_in(failing.right, self._open_ended)
        found = [check for path in paths if (check := self._check(failing, path))]
        if self._open_ended:
            return found
        exact = [check for check in found if not check.term]
        return exact or sorted(found, key=lambda check: (check.lone, self._terms.index(check.term)))[:1]

    def _check(self, failing: Trace, path: Path) -> Check | None:
        if failing.row.answered and _accepts(failing, path, part_of(failing.row.actual, path)):
            return None
        checks = self._in_the_text(failing, path) if self._open_ended else self._proven(failing, path)
        return next((check for check in checks if self.outcome(check, failing) is False), None)

    def outcome(self, check: Check, trace: Trace) -> bool | None:
        """Whether the case passes today. None if the check would not do for it."""
        wanted, value = check.wanted(part_of(trace.right, check.path)), trace.values.get(check.code, MISSING)
        if wanted is MISSING or not self._is_the_only_answer(check, trace, wanted):
            return None
        if not check.term and not trace.case.isascii() and re.search(r"[^\d, ]", as_text(wanted)):
            return None  # A fix may keep the input's signs.
        may_echo = not self._open_ended and _is_prose(check, [trace, *self._answered])
        if may_echo and any(check.holds(text, wanted) for text in trace.texts):
            return None  # Repeating the question would pass.
        if value is MISSING or (value is None and (check.term or check.of_list)):
            is_guarded = trace.row.actual == DECLINED and (self.refusal or value is MISSING)
            return False if trace.threw or is_guarded else None
        return check.holds(value, wanted)

    def _forms(self, path: Path, code: str, value: Any, part: Answer) -> list[Check]:
        is_list = isinstance(value, list)
        exact = [Check(path, code, of_list=is_list)]
        parts = [as_text(part), *(as_text(part_of(trace.right, path)) for trace in self._answered)]
        terms = [term for term in self._terms if term.covers(parts[0])]
        if not terms or not any(isinstance(item, str) for item in (value if is_list else [value])):
            return exact
        term = max(terms, key=lambda term: sum(map(term.covers, parts)))
        lone = not is_list and len(term.each(parts[0])) == 1
        loose = [Check(path, code, term, of_list=is_list, lone=lone)]
        # A field is data, but a call's whole result may become a sentence.
        return exact + loose if "." in code else loose + exact

    def _proven(self, failing: Trace, path: Path) -> Iterator[Check]:
        traces = [trace for trace in self._answered if part_of(trace.row.actual, path) is not MISSING]
        alike = [trace for trace in traces if trace.variables >= failing.variables]
        values = {
            code: value for trace in alike[2::-1] for code, value in trace.values.items() if value is not None
        }
        for code, value in values.items():
            for form in self._forms(path, code, value, part_of(failing.right, path)):
                loosest = replace(form, any_order=bool(form.term or form.of_list) and not form.lone)
                if proof := self._proof(loosest, traces):
                    keeps_order = self._proof(form, traces) and not self._any_order(form, proof, failing)
                    if self._is_sound(check := form if keeps_order else loosest, proof):
                        yield check

    def _proof(self, check: Check, traces: Sequence[Trace]) -> list[Trace]:
        """The cases in whose replies the check finds today's answer. None at all if it misses in one."""
        proof = []
        for trace in traces:
            wanted = check.wanted(part_of(trace.row.actual, check.path))
            if check.code in trace.values and wanted is not MISSING:
                if not check.holds(trace.values[check.code], wanted):
                    return []
                proof.append(trace)
        return proof

    def _any_order(self, check: Check, proof: Sequence[Trace], failing: Trace) -> bool:
        """Whether the judge takes any order, or the probe sorts what it reads."""
        right = part_of(failing.right, check.path)
        turned = " ".join(right.split()[::-1]) if isinstance(right, str) else right
        turned = right[::-1] if isinstance(right, list) else turned
        if turned != right and _accepts(failing, check.path, turned):
            return True
        parts = [part_of(trace.row.actual, check.path) for trace in proof] + [right]
        lists = [part for part in parts if isinstance(part, list) and len(part) > 1]
        return len(lists) > 1 and all(type(p[0]) is int and p == sorted(set(p)) for p in lists)

    def _is_sound(self, check: Check, proof: Sequence[Trace]) -> bool:
        # One may be an input with two right answers. More show that the rule allows what the check does not.
        if sum(self.outcome(check, trace) is False for trace in proof if trace.passes) > 1:
            return False
        answers = [check.wanted(part_of(trace.row.actual, check.path)) for trace in proof]
        others = [
            check.holds(trace.values[check.code], other)
            for trace, own in zip(proof, answers, strict=True)
            for other in answers
            if check.term and other != own
        ]
        if sum(others) > _MOST_CHANCE * len(others):
            return False
        if _is_prose(check, proof) and not check.of_list and len(set(answers)) >= _CONVINCING:
            return True
        return any(trace.depends_on(check.code, check.path) for trace in proof[:3])

    def _in_the_text(self, failing: Trace, path: Path) -> Iterator[Check]:
        """With no other cases to learn from: the one text that the probe searches, or a refusal's first."""
        values = {code: value for code, value in failing.values.items() if "ElementAt" not in code}
        texts = [code for code, value in values.items() if as_text(value) and not isinstance(value, int)]
        part, today = (as_text(part_of(answer, path)) for answer in (failing.right, failing.row.actual))
        whole = sorted((term for term in self._terms if term.covers(part)), key=lambda it: len(it.each(part)))
        for term in (whole or [term for term in self._terms[::-1] if term.each(part)])[:1]:
            lone = len(term.each(part)) == 1
            checks = [
                Check(path, code, term, of_list=isinstance(values.get(code), list), lone=lone, loosely=True)
                for code in (_as_text(failing.threw) if failing.threw else texts)
            ]
            if failing.row.answered:
                checks = [check for check in checks if failing.depends_on(check.code, path)]
                found = set(term.each(today))
                checks = [it for it in checks if found <= set(term.each(as_text(values[it.code])))]
            if len(checks) == 1 or (checks and not failing.row.answered and _is_prose(checks[0], [failing])):
                yield replace(checks[0], any_order=not lone and self._any_order(checks[0], (), failing))

    def _is_the_only_answer(self, check: Check, trace: Trace, wanted: object) -> bool:
        """The reference must state it, and each other answer that the judge accepts must pass too."""
        right, expected = part_of(trace.right, check.path), trace.row.expected
        stated = [part_of(expected, check.path), expected, *(expected if isinstance(expected, list) else ())]
        if not (self._open_ended or right in stated) or not _accepts(trace, check.path, right):
            return False
        answers = (answer for other in self._answered for answer in (other.row.actual, other.right))
        rivals = [*(part_of(answer, check.path) for answer in answers), *stated, trace.case, [trace.case]]
        rivals = [rival for rival in (*rivals, not right) if type(rival) is type(right)]
        if isinstance(right, list):
            extras = [item for rival in rivals for item in rival if item not in right]
            rivals += [right[1:], right[:-1], *([*right, item] for item in extras[:6])]
            if isinstance(today := part_of(trace.row.actual, check.path), list):
                rivals += [today[:index] + today[index + 1 :] for index in range(len(today[:12]))]
        accepted = (rival for rival in rivals if rival != right and _accepts(trace, check.path, rival))
        return all(check.holds(rival, wanted) for rival in accepted)

    @cached_property
    def refusal(self) -> Refusal | None:
        """A value that sets every refusal apart from every answer."""
        if not self._refused or not self._answered:
            return None
        for code, value in self._refused[0].values.items():
            if refusal := _sign(code, value):
                shown = [
                    refusal.shows(it.values.get(code, MISSING)) for it in (*self._refused, *self._answered)
                ]
                if shown == [True] * len(self._refused) + [False] * len(self._answered):
                    return refusal
        return None


def _sign(code: str, value: object) -> Refusal | None:
    """The way in which this value might mark a refusal."""
    if isinstance(value, bool):
        return Refusal("!" * (not value) + code, "!" * value + code, lambda other: other is value)
    if isinstance(value, float):  # A confidence.
        return Refusal(f"{code} < 0.5", f"{code} >= 0.5", lambda it: isinstance(it, float) and it < 0.5)
    if value is None:
        return Refusal(f"{code} is null", f"{code} is not null", lambda other: other is None)
    if (items := code.removesuffix(".Count()")) != code:
        return Refusal(f"!{items}.Any()", f"{items}.Any()", lambda other: other == 0)
    if "Error" in code:
        return Refusal(f"{code} is not null", f"{code} is null", lambda other: other is not None)
    return None


def _accepts(trace: Trace, path: Path, part: Answer) -> bool:
    """Whether the judge passes the right answer with this part put in."""
    answer = with_part(trace.right, path, part)
    return part is not MISSING and verdict_of(trace.probe, trace.case, trace.row.expected, answer) in PASSING


def _as_text(result: Expression) -> list[str]:
    """A text or a record, whose text holds its fields."""
    if str(result.kind) == "System.String":
        return [result.code]
    is_record = result.kind is not None and result.kind.GetMethod("<Clone>$") is not None
    return [f"{result.code}.ToString()"] * is_record


def _is_prose(check: Check, traces: Sequence[Trace]) -> bool:
    texts = (as_text(trace.values.get(check.code)) for trace in traces)
    return bool(check.term) and any(len(re.findall(r"\b[a-z]{3,}\b", text)) > _FEW_WORDS for text in texts)
