"""What `list` says of the probes. It is kept in the cache, since loading every topic takes a second."""

import json
from contextlib import suppress
from typing import Any

from harness.model.catalog import Catalog
from harness.model.findings import Finding
from harness.model.reported import ReportedProbe
from harness.model.triage import Triage, read_triage, triage_files
from harness.results.format import Run
from harness.run.fingerprints import own_code_digest
from harness.system.files import digest, digest_sources, write_atomically
from harness.system.locations import cache_folder

Listing = dict[str, list[dict[str, Any]]]


def describe_probes(catalog: Catalog, names: list[str], baseline: Run | None = None) -> Listing:
    probes = catalog.select(names)
    shown = _findings_of(catalog, {probe.name for probe in probes}, baseline) if names else catalog.findings
    findings = sorted(
        (catalog.findings[name] for name in shown), key=lambda finding: (finding.severity, finding.name)
    )
    triage = read_triage(catalog)
    return {
        "probes": [
            {
                "name": probe.name,
                "title": probe.title,
                "target": probe.target,
                "rule": probe.rule,
                "example": next(iter(probe.featured or probe.cases()), None),
            }
            for probe in probes
        ],
        "findings": [_finding_data(finding, triage) for finding in findings],
        "entry_points": [
            {"name": entry, "probe": probe.name}
            for probe in probes
            if isinstance(probe, ReportedProbe)
            for entry in probe.entry_points()
        ],
    }


def searched(listing: Listing, text: str) -> Listing:
    """The items that have every word of the text somewhere, in any letter case."""
    words = _searchable(text).split()

    def matches(item: dict[str, Any]) -> bool:
        said = _searchable(" ".join(str(value) for value in item.values() if value))
        return all(word in said for word in words)

    return {part: list(filter(matches, items)) for part, items in listing.items()}


def _searchable(text: str) -> str:
    """ga_transpose_chord finds GaTransposeChord."""
    return text.casefold().replace("_", "").replace("♭", "b").replace("♯", "#")


def _finding_data(finding: Finding, triage: Triage) -> dict[str, Any]:
    upstream = [vars(entry) for entry in triage.upstream(finding)]
    return vars(finding) | {"severity": finding.severity.label, "also": [*finding.also], "upstream": upstream}


def _findings_of(catalog: Catalog, probes: set[str], baseline: Run | None) -> set[str]:
    names = {
        name for row in (baseline.rows if baseline else ()) if row.probe in probes for name in row.findings
    }
    names |= {mark.name for probe in probes for mark in catalog.probe(probe).explanations}
    return names & catalog.findings.keys()


def describe_all_probes(catalog: Catalog) -> Listing:
    path = cache_folder() / "listing.json"
    code = digest(own_code_digest(catalog), digest_sources(triage_files(catalog)))
    with suppress(OSError, ValueError, LookupError, TypeError):
        listing: Listing = json.loads(path.read_bytes())[code]
        return listing
    listing = describe_probes(catalog, [])
    with suppress(OSError):  # A cache that cannot be written only makes the next time slow.
        write_atomically(path, json.dumps({code: listing}))
    return listing
