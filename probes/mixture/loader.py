"""Which YAML files reach GA's knowledge loader."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from harness import AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.ga.files.base import CONFIG_FOLDER, config_file
from probes.mixture.knowledge import LOADER, entries_by_file


def _named_entries(ga: Ga, name: str) -> tuple[int, bool]:
    """How many the file has, and whether it is valid YAML. In an invalid one they are counted by line."""
    import yaml

    try:
        document = config_file(ga, name)
    except yaml.YAMLError:
        return len(re.findall(r"(?m)^ {0,2}- Name:", ga.file(f"{CONFIG_FOLDER}/{name}"))), False
    lists = [v for v in document.values() if isinstance(v, list)] if isinstance(document, dict) else []
    return sum(isinstance(item, dict) and bool(item.get("Name")) for items in lists for item in items), True


class Loader(Probe):
    """The files that the knowledge loader reads

    The loader makes one entry of each named item in a file's top-level lists. It is asked about every YAML
    file beside GA's assemblies, except those that it leaves to a loader of their own. Each must be valid
    YAML and give all its entries.
    """

    target = LOADER
    source = "the loader's own documentation"
    featured = ("ModalInterchange.yaml", "SpecializedTunings.yaml")
    seconds_per_case = 0.05

    def discover(self, ga: Ga) -> Iterable[str]:
        folder = Path(ga.call("YamlKnowledgeLoader.findYamlDirectory"))
        skipped = ga.call("YamlKnowledgeLoader.configFiles")
        return sorted(path.name for path in folder.glob("*.yaml") if path.name not in skipped)

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in self.discover(ga):
            raise AbsentError(f"the loader does not read {case}")
        named, valid = _named_entries(ga, case)
        return {"valid": valid, "named": named, "loaded": len(entries_by_file(ga).get(case, []))}

    def read(self, reply: Any, case: str) -> Answer:
        return {name: reply[name] for name in ("valid", "named", "loaded")}

    def expected(self, case: str) -> Answer:
        if not case.endswith(".yaml"):
            raise ValueError("expected the name of a YAML file")
        return "every named entry loaded"

    def right_answer(self, case: str) -> Answer:
        return {"valid": True, "named": 1, "loaded": 1}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["valid"] and actual["loaded"] == actual["named"])

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        loaded, named = (sum(row.actual[count] for row in rows) for count in ("loaded", "named"))
        yield f"The loader gives {loaded} of the {named} named entries in these {len(rows)} files."
        if empty := [row.input for row in rows if not row.actual["named"]]:
            yield f"These have no named entry in a top-level list, and so give nothing: {', '.join(empty)}."

    @explains("specialized-tunings-yaml-invalid")
    def skipped_whole(self, row: Row) -> bool:
        lost = {"valid": False, "named": 21, "loaded": 0}
        return row.input == "SpecializedTunings.yaml" and row.actual == lost
