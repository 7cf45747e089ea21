"""How one entry point is called, how it refuses, and the facts in its reply. See docs/adapters.md."""

import difflib
import inspect
import json
import re
import sys
from collections.abc import Callable, Iterable
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self

from harness.model.answers import DECLINED, Answer
from harness.system.errors import UnreadableError

_SHOWN_CHARACTERS = 600


def first_names(target: str) -> str:
    """`Old|New.Member` as `Old.Member`: rows keep one name, whatever a revision calls it."""
    return re.sub(r"\|[^.]*", "", target)


class Fields(dict[str, Any]):
    """An object in a reply. `fields["Old|New"]` takes the first name that it has, in any letter case."""

    def __missing__(self, names: str) -> Any:
        present = {key.casefold(): key for key in self}
        for name in str(names).split("|"):
            if name.casefold() in present:
                return self[present[name.casefold()]]
        likely = difflib.get_close_matches(str(names), list(self), 1, 0.4)
        new = likely[0] if likely else "NewName"
        hint = f"if it is now {new}" if likely else "if it was renamed"
        raise UnreadableError(
            f"no field {names} among {', '.join(self) or 'none'}; {hint}, write {names}|{new}"
        )

    def get(self, names: str, default: Any = None, /) -> Any:
        wanted = names.casefold().split("|")
        return self[names] if any(key.casefold() in wanted for key in self) else default


def with_fields(data: Any) -> Any:
    if isinstance(data, dict):
        return Fields({key: with_fields(value) for key, value in data.items()})
    return [with_fields(item) for item in data] if isinstance(data, list) else data


class Adapter:
    """An instance is one call. Once it has its `reply`, its properties give the facts.

    A property raises for a fact that is missing or ambiguous, which costs only the probes that read it.
    """

    # `Type.Member`. Either may list its names past and present: `Old|New.Member`.
    target: ClassVar[str] = ""
    # Other entry points that the call reaches, for `coverage`.
    covers: ClassVar[tuple[str, ...]] = ()
    # The program whose output folder is loaded; empty for the subject's first.
    host: ClassVar[str] = ""
    # .NET exceptions by which the entry point says no on purpose.
    refuses_with: ClassVar[tuple[str, ...]] = ()
    # None leaves these two to the probe.
    seconds_per_case: ClassVar[float | None] = None
    time_limit: ClassVar[float | None] = None

    # Plain data, or DECLINED if the call threw one of `refuses_with`.
    reply: Any

    def __init__(self, *arguments: Any) -> None:
        """The arguments are JSON data, and all that `call` may depend on: equal calls are made once."""
        self.arguments = arguments

    def call(self, ga: Any) -> Any:
        """The whole reply as plain data, with nothing that varies between runs. Runs in the worker."""
        return ga.call(self.target, *self.arguments)

    @classmethod
    def listed(cls, ga: Any) -> Iterable[str]:
        """The inputs that the running revision itself offers. Runs in the worker."""
        raise NotImplementedError

    @property
    def claimed(self) -> bool:
        """Whether the entry point says that it handles these arguments. There is no reply to look at."""
        return True

    @property
    def says_no(self) -> bool:
        """Whether the reply is marked as a refusal: by a flag, a low confidence or an error field."""
        return False

    @property
    def offers_no_answer(self) -> bool:
        """Whether a reply whose facts cannot be read is a refusal, and not an answer of a new shape."""
        return False

    @property
    def refused(self) -> bool:
        return bool(self.reply == DECLINED or self.says_no)

    def given(self, reply: Any) -> Self:
        answered = copy(self)
        answered.reply = with_fields(reply)
        return answered

    def read(self, facts: Callable[[Self], Answer]) -> Answer:
        """DECLINED for a refusal, else what `facts` takes from the reply."""
        if self.refused:
            return DECLINED
        try:
            return facts(self)
        except Exception:
            if self.offers_no_answer:
                return DECLINED
            raise

    @classmethod
    def file(cls) -> str:
        """The module's path, from its top package."""
        parts = Path(inspect.getfile(cls)).parts
        return "/".join(parts[-cls.__module__.count(".") - 1 - (parts[-1] == "__init__.py") :])

    @classmethod
    def target_file(cls) -> str:
        """Where the target's type is named: in the module or, for one that several share, in its package."""
        name = f'"{cls.target.partition(".")[0]}'
        shared = name not in _source(cls.__module__) and name in _source(cls.__module__.rpartition(".")[0])
        return f"{cls.file().rpartition('/')[0]}/__init__.py" if shared else cls.file()


@cache
def _source(module: str) -> str:
    path = getattr(sys.modules.get(module), "__file__", None)
    return Path(path).read_text(encoding="utf-8") if path else ""


def describe_unreadable(adapters: Iterable[Adapter], error: Exception, reply: Any) -> str:
    cause = str(error) if isinstance(error, UnreadableError) else f"{type(error).__name__}: {error}"
    files = " or ".join(dict.fromkeys(adapter.file() for adapter in adapters))
    shown = json.dumps(reply, ensure_ascii=False, default=str)
    more = "…" if len(shown) > _SHOWN_CHARACTERS else ""
    return f"{cause}{f' (in {files})' if files else ''}. The reply: {shown[:_SHOWN_CHARACTERS]}{more}"
