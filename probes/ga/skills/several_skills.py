"""What a probe names as its entry point when each input goes to another skill."""

from probes.ga.skills.base import Skill
from probes.ga.skills.roster import INTERFACE


class SeveralSkills(Skill):
    target = f"{INTERFACE}.ExecuteAsync"
