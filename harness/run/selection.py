"""Which cases a run asks."""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from harness.model.catalog import Catalog
from harness.model.judging import cannot_ask, expected_answer
from harness.model.probe import DISCOVERY, Probe, calls_of
from harness.model.reported import ReportedProbe
from harness.results.format import Run
from harness.results.replies import replies_if_any
from harness.results.reported import accepted_inputs
from harness.run.fingerprints import probe_digest
from harness.run.typed_text import tidied, without_commas
from harness.system.errors import SetupError
from harness.system.limits import MAX_INPUT_CHARACTERS

# Control characters, and what stands for bytes that could not be decoded.
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff\ufffd]")


@dataclass(frozen=True)
class Selection:
    catalog: Catalog
    probes: Sequence[Probe]
    whole: bool = False
    full: bool = False
    shard: tuple[int, int] | None = None
    # Probe name -> inputs, when only some cases are asked; None for all of a probe's.
    chosen: Mapping[str, Sequence[str] | None] | None = None

    @classmethod
    def named(
        cls, catalog: Catalog, names: Sequence[str], full: bool = False, shard: str | None = None
    ) -> "Selection":
        return cls(catalog, catalog.select(names), not names, full, parse_shard(shard) if shard else None)

    @classmethod
    def of_cases(cls, catalog: Catalog, cases: Iterable[tuple[str, str]]) -> "Selection":
        """Cases as a user typed them."""
        return cls._of_exact(catalog, ((name, as_meant(catalog.probe(name), case)) for name, case in cases))

    @classmethod
    def _of_exact(cls, catalog: Catalog, cases: Iterable[tuple[str, str]]) -> "Selection":
        chosen: dict[str, dict[str, None]] = {}
        for name, case in cases:
            check_input(catalog.probe(name), case)
            chosen.setdefault(name, {})[case] = None
        probes = [catalog.probe(name) for name in chosen]
        return cls(catalog, probes, chosen={name: list(inputs) for name, inputs in chosen.items()})

    @classmethod
    def of_run(cls, catalog: Catalog, run: Run) -> "Selection":
        """What a stored run set out to ask, of the probes that there still are."""
        header = run.header
        names = [name for name in header.probes if catalog.find(name)]
        if header.cases == "chosen":
            return cls._of_exact(catalog, (row.key for row in run.rows if row.probe in names))
        shard = parse_shard(header.shard) if header.shard else None
        probes = catalog.select([]) if header.whole else [catalog.probe(name) for name in names]
        return cls(catalog, probes, header.whole, header.cases == "full", shard)

    def cases_of(self, probe: Probe) -> list[str]:
        if (cases := self._chosen(probe.name)) is None:
            cases = list(dict.fromkeys([*probe.declared_cases(self.full), *self.accepted(probe)]))
        return self.in_shard(probe, cases)

    def accepted(self, probe: Probe) -> list[str]:
        """The users' own cases that the baseline holds."""
        if not isinstance(probe, ReportedProbe):
            return []
        inputs = accepted_inputs(self.catalog.baseline_file, probe.name)
        return [case for case in inputs if can_ask(probe, case)]

    def discovers(self, probe: Probe) -> bool:
        return probe.discovers and self._chosen(probe.name) is None

    def _chosen(self, name: str) -> Sequence[str] | None:
        return None if self.chosen is None else self.chosen[name]

    def restricted(self, run: Run) -> Run:
        """The part of a run that this selection asks, as a run of its own."""
        if self.whole:
            return run
        header = run.header
        names = {probe.name for probe in self.probes if header.whole or probe.name in header.probes}
        inputs = {name: None if (cases := self._chosen(name)) is None else set(cases) for name in names}
        rows = [
            row for row in run.rows if row.probe in names and row.input in (inputs[row.probe] or [row.input])
        ]
        header = replace(header, probes={n: header.probes.get(n, "") for n in sorted(names)}, whole=False)
        if self.chosen is not None:
            header = replace(header, cases="default")
        return Run(header, rows, run.path if self.chosen is None else None, replies_if_any(run))

    def in_shard(self, probe: Probe, cases: Iterable[str]) -> list[str]:
        if self.shard is None:
            return list(cases)
        index, count = self.shard
        return [case for case in cases if zlib.crc32(f"{probe.name} {case}".encode()) % count == index - 1]

    def scope(self) -> dict[str, Any]:
        """The header fields that say what was asked."""
        return {
            "probes": {
                probe.name: probe_digest(probe, self.catalog)
                for probe in sorted(self.probes, key=lambda p: p.name)
            },
            "cases": "chosen" if self.chosen is not None else "full" if self.full else "default",
            "whole": self.whole,
            "shard": f"{self.shard[0]}/{self.shard[1]}" if self.shard else None,
        }


def as_meant(probe: Probe, typed: str) -> str:
    """The input without the accidents of typing, which a probe would take for a part of the question."""
    case = tidied(typed)
    spaced = without_commas(case)
    return spaced if spaced != case and _lists_with_spaces(probe) and can_ask(probe, spaced) else case


def _lists_with_spaces(probe: Probe) -> bool:
    """Elsewhere a comma may be a part of what the probe tests, or of a name that GA lists."""
    own = [] if probe.discovers or isinstance(probe, ReportedProbe) else probe.declared_cases(full=True)
    return any(" " in case for case in own) and all(without_commas(case) == case for case in own)


def check_input(probe: Probe, case: str) -> None:
    if len(case) > MAX_INPUT_CHARACTERS:
        raise SetupError(f"An input has {len(case):,} characters; the limit is {MAX_INPUT_CHARACTERS:,}.")
    if unfit := _NOT_TEXT.search(case):
        raise SetupError(f"An input holds U+{ord(unfit[0]):04X}, which is not text. Type it again.")
    expected_answer(probe, case)
    try:
        calls_of(probe, case)
        if case != DISCOVERY:
            probe.right_answer(case)  # With none, whatever GA said would be wrong.
    except (ValueError, LookupError) as error:
        raise cannot_ask(probe, case, error) from error


def can_ask(probe: Probe, case: str) -> bool:
    try:
        check_input(probe, case)
    except SetupError:
        return False
    return True


def parse_shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]+)/([0-9]+)", text.strip())
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise SetupError(f"--shard takes I/N with I from 1 to N, such as 2/4, not {text!r}.")
    return int(match[1]), int(match[2])
