"""VexTab: the chatbot's formatter and the two closures."""

import re
from collections.abc import Iterator
from itertools import pairwise

from harness import DECLINED, Answer, Row, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact, of_input, the_chord_asked
from probes.common.inputs import on_roots
from probes.common.judges import by, judge_chord
from probes.common.remarks import Falsehood, Remarks, unless
from probes.ga.closures.tab import ChordScaffold, ParsedVexTab, RewrittenVexTab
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
    actual = fact("grip.compact")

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
    expected = of_input(grips_in, compact)

    @explains("vextab-refuses-sequences")
    def more_than_one_item(self, row: Row) -> bool:
        return row.actual == DECLINED and len(row.expected) > 1


def _lines(start: str, items: str) -> list[str]:
    return [f"{start}{item}" for item in items.split()]


class VexTabSigns(Remarks):
    """The other signs of VexTab

    If tab.parseVexTab accepts a line, its canonical text keeps every word and sign of it, and is accepted and
    left as it is when it is given back. Spaces do not count, and a stave may gain its default settings.
    """

    asks = RewrittenVexTab
    source = _TUTORIAL
    groups = {
        "durations": [
            f"notes :{length} 5/3" for length in ["w", "h", "q", "8", "16", "32", "qd", "8S", "hdS"]
        ],
        "letters": _lines("notes ", "C/4 D#/5 Eb/3 F##/4 Gbb/2 An/4 B/1 (C/4.E/4.G/4) X/6"),
        "techniques": _lines("notes 5/3", "h7 p3 s9 b7 b7b5 v V t u d h7p5v"),
        "rests and bars": _lines("notes ", "## #4# | =|| =|: =:| =:: =|= ^3^"),
        "staves": [
            *_lines("tabstave clef=", "treble alto tenor bass percussion"),
            *_lines("tabstave key=", "A Bb F#minor Ebmajor"),
            *_lines("tabstave time=", "3/4 6/8 C C|"),
            *_lines("tabstave tuning=", "standard dropd eb E/5,B/4,G/4,D/4,A/3,Db/3"),
            *_lines("tabstave ", "notation=false tablature=false"),
        ],
        "options": _lines("options ", "space=20 player=true tab-stems=false font-face=times"),
        "text": _lines("text :h ", "G,Am #coda #segno #tr #f #p #mf #mp #ff #pp .2 ++ |"),
        "articulations": _lines("notes 5/3$a", "./top.$ >/bottom.$ -/top.$ @a/top.$"),
    }

    def call_for(self, question: str) -> RewrittenVexTab:
        if not question.startswith(("notes ", "tabstave", "options ", "text ")):
            raise ValueError("expected a line of notes, text or options, or a tabstave")
        return RewrittenVexTab(question)

    def falsehoods(self, reply: RewrittenVexTab, question: str) -> Iterator[Falsehood]:
        text = reply.result
        if question.startswith("tabstave"):
            is_kept = set(question.split()) <= set(text.split())
        else:
            is_kept = _bare(text) == _bare(question)
        yield unless(is_kept, "first text", text)
        yield unless(reply.again == text, "second text", reply.again or "a refusal")


def _bare(line: str) -> str:
    """An articulation may begin with a full stop."""
    return re.sub(r"\s|(?<=\$)\.", "", line)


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
