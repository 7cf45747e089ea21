"""The stretch of a grip, from the chatbot's skill and from its tool."""

from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, explains
from probes.common.reading import find
from probes.ga.skills.base import SkillReply, ask_skill, refused
from reference.fretboard import Diagram

_GRIPS = ("x32010", "320003", "xx0232", "022100", "133211", "x24432", "X02220", "5x555x", "xxxxx7", "000000")
_WIDER = ("x-x-2-2-2-1-5", "x-x-0-2-3-2-7", "x-x-7-7-7-7-10")


def _measures(diagram: Diagram) -> Answer:
    fingered = diagram.fretted or (0,)
    return {"diagram": str(diagram), "from": min(fingered), "to": max(fingered), "span": diagram.span}


class _Span(Probe):
    source = "Ralph Denyer, The Guitar Handbook"
    featured = ("x32010", "8-10-10-9-8-8", "0-7-9-9-0-0", _WIDER[0])

    def cases(self) -> Iterable[str]:
        for grip in _GRIPS:
            yield from (grip, "-".join(grip), " ".join(grip))
        # The widest reach passes over every string, beside an open and a muted one.
        for low in (1, 5, 9, 12, 17):
            for span in range(8):
                frets = (low + span, low, 0, None, low + span // 2, low)
                yield str(Diagram(frets[span % 6 :] + frets[: span % 6]))
        yield from (*_WIDER, "8(10)(10)988", "10-12-12-11-10-10", "0-2-2-1")

    def expected(self, case: str) -> Answer:
        return _measures(Diagram.parse(case))

    def claims(self, case: str) -> bool:
        """Six positions, with dashes or with nothing between them, and a finger on at least one."""
        diagram = Diagram.parse(case)
        return len(diagram.frets) == 6 and bool(diagram.fretted) and not set(case) & set(" ,(")

    @explains("diagram-extra-strings-dropped")
    def first_six(self, row: Row) -> bool:
        return bool(row.actual == _measures(Diagram(Diagram.parse(row.input).frets[:6])))


class SpanInChat(_Span):
    """The span of a grip, in the chatbot

    The diagram as it was read, its lowest and highest fingered fret, and their difference. Open and muted
    strings do not count. The words on difficulty are not judged.
    """

    target = "FretSpanSkill.ExecuteAsync"

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "FretSpanSkill", f"can I reach {case} with 4 fingers?")

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        said = find(r"\*\*(\S+)\*\*.* \*\*(\d+)\*\* \(frets (\d+)–(\d+)\)", reply["text"])
        return {"diagram": said[1], "from": int(said[3]), "to": int(said[4]), "span": int(said[2])}


class SpanTool(_Span):
    """The span of a grip, from ga_fret_span

    The frets as they were read, the lowest and the highest that is fingered, and their difference. Open and
    muted strings do not count. The playability score is not judged.
    """

    target = "FretSpanMcpTools.ComputeSpan"

    def read(self, reply: dict[str, Any], case: str) -> Answer:
        if reply["Error"]:
            return DECLINED
        diagram = Diagram(tuple(None if fret < 0 else fret for fret in reply["Frets"]))
        return {
            "diagram": str(diagram),
            "from": reply["MinFret"],
            "to": reply["MaxFret"],
            "span": reply["Span"],
        }
