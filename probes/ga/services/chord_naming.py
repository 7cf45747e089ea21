"""ChordNamingQuery: the API's GraphQL queries in front of the chord recognizer."""

import re
from typing import Any

from harness import DECLINED, Adapter, Ga
from probes.common.parsing import parse_chord
from probes.common.reading import NOTE, ascii_names, find, list_of, lone_symbol, names
from probes.common.symbols import steps_of
from probes.ga.fields import Field
from probes.ga.skills.chord_info import NAMED_SUFFIXES

_QUERY = "ChordNamingQuery"
# A set class or a scale in place of a symbol says that it has no chord name to give.
_NO_CHORD = re.compile(rf"Forte \d|{NOTE}\((?:whole-tone|aug hex|oct )")


def _name(text: str) -> str:
    return DECLINED if _NO_CHORD.match(ascii_names(text)) else lone_symbol(text)


class BestName(Adapter):
    """A symbol, which GA is given as its root, its intervals and its bass."""

    target = f"{_QUERY}.ChordBestName"
    host = "GaApi"
    refuses_with = ("GraphQLException",)
    name = Field(_name)

    def __init__(self, symbol: str) -> None:
        self.chord = chord = parse_chord(symbol)
        super().__init__("chord", chord.root.pc, steps_of(chord), (chord.bass or chord.root).pc)

    @property
    def claimed(self) -> bool:
        return self.chord.suffix in NAMED_SUFFIXES


class NamesWithoutBass(BestName):
    """The three queries, given no bass."""

    covers = (f"{_QUERY}.ChordAllNames", f"{_QUERY}.ChordComprehensiveNames")

    def call(self, ga: Ga) -> Any:
        chord = self.arguments[:3]
        return [ga.call(self.target, *chord, None), *(ga.call(query, *chord) for query in self.covers)]

    @property
    def first_names(self) -> list[str]:
        best, every, comprehensive = self.reply
        return [_name(name) for name in (best, every[0], next(iter(comprehensive.values())))]

    @property
    def other_names(self) -> list[str]:
        """What the two queries for several names give after their first."""
        _, every, comprehensive = self.reply
        return names([*every[1:], *list_of(str, comprehensive["Alternates"])])


class NameOfIntervals(Adapter):
    """A root, the semitones above it and a bass, as the query takes them."""

    target, host, refuses_with = BestName.target, BestName.host, BestName.refuses_with

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, "chord", *self.arguments)

    @property
    def name(self) -> str:
        """A symbol, or notes or a set class with a word in brackets."""
        return find(rf"\A(?:{NOTE}|Forte \d)(?:[^()\s]| \+ | ?\([\w -]+\))*\Z", ascii_names(self.reply))[0]
