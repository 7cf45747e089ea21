"""The Key type under the tools."""

from harness import Answer, Probe
from probes.common.hooks import fact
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

    def actual(self, reply: KeyConstant, case: str) -> Answer:
        return {"key": str(reply.key), "signature": reply.signature}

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

    def expected(self, case: str) -> Answer:
        return names(key_of(case).scale.type.intervals)


def _up_to_a_fourth(interval: Interval) -> str:
    return str(interval if interval.number < 5 else interval.inversion)


class IntervalClassesInKey(EveryKey):
    """Between the tonic and each note of a key, in either direction

    Whichever note GA counts from, the interval is the key's or its inversion. The answer has the smaller of
    the two.
    """

    asks = KeyIntervals

    def actual(self, reply: KeyIntervals, case: str) -> Answer:
        return list(map(_up_to_a_fourth, reply.intervals))

    def expected(self, case: str) -> Answer:
        return list(map(_up_to_a_fourth, key_of(case).scale.type.intervals))
