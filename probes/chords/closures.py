"""A chord's parts from the DSL closures, through each of the tools that reach them."""

import re

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact, facts, first_expected, of_input, of_key, shown_as, the_chord_asked
from probes.common.inputs import among, on_roots
from probes.common.judges import by, judge_chord, ok_if, one_of, passes_if, worst
from probes.common.misbuilt import CLOSURE_FINDINGS, STOPS_EARLY, MisbuiltChords
from probes.common.parsing import chord_or_none, key_of, parse_chord
from probes.common.reading import names
from probes.common.shown import as_notes, as_notes_above_root, fields
from probes.common.symbols import beginnings_with_root, has_steps, names_chord, steps_of
from probes.ga.closures import chord_intervals
from probes.ga.closures.chord_parts import FIELDS, SUFFIXES, ParsedChord, ProjectedChord
from probes.ga.closures.keys import UnfilteredChords
from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.notes import SPELLINGS

_SOURCE = 'Wikipedia, "Chord notation"'
_EVERY_ROOT = on_roots(SPELLINGS, ["m7"])
_OVER_A_BASS = ("C/E", "Am7/G", "G7b9/D", "Bb/Ab", "D/F#")


def _judge_symbol(expected: str, actual: str) -> Verdict:
    """Fields that make up no chord are wrong."""
    return judge_chord(expected, actual) if chord_or_none(actual) else Verdict.WRONG


def _has_its_steps(symbol: str, steps: list[int]) -> bool:
    return has_steps(parse_chord(symbol).without_bass(), steps)


class Parts(MusicProbe):
    """The parts from ga_parse_chord

    The root, quality, components and bass, written out again as a symbol, are the chord that was asked.
    """

    asks = ParsedChord
    source = _SOURCE
    featured = ("Am7", "Cmaj9", "G7b9/D", "Bdim7", "C7sus4", "Cmadd9")
    inputs = (*(f"Eb{row.suffix}" for row in QUALITIES), *_EVERY_ROOT, *_OVER_A_BASS)
    actual = fact("symbol")
    expected = the_chord_asked
    judge = by(_judge_symbol)

    @explains(STOPS_EARLY)
    def cut_short(self, row: Row) -> bool:
        return row.answered and any(
            names_chord(start, row.actual) for start in beginnings_with_root(row.input)
        )


class Projection(MisbuiltChords):
    """The fields from domain.projectChord

    Asked through ga_invoke_closure: the root, quality, components and bass make up the chord, `pc` is the
    root's pitch class, and the intervals, shown as notes, are the chord's.
    """

    asks = ProjectedChord
    source = _SOURCE
    featured = ("Am7", "Cmaj7", "Bm7b5", "C/E")
    inputs = (*_EVERY_ROOT, *on_roots(["F#"], SUFFIXES), *_OVER_A_BASS)
    misbuilds = CLOSURE_FINDINGS
    shown = fields(pc=("root", as_notes), steps=("notes", as_notes_above_root))
    actual = facts(chord="symbol", pc="pc", steps="steps")

    def expected(self, case: str) -> Answer:
        chord = Chord.parse(case)
        return {"chord": str(chord), "pc": chord.root.pc, "steps": steps_of(chord)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        sound = actual["pc"] == expected["pc"] and _has_its_steps(case, actual["steps"])
        return worst([ok_if(sound), _judge_symbol(case, actual["chord"])])

    def is_answer_for(self, row: Row, chord: Chord) -> bool:
        return (
            row.actual["pc"] == chord.root.pc
            and names_chord(row.input, row.actual["chord"])
            and (row.actual["steps"] == steps_of(chord))
        )


class ProjectedQuality(MusicProbe):
    """The quality from domain.projectChord

    It is that of the chord's triad. A chord with a major third and a minor seventh may also be called
    dominant, and a half-diminished one minor.
    """

    asks = ProjectedChord
    source = _SOURCE
    inputs = on_roots(["F#"], SUFFIXES)
    actual = fact("quality")
    judge = by(one_of)
    right_answer = first_expected

    def expected(self, case: str) -> Answer:
        chord = parse_chord(among(self.inputs, f"F#{parse_chord(case).suffix}"))
        return [chord.triad, *["dominant"] * chord.is_dominant, *["minor"] * (chord.suffix == "m7b5")]


class ProjectedFields(MusicProbe):
    """The choice of fields in domain.projectChord

    The reply has the fields that were asked for, in that order and no others, whether spaces or commas set
    them apart.
    """

    asks = ProjectedChord
    source = "The closure's own description"
    inputs = ("root", "pc root", "bass,quality", "intervals, components", "ROOT Bass")
    actual = fact("fields")

    def question(self, case: str) -> ProjectedChord:
        return ProjectedChord("Am7/G", case)

    def expected(self, case: str) -> Answer:
        return [among(FIELDS, name) for name in re.split("[ ,]+", case.lower())]


class EvaluatedIntervals(MisbuiltChords):
    """A chord's intervals through ga_dsl_eval

    The intervals that domain.chordIntervals returns through the chatbot's tool, shown as notes, are the
    chord's.
    """

    asks = chord_intervals.EvaluatedIntervals
    source = _SOURCE
    inputs = on_roots(["Bb"], SUFFIXES)
    misbuilds = CLOSURE_FINDINGS
    actual = fact("steps")
    shown = as_notes_above_root
    expected = of_input(parse_chord, steps_of)
    judge = passes_if(_has_its_steps)

    def is_answer_for(self, row: Row, chord: Chord) -> bool:
        return bool(row.actual == steps_of(chord))


class OptionalArguments(MusicProbe):
    """Optional arguments through ga_dsl_eval

    domain.queryChords marks its three filters as optional. Without them it gives the key's seven triads.
    """

    asks = UnfilteredChords
    source = "The closure's own input schema; Open Music Theory, Roman Numerals"
    featured = ("C major", "G major", "A minor")
    actual = fact("chords")
    expected = of_key("triads", names)
    declined = shown_as("dsl-eval-demands-optional-arguments", DECLINED)

    def question(self, case: str) -> UnfilteredChords:
        return UnfilteredChords(key_of(case))
