"""Sums

Two probes that share their calls.
"""

from harness import Probe
from spelling_probes.ga import Doubler


class Doubled(Probe):
    """Doubled

    Twice a number.
    """

    asks = Doubler
    inputs = ("1", "2", "3")

    def question(self, case):
        return Doubler(int(case))

    def actual(self, reply, case):
        return reply.reply

    def expected(self, case):
        return 2 * int(case)


class Step(Doubled):
    """Step

    The doubles of two neighbours are two apart.
    """

    asks = Doubler

    def question(self, case):
        return [Doubler(int(case)), Doubler(int(case) + 1)]

    def actual(self, reply, case):
        return reply[1].reply - reply[0].reply

    def expected(self, case):
        return 2
