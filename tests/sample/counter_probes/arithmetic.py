"""Arithmetic

Small sums.
"""

from harness import Finding, Probe, Severity, explains

KEEPS_SIGN = Finding(
    "square-keeps-sign",
    "Square keeps the sign",
    "One factor is made positive.",
    Severity.WRONG_ANSWER,
    "Counter/Arithmetic.cs",
    "Square",
)


class Sum(Probe):
    def cases(self):
        return map(str, range(-2, 6))

    def more_cases(self):
        return ["-30", "30"]

    def ask(self, ga, case):
        return ga.call(self.target, int(case))

    def read(self, reply, case):
        return reply

    def vary(self, case, choose):
        return str(choose(range(-9, 2)) * 10_000)


class Twice(Sum):
    """Doubling

    Twice a number is the number added to itself.
    """

    target = "Arithmetic.Twice"

    def expected(self, case):
        return 2 * int(case)


class Square(Sum):
    """Squaring

    A square is never negative.
    """

    target = "Arithmetic.Square"

    def expected(self, case):
        return int(case) ** 2

    @explains(KEEPS_SIGN)
    def negative(self, row):
        return row.actual == -row.expected


class Examples(Twice):
    """Its own examples

    The examples that the running revision lists are doubled right.
    """

    target = "Arithmetic.Twice"

    def cases(self):
        return ()

    def more_cases(self):
        return ()

    def discover(self, ga):
        return ga.call("Arithmetic.Examples")
