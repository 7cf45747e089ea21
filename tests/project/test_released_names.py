"""What a program written against release 1dd976e may import. Never take a name out of the list."""

import importlib
import json
from pathlib import Path

import pytest

RELEASED = json.loads((Path(__file__).parents[1] / "frozen" / "names.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("module", RELEASED["modules"])
def test_a_module_and_its_promised_names(module):
    imported = importlib.import_module(module)
    assert [name for name in RELEASED["modules"][module].split() if not hasattr(imported, name)] == []


def test_probes_inputs_and_findings_keep_their_names(frozen, catalog):
    assert frozen.header.probes.keys() <= catalog.probes.keys()
    assert {row.finding for row in frozen.rows} - {None} <= catalog.findings.keys()
    for name in frozen.header.probes:
        if not catalog.probe(name).discovers:
            assert {row.input for row in frozen.by_probe[name]} <= set(catalog.probe(name).declared_cases())
