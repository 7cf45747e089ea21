"""domain.parseChord and domain.projectChord: a symbol's root, quality, components and bass."""

import re
from collections.abc import Iterable

from probes.common.reading import NOTE, ascii_names
from probes.common.symbols import split_root
from probes.ga.base import JsonTool
from probes.ga.closures import DSL_TOOL
from probes.ga.closures.chord_intervals import INTERVALS, steps_of
from probes.ga.fields import Phrase, Phrases
from probes.ga.tools.invoke_closure import Invoked

SUFFIXES = ("", "m", "dim", "aug", "sus4", "sus2", "6", "7", "maj7", "m7", "m7b5", "dim7", "9", "7b9")
FIELDS = ("root", "quality", "components", "bass", "pc", "intervals")
_IS = " ?[=:] ?"
_SIGNS = {"major": "maj", "minor": "m", "diminished": "dim", "augmented": "aug", "suspended": "sus"}


def _written(root: str, sign: str, parts: Iterable[str], bass: str | None) -> str:
    """The fields as a symbol again. A suspended seventh is written with its number first."""
    suffix = re.sub(r"^sus((?:maj)?(?:[679]|13))([24]?)", r"\1sus\2", sign + "".join(parts))
    return ascii_names(
        root + (f"({suffix})" if suffix[:1] in ("#", "b") else suffix) + (f"/{bass}" if bass else "")
    )


class ParsedChord(JsonTool):
    """ga_parse_chord: a symbol."""

    target = f"{DSL_TOOL}.GaParseChord"
    covers = ("domain.parseChord",)

    @property
    def claimed(self) -> bool:
        return split_root(self.arguments[0])[1].partition("/")[0] in SUFFIXES

    @property
    def symbol(self) -> str:
        quality = self.data["quality"]
        parts = (re.sub("^(?:ext|alt):|:", "", part) for part in self.data["components"])
        sign = "" if quality in (None, "dominant") else _SIGNS[quality]
        return _written(self.data["root"], sign, parts, self.data["bass"])


class ProjectedChord(Invoked):
    """A symbol."""

    covers = ("domain.projectChord",)
    # Those that the reply has a value for, in its order.
    fields = Phrases(str, rf"\b({'|'.join(FIELDS)}){_IS}[^?\s]", required=True)
    quality = Phrase(str, rf"\bquality{_IS}(\w+)")
    pc = Phrase(int, rf"\bpc{_IS}(\d+)")
    steps = Phrase(steps_of, rf"\bintervals{_IS}({INTERVALS})")

    def __init__(self, symbol: str, fields: str = " ".join(FIELDS)) -> None:
        super().__init__(self.covers[0], {"symbol": symbol, "fields": fields})

    @property
    def symbol(self) -> str:
        quality, parts = self.quality, re.split(", ?", self.text.fact(rf"\bcomponents{_IS}\[(.*?)\]"))
        # Here a symbol with no sign for its triad is called major too. Such a chord keeps its third.
        has_no_sign = quality in ("major", "dominant")
        if has_no_sign:
            parts = [f"add{part}" if part in ("2", "4") else part for part in parts]
        bass = self.text.fact(rf"\bbass{_IS}({NOTE}|none)(?![\w#])")
        root = self.text.fact(rf"\broot{_IS}({NOTE})(?![\w#])")
        return _written(root, "" if has_no_sign else _SIGNS[quality], parts, None if bass == "none" else bass)
