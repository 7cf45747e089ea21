"""VoicingGenerator, on necks short enough to list every grip."""

import re
from functools import cache
from itertools import product

from harness import Answer
from probes.common.base import MusicProbe
from probes.ga.library.voicing import GeneratedVoicings
from probes.voicings.grips import HANDBOOK
from reference.fretboard import Diagram
from reference.tunings import Tuning

_MOST_GRIPS = 200_000


def _split(case: str) -> tuple[str, int, int, int]:
    match = re.fullmatch(r"(guitar|bass|ukulele) frets=(\d+) window=(\d+) notes=(\d+)", case)
    if not match or int(match[3]) > int(match[2]):
        raise ValueError("expected such as `bass frets=5 window=3 notes=2`, with a window that fits the neck")
    return match[1], int(match[2]), int(match[3]), int(match[4])


@cache
def _in_a_window(case: str) -> frozenset[Diagram]:
    """Open strings count as fret 0. The set is its own mirror image, so string order does not matter."""
    instrument, frets, window, notes = _split(case)
    strings = len(Tuning.parse(instrument).strings)
    if (frets + 2) ** strings > _MOST_GRIPS:
        raise ValueError("too many grips to list")
    return frozenset(
        Diagram(grip)
        for grip in product((None, *range(frets + 1)), repeat=strings)
        if len(played := [fret for fret in grip if fret is not None]) >= max(notes, 1)
        and max(played) - min(played) <= window
    )


class Generated(MusicProbe):
    """The voicings of VoicingGenerator

    Every grip that has enough notes and lies within one window of frets is generated once, with the notes
    that its frets sound. No grip has a wider span or fewer notes. Grips that join open strings to a higher
    window may be there or not.
    """

    asks = GeneratedVoicings
    source = HANDBOOK
    featured = (
        "guitar frets=2 window=1 notes=3",
        "bass frets=5 window=3 notes=2",
        "ukulele frets=4 window=2 notes=4",
    )
    more_inputs = ("guitar frets=3 window=3 notes=3", "bass frets=12 window=4 notes=2")

    def question(self, case: str) -> GeneratedVoicings:
        instrument, *limits = _split(case)
        return GeneratedVoicings(Tuning.parse(instrument).name, *limits)

    def actual(self, reply: GeneratedVoicings, case: str) -> Answer:
        instrument, _, window, fewest = _split(case)
        tuning, voicings = Tuning.parse(instrument), reply.voicings
        grips = {grip for grip, _ in voicings}
        return {
            "within a window": len(grips & _in_a_window(case)),
            "repeated": len(voicings) - len(grips),
            "beyond the limits": sum(g.span > window or len(g.midi(tuning)) < fewest for g in grips),
            "with other notes": min(
                sum(sorted(grip.midi(tuning)) != notes for grip, notes in voicings),
                sum(sorted(grip.reversed().midi(tuning)) != notes for grip, notes in voicings),
            ),
        }

    def expected(self, case: str) -> Answer:
        faults = dict.fromkeys(("repeated", "beyond the limits", "with other notes"), 0)
        return {"within a window": len(_in_a_window(case))} | faults
