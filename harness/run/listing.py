"""What `list` says of the probes. It is kept in the cache, since loading every topic takes a second."""

import json
from contextlib import suppress
from typing import Any

from harness.model.catalog import Catalog
from harness.run.fingerprints import own_code_digest
from harness.system.files import write_atomically
from harness.system.locations import cache_folder

Listing = dict[str, list[dict[str, Any]]]


def describe_probes(catalog: Catalog, names: list[str]) -> Listing:
    probes = catalog.select(names)
    findings = sorted(catalog.findings.values(), key=lambda finding: (finding.severity, finding.name))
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
        "findings": [vars(finding) | {"severity": finding.severity.label} for finding in findings],
    }


def describe_all_probes(catalog: Catalog) -> Listing:
    path, code = cache_folder() / "listing.json", own_code_digest(catalog)
    with suppress(OSError, ValueError, LookupError, TypeError):
        listing: Listing = json.loads(path.read_bytes())[code]
        return listing
    listing = describe_probes(catalog, [])
    with suppress(OSError):  # A cache that cannot be written only makes the next time slow.
        write_atomically(path, json.dumps({code: listing}))
    return listing
