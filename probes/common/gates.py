"""The base of the probes that put questions of our own to a skill's keyword gate."""

from collections.abc import Iterable
from typing import ClassVar

from harness import DECLINED, Answer
from probes.common.base import MusicProbe
from probes.common.hooks import always
from probes.ga.skills.gate import Gate

_ACCEPTED, _TURNED_DOWN = "accepted", "turned down"


class GatePhrasings(MusicProbe):
    """A gate promises no wording, so turning one down is no defect; ceasing to accept it is a regression."""

    source = "The skill's description"
    # Questions that the skill cannot answer. Any other input is taken to be one for the skill.
    foreign: ClassVar[tuple[str, ...]]
    claims = always(False)

    def cases(self) -> Iterable[str]:
        return (*self.inputs, *self.foreign)

    def actual(self, reply: Gate, case: str) -> Answer:
        return _ACCEPTED if reply.accepted else _TURNED_DOWN if case in self.foreign else DECLINED

    def expected(self, case: str) -> Answer:
        return _TURNED_DOWN if case in self.foreign else _ACCEPTED
