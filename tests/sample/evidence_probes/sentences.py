"""Sentences

The facts stand in a text, whose wording a fix may change.
"""

import re

from harness import Finding, Probe, Severity, explains

DROPS_LAST = Finding(
    "drops-last", "Drops the last", "None.", Severity.WRONG_ANSWER, "Counter/Teller.cs", "Tell"
)


class Multiples(Probe):
    """Multiples

    The first three, from the top.
    """

    target = "Teller.Tell"
    host = "Counter"
    inputs = ("2", "3", "5", "7", "11", "12")

    def ask(self, ga, case):
        return ga.call(self.target, int(case))

    def read(self, reply, case):
        return [int(number) for number in re.findall(r"\d+", reply)]

    def expected(self, case):
        return [int(case) * times for times in (3, 2, 1)]

    @explains(DROPS_LAST)
    def short(self, row):
        return len(row.actual) == 2
