"""The one exception that the reference raises."""


class TheoryError(ValueError):
    """The input is not music theory that the reference can read. The message names the cause."""
