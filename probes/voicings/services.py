"""GaApi's voicings for a chord symbol. A reply has thousands, so an answer is the first with each fault."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress, pairwise
from typing import Any

from harness import DECLINED, Answer, Ga, Row, explains
from probes.common.base import MusicProbe
from probes.voicings.grips import HANDBOOK
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import COMMON_ROOTS

_FILTER = re.compile(r"(minFret|maxFret|maxDifficulty)=(\d+)|(noOpenStrings)")
_FULL_BARRE = 4
_LACKING = "lacking a needed note"


def _as_json(ga: Ga, values: Any) -> Any:
    """Through .NET's serializer, which is many times faster than reading each property from Python."""
    serializer = ga.system.Type.GetType("System.Text.Json.JsonSerializer, System.Text.Json")
    serialize = next(
        method
        for method in serializer.GetMethods()
        if method.Name == "Serialize"
        and [p.ParameterType.Name for p in method.GetParameters()]
        == ["Object", "Type", "JsonSerializerOptions"]
    )
    return json.loads(serialize.Invoke(None, [values, values.GetType(), None]))


def _split(case: str) -> tuple[Chord, dict[str, Any]]:
    symbol, *words = case.split()
    filters: dict[str, Any] = {}
    for word in words:
        if not (match := _FILTER.fullmatch(word)):
            raise ValueError("expected minFret=N, maxFret=N, maxDifficulty=N or noOpenStrings")
        filters[match[1] or match[3]] = int(match[2]) if match[1] else True
    return Chord.parse(symbol), filters


def _diagrams(frets: Iterable[list[int]], chord: Chord) -> list[Diagram]:
    """The API does not say from which side it lists the strings; the one that fits the chord is taken."""
    given = [Diagram(tuple(None if fret < 0 else fret for fret in each)) for each in frets]
    allowed = chord.allowed_pcs
    if sum(d.pcs() <= allowed for d in given[:50]) > sum(d.reversed().pcs() <= allowed for d in given[:50]):
        return given
    return [diagram.reversed() for diagram in given]


def _lacks_a_note(diagram: Diagram, chord: Chord) -> bool:
    return diagram.pcs() <= chord.allowed_pcs and not diagram.sounds(chord, rootless=True)


def _faults(diagrams: Sequence[Diagram], chord: Chord, others: Mapping[str, Iterable[bool]]) -> Answer:
    """Each fault that occurs, and the first voicing with it. `others` says for each voicing if it has one."""
    allowed = chord.allowed_pcs
    tests = {
        "with a foreign note": (not diagram.pcs() <= allowed for diagram in diagrams),
        _LACKING: (_lacks_a_note(diagram, chord) for diagram in diagrams),
        **others,
    }
    firsts = {fault: next(compress(diagrams, faulty), None) for fault, faulty in tests.items()}
    return [[fault, diagram.compact] for fault, diagram in firsts.items() if diagram]


class _Listing(MusicProbe):
    host = "GaApi"
    source = HANDBOOK
    seconds_per_case = 0.4

    def expected(self, case: str) -> Answer:
        if _split(case)[0].bass:
            raise ValueError("expected a chord without a bass")
        return []

    @explains("any-subset-is-a-voicing")
    def only_notes_are_lacking(self, row: Row) -> bool:
        ((fault, grip),) = row.actual
        return fault == _LACKING and _lacks_a_note(Diagram.parse(grip), _split(row.input)[0])


class Filtered(_Listing):
    """The voicings of VoicingFilterService

    Every voicing sounds the chord: it has no foreign note, and may lack only an unaltered fifth or, from four
    notes up, the root. Every voicing meets the filters that follow the symbol, and the easiest come first.
    The answer names the first voicing with each fault.
    """

    target = "VoicingFilterService.GetVoicingsForChordAsync"
    refuses_with = ("ArgumentException",)
    featured = ("C maxFret=3", "F#m minFret=2 maxFret=5", "Bb noOpenStrings maxFret=4 maxDifficulty=4")

    def cases(self) -> Iterable[str]:
        return ("G7 maxFret=3",)

    def more_cases(self) -> Iterable[str]:
        suffixes = ("", "m", "dim", "aug", "sus4", "7", "maj7", "m7", "m7b5")
        return (
            f"{root}{suffix} minFret={root.pc} maxFret={root.pc + 4}"
            for root in COMMON_ROOTS[::3]
            for suffix in suffixes
        )

    def ask(self, ga: Ga, case: str) -> Any:
        voicings = _as_json(ga, ga.invoke(self.target, case.split()[0], **_split(case)[1]))
        return {"voicings": [[voicing["Frets"], voicing["DifficultyScore"]] for voicing in voicings]}

    def read(self, reply: Any, case: str) -> Answer:
        if not reply["voicings"]:
            return DECLINED
        (chord, filters), (frets, scores) = _split(case), zip(*reply["voicings"], strict=True)
        lowest = max(filters.get("minFret", 0), filters.get("noOpenStrings", 0))
        outside = (
            score > filters.get("maxDifficulty", score)
            or any(not lowest <= fret <= filters.get("maxFret", fret) for fret in each if fret >= 0)
            for each, score in reply["voicings"]
        )
        others = {"outside the filters": outside, "out of order": (a > b for a, b in pairwise(scores))}
        return _faults(_diagrams(frets, chord), chord, others)

    def claims(self, case: str) -> bool:
        return not _split(case)[1] or case in self.declared_cases(full=True)


class Comfort(_Listing):
    """The ranking of VoicingComfortService

    Every voicing sounds the chord. Its stretch is its highest fingered fret minus its lowest, the smallest
    stretches come first, and no voicing has four strings or more on its lowest fingered fret.
    """

    target = "VoicingComfortService.GetComfortRankedAsync"
    featured = ("F",)

    def more_cases(self) -> Iterable[str]:
        return ("Bm", "Eb", "C#m", "Adim", "B7", "Gm7")

    def ask(self, ga: Ga, case: str) -> Any:
        result = ga.invoke(self.target, case)
        ranked = [] if ga.on(result, "IsFailure") else _as_json(ga, ga.on(result, "GetValueOrThrow"))
        return {"voicings": [[entry["Voicing"]["Frets"], entry["Stretch"]] for entry in ranked]}

    def read(self, reply: Any, case: str) -> Answer:
        if not reply["voicings"]:
            return DECLINED
        chord, (frets, stretches) = Chord.parse(case), zip(*reply["voicings"], strict=True)
        diagrams = _diagrams(frets, chord)
        others = {
            "with another stretch": (d.span != given for d, given in zip(diagrams, stretches, strict=True)),
            "out of order": (a > b for a, b in pairwise(stretches)),
            "with a full barre": (
                d.fretted.count(min(d.fretted, default=0)) >= _FULL_BARRE for d in diagrams
            ),
        }
        return _faults(diagrams, chord, others)
