"""Squares

One defect, read in three ways, and a finding that is long mended.
"""

from harness import Finding, Probe, Severity, explains

FILE = "Counter/Arithmetic.cs"
KEEPS_SIGN = Finding(
    "keeps-sign", "Square keeps -3's sign", "See `Math.Abs`.", Severity.WRONG_ANSWER, FILE, "Square"
)
NOT_POSITIVE = Finding("not-positive", "Not positive", "As above.", Severity.SPELLING, FILE, "Square", 12)
MENDED = Finding("mended", "An old fault", "Gone.", Severity.DOCS, FILE, "Cube")


class Square(Probe):
    """Squaring

    A square is never negative.
    """

    target = "Arithmetic.Square"
    host = "Counter"
    source = "Any schoolbook"

    def cases(self):
        return ["-40", "-500", "4", "77"]

    def ask(self, ga, case):
        return ga.call(self.target, int(case))

    def read(self, reply, case):
        return reply

    def expected(self, case):
        return int(case) ** 2

    def simpler(self, case):
        return ["no number", str(int(int(case) / 2)), case]

    @explains(KEEPS_SIGN)
    def negative(self, row):
        return row.actual == -row.expected

    @explains(MENDED)
    def zero(self, row):
        return row.actual == 0


class Sign(Square):
    """The sign of a square

    The right answer is nothing that the code returns, so no test can assert it.
    """

    target = "Arithmetic.Square"

    def read(self, reply, case):
        return "minus" if reply < 0 else "plus"

    def expected(self, case):
        return "plus"

    @explains(NOT_POSITIVE)
    def negative(self, row):
        return row.actual == "minus"
