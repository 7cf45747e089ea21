"""The kinds of entry point, each with its way of replying and refusing."""

import json
import re
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any, ClassVar

from harness import AbsentError, Adapter, Fields, Ga, GaThrewError
from probes.ga.prose import Prose

ERROR_FIELDS = "Error|ErrorMessage"
# How an MCP tool tells its caller that the input is at fault.
TOOL_REFUSAL: tuple[str, ...] = ("McpException",)
# How library code does.
BAD_ARGUMENT: tuple[str, ...] = ("ArgumentException", "FormatException", "NotSupportedException")
# How the DSL's tools report an exception that they caught: its type and its message.
CAUGHT = r"\bException in [\w.]+: (\w+): (.*)"


def unless_caught(reply: Any) -> Any:
    """Throws again what a tool caught and wrote down, so that a crash never counts as a refusal."""
    if isinstance(reply, str) and (caught := re.match(CAUGHT, reply, re.DOTALL)):
        raise GaThrewError(caught[1], caught[2])
    return reply


def has_error(data: Any) -> bool:
    return isinstance(data, Fields) and bool(data.get(ERROR_FIELDS) or data.get("Declined") is True)


class RecordTool(Adapter):
    """The reply is an object, with an error field for a refusal."""

    refuses_with = TOOL_REFUSAL

    @property
    def says_no(self) -> bool:
        return has_error(self.reply)


class _StringTool(Adapter):
    refuses_with = TOOL_REFUSAL

    def call(self, ga: Ga) -> Any:
        return unless_caught(super().call(ga))


class TextTool(_StringTool):
    """The reply is text for a person or a model."""

    @cached_property
    def text(self) -> Prose:
        return Prose(self.reply)

    @property
    def says_no(self) -> bool:
        return self.text.is_error

    @property
    def offers_no_answer(self) -> bool:
        return self.text.pleads_inability


class JsonTool(_StringTool):
    """The reply is JSON text. A refusal is an error field, or a sentence in place of the JSON."""

    @cached_property
    def data(self) -> Any:
        return json.loads(self.reply, object_hook=Fields)

    @property
    def says_no(self) -> bool:
        if self.reply.lstrip().startswith(("{", "[")):
            return has_error(self.data)
        return Prose(self.reply).is_error or Prose(self.reply).pleads_inability


class ProgressionTool(JsonTool):
    """Its first argument is chords with spaces between them, which the tool takes as a list."""

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, self.arguments[0].split(), *self.arguments[1:])


class Entry(Adapter):
    """One entry of a file or a catalogue, by its name. The running revision says which there are."""

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        """Each name, with all that is said of it. It is called once in a worker."""
        raise NotImplementedError

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return _entries(cls.entries, ga)

    def call(self, ga: Ga) -> Any:
        entries, name = _entries(self.entries, ga), self.arguments[0]
        if name not in entries:
            raise AbsentError(f"{self.target} has no entry {name}")
        return {"entry": entries[name]}

    @property
    def entry(self) -> Any:
        return self.reply["entry"]


class Described(Entry):
    """An example in the description of the `target`. The entry is a pattern's last group."""

    patterns: ClassVar[tuple[str, ...]]
    # The example's name, from the other groups.
    named: ClassVar[str] = r"\1 \2"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return cls.examples_in(ga.description(cls.target))

    @classmethod
    def examples_in(cls, description: str) -> dict[str, str]:
        found = (match for pattern in cls.patterns for match in Prose(description).all(pattern))
        return {match.expand(cls.named): match.groups()[-1] for match in found}


@cache
def _entries(listing: Callable[[Ga], dict[str, Any]], ga: Ga) -> dict[str, Any]:
    return listing(ga)
