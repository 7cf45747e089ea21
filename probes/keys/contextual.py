"""Asking the API's ContextualChordService for the triads of a key, scale or mode."""

import re
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import judge_chords, judge_notes, ok_if, worst
from probes.common.reading import ascii_names, names
from probes.keys.base import SHARP_ROW, from_row, read_notes
from reference.chords import Chord
from reference.notes import parse_notes, spell
from reference.scales import Scale

SERVICE = "GaApi.Services.ContextualChordService"
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII")


def numerals(triads: tuple[Chord, ...]) -> list[str]:
    """Counted along the scale itself, so with no accidentals."""
    marks = {"dim": "°", "aug": "+"}
    return [
        (numeral.lower() if triad.suffix in ("m", "dim") else numeral) + marks.get(triad.suffix, "")
        for numeral, triad in zip(_NUMERALS, triads, strict=True)
    ]


@cache
def triads_of(scale: Scale) -> Answer:
    return {
        "chords": names(scale.triads),
        "numerals": numerals(scale.triads),
        "notes": [spell(triad.notes) for triad in scale.triads],
    }


@cache
def triads_in_sharps(scale: Scale) -> Answer:
    return triads_of(scale) | {
        "chords": [from_row([triad.root], SHARP_ROW)[0] + triad.suffix for triad in scale.triads],
        "notes": [spell(from_row(triad.notes, SHARP_ROW)) for triad in scale.triads],
    }


class ContextualTriads(MusicProbe):
    """An input is a tonic and the name of a seven-note scale."""

    host = "GaApi"
    source = "Open Music Theory, Roman Numerals"
    seconds_per_case = 0.005

    def read(self, reply: Any, case: str) -> Answer:
        if (chords := reply["chords"]) is None:
            return DECLINED
        return {
            "chords": [str(Chord.parse(ascii_names(chord["ContextualName"]))) for chord in chords],
            "numerals": [re.sub("^[b#♭♯]", "", chord["RomanNumeral"]) for chord in chords],
            "notes": [spell(read_notes(chord["Notes"])) for chord in chords],
        }

    def expected(self, case: str) -> Answer:
        return triads_of(Scale.parse(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if actual == expected:
            return Verdict.OK
        notes = [names(parse_notes(" ".join(answer["notes"]))) for answer in (expected, actual)]
        chords = judge_chords(expected["chords"], actual["chords"])
        return worst((chords, judge_notes(*notes), ok_if(actual["numerals"] == expected["numerals"])))

    def axes(self, case: str) -> tuple[str, str] | None:
        tonic, _, name = case.partition(" ")
        return tonic, name

    @explains("contextual-chords-all-sharps")
    def named_with_sharps(self, row: Row) -> bool:
        return bool(row.actual == triads_in_sharps(Scale.parse(row.input)))
