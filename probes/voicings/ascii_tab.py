"""The closure that reads six-line tablature."""

import json
import re
from collections.abc import Iterator
from typing import Any

from harness import DECLINED, Answer, Finding, Ga, Row, Severity, explains
from probes.chords.closures import eval_closure, read_evaluated
from probes.common.base import MusicProbe
from probes.voicings.grips import HANDBOOK, OPEN_GRIPS, grips_in, played, up_the_neck
from probes.voicings.tablature import STRINGS

_PARSER = "Common/GA.Business.DSL/Parsers/AsciiTabParser.fs"

ASCII_TAB_IS_ONE_BAR = Finding(
    name="ascii-tab-is-one-bar",
    title="tab.parseAscii counts one measure, however many bar lines the tablature has",
    cause="The parser reads the bar lines, and then puts all the lines that it read into a single measure.",
    severity=Severity.WRONG_ANSWER,
    file=_PARSER,
    symbol="StringCount",
)
ASCII_TAB_REFUSES_STAVES = Finding(
    name="ascii-tab-refuses-staves",
    title="tab.parseAscii refuses tablature with a second staff",
    cause="The parser takes string lines up to the end of the text, so the empty line between staves fails.",
    severity=Severity.REFUSAL,
    file=_PARSER,
    symbol="stringLine",
)


def _staff(bars: str) -> str:
    lines = []
    for string, name in enumerate(STRINGS, start=1):
        marks = [[dict(played(grip)).get(string, "") for grip in grips_in(bar)] for bar in bars.split("|")]
        lines.append(f"{name}|" + "".join("".join(f"-{mark:-<3}" for mark in bar) + "|" for bar in marks))
    return "\n".join(lines)


class AsciiTab(MusicProbe):
    """The summary of tab.parseAscii

    The grips are written as six-line tablature, with a bar line at `|` and a new staff, after an empty line,
    at `/`. The summary counts the bars and the six strings.
    """

    target = "tab.parseAscii"
    source = HANDBOOK
    featured = ("x32010", "x32010 | 320003", "x32010 / 320003")

    def cases(self) -> Iterator[str]:
        for count in (2, 3, 4):
            yield from (
                joint.join(up_the_neck(OPEN_GRIPS[:count], [fret]))
                for joint in (" ", " | ")
                for fret in (0, 9)
            )

    def ask(self, ga: Ga, case: str) -> Any:
        return eval_closure(ga, self.target, {"text": "\n\n".join(map(_staff, case.split("/")))})

    def read(self, reply: Any, case: str) -> Answer:
        if (result := read_evaluated(reply)) == DECLINED:
            return DECLINED
        summary = json.loads(result) if isinstance(result, str) else result
        return {"bars": summary["measures"], "strings": summary["strings"]}

    def expected(self, case: str) -> Answer:
        bars = re.split("[|/]", case)
        if [] in [grips_in(bar) for bar in bars]:
            raise ValueError("a bar is empty")
        return {"bars": len(bars), "strings": 6}

    @explains(ASCII_TAB_IS_ONE_BAR)
    def one_bar(self, row: Row) -> bool:
        return bool(row.actual == {"bars": 1, "strings": 6})

    @explains(ASCII_TAB_REFUSES_STAVES)
    def second_staff(self, row: Row) -> bool:
        return row.actual == DECLINED and "/" in row.input
