"""The declaration of one check. docs/writing-a-probe.md walks through one."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from harness.dotnet.bridge import Ga
from harness.model.answers import Answer, Verdict
from harness.model.findings import explanations_of
from harness.model.rows import Row

# The input of the one row that stands for a probe's cases when `discover` fails.
DISCOVERY = "(discovery)"

Chooser = Callable[[Sequence[Any]], Any]


@dataclass(frozen=True)
class Table:
    """A table in a report. Cells are answers; the report escapes them."""

    columns: Sequence[str]
    rows: Sequence[Sequence[Answer]]
    caption: str = ""


class Probe:
    """A subclass with a `target` of its own is found and run. Its docstring is a title, then the rule."""

    # The GA type and member under test, by simple name.
    target: ClassVar[str] = ""
    # Other entry points whose answers this probe judges, for `coverage`.
    covers: ClassVar[tuple[str, ...]] = ()
    # Where the rule comes from.
    source: ClassVar[str] = ""
    # The source that supports GA's choice, for a probe that can give the verdict `convention`.
    convention: ClassVar[str] = ""
    # The program whose output folder is loaded; empty for the subject's first.
    host: ClassVar[str] = ""
    # Cases that the report always shows, in this order.
    featured: ClassVar[tuple[str, ...]] = ()
    # .NET exceptions by which the target says no on purpose.
    refuses_with: ClassVar[tuple[str, ...]] = ()
    # Roughly, for sharing the work between workers.
    seconds_per_case: ClassVar[float] = 0.001
    # Seconds after which a case is an `error`.
    time_limit: ClassVar[float] = 60.0
    # Kinds of change to a right answer that leave it right under this rule (tests/support/corruption.py).
    tolerates: ClassVar[tuple[str, ...]] = ()

    def __init__(self, topic: str) -> None:
        words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", type(self).__name__).lower()
        self.topic = topic
        self.name = f"{topic}.{words}"
        title, _, rule = inspect.cleandoc(type(self).__doc__ or "").partition("\n\n")
        self.title = " ".join(title.split()).rstrip(".")
        self.rule = "\n\n".join(" ".join(paragraph.split()) for paragraph in rule.split("\n\n"))
        self.explanations = explanations_of(type(self))

    def cases(self) -> Iterable[str]:
        """The inputs of a default run, beside the featured ones."""
        return ()

    def more_cases(self) -> Iterable[str]:
        """Dear inputs that only `--full` asks."""
        return ()

    def discover(self, ga: Ga) -> Iterable[str]:
        """Inputs that only the running revision knows, such as its example prompts. Runs in the worker."""
        return ()

    def ask(self, ga: Ga, case: str) -> Any:
        """GA's whole reply as plain data. Runs in the worker."""
        return ga.call(self.target, case)

    def read(self, reply: Any, case: str) -> Answer:
        """The facts in the reply, or DECLINED. Raises UnreadableError for a reply of another shape."""
        raise NotImplementedError

    def expected(self, case: str) -> Answer:
        """The reference's answer. Raises ValueError for an input that this probe cannot ask."""
        raise NotImplementedError

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        """Never sees a refusal. It has no reply either, since recorded answers are judged too."""
        return Verdict.OK if actual == expected else Verdict.WRONG

    def right_answer(self, case: str) -> Answer:
        """One answer that passes, in the shape that `read` gives. Override it if `expected` is not one."""
        return self.expected(case)

    def claims(self, case: str) -> bool:
        """Whether GA says that it handles this input. Refusing anything else is no defect."""
        return True

    def quote(self, reply: Any, case: str) -> str | None:
        """GA's own words that an input stands for. A live run's reports show them; nothing records them."""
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

    @property
    def discovers(self) -> bool:
        return type(self).discover is not Probe.discover

    def declared_cases(self, full: bool = False) -> list[str]:
        return list(dict.fromkeys([*self.featured, *self.cases(), *(self.more_cases() if full else ())]))
