"""Facts that a reply may state in several places, or in none."""

from collections.abc import Callable, Iterable, Mapping

from harness import UnreadableError
from probes.ga.prose import Prose

Remarks = dict[str, str]


def said(text: Prose, pattern: str, parse: Callable[[str], object] = str) -> list[object]:
    """The first group of every match, parsed."""
    return [parse(found[1]) for found in text.all(pattern)]


def remarks(statements: Mapping[str, Iterable[object]]) -> Remarks:
    """Each fact that is stated, once; where its statements differ, all of them."""
    found = {fact: " / ".join(dict.fromkeys(map(str, values))) for fact, values in statements.items()}
    if not any(found.values()):
        raise UnreadableError(f"none of {', '.join(found)} is stated")
    return {fact: value for fact, value in found.items() if value}
