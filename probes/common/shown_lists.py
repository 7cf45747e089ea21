"""Ways to print answers that hold several sets, or lists too long for a cell."""

import re
from collections.abc import Sequence

from harness import Answer, Probe
from probes.common.shown import as_compact_notes


def sets_as_notes(probe: Probe, case: str, answer: Answer) -> Answer:
    """Sets with spaces between them: `037 047` is C Eb G, C E G."""
    return ", ".join(as_compact_notes(probe, "", one) for one in answer.split())


def path_as_notes(probe: Probe, case: str, answer: Answer) -> Answer:
    """Each step is a set and its vector."""
    steps = (re.sub(r"^\w+", lambda found: as_compact_notes(probe, "", found[0]), step) for step in answer)
    return " → ".join(steps) or "no path"


def against(right: Sequence[str], listed: Sequence[str], items: str) -> str:
    """How many there are, and how they differ from the right ones."""
    parts = {
        "without": [item for item in right if item not in listed],
        "with": [item for item in listed if item not in right],
        "twice": [item for item in right if listed.count(item) > 1],
    }
    notes = [f"{word} {', '.join(some)}" for word, some in parts.items() if some]
    if listed == right:
        return f"{len(listed)} {items}" + (f", from {listed[0]} to {listed[-1]}" if len(listed) > 1 else "")
    return f"{len(listed)} {items}, " + ("; ".join(notes) or "in another order")
