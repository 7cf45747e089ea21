"""What the analyzer and the Voicing type say about the fretting hand."""

from typing import ClassVar

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact, facts, first_expected, of_input
from probes.common.judges import by, ok_if, one_of
from probes.common.pictures import grips
from probes.ga.library.voicing import VoicingBarre, VoicingMeasures
from probes.ga.services.voicing_analyzer import PLAYABILITY, Analysis
from probes.voicings.grips import CAGED_GRIPS, GRIPS, HANDBOOK, grip_of
from reference.fretboard import Diagram
from reference.grips import FIRST_CHORDS, fewest_fingers, needs_barre

_FIRST = tuple(FIRST_CHORDS.values())


def _must_be_barred(grip: str) -> bool:
    """A thumb over the neck can take the sixth string."""
    return bool(needs_barre(Diagram(grip_of(grip).frets[1:])))


def _is_barred(grip: str) -> bool:
    if grip_of(grip).compact not in _FIRST and not _must_be_barred(grip):
        raise ValueError("expected one of the first open chords, or a grip with strings 1 to 5 fingered")
    return _must_be_barred(grip)


def _has_a_finger_per_note(grip: str) -> bool:
    return fewest_fingers(grip_of(grip)) == len(grip_of(grip).fretted) <= 4


class Measures(MusicProbe):
    """The measures of a Voicing

    The span is the highest fingered fret minus the lowest, and open strings cost nothing. The number of notes
    is that of the strings played.
    """

    asks = VoicingMeasures
    source = HANDBOOK
    featured = ("x32010", "133211")
    inputs = GRIPS
    actual = facts("span", "frets", "notes")

    def expected(self, case: str) -> Answer:
        diagram = grip_of(case)
        frets = [min(diagram.fretted, default=0), max(diagram.fretted, default=0)]
        return {"span": diagram.span, "frets": frets, "notes": len(diagram.midi())}


class _Barre(MusicProbe):
    source = HANDBOOK
    featured: ClassVar[tuple[str, ...]] = ("133211", "x24432", "x02220", "022000")
    inputs = (*_FIRST, *filter(_must_be_barred, (*GRIPS, *CAGED_GRIPS)))
    expected = of_input(_is_barred)
    picture = grips


class BarreRequired(_Barre):
    """Whether a grip requires a barre

    Four fingers cannot hold strings 1 to 5 without a barre, and none of the eight first open chords
    requires one. Other grips depend on the player and are not asked.
    """

    asks, target = Analysis, PLAYABILITY
    actual = fact("needs_barre")


class HasBarre(_Barre):
    """Voicing.HasBarre

    The eight first open chords have no barre: an open string takes no finger. GA documents this method as
    "three notes on one fret", so an answer that follows this for fingered frets is its convention.
    """

    asks = VoicingBarre
    convention = "The documentation comment of Voicing.HasBarre"
    actual = fact("has_barre")

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        fretted = grip_of(case).fretted
        as_documented = actual == any(fretted.count(fret) >= 3 for fret in fretted)
        return Verdict.CONVENTION if actual != expected and as_documented else ok_if(actual == expected)

    @explains("open-strings-as-barre")
    def three_open_strings(self, row: Row) -> bool:
        return row.actual is True and grip_of(row.input).frets.count(0) >= 3


class Difficulty(_Barre):
    """Whether a grip is for beginners

    The eight open chords that every method begins with, and that GA's own beginner skill lists, are rated
    Beginner. A grip that requires a barre is not.
    """

    asks, target = Analysis, PLAYABILITY
    featured = ("x32010", "x02220", "133211")
    actual = fact("level")
    right_answer = first_expected
    judge = by(one_of)

    def expected(self, case: str) -> Answer:
        return ["Intermediate", "Advanced"] if _is_barred(case) else ["Beginner"]


class Fingers(MusicProbe):
    """The fewest fingers for a grip

    A finger holds one fret, and cannot lie across an open string or one that is fingered lower. Only grips
    are asked in which, by this rule, no two notes can share a finger.
    """

    asks, target = Analysis, PLAYABILITY
    source = HANDBOOK
    featured = ("x32010", "320003", "x02020")
    inputs = tuple(filter(_has_a_finger_per_note, GRIPS))
    actual = fact("fingers")
    picture = grips

    def expected(self, case: str) -> Answer:
        if not _has_a_finger_per_note(case):
            raise ValueError("expected up to four fingered notes, of which no two can share a finger")
        return len(grip_of(case).fretted)

    @explains("one-finger-per-fret")
    def number_of_frets(self, row: Row) -> bool:
        return bool(row.actual == len(set(grip_of(row.input).fretted)))
