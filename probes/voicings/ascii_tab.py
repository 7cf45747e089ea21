"""The closure that reads six-line tablature."""

import json
import re
from collections.abc import Iterator
from typing import Any

from harness import DECLINED, Answer, Ga, Row, explains
from probes.chords.closures import eval_closure, read_evaluated
from probes.common.base import MusicProbe
from probes.voicings.grips import HANDBOOK, OPEN_GRIPS, grips_in, played, up_the_neck
from probes.voicings.tablature import STRINGS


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

    @explains("ascii-tab-is-one-bar")
    def one_bar(self, row: Row) -> bool:
        return bool(row.actual == {"bars": 1, "strings": 6})

    @explains("ascii-tab-refuses-staves")
    def second_staff(self, row: Row) -> bool:
        return row.actual == DECLINED and "/" in row.input
