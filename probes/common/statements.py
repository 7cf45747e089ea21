"""Rules for all that a reply says beside its main answer, where GA is free to say less."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, ClassVar

from harness import Answer, Probe, UnreadableError
from probes.common.faults import faultless

_OR, _AND = " or ", " / "


class Statements(Probe):
    """The adapter's `statements` has each label's mentions. A label that the reply lacks is not judged."""

    judge = faultless

    def truth(self, case: str) -> Mapping[str, Any]:
        """Each label's right value, or a tuple of them."""
        raise NotImplementedError

    def actual(self, reply: Any, case: str) -> Answer:
        said = {label: _AND.join(dict.fromkeys(map(str, some))) for label, some in reply.statements.items()}
        if not any(said.values()):
            raise UnreadableError(f"the reply states none of: {', '.join(said)}")
        return {label: mentions for label, mentions in said.items() if mentions}

    def expected(self, case: str) -> Answer:
        choices = {k: v if isinstance(v, tuple) else (v,) for k, v in self.truth(case).items()}
        return {label: _OR.join(dict.fromkeys(map(str, some))) for label, some in choices.items()}

    def right_answer(self, case: str) -> Answer:
        return {label: choices.split(_OR)[0] for label, choices in self.expected(case).items()}

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        right = {label: choices.split(_OR) for label, choices in self.expected(case).items()}
        said = ((label, one) for label, mentions in actual.items() for one in mentions.split(_AND))
        return {label for label, one in said if one not in right.get(label, ())}


class Inspection(Probe):
    """One row for many like items, such as a file's entries. Its answer names those that are at fault."""

    judge = faultless
    # What the items are called.
    items: ClassVar[str] = "entries"

    def inspect(self, reply: Any, case: str) -> Iterable[tuple[object, Iterable[str]]]:
        """Each item's name, with what is wrong in it."""
        raise NotImplementedError

    def count(self, case: str) -> int | None:
        """How many items there must be, if that is known. Raises ValueError for an input of another kind."""
        return None

    def actual(self, reply: Any, case: str) -> Answer:
        if not (found := list(self.inspect(reply, case))) and self.count(case) is None:
            raise UnreadableError(f"there are no {self.items}")
        faults = [f"{name}: {fault}" for name, some in found for fault in some]
        counted = {} if self.count(case) is None else {self.items: len(found)}
        return counted | {"at fault": faults}

    def expected(self, case: str) -> Answer:
        return ({} if (count := self.count(case)) is None else {self.items: count}) | {"at fault": []}

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        miscounted = [] if actual.get(self.items) == self.count(case) else [f"the number of {self.items}"]
        return [*miscounted, *actual["at fault"]]

    def shown(self, case: str, answer: Answer) -> Answer:
        counted = f"{answer[self.items]} {self.items}; " if self.items in answer else ""
        return counted + ("; ".join(answer["at fault"]) or "nothing at fault")
