"""Tunings and leaps in the files on playing technique."""

from itertools import pairwise
from operator import attrgetter

from harness import Answer, Probe
from probes.common.entries import EveryEntry
from probes.common.hooks import first_expected, of_input
from probes.common.judges import by, judge_notes, one_of
from probes.common.reading import names
from probes.ga.files.guitar_techniques import LeapPattern
from probes.ga.files.pedal_tones import PedalTuning
from probes.ga.files.string_instrument_techniques import TechniqueTuning
from reference.intervals import Interval
from reference.tunings import STANDARD, Tuning


class _NamedTunings(EveryEntry):
    source = "Wikipedia, Guitar tunings"
    expected = of_input(Tuning.parse, attrgetter("notes"), names)
    judge = by(judge_notes)


class PedalTunings(_NamedTunings):
    """The tunings of PedalTones.yaml

    Each named tuning has its six open notes, from the lowest string up.
    """

    asks = PedalTuning


class TechniqueTunings(_NamedTunings):
    """The tunings of StringInstrumentTechniques.yaml

    Each named tuning has its six open notes, from the lowest string up.
    """

    asks = TechniqueTuning


def _as_semitones(probe: Probe, case: str, answer: Answer) -> Answer:
    return f"{' or '.join(map(str, dict.fromkeys(answer))) if isinstance(answer, list) else answer} semitones"


class Leaps(EveryEntry):
    """The leaps of GuitarTechniques.yaml

    The input is a pattern as string:fret, in standard tuning. At least one of its leaps is as many semitones
    wide as the interval that the file names.
    """

    asks = LeapPattern
    source = "Open Music Theory, Intervals"
    right_answer = first_expected
    shown = _as_semitones
    judge = by(one_of)

    def actual(self, reply: LeapPattern, case: str) -> Answer:
        return Interval.parse(reply.interval).semitones

    def expected(self, case: str) -> Answer:
        places = [tuple(map(int, place.split(":"))) for place in case.split()]
        if len(places) < 2 or not all(1 <= string <= len(STANDARD.midi) for string, _ in places):
            raise ValueError("expected two places or more, on strings 1 to 6")
        pitches = [STANDARD.midi[-string] + fret for string, fret in places]
        return [abs(second - first) for first, second in pairwise(pitches)]
