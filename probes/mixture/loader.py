"""Which YAML files reach GA's knowledge loader."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from harness import Answer, Probe, Row
from probes.common.faults import faultless
from probes.common.hooks import always, facts, of_input
from probes.common.statements import Inspection
from probes.ga.library.knowledge_loader import KnowledgeFile


class Loader(Probe):
    """The files that the knowledge loader reads

    The loader makes one entry of each named item in a file's top-level lists. It is asked about every YAML
    file beside GA's assemblies, except those that it leaves to a loader of their own. Each must be valid
    YAML and give all its entries.
    """

    asks = KnowledgeFile
    source = "the loader's own documentation"
    featured = ("ModalInterchange.yaml", "SpecializedTunings.yaml")
    discovers = True
    right_answer = always({"valid": True, "named": 1, "loaded": 1})
    judge = faultless
    actual = facts("valid", "named", "loaded")

    def expected(self, case: str) -> Answer:
        if not case.endswith(".yaml"):
            raise ValueError("expected the name of a YAML file")
        return "every named entry loaded"

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        lost = actual["named"] - actual["loaded"]
        faults = {"not valid YAML": not actual["valid"], "entries lost": lost > 0, "entries added": lost < 0}
        return [fault for fault, found in faults.items() if found]

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        rows = [row for row in rows if row.answered]
        loaded, named = (sum(row.actual[count] for row in rows) for count in ("loaded", "named"))
        yield f"The loader gives {loaded} of the {named} named entries in these {len(rows)} files."
        if empty := [row.input for row in rows if not row.actual["named"]]:
            yield f"These have no named entry in a top-level list, and so give nothing: {', '.join(empty)}."


def _words(text: str) -> Counter[str]:
    return Counter(re.findall(r"[\w#]+", text))


class LoadedTexts(Inspection):
    """The text of each loaded entry

    An entry's text holds its name and every word of the item's values, at any depth and as often as the file
    has it. A file that gives no entry is judged above.
    """

    asks = KnowledgeFile
    source = Loader.source
    seconds_per_case = 0.005
    featured = ("ExtendedChords.yaml",)
    discover = of_input(KnowledgeFile.with_entries)

    def inspect(self, reply: KnowledgeFile, case: str) -> Iterable[tuple[str, list[str]]]:
        for number, (name, text, values) in enumerate(reply.texts, 1):
            lost = (_words(values) | _words(name)) - _words(text)
            yield f"entry {number}", [f"lacks {word}" for word in sorted(lost)[:3]]
