"""Lists

A test may demand only what the probe judges: not an order that it ignores, nor items that it skips.
"""

from harness import Finding, Probe, Severity, explains


def _finding(name, severity=Severity.WRONG_ANSWER):
    return Finding(name, f"A list: {name}", "None.", severity, "Workbench/Shapes.cs", "CountAsync")


READERS = {"in-order": list, "any-order": sorted, "last-only": lambda items: items[-1:], "comment": list}


class Counted(Probe):
    """Counting

    It goes 1, 3.
    """

    target = "Shapes.CountAsync"
    featured = tuple(READERS)

    def ask(self, ga, case):
        return ga.items(ga.invoke(self.target))

    def read(self, reply, case):
        return READERS[case](reply)

    def expected(self, case):
        return READERS[case]([1, 3])

    @explains(_finding("in-order"))
    def in_order(self, row):
        return row.input == "in-order"

    @explains(_finding("any-order"))
    def any_order(self, row):
        return row.input == "any-order"

    @explains(_finding("last-only"))
    def last_only(self, row):
        return row.input == "last-only"

    @explains(_finding("comment", Severity.DOCS))
    def comment(self, row):
        return row.input == "comment"
