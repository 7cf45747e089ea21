"""`faults`, as a base class. Only the probes of stitching still use this form."""

from probes.common import faults
from probes.common.base import MusicProbe


def unmet(**conditions: object) -> list[str]:
    return faults.unmet(conditions)


class ByMistakes(MusicProbe):
    judge = faults.faultless
