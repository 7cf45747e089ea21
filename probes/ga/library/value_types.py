"""The members that GA's small value types share, such as Fret, Octave and Semitones, as steps."""

from probes.ga.library.operations import Maker, Step, fixed, holding, number, several, static, text

_SIGNS = {"<": "LessThan", "<=": "LessThanOrEqual", ">": "GreaterThan", ">=": "GreaterThanOrEqual"}


def parsed(kind: str) -> Step:
    return static(f"{kind}.Parse", text, fixed(None))


def from_value(kind: str) -> Step:
    return static(f"{kind}.FromValue", number)


def constant(kind: str) -> Step:
    """`double flat` is the member DoubleFlat."""
    return Step(lambda ga, name: ga.invoke(f"{kind}.{name.title().replace(' ', '')}"))


def ends(kind: str, low: str, high: str) -> Step:
    """The least and the greatest value, under these labels."""
    return several(**{low: static(f"{kind}.Min").then("Value"), high: static(f"{kind}.Max").then("Value")})


def neighbours(kind: str, maker: Maker, *shown_by: str) -> Step:
    below, above = (static(f"{kind}.op_{name}", maker).then(*shown_by) for name in ("Decrement", "Increment"))
    return several(below=below, above=above)


def compared(kind: str, maker: Maker) -> Step:
    """The signs that hold between two values."""
    return holding({sign: static(f"{kind}.op_{name}", maker, maker) for sign, name in _SIGNS.items()})
