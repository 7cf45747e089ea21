"""The stretch of a grip, from the chatbot's skill and from its tool."""

from collections.abc import Iterable

from harness import Answer, Probe, Row, explains
from probes.fretboard.strings import HANDBOOK
from probes.ga.skills.fret_span import FretSpan
from probes.ga.tools.fret_span import FretSpanTool
from reference.fretboard import Diagram

_GRIPS = ("x32010", "320003", "xx0232", "022100", "133211", "x24432", "X02220", "5x555x", "xxxxx7", "000000")
_WIDER = ("x-x-2-2-2-1-5", "x-x-0-2-3-2-7", "x-x-7-7-7-7-10")


def _measures(diagram: Diagram) -> Answer:
    fingered = diagram.fretted or (0,)
    return {"diagram": str(diagram), "from": min(fingered), "to": max(fingered), "span": diagram.span}


def _grips() -> Iterable[str]:
    for grip in _GRIPS:
        yield from (grip, "-".join(grip), " ".join(grip))
    # The widest reach passes over every string, beside an open and a muted one.
    for low in (1, 5, 9, 12, 17):
        for span in range(8):
            frets = (low + span, low, 0, None, low + span // 2, low)
            yield str(Diagram(frets[span % 6 :] + frets[: span % 6]))
    yield from (*_WIDER, "8(10)(10)988", "10-12-12-11-10-10", "0-2-2-1")


class _Span(Probe):
    source = HANDBOOK
    featured = ("x32010", "8-10-10-9-8-8", "0-7-9-9-0-0", _WIDER[0])
    inputs = tuple(_grips())

    def expected(self, case: str) -> Answer:
        return _measures(Diagram.parse(case))

    @explains("diagram-extra-strings-dropped")
    def first_six(self, row: Row) -> bool:
        return bool(row.actual == _measures(Diagram(Diagram.parse(row.input).frets[:6])))


class SpanInChat(_Span):
    """The span of a grip, in the chatbot

    The diagram as it was read, its lowest and highest fingered fret, and their difference. Open and muted
    strings do not count. The words on difficulty are not judged.
    """

    asks = FretSpan
    wording = "can I reach {} with 4 fingers?"

    def actual(self, reply: FretSpan, case: str) -> Answer:
        return {"diagram": str(reply.diagram), "from": reply.lowest, "to": reply.highest, "span": reply.span}


class SpanTool(_Span):
    """The span of a grip, from ga_fret_span

    The frets as they were read, the lowest and the highest that is fingered, and their difference. Open and
    muted strings do not count. The playability score is not judged.
    """

    asks = FretSpanTool

    def actual(self, reply: FretSpanTool, case: str) -> Answer:
        return {"diagram": str(reply.frets), "from": reply.lowest, "to": reply.highest, "span": reply.span}
