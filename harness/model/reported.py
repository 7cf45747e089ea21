"""Probes whose cases come from their users: an entry point, what to put to it, and the facts to expect."""

from collections.abc import Iterable
from typing import ClassVar

from harness.model.catalog import Catalog
from harness.model.probe import Probe

# The topic that holds them, so that finding them loads no other.
TOPIC = "reported"
ARROW = "=>"


class ReportedProbe(Probe):
    """An input is `Entry: question => facts`. It holds the whole report, so a row needs no other file."""

    # Whether the question is one text, and not a list of arguments.
    takes_sentence: ClassVar[bool] = False

    def entry_named(self, typed: str) -> str | None:
        """The usual name of the entry point, or None if it is not of this probe's kind.

        Raises ValueError for one of its kind that is unknown, or may not be called.
        """
        raise NotImplementedError

    def entry_points(self) -> list[str]:
        """Those that it knows, each with its parameters."""
        return []

    def cautions(self, case: str) -> Iterable[str]:
        """What the case's author may take for checked, and is not."""
        return ()

    def time_limit_of(self, case: str) -> float:
        return self.time_limit


def report_input(entry: str, question: str, facts: str) -> str:
    return " ".join(filter(None, (f"{entry}:", question, facts and f"{ARROW} {facts}")))


def report_parts(case: str) -> tuple[str, str, str]:
    """The entry point, the question and the facts."""
    entry, colon, rest = case.partition(":")
    if not colon or len(entry.split()) != 1:
        raise ValueError("it must start with an entry point and a colon")
    question, arrow, facts = rest.rpartition(ARROW)
    return (entry.strip(), question.strip(), facts.strip()) if arrow else (entry.strip(), rest.strip(), "")


def reported_probes(catalog: Catalog) -> list[ReportedProbe]:
    probes = catalog.topic(TOPIC).probes if TOPIC in catalog.topic_names else ()
    return [probe for probe in probes if isinstance(probe, ReportedProbe)]
