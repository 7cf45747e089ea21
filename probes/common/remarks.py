"""The base of the probes that judge every statement of a reply, its side remarks too."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from harness import DECLINED, Adapter, Answer, Probe, Row, show
from harness.model.rows import group_by
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import always, if_askable, shown_by
from probes.common.parsing import key_of, parse_chord

# None for a true statement; else what it is about, a colon, and what was said.
Falsehood = str | None


def unless(holds: object, subject: str, said: object) -> Falsehood:
    return None if holds else f"{subject}: {_text(said)}"


def differs(subject: str, said: object, right: object) -> Falsehood:
    return None if said == right else f"{subject}: {_text(said)}, not {_text(right)}"


def other_chord(subject: str, said: str, right: object) -> Falsehood:
    """By sound."""
    return None if parse_chord(said).sounds_like(parse_chord(str(right))) else differs(subject, said, right)


def other_key(subject: str, said: str, right: object) -> Falsehood:
    """By sound."""
    return None if key_of(said).sounds_like(key_of(str(right))) else differs(subject, said, right)


def _text(value: object) -> str:
    return show(value) if isinstance(value, list) else str(value)


def grouped(questions: Iterable[str], name: Callable[[str], str]) -> dict[str, list[str]]:
    return group_by(dict.fromkeys(questions), name)


def says(finding: str, *statements: str) -> Callable[[Probe, Row], bool]:
    """A predicate for a cause that makes one of these false statements, and no other."""
    return shown_by(finding, lambda row: any(row.actual == [statement] for statement in statements))


class Remarks(MusicProbe):
    """The answer lists the reply's false statements. One that GA leaves out or words otherwise is none.

    An input is a question, or the name of a group of them, which keeps a wide sweep to a few rows.
    """

    groups: ClassVar[Mapping[str, Sequence[str]]] = {}
    expected = if_askable([])
    judge = faultless
    # Other probes say what must be answered.
    claims = always(False)
    axes = always(None)

    def call_for(self, question: str) -> Adapter:
        """Raises ValueError for a question that the rule cannot take."""
        return self.asks(self.wording.format(question))

    def falsehoods(self, reply: Any, question: str) -> Iterable[Falsehood]:
        """It reads at least one fact that must be there, so that nonsense is unreadable."""
        raise NotImplementedError

    def cases(self) -> Iterable[str]:
        return (*self.groups, *self.inputs)

    def question(self, case: str) -> Adapter | Sequence[Adapter]:
        return list(map(self.call_for, self.groups[case])) if case in self.groups else self.call_for(case)

    def actual(self, reply: Any, case: str) -> Answer:
        if case not in self.groups:
            return self._false(reply, case)
        found = []
        for call, question in zip(reply, self.groups[case], strict=True):
            own = call.read(lambda answered, question=question: self._false(answered, question))
            if own == DECLINED:
                own = ["reply: a refusal"] if self.claims(question) else []
            found += [f"{question}: {item}" for item in own]
        return found

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [item.rpartition(": ")[0] for item in actual]

    def shown(self, case: str, answer: Answer) -> Answer:
        return "; ".join(answer) or "nothing false"

    def simpler(self, case: str) -> Iterable[str]:
        return self.groups.get(case) or super().simpler(case)

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        count = sum(len(self.groups.get(row.input, [row])) for row in rows)
        if count > len(rows):
            yield f"An input may name a group of questions: these {len(rows)} stand for {count}."

    def _false(self, reply: Any, question: str) -> list[str]:
        return list(dict.fromkeys(filter(None, self.falsehoods(reply, question))))
