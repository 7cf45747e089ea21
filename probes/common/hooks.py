"""Bodies that many probes would repeat. A probe names one in place of a method: `actual = fact("key")`."""

from collections.abc import Callable, Iterable
from typing import Any

from harness import Adapter, Answer, Probe, Row, explains
from probes.common.parsing import parse_chord


def fact(name: str, written: Callable[[Any], Answer] = lambda value: value) -> Callable[..., Answer]:
    """An `actual` that is one of the adapter's facts."""
    return lambda probe, reply, case: written(getattr(reply, name))


def always(value: Any) -> Callable[..., Any]:
    """Any hook whose result is the same for every input."""
    return lambda probe, *arguments: value


def one_call(probe: Probe, case: str) -> Adapter:
    """A `question` without arguments, whose reply serves every input."""
    return probe.asks()


def word_by_word(probe: Probe, case: str) -> Adapter:
    """A `question` with each word of the input as an argument."""
    return probe.asks(*case.split())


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


def shown_by(finding: str, test: Callable[[Row], bool]) -> Callable[[Probe, Row], bool]:
    """A predicate from a test that several probes use, each for its own finding."""
    return explains(finding)(lambda probe, row: test(row))
