"""Bodies that many probes would repeat. A probe names one in place of a method: `actual = fact("key")`."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import attrgetter
from typing import Any

from harness import Adapter, Answer, Probe, Row, explains
from probes.common.inputs import among
from probes.common.parsing import key_of, parse_chord


def _through(value: Any, steps: Iterable[Callable[[Any], Any]]) -> Any:
    return reduce(lambda so_far, step: step(so_far), steps, value)


def fact(name: str, *then: Callable[[Any], Any]) -> Callable[..., Answer]:
    """An `actual` that is one of the adapter's facts: `fact("grip.compact")`, `fact("key", str)`."""
    return lambda probe, reply, case: _through(attrgetter(name)(reply), then)


def facts(*names: str, **others: str | Callable[..., Answer]) -> Callable[..., Answer]:
    """An `actual` of several facts, by name or under a label: `facts("span", root=fact("key", str))`."""
    parts = {name: name for name in names} | others
    hooks = {label: fact(part) if isinstance(part, str) else part for label, part in parts.items()}
    return lambda probe, reply, case: {label: hook(probe, reply, case) for label, hook in hooks.items()}


def of_reply(function: Callable[[Any], Any]) -> Callable[..., Any]:
    """An `actual` or `falsehoods` that is a function of the reply alone."""
    return lambda probe, reply, case: function(reply)


def always(value: Any) -> Callable[..., Any]:
    """Any hook whose result is the same for every input."""
    return lambda probe, *arguments: value


def if_askable(value: Answer) -> Callable[..., Answer]:
    """An `expected` that is the same for every input of which the probe can make its `question`."""

    def expected(probe: Probe, case: str) -> Answer:
        probe.question(case)
        return value

    return expected


def for_own_inputs(value: Answer) -> Callable[..., Answer]:
    """An `expected` that is the same for the probe's own inputs. It takes no others."""

    def expected(probe: Probe, case: str) -> Answer:
        among(probe.declared_cases(), case)
        return value

    return expected


def of_input(function: Callable[..., Any], *then: Callable[[Any], Any]) -> Callable[..., Any]:
    """Any hook that is a function of its own arguments, or a chain: `of_input(parse_set, forte_name)`."""
    return lambda probe, *arguments: _through(function(*arguments), then)


def as_typed(check: Callable[[str], object]) -> Callable[..., Adapter]:
    """A `question` in the probe's wording, for an input that passes: `as_typed(parse_chord)`."""

    def question(probe: Probe, case: str) -> Adapter:
        check(case)
        return probe.asks(probe.wording.format(case))

    return question


def as_parsed(parse: Callable[[str], object]) -> Callable[..., Adapter]:
    """A `question` in the probe's wording, on what the input means: `as_parsed(key_of)` writes Em out."""
    return lambda probe, case: probe.asks(probe.wording.format(parse(case)))


def one_call(probe: Probe, case: str) -> Adapter:
    """A `question` without arguments, whose reply serves every input."""
    return probe.asks()


def with_arguments(parse: Callable[[str], Iterable[Any]]) -> Callable[..., Adapter]:
    """A `question` whose arguments are the parts of the input: `with_arguments(str.split)`."""
    return lambda probe, case: probe.asks(*parse(case))


def of_key(name: str, *then: Callable[[Any], Any]) -> Callable[..., Answer]:
    """An `expected` that is a property of the input's key, as the reference has it."""
    return of_input(key_of, attrgetter(name), *then)


def of_chord(name: str, *then: Callable[[Any], Any]) -> Callable[..., Answer]:
    """As `of_key`, for an input that is a chord."""
    return of_input(parse_chord, attrgetter(name), *then)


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


def shown_by_mistakes(finding: str, *mistakes: str) -> Callable[[Probe, Row], bool]:
    """A predicate for a cause that makes all of these `mistakes`, and no other."""
    return explains(finding)(
        lambda probe, row: row.answered and set(probe.mistakes(row.input, row.actual) or ()) == set(mistakes)
    )
