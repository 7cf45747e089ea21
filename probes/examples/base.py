"""The base of the probes that go through every skill's examples."""

from collections.abc import Iterable
from typing import Any, ClassVar

from harness import Answer, Probe, Row
from probes.ga.skills.roster import INTERFACE, skill_in


def skill_and_prompt(probe: Probe, reply: Any, case: str) -> str:
    return f"{skill_in(case)}: {reply['prompt']}"


class EverySkill(Probe):
    """Inputs are the name of an example, or are like `CapoSkill: capo 2, D shape`."""

    source = f"the documentation of {INTERFACE}"
    discovers = True
    quote = skill_and_prompt
    # What is expected of every example.
    right: ClassVar[Answer]

    def expected(self, case: str) -> Answer:
        skill_in(case)
        return self.right


def by_skill(rows: Iterable[Row]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(skill_in(row.input), []).append(row)
    return groups
