"""What can go wrong, sorted by whose fault it is."""


class HarnessError(Exception):
    """The harness could not finish. The message is written for the user."""

    exit_status = 3


class SetupError(HarnessError):
    """Bad usage, bad input or something missing on this machine."""

    exit_status = 2


class MissingHostError(SetupError):
    """The build lacks a program that a probe needs."""


class BuildError(HarnessError):
    """The user's build command failed on this revision."""


class AbsentError(Exception):
    """This revision or build has no such type, member or file."""


class UnreadableError(Exception):
    """A reader did not understand GA's reply. That is our fault, never GA's."""


class GaThrewError(Exception):
    """GA's code threw a .NET exception."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(f"{kind}: {message}")
        self.kind = kind
