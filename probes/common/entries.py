"""The base of the probes that go through a file or a description."""

from harness import Probe
from probes.common.hooks import fact, one_family


class EveryEntry(Probe):
    """Asks each `Entry` that the adapter lists. The answer is the whole entry, unless `actual` says more."""

    discovers = True
    family = one_family
    actual = fact("entry")
