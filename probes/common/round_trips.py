"""The base of the probes that parse a text, write it back and parse that."""

from collections.abc import Callable

from harness import Answer, Probe, Row
from probes.common.hooks import always, shown_by
from probes.ga.library.dsl_round_trip import RoundTrip

REFUSED, OTHER = "written as, and refused", "written as, and read otherwise"


class RoundTrips(Probe):
    """A text that the parser refuses in the first place is not judged."""

    expected = always("the same")

    def actual(self, reply: RoundTrip, case: str) -> Answer:
        return "the same" if reply.is_same else {OTHER if reply.is_same is False else REFUSED: reply.written}


def comes_back(finding: str, fate: str) -> Callable[[Probe, Row], bool]:
    return shown_by(finding, lambda row: isinstance(row.actual, dict) and fate in row.actual)
