"""GaApi's voicings for a chord symbol. A reply has thousands, so an answer is the first with each fault."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import compress, pairwise
from typing import Any

from harness import Adapter, Answer, Probe, Row, explains
from probes.common.agreement import Agreement
from probes.common.base import MusicProbe
from probes.common.hooks import always, of_input
from probes.ga.diagrams import is_within
from probes.ga.services.api_voicings import ComfortRanking, FilteredVoicings
from probes.voicings.grips import FOREIGN, HANDBOOK, LACKING, lacks_a_note
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import COMMON_ROOTS

_FILTER = re.compile(r"(minFret|maxFret|maxDifficulty)=(\d+)|(noOpenStrings)")
_FULL_BARRE = 4


def chord_and_filters(case: str) -> tuple[Chord, dict[str, Any]]:
    symbol, *words = case.split()
    filters: dict[str, Any] = {}
    for word in words:
        if not (match := _FILTER.fullmatch(word)):
            raise ValueError("expected minFret=N, maxFret=N, maxDifficulty=N or noOpenStrings")
        filters[match[1] or match[3]] = int(match[2]) if match[1] else True
    return Chord.parse(symbol), filters


def _is_outside(filters: Mapping[str, Any], grip: Diagram, score: float) -> bool:
    lowest = max(filters.get("minFret", 0), filters.get("noOpenStrings", 0))
    frets = (fret for fret in grip.frets if fret is not None)
    too_hard = bool(score > filters.get("maxDifficulty", score))
    return too_hard or any(not lowest <= fret <= filters.get("maxFret", fret) for fret in frets)


def _faults(diagrams: Sequence[Diagram], chord: Chord, others: Mapping[str, Iterable[bool]]) -> Answer:
    """Each fault that occurs, and the first voicing with it. `others` says for each voicing if it has one."""
    tests = {
        FOREIGN: (not is_within(diagram, chord) for diagram in diagrams),
        LACKING: (lacks_a_note(diagram, chord) for diagram in diagrams),
        **others,
    }
    firsts = {fault: next(compress(diagrams, faulty), None) for fault, faulty in tests.items()}
    return [[fault, diagram.compact] for fault, diagram in firsts.items() if diagram]


def _no_faults(case: str) -> Answer:
    if chord_and_filters(case)[0].bass:
        raise ValueError("expected a chord without a bass")
    return []


def _kinds(case: str, actual: Answer) -> Collection[str]:
    """The kinds of fault. Which voicing is the first to have one is no matter."""
    return [fault for fault, *_ in actual]


class _Listing(MusicProbe):
    source = HANDBOOK
    expected = of_input(_no_faults)
    mistakes = of_input(_kinds)

    @explains("any-subset-is-a-voicing")
    def only_notes_are_lacking(self, row: Row) -> bool:
        if not row.answered or self.mistakes(row.input, row.actual) != [LACKING]:
            return False
        return lacks_a_note(Diagram.parse(row.actual[0][1]), chord_and_filters(row.input)[0])


def filtered_call(case: str) -> FilteredVoicings:
    return FilteredVoicings(case.split()[0], chord_and_filters(case)[1])


def _filtered_faults(probe: Probe, reply: FilteredVoicings, case: str) -> Answer:
    chord, filters = chord_and_filters(case)
    outside = (_is_outside(filters, *voicing) for voicing in zip(reply.grips, reply.ranks, strict=True))
    others = {"outside the filters": outside, "out of order": (a > b for a, b in pairwise(reply.ranks))}
    return _faults(reply.grips, chord, others)


class Filtered(_Listing):
    """The voicings of VoicingFilterService

    Every voicing sounds the chord: it has no foreign note, and may lack only an unaltered fifth or, from four
    notes up, the root. Every voicing meets the filters that follow the symbol, and the easiest come first.
    The answer names the first voicing with each fault.
    """

    asks = FilteredVoicings
    featured = ("C maxFret=3", "F#m minFret=2 maxFret=5", "Bb noOpenStrings maxFret=4 maxDifficulty=4")
    inputs = (
        "G7 maxFret=3",
        "E5 maxFret=0",
        "G5 minFret=3 maxFret=3",
        "D minFret=7 maxFret=7",
    )
    more_inputs = tuple(
        f"{root}{suffix} minFret={root.pc} maxFret={root.pc + 4}"
        for root in COMMON_ROOTS[::3]
        for suffix in ("", "m", "dim", "aug", "sus4", "7", "maj7", "m7", "m7b5")
    )
    question = of_input(filtered_call)
    actual = _filtered_faults

    def claims(self, case: str) -> bool:
        return not chord_and_filters(case)[1] or case in self.declared_cases(full=True)


class FilteredLimits(MusicProbe):
    """The filters and the order of VoicingFilterService

    Whatever notes they lack, the voicings have no foreign one, meet the filters, and come easiest first. The
    answer names the first voicing with each fault.
    """

    asks = FilteredVoicings
    source = HANDBOOK
    featured, inputs, more_inputs = Filtered.featured, Filtered.inputs, Filtered.more_inputs
    question = of_input(filtered_call)
    expected = of_input(_no_faults)
    mistakes = of_input(_kinds)
    claims = always(False)

    def actual(self, reply: FilteredVoicings, case: str) -> Answer:
        return [fault for fault in _filtered_faults(self, reply, case) if fault[0] != LACKING]


class FiltersLoseNothing(Agreement):
    """The filters of VoicingFilterService lose nothing

    A filtered list has as many voicings as meet the filters in the whole list. A limit is met by a voicing
    that lies on it.
    """

    asks = FilteredVoicings
    sides = ("of the whole list", "filtered")
    relation = "the same number twice"
    inputs = Filtered.featured[1:]

    def question(self, case: str) -> Sequence[Adapter]:
        return [filtered_call(case.split()[0]), filtered_call(case)]

    def facts(self, reply: FilteredVoicings, case: str) -> Answer:
        filters = chord_and_filters(case)[1]
        return sum(not _is_outside(filters, *one) for one in zip(reply.grips, reply.ranks, strict=True))


class Comfort(_Listing):
    """The ranking of VoicingComfortService

    Every voicing sounds the chord. Its stretch is its highest fingered fret minus its lowest, the smallest
    stretches come first, and no voicing has four strings or more on its lowest fingered fret.
    """

    asks = ComfortRanking
    featured = ("F",)
    more_inputs = ("Bm", "Eb", "C#m", "Adim", "B7", "Gm7")

    def actual(self, reply: ComfortRanking, case: str) -> Answer:
        diagrams, stretches = reply.grips, reply.ranks
        others = {
            "with another stretch": (d.span != given for d, given in zip(diagrams, stretches, strict=True)),
            "out of order": (a > b for a, b in pairwise(stretches)),
            "with a full barre": (
                d.fretted.count(min(d.fretted, default=0)) >= _FULL_BARRE for d in diagrams
            ),
        }
        return _faults(diagrams, Chord.parse(case), others)
