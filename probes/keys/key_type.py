"""The Key type under the tools."""

from collections.abc import Iterable

from harness import Answer, Probe
from probes.common.hooks import fact, facts, of_key
from probes.common.parsing import key_of
from probes.common.reading import names
from probes.ga.library.key import KeyConstant, KeyIntervals
from probes.keys.base import SIGNATURES, EveryKey
from reference.intervals import Interval


class KeyConstants(Probe):
    """Named keys

    Each constant of the Key type has the tonic, the mode and the signature of the key it is named after.
    """

    asks = KeyConstant
    source = SIGNATURES
    featured = ("Key.Major.Eb", "Key.Minor.FSharpm")
    discovers = True
    actual = facts(key=fact("key", str), signature="signature")

    def expected(self, case: str) -> Answer:
        key = key_of(case.rpartition(".")[2].replace("Sharp", "#"))
        return {"key": str(key), "signature": key.signature}


class IntervalsInKey(EveryKey):
    """From the tonic to each note of a key

    The interval between a key's tonic and a note rises from the tonic: in C major, E is a major third.
    """

    asks = KeyIntervals
    featured = ("C major",)
    actual = fact("intervals", names)
    expected = of_key("scale.type.intervals", names)


def _up_to_a_fourth(intervals: Iterable[Interval]) -> list[str]:
    return names(interval if interval.number < 5 else interval.inversion for interval in intervals)


class IntervalClassesInKey(EveryKey):
    """Between the tonic and each note of a key, in either direction

    Whichever note GA counts from, the interval is the key's or its inversion. The answer has the smaller of
    the two.
    """

    asks = KeyIntervals
    actual = fact("intervals", _up_to_a_fourth)
    expected = of_key("scale.type.intervals", _up_to_a_fourth)
