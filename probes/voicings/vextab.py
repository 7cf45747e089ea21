"""VexTab: the chatbot's formatter and the two closures."""

from itertools import pairwise

from harness import DECLINED, Answer, Row, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact, the_chord_asked
from probes.common.inputs import on_roots
from probes.common.judges import by, judge_chord
from probes.ga.closures.tab import ChordScaffold, ParsedVexTab
from probes.ga.diagrams import from_strings
from probes.ga.services.notation_formatter import FormattedDiagram
from probes.voicings.grips import OPEN_GRIPS, compact, grip_of, grips_in, up_the_neck
from reference.fretboard import Diagram
from reference.notes import COMMON_ROOTS

_TUTORIAL = "The VexTab tutorial of VexFlow"


class Formatted(MusicProbe):
    """The chatbot's notation for a diagram

    Each fret of a chord chart is on its string. VexTab writes `fret/string`; bare pairs may be `string/fret`,
    as GA's prompt documents them.
    """

    asks = FormattedDiagram
    source = "The documentation of PlayableNotationFormatter"
    featured = ("x-3-2-0-1-0", "x32010")
    inputs = (*OPEN_GRIPS, *(str(Diagram.parse(grip)) for grip in up_the_neck(OPEN_GRIPS, (0, 9))))

    def actual(self, reply: FormattedDiagram, case: str) -> Answer:
        return reply.grip.compact

    def expected(self, case: str) -> Answer:
        return grip_of(case).compact


class VexTabRoundTrip(MusicProbe):
    """The text that tab.parseVexTab gives back

    The grips are written as one line of VexTab notes and chords. The canonical text has the same grips.
    """

    asks = ParsedVexTab
    source = _TUTORIAL
    featured = ("x32010", "xxx5xx", "x32010 320003", "xxx5xx xx7xxx")
    inputs = (
        *up_the_neck(OPEN_GRIPS, (0, 9)),
        *map(" ".join, pairwise(OPEN_GRIPS[:6])),
        *(from_strings({string: 6 + string}).compact for string in range(1, 7)),
    )
    actual = fact("grips", compact)

    def expected(self, case: str) -> Answer:
        return compact(grips_in(case))

    @explains("vextab-refuses-sequences")
    def more_than_one_item(self, row: Row) -> bool:
        return row.actual == DECLINED and len(row.expected) > 1


class Scaffold(MusicProbe):
    """The scaffold of tab.generateChord

    The staff is labelled with the chord that was asked. It has no notes, and claims none.
    """

    asks = ChordScaffold
    source = _TUTORIAL
    inputs = on_roots(COMMON_ROOTS, ["m7"])
    actual = fact("label")
    expected = the_chord_asked
    judge = by(judge_chord)
