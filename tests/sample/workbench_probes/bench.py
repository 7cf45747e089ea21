"""The workbench

Code that misbehaves on request, and one assembly in two versions.
"""

from harness import Probe


class Echo(Probe):
    """Echo

    The reply is the input.
    """

    target = "Faults.Echo"
    featured = ("a", "b")
    refuses_with = ("NotSupportedException",)

    def read(self, reply, case):
        return reply

    def expected(self, case):
        return case


class FirstEdition(Echo):
    """The first host's edition

    Each host has its own version of the assembly.
    """

    target = "Edition.Number"
    featured = ("1",)

    def ask(self, ga, case):
        return str(ga.call(self.target))


class SecondEdition(FirstEdition):
    """The second host's edition

    Each host has its own version of the assembly.
    """

    target = "Edition.Number"
    host = "Counter"
    featured = ("2",)


class Format(FirstEdition):
    """Culture

    Numbers and letters are written in the invariant culture.
    """

    target = "Shapes.Format"
    featured = ("1234.50 I",)
