"""The worked examples in the descriptions of the MCP tools."""

from collections.abc import Iterable, Sequence

from harness import Adapter, Answer, Probe, Row, Verdict
from probes.common.agreement import Agreement
from probes.common.entries import EveryEntry
from probes.common.hooks import fact, part_before
from probes.common.inputs import chords_of
from probes.common.judges import ok_if
from probes.examples.worked import right_answers
from probes.ga.tools.descriptions import FORMS, WorkedExample
from probes.ga.tools.key_from_progression import DescribedKey, KeyFromProgression


class Descriptions(Probe):
    """The worked examples in tool descriptions

    What a description gives as a tool's answer must be right. The examples are read from the running
    revision. Those of the substitution and set tools are judged in their own topics.
    """

    asks = WorkedExample
    source = "the reference's rule for each tool's subject"
    discovers = True
    family = part_before(": ")
    actual = fact("said")

    def expected(self, case: str) -> Answer:
        return next(iter(right_answers(case)), None)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in right_answers(case))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        read = {self.family(row.input) for row in rows}
        yield f"These examples come from {len(read)} tools."
        if unread := [tool for tool in FORMS if tool not in read]:
            yield f"No example of the known form was found for {', '.join(unread)}."


class PromisedKey(Agreement, EveryEntry):
    """The key that ga_key_from_progression promises

    Several keys may fit a progression, so the reference cannot say which the example should name. It must
    name the one that the tool gives.
    """

    asks = DescribedKey
    source = "the tool's description"
    sides = ("description", "tool")
    relation = "the same key twice"
    facts = fact("key")

    def question(self, case: str) -> Sequence[Adapter]:
        chords_of(case)
        return DescribedKey(case), KeyFromProgression(case)
