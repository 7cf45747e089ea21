"""The parked skill draft icv-neighbors, which was written to call ga_icv_neighbors."""

import math
import re
from collections.abc import Iterable
from typing import Any

from harness import AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import find, find_all
from probes.common.vectors import vector_of
from probes.similarity.replies import counts
from reference.chords import Chord
from reference.sets import PcSet, format_vector, forte_name, vector_delta

DRAFT = "skills-dev/_pending-tools/icv-neighbors/DRAFT.md"
_TOOL = "ChordAtonalTool.GaIcvNeighbors"
_ROOTLESS = " (no root)"
_BLOCKED = "blocked on its tool"


def _example_lines(draft: str) -> dict[str, str]:
    """Input -> line: the example's own chord, then `Am7 from Cmaj7` for each neighbour."""
    first = find(r"^> \*\*(\S+)\*\* has ICV (.*)$", draft)
    others = find_all(r"^> \d+\. \*\*(.+?)\*\*(.*)$", draft)
    return {first[1]: first[2]} | {f"{line[1]} from {first[1]}": line[2] for line in others}


def _members(name: str) -> PcSet:
    chord = Chord.parse(name.removesuffix(_ROOTLESS))
    return chord.pcs - {chord.root.pc} if name.endswith(_ROOTLESS) else chord.pcs


class DraftExample(Probe):
    """The parked draft's example

    The draft shows a chord and three neighbours. Each vector, Forte name and distance that it states must be
    true; its distances are Euclidean.
    """

    target = _TOOL
    source = "Allen Forte, The Structure of Atonal Music"

    def discover(self, ga: Ga) -> Iterable[str]:
        return _example_lines(ga.file(DRAFT))

    def ask(self, ga: Ga, case: str) -> Any:
        lines = _example_lines(ga.file(DRAFT))
        if case not in lines:
            raise AbsentError(f"the draft's example has no line for {case}")
        return {"line": lines[case]}

    def read(self, reply: Any, case: str) -> Answer:
        line = reply["line"]
        stated: dict[str, Answer] = {}
        if vector := re.search(r"\[[\d, ]+\]", line):
            stated["vector"] = format_vector(counts(vector[0]))
        if " from " in case:
            return stated | {"distance": float(find(r"distance (\d+\.\d+)", line)[1])}
        return stated | {"class": find(r"Forte (\d+-Z?\d+)", line)[1]}

    def expected(self, case: str) -> Answer:
        name, _, source = case.partition(" from ")
        members = _members(name)
        facts = {"vector": vector_of(members), "class": forte_name(members)}
        return (
            facts | {"distance": round(math.hypot(*vector_delta(_members(source), members)), 1)}
            if source
            else facts
        )

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(all(expected[fact] == value for fact, value in actual.items()))

    @explains("icv-neighbors-draft-example")
    def the_two_wrong_lines(self, row: Row) -> bool:
        return (row.input, row.actual) in (
            ("Am7 from Cmaj7", {"vector": vector_of(_members("Cmaj7")), "distance": 0.0}),
            (f"Cm9{_ROOTLESS} from Cmaj7", {"distance": 0.6}),
        )


class DraftArguments(Probe):
    """The parked draft's arguments

    A model that follows the draft calls the tool with the arguments that the draft lists, so each must be a
    parameter of the real tool. A draft that is marked as blocked specifies a chatbot tool that is still to
    be written, and may differ from the MCP server's tool of the same name.
    """

    target = _TOOL
    source = "the tool's signature"
    convention = "skills-dev/_pending-tools/README.md, by which the drafts are designs for future tools"
    featured = ("ga_icv_neighbors",)
    tolerates = ("dropped",)

    def ask(self, ga: Ga, case: str) -> Any:
        parameters = ga.resolve(self.target)[1][0].method.GetParameters()
        return {"draft": ga.file(DRAFT), "parameters": [str(parameter.Name) for parameter in parameters]}

    def read(self, reply: Any, case: str) -> Answer:
        listed = find(r"^Arguments:\n\n((?:- .*\n)+)", reply["draft"])[1]
        return {
            "draft": [item[1] for item in find_all(r"^- `(\w+)`", listed)],
            "tool": reply["parameters"],
            _BLOCKED: bool(re.search(r"^ *blocked_on:", reply["draft"], re.MULTILINE)),
        }

    def expected(self, case: str) -> Answer:
        if case not in self.featured:
            raise ValueError("this probe knows one draft")
        return "the tool's own parameters"

    def right_answer(self, case: str) -> Answer:
        return {"draft": ["symbol"], "tool": ["symbol"], _BLOCKED: False}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if set(actual["draft"]) <= set(actual["tool"]):
            return Verdict.OK
        return Verdict.CONVENTION if actual[_BLOCKED] else Verdict.WRONG
