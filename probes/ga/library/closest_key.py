"""The key that a set of pitch classes names as closest to it."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.harmony import key_name

PITCH_CLASS_SET = "PitchClassSet"


class ClosestDiatonicKey(Adapter):
    """The argument is a list of pitch classes."""

    target = f"{PITCH_CLASS_SET}.ClosestDiatonicKey"
    seconds_per_case = 0.003

    def call(self, ga: Ga) -> Any:
        notes = ga.invoke(f"{PITCH_CLASS_SET}.Parse", "".join("0123456789TE"[pc] for pc in self.arguments[0]))
        key = ga.on(notes, self.target.rpartition(".")[2])
        return f"{ga.text(ga.on(key, 'Root'))} {ga.text(ga.on(key, 'KeyMode')).lower()}"

    @property
    def key(self) -> str:
        return key_name(self.reply)
