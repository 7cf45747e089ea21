"""The domain's Scale and its classes of modes."""

from collections.abc import Collection
from itertools import zip_longest

from harness import Answer, Probe, Verdict
from probes.common.hooks import always, fact, facts, of_input, those_listed
from probes.common.judges import graded
from probes.ga.library.scale_modes import SCALE_OF_CLASS, Mode, ModeWithFormula, ModeWithIntervals, NamedScale
from probes.scales.hooks import its_class
from probes.scales.naming import SOURCE, judge_name, meanings, notes_amiss, usual_notes
from reference.intervals import Interval, between
from reference.notes import parse_notes


def _name(case: str) -> str:
    return case.partition(" in ")[0]


class _Named(Probe):
    source = SOURCE
    # Many scales have no fixed spelling.
    tolerates = ("respelling",)
    discover = those_listed(lambda case: meanings(_name(case)))
    family = its_class
    actual = fact("notes")
    expected = of_input(_name, usual_notes)

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return notes_amiss(actual, meanings(_name(case)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_name(_name(case), actual)


class DomainScales(_Named):
    """The domain's named scales

    Each property of Scale whose name has a textbook meaning must hold that scale, on any tonic.
    """

    asks = NamedScale
    featured = ("Major", "NeapolitanMinor")


class DomainModes(_Named):
    """The domain's named modes

    GA has a class for the modes of each of nineteen scales. A mode whose name has a textbook meaning must
    have that scale's notes, on any tonic.
    """

    asks = Mode
    featured = ("Dorian in MajorScaleMode", "Bebop major in BebopScaleMode")


def _stated_and_true(answer: Answer) -> tuple[list[Interval], list[Interval]]:
    notes = parse_notes(answer["notes"])
    stated = [Interval.parse(name).simple for name in answer["intervals"].split()]
    return stated, [between(notes[0], note).simple for note in notes]


class _ModeIntervals(Probe):
    source = "Open Music Theory, Intervals"
    discovers = True
    family = its_class
    actual = facts("intervals", "notes")
    right_answer = always({"intervals": "P1 M3 P5", "notes": "C E G"})

    def expected(self, case: str) -> Answer:
        if its_class(self, case) not in SCALE_OF_CLASS:
            raise ValueError("expected a mode, the word in, and one of GA's classes of modes")
        return "the intervals from its first note"

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        pairs = enumerate(zip_longest(*_stated_and_true(actual)), 1)
        return [f"note {place}" for place, (stated, true) in pairs if stated != true]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        stated, true = ([one.semitones % 12 for one in some] for some in _stated_and_true(actual))
        return graded(same_sound=stated == true, same_name=not self.mistakes(case, actual))


class ModeIntervals(_ModeIntervals):
    """A mode's intervals

    The intervals of each mode of the nineteen classes must be those from its first note to each of its notes.
    """

    asks = ModeWithIntervals
    featured = ("Dorian in MajorScaleMode",)


class ModeFormula(_ModeIntervals):
    """A mode's formula

    The printed formula of each mode must also give the interval to each of its notes.
    """

    asks = ModeWithFormula
    featured = ("Dorian in MajorScaleMode", "Blues in BluesScaleMode")
