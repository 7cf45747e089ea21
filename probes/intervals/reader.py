"""What every TryParse owes its caller: the right value, or false; never an exception."""

from collections.abc import Iterable
from typing import Any, ClassVar

from harness import DECLINED, Answer, Ga, Probe, UnreadableError
from probes.common.reading import ascii_names


class TryParse(Probe):
    corpus: ClassVar[tuple[str, ...]] = ()
    # What follows the text in the call: most readers take a format provider.
    further_arguments: ClassVar[tuple[None, ...]] = (None,)

    def meaning(self, text: str) -> Answer:
        """The reference's reading. Raises ValueError for nonsense."""
        raise NotImplementedError

    def value(self, ga: Ga, parsed: Any) -> Any:
        return ga.text(parsed)

    def cases(self) -> Iterable[str]:
        return self.corpus

    def ask(self, ga: Ga, case: str) -> Any:
        accepted, parsed = ga.invoke(self.target, case, *self.further_arguments)
        return {"accepted": accepted, "value": self.value(ga, parsed) if accepted else None}

    def read(self, reply: Any, case: str) -> Answer:
        if not reply["accepted"]:
            return DECLINED
        if (value := reply["value"]) is None:
            raise UnreadableError("accepted, but with no value")
        return ascii_names(value).replace("x", "##") if isinstance(value, str) else value

    def expected(self, case: str) -> Answer:
        try:
            return self.meaning(case)
        except ValueError:
            return DECLINED
