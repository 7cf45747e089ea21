"""Lists

A test may demand only what the probe judges: not an order that it ignores, nor one of two right answers.
"""

from harness import Finding, Probe, Severity, Verdict, explains


def _finding(name, severity=Severity.WRONG_ANSWER):
    return Finding(name, f"A list: {name}", "None.", severity, "Workbench/Shapes.cs", "CountAsync")


RIGHT = {"in-order": [[3, 1]], "any-order": [[3, 1], [1, 3]], "two-right": [[1, 3], [3]], "comment": [[1, 3]]}


class Counted(Probe):
    """Counting

    It goes 3, 1.
    """

    target = "Shapes.CountAsync"
    featured = tuple(RIGHT)

    def ask(self, ga, case):
        return ga.items(ga.invoke(self.target))

    def read(self, reply, case):
        return reply

    def expected(self, case):
        return RIGHT[case][0]

    def judge(self, case, expected, actual):
        return Verdict.OK if actual in RIGHT[case] else Verdict.WRONG

    @explains(_finding("in-order"))
    def in_order(self, row):
        return row.input == "in-order"

    @explains(_finding("any-order"))
    def any_order(self, row):
        return row.input == "any-order"

    @explains(_finding("two-right"))
    def two_right(self, row):
        return row.input == "two-right"

    @explains(_finding("comment", Severity.DOCS))
    def comment(self, row):
        return row.input == "comment"
