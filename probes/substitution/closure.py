"""Asking and reading the MCP server's ga_chord_substitutions."""

import re
from collections.abc import Iterable
from functools import cache

from harness import Ga, UnreadableError
from probes.common.base import MusicProbe
from probes.common.reading import NOTE, find
from reference.chords import Chord
from reference.keys import Key
from reference.substitution import diatonic_substitutes

TOOL = "GaDslTool.GaChordSubstitutions"
_LINE = re.compile(r"\s*(★+)\s+(\S+)\s+— (\d+) shared: (.+)")


@cache
def chord_and_key(case: str) -> tuple[Chord, Key]:
    chord, found, key = case.partition(" in ")
    if not found:
        raise ValueError("expected a chord, then 'in', then a key")
    return Chord.parse(chord), Key.parse(key)


def key_of(reply: str) -> str:
    return find(rf"\ASubstitutions for \S+ in key of ({NOTE} \w+):$", reply)[1]


def substitute_lines(reply: str) -> list[tuple[str, int, list[str]]]:
    """Each substitute, the number of notes that it shares, and those notes with their roles."""
    key_of(reply)
    lines = [line for line in reply.splitlines()[1:] if "◈" not in line]
    if len(lines) == 1 and "no diatonic" in lines[0]:
        return []
    found = []
    for line in lines or [""]:
        match = _LINE.fullmatch(line)
        if not match or len(match[1]) != min(int(match[3]), 3):
            raise UnreadableError(f"not a substitute with as many stars as notes: {line!r}")
        found.append((match[2], int(match[3]), match[4].split()))
    return found


def ranking_in(reply: str) -> list[str]:
    return [f"{chord} {count}" for chord, count, _ in substitute_lines(reply)]


@cache
def true_ranking(chord: Chord, key: Key) -> tuple[str, ...]:
    return tuple(map(str, diatonic_substitutes(chord, key)))


@cache
def _entry(text: str) -> tuple[int, frozenset[int], int]:
    symbol, count = text.split()
    chord = Chord.parse(symbol)
    return chord.root.pc, chord.pcs, int(count)


def ranks_rightly(ranking: Iterable[str], chord: Chord, key: Key) -> bool:
    """By sound, with ties in any order. The key's triad on the chord's own root may be listed or not."""
    given = [_entry(text) for text in ranking]
    required = {_entry(text) for text in true_ranking(chord, key)}
    optional = {
        (triad.root.pc, triad.pcs, len(triad.pcs & chord.pcs))
        for triad in key.triads
        if triad.root.pc == chord.root.pc and triad.pcs != chord.pcs
    }
    counts = [count for _, _, count in given]
    in_order = counts == sorted(counts, reverse=True)
    return in_order and len(set(given)) == len(given) and set(given) - optional == required


class InKeyProbe(MusicProbe):
    """Inputs are like `Am in C major`."""

    covers = ("domain.chordSubstitutions",)
    source = "Wikipedia, Chord substitution"

    def ask(self, ga: Ga, case: str) -> object:
        _, key = chord_and_key(case)
        return ga.call(self.target, case.partition(" in ")[0], str(key.tonic), key.mode)

    def axes(self, case: str) -> tuple[str, str]:
        chord, key = chord_and_key(case)
        return str(key), chord.suffix or "major"
