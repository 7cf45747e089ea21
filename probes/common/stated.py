"""The base of the probes that judge many small facts of one reply."""

from collections.abc import Collection

from harness import Answer
from probes.common.base import MusicProbe
from probes.common.faults import faultless


class Stated(MusicProbe):
    """`expected` has each fact that a reply may state, and `actual` those that it does.

    So a remark that GA drops or rewords is no defect, and a false one is.
    """

    judge = faultless

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        right = self.expected(case)
        return [name for name, value in actual.items() if value != right[name]]
