"""Makes a case of a report that names an entry point in place of a probe."""

import re
from collections.abc import Sequence

from harness.model.catalog import Catalog, unknown_name
from harness.model.reported import ARROW, ReportedProbe, report_input, report_parts, reported_probes
from harness.run.case_lines import NAME
from harness.run.selection import check_input
from harness.run.typed_text import tidied
from harness.system.errors import SetupError
from harness.system.progress import warn


def is_named(catalog: Catalog, word: str) -> bool:
    """Whether a command's first argument is meant as a name, and not as an input."""
    return word in catalog.topic_names or bool(re.match(rf"{NAME}(?::|$)", word))


def typed_case(catalog: Catalog, name: str, case: str | None, facts: Sequence[str]) -> tuple[str, str]:
    """A command's arguments as a probe's name and an input."""
    if case is None and ": " in name:
        name, _, case = name.partition(": ")
    if report := as_report(catalog, name, case or "", " ".join(facts).removeprefix(ARROW)):
        check_input(catalog.probe(report[0]), report[1])
        warn_of_unchecked(catalog, *report)
        return report
    probe = catalog.probe(name)
    if case is None or facts:
        example = next(iter(probe.declared_cases()), None)
        hint = f", such as {example!r}" if example else ""
        raise SetupError(f"{name} takes one input{hint}. Quote an input that has spaces.")
    return name, case


def as_report(catalog: Catalog, name: str, question: str, facts: str = "") -> tuple[str, str] | None:
    """The probe and the input. None if the name is that of an ordinary probe, or of a topic."""
    name, question = tidied(name).rstrip(":,"), tidied(question)
    if not facts and ARROW in question:
        question, _, facts = question.rpartition(ARROW)
    if isinstance(probe := catalog.find(name.lower()), ReportedProbe):
        try:
            name, question, _ = report_parts(question)
        except ValueError as error:
            raise SetupError(f"{probe.name} cannot ask {question!r}: {error}.") from None
    elif probe or name.partition(".")[0].lower() in catalog.topic_names:
        return None
    if (found := entry_point_named(catalog, name)) is None:
        raise unknown_name(
            "probe, skill, tool or closure" if reported_probes(catalog) else "probe", name, catalog.probes
        )
    probe, entry = found
    if not facts and probe.takes_sentence and (quoted := re.fullmatch(r'("[^"]+"),? (.+)', question)):
        question, facts = quoted.groups()
    return probe.name, report_input(entry, tidied(question), tidied(facts))


def entry_point_named(catalog: Catalog, name: str) -> tuple[ReportedProbe, str] | None:
    for probe in reported_probes(catalog):
        try:
            if entry := probe.entry_named(name):
                return probe, entry
        except ValueError as error:
            raise SetupError(f"{str(error).rstrip('.')}{'' if str(error).endswith('?') else '.'}") from None
    return None


def warn_of_unchecked(catalog: Catalog, name: str, case: str, where: str = "") -> None:
    if isinstance(probe := catalog.find(name), ReportedProbe):
        for caution in probe.cautions(case):
            warn(where + caution)
