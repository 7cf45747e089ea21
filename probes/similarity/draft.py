"""The parked skill draft icv-neighbors."""

import math

from harness import Answer, Probe, Verdict
from probes.common.entries import EveryEntry
from probes.common.faults import faultless
from probes.common.hooks import always, for_own_inputs, one_call
from probes.common.parsing import parse_chord
from probes.common.set_classes import FORTE_SOURCE
from probes.common.vectors import vector_of
from probes.ga.files.icv_neighbors_draft import DraftCall, DraftLine
from reference.sets import PcSet, forte_name, vector_delta

_ROOTLESS = " (no root)"
_BLOCKED = "blocked on its tool"


def _members(name: str) -> PcSet:
    chord = parse_chord(name.removesuffix(_ROOTLESS))
    return chord.pcs - {chord.root.pc} if name.endswith(_ROOTLESS) else chord.pcs


class DraftExample(EveryEntry):
    """The parked draft's example

    The draft shows a chord and three neighbours. Each vector, Forte name and distance that it states must be
    true; its distances are Euclidean, the root of the summed squares of the differences.
    """

    asks = DraftLine
    source = FORTE_SOURCE
    judge = faultless

    def family(self, case: str) -> str:
        return "neighbour" if " from " in case else "chord"

    def actual(self, reply: DraftLine, case: str) -> Answer:
        stated = {"vector": reply.vector} if reply.vector else {}
        return stated | ({"distance": reply.distance} if " from " in case else {"class": reply.forte})

    def expected(self, case: str) -> Answer:
        members, *source = map(_members, case.split(" from "))
        distance = {"distance": round(math.hypot(*vector_delta(source[0], members)), 1)} if source else {}
        return {"vector": vector_of(members), "class": forte_name(members), **distance}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [fact for fact, value in actual.items() if self.expected(case)[fact] != value]


class DraftArguments(Probe):
    """The parked draft's arguments

    A model that follows the draft calls the tool with the arguments that the draft lists, so each must be a
    parameter of the real tool. A draft that is marked as blocked specifies a chatbot tool that is still to
    be written, and may differ from the MCP server's tool of the same name.
    """

    asks = DraftCall
    source = "the tool's signature"
    convention = "skills-dev/_pending-tools/README.md, by which the drafts are designs for future tools"
    featured = ("ga_icv_neighbors",)
    tolerates = ("dropped",)
    question = one_call
    expected = for_own_inputs("the tool's own parameters")
    right_answer = always({"draft": ["symbol"], "tool": ["symbol"], _BLOCKED: False})

    def actual(self, reply: DraftCall, case: str) -> Answer:
        return {"draft": reply.listed_arguments, "tool": reply.parameters, _BLOCKED: reply.blocked}

    def mistakes(self, case: str, actual: Answer) -> set[str]:
        return set(actual["draft"]) - set(actual["tool"])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if not self.mistakes(case, actual):
            return Verdict.OK
        return Verdict.CONVENTION if actual[_BLOCKED] else Verdict.WRONG
