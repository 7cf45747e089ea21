"""The base of the probes that parse a text, write it back and parse that."""

from harness import Answer, Probe
from probes.common.hooks import always
from probes.ga.library.dsl_round_trip import RoundTrip

_REFUSED, _OTHER = "written as, and refused", "written as, and read otherwise"


class RoundTrips(Probe):
    """A text that the parser refuses in the first place is not judged."""

    expected = always("the same")

    def actual(self, reply: RoundTrip, case: str) -> Answer:
        return (
            "the same" if reply.is_same else {_OTHER if reply.is_same is False else _REFUSED: reply.written}
        )

    def shown(self, case: str, answer: Answer) -> Answer:
        if isinstance(answer, str):
            return answer
        ((fate, text),) = answer.items()
        return f"written as {text}, which is {'refused' if fate == _REFUSED else 'read as something else'}"
