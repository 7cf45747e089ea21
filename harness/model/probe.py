"""The declaration of one check. docs/writing-a-probe.md walks through one."""

import inspect
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from harness.model.adapter import Adapter, first_names
from harness.model.answers import DECLINED, Answer, Verdict
from harness.model.findings import explanations_of
from harness.model.rows import Row

# The input of the one row that stands for a probe's cases when `discover` fails.
DISCOVERY = "(discovery)"

# An input that stands for a sentence of GA's: its owner, and a digest.
DIGEST = re.compile(r"(\w+)#([0-9a-f]{8})\b")

Chooser = Callable[[Sequence[Any]], Any]


@dataclass(frozen=True)
class Table:
    """A table in a report. Cells are answers; the report escapes them."""

    columns: Sequence[str]
    rows: Sequence[Sequence[Answer]]
    caption: str = ""


class Probe:
    """A public subclass with an `asks` or a `target` of its own is found and run.

    Its docstring is a title, then the rule. One with an adapter in `asks` writes `actual`; one without
    writes `ask` and `read`.
    """

    # The adapter of the entry point under test. It supplies the next six where the probe leaves them out.
    asks: ClassVar[type[Adapter]] = Adapter
    # The GA type and member under test, by simple name.
    target: ClassVar[str] = ""
    # Other entry points whose answers this probe judges, for `coverage`.
    covers: ClassVar[tuple[str, ...]] = ()
    # The program whose output folder is loaded; empty for the subject's first.
    host: ClassVar[str] = ""
    # .NET exceptions by which the target says no on purpose.
    refuses_with: ClassVar[tuple[str, ...]] = ()
    # Roughly, for sharing the work between workers.
    seconds_per_case: ClassVar[float] = 0.001
    # Seconds after which a case is an `error`.
    time_limit: ClassVar[float] = 60.0

    # Where the rule comes from.
    source: ClassVar[str] = ""
    # The source that supports GA's choice, for a probe that can give the verdict `convention`.
    convention: ClassVar[str] = ""
    # Cases that the report always shows, in this order.
    featured: ClassVar[tuple[str, ...]] = ()
    # The other cases of a default run, and those that only `--full` adds.
    inputs: ClassVar[Sequence[str]] = ()
    more_inputs: ClassVar[Sequence[str]] = ()
    # What the adapter is given; `{}` stands for the input.
    wording: ClassVar[str] = "{}"
    # Whether the probe has yet to meet the real code. Its failures are then leads, which fail no gate.
    unproven: ClassVar[bool] = False
    # Kinds of change to a right answer that leave it right under this rule (tests/support/corruption.py).
    tolerates: ClassVar[tuple[str, ...]] = ()

    has_adapter: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        if isinstance(asks := vars(cls).get("asks"), type) and issubclass(asks, Adapter):
            cls.has_adapter = True
            cls.target = first_names(vars(cls).get("target") or cls.asks.target)
            for name in ("covers", "host", "refuses_with", "seconds_per_case", "time_limit"):
                if name not in vars(cls) and getattr(cls.asks, name):
                    setattr(cls, name, getattr(cls.asks, name))
            cls.covers = tuple(map(first_names, cls.covers))

    def __init__(self, topic: str) -> None:
        words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", type(self).__name__).lower()
        self.topic = topic
        self.name = f"{topic}.{words}"
        title, _, rule = inspect.cleandoc(type(self).__doc__ or "").partition("\n\n")
        self.title = " ".join(title.split()).rstrip(".")
        self.rule = "\n\n".join(" ".join(paragraph.split()) for paragraph in rule.split("\n\n"))
        self.explanations = explanations_of(type(self))

    def cases(self) -> Iterable[str]:
        """Override it where the inputs take time to list."""
        return self.inputs

    def more_cases(self) -> Iterable[str]:
        return self.more_inputs

    @property
    def discovers(self) -> bool:
        """Set it to True to ask also what the adapter lists."""
        return type(self).discover is not Probe.discover

    def discover(self, ga: Any) -> Iterable[str]:
        """Inputs that only the running revision knows, such as its example prompts. Runs in the worker."""
        return self.asks.listed(ga) if self.discovers else ()

    def family(self, case: str) -> str | None:
        """Discovered inputs of one family may be rewordings of each other: a new one succeeds a gone one."""
        example = DIGEST.match(case)
        return example[1] if example else None

    def question(self, case: str) -> Adapter | Sequence[Adapter]:
        """The call for an input, or several to the same host."""
        return self.asks(self.wording.format(case))

    def actual(self, reply: Any, case: str) -> Answer:
        """The facts that the rule is about. `reply` is what `question` gave, answered.

        A lone call that is refused never gets here; nor do several that are all refused.
        """
        raise NotImplementedError

    def expected(self, case: str) -> Answer:
        """The reference's answer. Raises ValueError for an input that this probe cannot ask."""
        raise NotImplementedError

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        """Never sees a refusal. It has no reply either, since recorded answers are judged too."""
        return Verdict.OK if actual == expected else Verdict.WRONG

    def right_answer(self, case: str) -> Answer:
        """One answer that passes, in the shape of `actual`. Override it if `expected` is not one."""
        return self.expected(case)

    def mistakes(self, case: str, actual: Answer) -> Collection[str] | None:
        """Names what is wrong in a failing answer; a new name is a regression.

        None has the answer compared with `right_answer` part by part, which suits most rules.
        """
        return None

    def other_meanings(self, case: str) -> Iterable[str]:
        """Inputs that some sources mean by this one. An answer that is right for one is a `convention`."""
        return ()

    def claims(self, case: str) -> bool:
        """Whether GA says that it handles this input. Refusing anything else is no defect."""
        return all(call.claimed for call in calls_of(self, case))

    def quote(self, reply: Any, case: str) -> str | None:
        """GA's own words that an input stands for. A live run's reports show them; nothing records them."""
        return None

    def shown(self, case: str, answer: Answer, /) -> Answer:
        """An expected or actual answer as people should read it. Where it raises, the stored one is printed.

        Never sees a refusal, an error or None.
        """
        return answer

    def picture(self, row: Row) -> str | None:
        """A drawing in plain text that helps to see what is wrong in a failing row."""
        return None

    def about(self, row: Row) -> str | None:
        """For an input that is a digest: what the answer tells of its subject, such as a chord."""
        return None

    def typed(self, text: str) -> str:
        """An expected answer from a user's case file, in the signs that answers use."""
        return text

    def summary(self, rows: Sequence[Row]) -> Iterable[str | Table]:
        """Sentences and tables for the report, computed from this probe's rows."""
        return ()

    def axes(self, case: str) -> tuple[str, str] | None:
        """The row and the column of this case in a heat map."""
        return None

    def simpler(self, case: str) -> Iterable[str]:
        """Inputs one step simpler than this one, for shrinking."""
        return ()

    def vary(self, case: str, choose: Chooser) -> str | None:
        """A new input like this one, built with `choose`, for `explore`."""
        return None

    def ask(self, ga: Any, case: str) -> Any:
        """GA's whole reply as plain data; for several calls, a list of them. Runs in the worker."""
        if not self.has_adapter:
            return ga.call(self.target, case)
        asked = self.question(case)
        return asked.call(ga) if isinstance(asked, Adapter) else [call.call(ga) for call in asked]

    def read(self, reply: Any, case: str) -> Answer:
        """The facts in the reply, or DECLINED. Raises for a reply of another shape."""
        if not self.has_adapter:
            raise NotImplementedError
        asked = self.question(case)
        if isinstance(asked, Adapter):
            return asked.given(reply).read(lambda answered: self.actual(answered, case))
        if not isinstance(reply, list):
            raise TypeError("several calls need a list of replies")
        replies = [call.given(part) for call, part in zip(asked, reply, strict=True)]
        if all(call.refused for call in replies):
            return DECLINED
        try:
            return self.actual(replies, case)
        except Exception:
            if all(call.refused or call.offers_no_answer for call in replies):
                return DECLINED
            raise

    def declared_cases(self, full: bool = False) -> list[str]:
        return list(dict.fromkeys([*self.featured, *self.cases(), *(self.more_cases() if full else ())]))


def calls_of(probe: Probe, case: str) -> Sequence[Adapter]:
    """Empty for a probe that makes its calls itself."""
    if not probe.has_adapter or case == DISCOVERY:
        return ()
    asked = probe.question(case)
    return (asked,) if isinstance(asked, Adapter) else asked
