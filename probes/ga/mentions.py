"""Every place where a reply states one thing, for the rules that judge all of them."""

from collections.abc import Iterable, Mapping

from probes.ga.prose import Prose

# By a label of ours.
Mentions = Mapping[str, Iterable[object]]


def mentions(text: Prose, pattern: str, written: str = r"\1") -> list[str]:
    return [match.expand(written) for match in text.all(pattern)]
