"""What the probes that look a scale up share."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from harness import DECLINED, Adapter, Answer, Probe, Verdict
from probes.common.faults import faultless
from probes.common.hooks import of_input, one_family
from probes.scales.naming import SOURCE, judge_name, meanings, notes_amiss, usual_notes


def beside(listing: type[Adapter]) -> Callable[..., Sequence[Adapter]]:
    """A `question` to the probe's look-up, and to the `Listing` of what it should find."""
    return lambda probe, case: (probe.asks(case), listing(case))


def if_listed(facts: Callable[[Any], Answer]) -> Callable[..., Answer]:
    """The `actual` of those two. Not to find something is a refusal only if GA lists it, else None."""

    def actual(probe: Probe, replies: Sequence[Any], case: str) -> Answer:
        found, listing = replies
        answer = found.read(facts)
        return None if answer == DECLINED and not listing.found else answer

    return actual


def name_and_notes(reply: Any) -> Answer:
    return {"name": reply.name, "notes": reply.notes}


def faultless_or_none(probe: Probe, case: str, expected: Answer, actual: Answer) -> Verdict:
    return Verdict.OK if actual is None else faultless(probe, case, expected, actual)


def its_class(probe: Probe, case: str) -> str:
    """A mode that is renamed stays in its class."""
    return case.partition(" in ")[2]


class Lookup(Probe):
    """Asks for a scale by name. An answer has the `name` that GA found and its `notes`, or is None."""

    source = SOURCE
    # The name that GA found is shown and not judged, and many scales have no fixed spelling.
    tolerates = ("other", "respelling")
    family = one_family
    expected = of_input(usual_notes)

    def right_answer(self, case: str) -> Answer:
        return {"name": case, "notes": usual_notes(case)}

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return notes_amiss(actual["notes"], meanings(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return Verdict.OK if actual is None else judge_name(case, actual["notes"])
