"""Finds the probes that can ask one thing, such as a chord. The package's `_kinds` tells kinds apart."""

import importlib
from collections.abc import Sequence
from types import ModuleType

from harness.model.answers import DECLINED
from harness.model.catalog import Catalog
from harness.model.probe import Probe
from harness.results.format import Run
from harness.run.selection import can_ask
from harness.run.typed_text import tidied

_SAMPLE = 20


def cases_about(catalog: Catalog, typed: str, baseline: Run | None) -> list[tuple[str, str]]:
    """A probe's name and an input, for each probe that has this very case or is made for its kind.

    That a probe would not refuse a text says little: many take any sentence.
    """
    text, kinds = tidied(typed), _kinds(catalog)
    kind, spellings = (kinds and kinds.kind_and_spellings(text)) or ("", [text])
    cases = []
    for probe in catalog.probes.values():
        recorded = [row.input for row in baseline.by_probe.get(probe.name, ())] if baseline else []
        own = list(dict.fromkeys([*probe.declared_cases(), *recorded]))
        candidates = [spelling for spelling in spellings if spelling in own]
        if not candidates and kinds and kind and not _only_lists(probe):
            candidates = _spelled_as(own, kind, spellings, kinds)
        cases += [(probe.name, case) for case in candidates if _is_its_matter(probe, case)][:1]
    return cases


def _is_its_matter(probe: Probe, case: str) -> bool:
    """A reader of notes is given chords too, only to see it refuse them."""
    return can_ask(probe, case) and probe.expected(case) != DECLINED


def _only_lists(probe: Probe) -> bool:
    """Its inputs are names of GA's entries, and any other name is absent."""
    return probe.discovers and not probe.declared_cases()


def _spelled_as(own: Sequence[str], kind: str, spellings: list[str], kinds: ModuleType) -> list[str]:
    """The spellings, if most of a probe's inputs are of the kind."""
    sample = own[:: max(1, len(own) // _SAMPLE)]
    read = [(case, found) for case in sample if (found := kinds.kind_and_spellings(case))]
    alike = [(case, found) for case, found in read if found[0] in kinds.TAKEN_BY.get(kind, (kind,))]
    if len(alike) * 2 <= len(sample) or all(found[0] != kind for _, found in alike):
        return []
    return spellings


def _kinds(catalog: Catalog) -> ModuleType | None:
    exists = (catalog.folder / "_kinds.py").exists()
    return importlib.import_module(f"{catalog.package.__name__}._kinds") if exists else None
