"""The closures for tablature, through ga_dsl_eval."""

import json
import re
from typing import Any

from harness import Fields, Ga
from probes.common.reading import find, find_all
from probes.ga.diagrams import STRING_NAMES, from_strings, played
from probes.ga.fields import Field, or_none
from probes.ga.tools.dsl_eval import Evaluated
from reference.fretboard import Diagram

PAIR = r"(\d+)/(\d+)"


def _staff(bars: str) -> str:
    grips = [[dict(played(Diagram.parse(grip))) for grip in bar.split()] for bar in bars.split("|")]
    lines = []
    for string, name in enumerate(STRING_NAMES, start=1):
        marks = ("".join(f"-{grip.get(string, ''):-<3}" for grip in bar) for bar in grips)
        lines.append(f"{name}|{'|'.join(marks)}|")
    return "\n".join(lines)


class ParsedAsciiTab(Evaluated):
    """Grips, with `|` for a bar line and `/` for a new staff."""

    target = "tab.parseAscii"

    def __init__(self, grips: str) -> None:
        super().__init__(self.target, {"text": "\n\n".join(map(_staff, grips.split("/")))})

    @property
    def _summary(self) -> Fields:
        return Fields(json.loads(self.result) if isinstance(self.result, str) else self.result)

    @property
    def bars(self) -> int:
        return int(self._summary["measures"])

    @property
    def strings(self) -> int:
        return int(self._summary["strings"])


def _item(grip: str) -> str:
    notes = [f"{fret}/{string}" for string, fret in played(Diagram.parse(grip))]
    return notes[0] if len(notes) == 1 else f"({'.'.join(notes)})"


class _VexTab(Evaluated):
    plain_result = Field(str, "Result")


class ParsedVexTab(_VexTab):
    """Grips, which are written as one line of notes and chords."""

    target = "tab.parseVexTab"

    def __init__(self, grips: str) -> None:
        super().__init__(self.target, {"text": "tabstave\nnotes " + " ".join(map(_item, grips.split()))})

    @property
    def grips(self) -> list[Diagram]:
        notes = " ".join(line[1] for line in find_all(r"^ *notes (.*)", self.result))
        items = (re.findall(PAIR, item[0]) for item in find_all(rf"\([^)]*\)|{PAIR}", notes))
        return [from_strings({int(string): int(fret) for fret, string in pairs}) for pairs in items]


class ChordScaffold(_VexTab):
    """A chord symbol."""

    target = "tab.generateChord"

    def __init__(self, symbol: str) -> None:
        super().__init__(self.target, {"symbol": symbol})

    @property
    def label(self) -> str:
        return find(r"^ *text :\w+[ ,]+(.+)", self.result)[1]


class RewrittenVexTab(Evaluated):
    """A line of VexTab. Its canonical text is given to the closure once more."""

    target = ParsedVexTab.target
    # None if it refuses its own text.
    again = Field(or_none(str), "again")

    def call(self, ga: Ga) -> Any:
        def rewritten(text: str) -> Evaluated:
            call = Evaluated(self.target, {"text": text})
            return call.given(call.call(ga))

        first = rewritten(self.arguments[0])
        again = None if first.refused or (second := rewritten(first.result)).refused else second.result
        return {**first.reply, "Result": None, "again": again}
