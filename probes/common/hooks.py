"""Bodies that many probes would repeat. A probe names one in place of a method: `actual = fact("key")`."""

from collections.abc import Callable, Iterable
from typing import Any

from harness import Adapter, Answer, Probe, Row, explains
from probes.common.parsing import key_of, parse_chord


def fact(name: str, written: Callable[[Any], Answer] = lambda value: value) -> Callable[..., Answer]:
    """An `actual` that is one of the adapter's facts."""
    return lambda probe, reply, case: written(getattr(reply, name))


def always(value: Any) -> Callable[..., Any]:
    """Any hook whose result is the same for every input."""
    return lambda probe, *arguments: value


def of_input(function: Callable[..., Any]) -> Callable[..., Any]:
    """Any hook that is a function of its own arguments: `expected = of_input(keys_for)`."""
    return lambda probe, *arguments: function(*arguments)


def one_call(probe: Probe, case: str) -> Adapter:
    """A `question` without arguments, whose reply serves every input."""
    return probe.asks()


def with_arguments(parse: Callable[[str], Iterable[Any]]) -> Callable[..., Adapter]:
    """A `question` whose arguments are the parts of the input: `with_arguments(str.split)`."""
    return lambda probe, case: probe.asks(*parse(case))


def of_key(name: str, written: Callable[[Any], Answer] = lambda value: value) -> Callable[..., Answer]:
    """An `expected` that is a property of the input's key, as the reference has it."""
    return lambda probe, case: written(getattr(key_of(case), name))


def the_chord_asked(probe: Probe, case: str) -> Answer:
    """The `expected` of a probe whose answer is the input's chord again."""
    return str(parse_chord(case))


def first_expected(probe: Probe, case: str) -> Answer:
    """The `right_answer` where `expected` lists them all."""
    return probe.expected(case)[0]


def those_listed(
    is_judged: Callable[[str], object] = bool, by: type[Adapter] | None = None
) -> Callable[..., Iterable[str]]:
    """A `discover` for those inputs that the rule can take, of what the probe's adapter or another lists."""
    return lambda probe, ga: filter(is_judged, (by or probe.asks).listed(ga))


def one_family(probe: Probe, case: str) -> str:
    """The `family` of a file's entries: mending one may change the name, id or notes that it is listed by."""
    return "entry"


def part_before(separator: str) -> Callable[..., str]:
    """The `family` of inputs that begin with their owner."""
    return lambda probe, case: case.partition(separator)[0]


def shown_by(finding: str, test: Callable[[Row], bool]) -> Callable[[Probe, Row], bool]:
    """A predicate from a test that several probes use, each for its own finding."""
    return explains(finding)(lambda probe, row: test(row))


def shown_as(finding: str, answer: Answer) -> Callable[[Probe, Row], bool]:
    """A predicate for a cause that gives one answer, whatever was asked."""
    return shown_by(finding, lambda row: bool(row.actual == answer))
