"""Many small members of the library behind one adapter, each under a name of ours."""

import re
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from harness import Adapter, Ga
from probes.common.reading import ascii_names
from probes.ga.library.notes import new_pitch_class
from reference.notes import COMMON_ROOTS, Note

# From the texts of an input to one of GA's objects, or to plain data.
Step = Callable[..., Any]


def text(ga: Ga, typed: str) -> str:
    return typed


def number(ga: Ga, typed: str) -> int:
    return int(typed)


def fixed(value: Any) -> Step:
    """A further argument that no input gives."""
    return lambda ga, typed: value


def pitch_class(ga: Ga, note: str) -> Any:
    return new_pitch_class(ga, Note.parse(note).pc)


def listed(item: Step) -> Step:
    return lambda ga, typed: [item(ga, word) for word in typed.split()]


def _made(ga: Ga, makers: tuple[Step, ...], texts: tuple[str, ...]) -> list[Any]:
    """Makers beyond the last text get that one again."""
    return [make(ga, texts[min(at, len(texts) - 1)]) for at, make in enumerate(makers)]


def static(target: str, *makers: Step) -> Step:
    return lambda ga, *texts: ga.invoke(target, *_made(ga, makers, texts))


def new(kind: str, *makers: Step) -> Step:
    return lambda ga, *texts: ga.new(kind, *_made(ga, makers, texts))


def method(name: str, *makers: Step) -> Step:
    """The first maker gives the object, and the others the arguments."""

    def step(ga: Ga, *texts: str) -> Any:
        subject, *arguments = _made(ga, makers, texts)
        return ga.on(subject, name, *arguments)

    return step


def then(step: Step, member: str) -> Step:
    """A member of the step's result. A null stays one."""
    return lambda ga, *texts: None if (result := step(ga, *texts)) is None else ga.on(result, member)


def of_each(step: Step, member: str) -> Step:
    return lambda ga, *texts: [ga.on(item, member) for item in ga.items(step(ga, *texts))]


def several(**steps: Step) -> Step:
    return lambda ga, *texts: {
        name.replace("_", " "): ga.plain(step(ga, *texts), 0) for name, step in steps.items()
    }


def members(step: Step, **paths: str) -> Step:
    """Several members of one result."""

    def read(ga: Ga, *texts: str) -> Any:
        result = step(ga, *texts)
        return {name.replace("_", " "): ga.plain(ga.on(result, path), 0) for name, path in paths.items()}

    return read


def sounds(step: Step, member: str = "Value") -> Step:
    """Pitch classes by their usual names, from C up."""
    return lambda ga, *texts: [str(COMMON_ROOTS[pc]) for pc in sorted(of_each(step, member)(ga, *texts))]


def compared(kind: str, maker: Step) -> Step:
    """The signs that hold between two values."""
    signs = {"<": "LessThan", "<=": "LessThanOrEqual", ">": "GreaterThan", ">=": "GreaterThanOrEqual"}
    return lambda ga, *texts: [
        sign for sign, name in signs.items() if static(f"{kind}.op_{name}", maker, maker)(ga, *texts)
    ]


def _in_ascii(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _in_ascii(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_in_ascii, value))
    return re.sub("(?<![a-z])x", "##", ascii_names(value)) if isinstance(value, str) else value


class Operation(Adapter):
    """The name of one of the `operations`, and its texts. An object in the result stands as it prints."""

    operations: ClassVar[Mapping[str, Step]]

    def call(self, ga: Ga) -> Any:
        name, *texts = self.arguments
        result = self.operations[name](ga, *texts)
        return {"result": result if isinstance(result, dict) else ga.plain(result, 0)}

    @property
    def result(self) -> Any:
        return _in_ascii(self.reply["result"])
