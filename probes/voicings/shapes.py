"""CAGED shapes: what the analyzer calls a grip, and whether search finds it by that name."""

from collections.abc import Collection, Sequence

from harness import Adapter, Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import always, fact
from probes.common.inputs import two_parts
from probes.common.judges import ok_if
from probes.common.pictures import grips
from probes.ga.diagrams import played
from probes.ga.services.caged_voicing import CagedVoicing
from probes.ga.services.voicing_analyzer import SHAPE_DETECTION, Analysis
from probes.ga.services.voicing_documents import ShapeFilter
from probes.voicings.grips import CAGED_GRIPS, HANDBOOK, grip_of
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.grips import FIRST_CHORDS, caged_shape, moved
from reference.notes import COMMON_ROOTS

_MIRRORED = [Diagram.parse(grip).reversed().compact for grip in CAGED_GRIPS]


class Caged(MusicProbe):
    """The CAGED shape of a grip

    The open C, A, G, E and D chords are those shapes at every fret. Their mirror images are no shape.
    """

    asks, target = Analysis, SHAPE_DETECTION
    source = HANDBOOK
    featured = ("022100", "x32010", "x02220", "001220")
    inputs = (*CAGED_GRIPS, *_MIRRORED)
    actual = fact("caged_shape")
    picture = grips

    def expected(self, case: str) -> Answer:
        diagram = grip_of(case)
        if not caged_shape(diagram) and not caged_shape(diagram.reversed()):
            raise ValueError("expected a whole CAGED shape or its mirror image")
        return caged_shape(diagram)


class CagedFilter(MusicProbe):
    """Searching by CAGED shape

    A voicing passes the search filter for the shape that the analyzer gave it, right or wrong, and the filter
    for no other shape.
    """

    asks = ShapeFilter
    source = "The CagedShape field of VoicingSearchFilters"
    inputs = (*CAGED_GRIPS[:10], *_MIRRORED[:10])
    right_answer = always({"shape": "E", "passes": ["E"]})

    def question(self, case: str) -> Sequence[Adapter]:
        return Analysis(case), ShapeFilter(case)

    def actual(self, reply: tuple[Analysis, ShapeFilter], case: str) -> Answer:
        return {"shape": reply[0].caged_shape, "passes": reply[1].passes}

    def expected(self, case: str) -> Answer:
        grip_of(case)
        return "the filter of its shape"

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["passes"] == ([actual["shape"]] if actual["shape"] else []))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return [letter for letter in actual["passes"] if letter != actual["shape"]]


class CagedRequest(MusicProbe):
    """A triad in a CAGED shape

    The grip is the open chord of that letter, major or minor, moved up the neck until it sounds the triad.
    It may lie an octave higher, and may leave out strings as long as it still sounds the triad.
    """

    asks = CagedVoicing
    source = HANDBOOK
    unproven = True
    wording = "show me {} shape"
    inputs = tuple(
        f"{root} {'minor' if 'm' in shape else 'major'} in the {shape[0]}"
        for shape in FIRST_CHORDS
        for root in COMMON_ROOTS
    )
    actual = fact("grip.compact")

    def expected(self, case: str) -> Answer:
        name, letter = two_parts(case, "in the")
        chord, shape = Chord.parse(name), Chord.parse(letter)
        grip = Diagram.parse(FIRST_CHORDS[letter + chord.suffix])
        return moved(grip, (chord.root.pc - shape.root.pc) % 12).compact

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        grip, shape = Diagram.parse(actual), Diagram.parse(expected)
        in_shape = any({*played(grip)} <= {*played(moved(shape, frets))} for frets in (0, 12))
        return ok_if(in_shape and grip.sounds(Chord.parse(two_parts(case, "in the")[0])))
