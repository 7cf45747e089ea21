"""Hooks that read only the input, the reply or the mistakes. A probe names one in place of a method."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from harness import Adapter, Answer, Probe, Row, explains


def as_parsed(parse: Callable[[str], object]) -> Callable[..., Adapter]:
    """A `question` in the probe's wording, on what the input means: `as_parsed(key_of)` writes Em out."""
    return lambda probe, case: probe.asks(probe.wording.format(parse(case)))


def of_reply(function: Callable[[Any], Any]) -> Callable[..., Any]:
    """An `actual` or `falsehoods` that is a function of the reply alone."""
    return lambda probe, reply, case: function(reply)


def of_entry(*steps: Callable[[Any], Any]) -> Callable[..., Answer]:
    """An `actual` that is the entry, as the reference writes it: `of_entry(parse_chord, str)`."""
    return of_reply(lambda reply: reduce(lambda value, step: step(value), steps, reply.entry))


def shown_by_mistakes(finding: str, *mistakes: str) -> Callable[[Probe, Row], bool]:
    """A predicate for a cause that makes all of these `mistakes`, and no other."""
    return explains(finding)(
        lambda probe, row: row.answered and set(probe.mistakes(row.input, row.actual) or ()) == set(mistakes)
    )
