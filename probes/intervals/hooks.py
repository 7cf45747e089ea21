"""What the topic's probes share: their sources, and that a parser must refuse nonsense."""

from collections.abc import Callable

from harness import DECLINED, Answer, Probe

NOTES_SOURCE = "Open Music Theory, Half Steps, Whole Steps, and Accidentals"
PITCH_SOURCE = "Open Music Theory, American Standard Pitch Notation"
INTERVAL_SOURCE = "Open Music Theory, Intervals"


def or_refusal(meaning: Callable[[str], Answer]) -> Callable[..., Answer]:
    """A probe's `expected` from the reference's reading of a text, which raises ValueError for nonsense."""

    def expected(probe: Probe, case: str) -> Answer:
        try:
            return meaning(case)
        except ValueError:
            return DECLINED

    return expected
