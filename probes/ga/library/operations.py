"""Many small members of the library behind one adapter, each under a name of ours."""

from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import Any, ClassVar

from harness import Adapter, Ga
from probes.common.reading import usual_names
from probes.ga.library.members import in_ascii
from probes.ga.library.notes import new_pitch_class
from reference.notes import Note

# From the texts of an input to one of GA's objects, or to plain data.
Maker = Callable[..., Any]


class Step:
    """A maker that can be continued: `static("Chord.FromSymbol", text).then("Notes").each("Name")`."""

    def __init__(self, make: Maker) -> None:
        self._make = make

    def __call__(self, ga: Ga, *texts: Any) -> Any:
        return self._make(ga, *texts)

    def into(self, make: Maker) -> "Step":
        """What another maker makes of the result."""
        return Step(lambda ga, *texts: make(ga, self(ga, *texts)))

    def converted(self, convert: Callable[[Any], Any]) -> "Step":
        return self.into(lambda ga, result: convert(result))

    def then(self, *members: str) -> "Step":
        """A member of the result, then one of that, and so on. A null stays one."""

        def follow(ga: Ga, result: Any) -> Any:
            for member in members:
                result = None if result is None else ga.on(result, member)
            return result

        return self.into(follow)

    def method(self, name: str, *makers: Maker) -> "Step":
        """The first text gives the object, and the others the arguments."""

        def call(ga: Ga, *texts: str) -> Any:
            subject, *arguments = _made(ga, (self, *makers), texts)
            return ga.on(subject, name, *arguments)

        return Step(call)

    def members(self, **paths: str) -> "Step":
        return self.into(several(**{name: _member(path) for name, path in paths.items()}))

    def items(self) -> "Step":
        return self.into(lambda ga, collection: ga.items(collection))

    def each(self, part: str | Maker) -> "Step":
        """That member of each item, or what a maker makes of it."""
        make = _member(part) if isinstance(part, str) else part
        return self.items().into(lambda ga, items: [make(ga, item) for item in items])

    def at(self, index: int) -> "Step":
        """Of a Python list."""
        return self.converted(itemgetter(index))

    def count(self) -> "Step":
        return self.items().converted(len)

    def sorted(self) -> "Step":
        return self.converted(sorted)

    def rounded(self, digits: int) -> "Step":
        return self.converted(lambda value: round(value, digits))

    def printed(self) -> "Step":
        return self.into(lambda ga, result: ga.text(result))

    def sounds(self, member: str = "Value") -> "Step":
        """Pitch classes by their usual names, from C up."""
        return self.each(member).converted(usual_names)


def _member(path: str) -> Maker:
    return lambda ga, result: ga.on(result, path)


def text(ga: Ga, typed: str) -> str:
    return typed


def number(ga: Ga, typed: str) -> int:
    return int(typed)


def fixed(value: Any) -> Maker:
    """A further argument that no input gives."""
    return lambda ga, typed: value


def pitch_class(ga: Ga, note: str) -> Any:
    return new_pitch_class(ga, Note.parse(note).pc)


def listed(item: Maker) -> Maker:
    return lambda ga, typed: [item(ga, word) for word in typed.split()]


def _made(ga: Ga, makers: tuple[Maker, ...], texts: tuple[str, ...]) -> list[Any]:
    """Makers beyond the last text get that one again."""
    return [make(ga, texts[min(at, len(texts) - 1)]) for at, make in enumerate(makers)]


def static(target: str, *makers: Maker) -> Step:
    return Step(lambda ga, *texts: ga.invoke(target, *_made(ga, makers, texts)))


def new(kind: str, *makers: Maker) -> Step:
    return Step(lambda ga, *texts: ga.new(kind, *_made(ga, makers, texts)))


def several(**parts: Maker) -> Step:
    def read(ga: Ga, *texts: str) -> dict[str, Any]:
        return {name.replace("_", " "): ga.plain(make(ga, *texts), 0) for name, make in parts.items()}

    return Step(read)


def holding(tests: Mapping[str, Maker]) -> Step:
    """The names of those that give true."""
    return Step(lambda ga, *texts: [name for name, test in tests.items() if test(ga, *texts)])


class Operation(Adapter):
    """The name of one of the `operations`, and its texts. An object in the result stands as it prints."""

    operations: ClassVar[Mapping[str, Maker]]

    def call(self, ga: Ga) -> Any:
        name, *texts = self.arguments
        result = self.operations[name](ga, *texts)
        return {"result": result if isinstance(result, dict) else ga.plain(result, 0)}

    @property
    def result(self) -> Any:
        return in_ascii(self.reply["result"], double_sharp="(?<![a-z])x")
