"""The worked examples in the descriptions of the MCP tools."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.analysis.replies import BEST_GUESS, key_in_json
from probes.common.judges import ok_if
from probes.common.reading import ascii_names
from probes.examples.worked import KEY, WORKED
from reference.chords import parse_chords
from reference.keys import Key

_TOOLS = {target.partition(".")[2]: target for target in WORKED}


def _said(ga: Ga, tool: str) -> dict[str, str]:
    return WORKED[_TOOLS[tool]].said_in(ascii_names(ga.description(_TOOLS[tool])))


def _right(case: str) -> list[str]:
    tool, _, question = case.partition(": ")
    if tool not in _TOOLS:
        raise ValueError(f"expected one of {', '.join(_TOOLS)}, a colon and its example's input")
    return [str(answer) for answer in WORKED[_TOOLS[tool]].right(question)]


class Descriptions(Probe):
    """The worked examples in tool descriptions

    What a description gives as a tool's answer must be right. The examples are read from the running
    revision. Those of the substitution and set tools are judged in their own topics.
    """

    target = "DescriptionAttribute.Description"
    source = "the reference's rule for each tool's subject"

    def discover(self, ga: Ga) -> Iterator[str]:
        for tool in _TOOLS:
            try:
                questions = list(_said(ga, tool))
            except AbsentError:  # A tool that this revision lacks has no description to mislead.
                continue
            yield from (f"{tool}: {question}" for question in questions)

    def ask(self, ga: Ga, case: str) -> Any:
        tool, _, question = case.partition(": ")
        if question not in (said := _said(ga, tool)):
            raise AbsentError(f"the description of {tool} has no example for {question}")
        return {"said": said[question]}

    def read(self, reply: Any, case: str) -> Answer:
        return reply["said"]

    def expected(self, case: str) -> Answer:
        return next(iter(_right(case)), None)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in _right(case))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        read = {row.input.partition(": ")[0] for row in rows}
        yield f"These examples come from {len(read)} tools."
        if unread := [tool for tool in _TOOLS if tool not in read]:
            yield f"No example of the known form was found for {', '.join(unread)}."


def _promised_keys(ga: Ga) -> dict[str, str]:
    return dict(re.findall(rf"Example: ([^→]+) → best guess ({KEY})", ga.description(BEST_GUESS)))


class PromisedKey(Probe):
    """The key that ga_key_from_progression promises

    Several keys may fit a progression, so the reference cannot say which the example should name. It must
    name the one that the tool gives.
    """

    target = BEST_GUESS
    source = "the tool's description"

    def discover(self, ga: Ga) -> Iterable[str]:
        return list(_promised_keys(ga))

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in (promised := _promised_keys(ga)):
            raise AbsentError(f"the description has no example for {case}")
        return {"promised": promised[case], "reply": ga.call(self.target, case.split())}

    def read(self, reply: Any, case: str) -> Answer:
        key = key_in_json(reply["reply"], "bestGuess")
        return {"description": reply["promised"], "tool": key} if key else DECLINED

    def expected(self, case: str) -> Answer:
        parse_chords(case)
        return "the same key twice"

    def right_answer(self, case: str) -> Answer:
        return {"description": "G major", "tool": "G major"}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["description"] == actual["tool"])

    @explains("key-tool-description-other-key")
    def the_relative_key_of_the_first_chord(self, row: Row) -> bool:
        promised, given = (Key.parse(row.actual[part]) for part in ("description", "tool"))
        return given == promised.relative and given.triads[0] == parse_chords(row.input)[0]
