"""The MCP server's bridge from chord symbols to sets. Its note names stand for pitch classes."""

import re
from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import find
from probes.common.vectors import VECTOR, vector_of
from probes.sets.notation import field, read_set
from reference.chords import Chord, parse_chords
from reference.notes import COMMON_ROOTS, parse_notes, pitch_classes
from reference.set_relations import format_set, modes_with_vector
from reference.sets import forte_name, interval_vector, parse_set, prime_form, same_set_class

PLAIN = ("", "m", "dim", "aug", "7", "maj7", "m7")
# The qualities among which ga_set_class_subs searches.
VOCABULARY = (*PLAIN, "dim7", "m7b5", "maj9", "9", "m9")
SOME_ROOTS = ("C", "F#", "Bb")


def class_card(pcs: Iterable[int]) -> list[str]:
    return [vector_of(pcs), forte_name(pcs), format_set(prime_form(pcs))]


def _card(pcs: Iterable[int]) -> list[str]:
    return [format_set(pcs), *class_card(pcs)]


def _read_card(reply: str) -> Answer:
    if reply.startswith("Error:"):
        return DECLINED
    notes = parse_notes(find(r"^(?:Pitch set|Merged): +\{(.*)\}", reply)[1])
    names = [field("ICV", VECTOR, reply), field("Forte", r"\S+", reply)]
    return [format_set(pitch_classes(notes)), *names, read_set(field("Prime form", r"[\dTE ]+", reply))]


class OneChord(MusicProbe):
    source = "Allen Forte, The Structure of Atonal Music"


class BuiltByClosure(OneChord):
    """The tools get their notes from domain.chordIntervals, and inherit its mistakes."""

    def answer_for(self, chord: Chord, pcs: frozenset[int]) -> Answer:
        raise NotImplementedError

    def expected(self, case: str) -> Answer:
        return self.answer_for(Chord.parse(case), Chord.parse(case).pcs)

    def _built_as(self, row: Row, instead: dict[str, str]) -> bool:
        chord = Chord.parse(row.input)
        return bool(row.actual == self.answer_for(chord, Chord.of(chord.root, instead[chord.suffix]).pcs))

    @explains("closure-extension-lacks-seventh")
    def no_seventh(self, row: Row) -> bool:
        return self._built_as(row, {"9": "add9", "maj9": "add9", "m9": "madd9"})

    @explains("closure-alterations-dropped")
    def unaltered(self, row: Row) -> bool:
        return self._built_as(row, {"m7b5": "m7", "7b9": "7"})

    @explains("closure-seventh-always-minor")
    def half_diminished(self, row: Row) -> bool:
        return self._built_as(row, {"dim7": "m7b5"})


class ChordToSet(BuiltByClosure):
    """The set of a chord

    The chord's pitch classes, and then the vector, Forte name and prime form of the set that the tool lists.
    """

    target = "ChordAtonalTool.GaChordToSet"
    featured = ("Am7", "Cmaj9", "G7b9", "Bdim7")

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in (*VOCABULARY, "7b9"))

    def read(self, reply: str, case: str) -> Answer:
        return _read_card(reply)

    def answer_for(self, chord: Chord, pcs: frozenset[int]) -> Answer:
        return _card(pcs)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        pcs = parse_set(actual[0])
        return ok_if(Chord.parse(case).accepts(pcs) and actual == _card(pcs))


class ChordMode(OneChord):
    """A chord's place in its modal family

    The family has as many modes as there are sets on 0 with the chord's vector, and a mode's number, if one
    is given, lies between 1 and that count.
    """

    target = "ChordAtonalTool.GaChordToSet"
    featured = ("C", "G7")

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in SOME_ROOTS for suffix in PLAIN)

    def read(self, reply: str, case: str) -> Answer:
        family = find(r"(\d+) modes(?: \(mode (\d+)\))?", reply)
        return {"modes": int(family[1]), "mode": family[2] and int(family[2])}

    def expected(self, case: str) -> Answer:
        return {"modes": len(modes_with_vector(interval_vector(Chord.parse(case).pcs)))}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        count = expected["modes"]
        return ok_if(actual["modes"] == count and actual.get("mode") in (None, *range(1, count + 1)))

    @explains("set-card-mode-zero")
    def chord_without_c(self, row: Row) -> bool:
        return bool(row.actual == row.expected | {"mode": 0} and 0 not in Chord.parse(row.input).pcs)


class ChordSetName(OneChord):
    """The name that a chord's set is given

    The tool may name a matching type, which must be of the chord's set class: a major triad will do for a
    minor one, but a major seventh will not for a dominant seventh. It need not name any.
    """

    target = "ChordAtonalTool.GaChordToSet"
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        return (f"C{suffix}" for suffix in (*PLAIN, "sus4"))

    def read(self, reply: str, case: str) -> Answer:
        find(r"^Pitch set:", reply)
        named = re.search(r"Scale: +(.*\S)", reply)
        return named and str(Chord.parse(f"C {named[1]}"))

    def expected(self, case: str) -> Answer:
        return str(Chord.parse(case).on(COMMON_ROOTS[0]))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        named = Chord.parse(actual or expected)
        return ok_if(named.root.pc == 0 and same_set_class(named.pcs, Chord.parse(case).pcs))

    @explains("set-card-names-another-chord")
    def first_of_a_family(self, row: Row) -> bool:
        return (row.expected, row.actual) in (("C7", "Cmaj7"), ("Csus4", "Caug"))


class Polychord(MusicProbe):
    """Two chords at once

    An input is the lower chord and the upper. The answer is the union of their pitch classes, with its
    vector, Forte name and prime form.
    """

    target = "ChordAtonalTool.GaPolychord"
    source = "Allen Forte, The Structure of Atonal Music"
    featured = ("C B", "F# C", "C D")

    def cases(self) -> Iterable[str]:
        uppers = [f"{root}{suffix}" for root in COMMON_ROOTS for suffix in ("", "m", "aug", "maj7")]
        return (f"{lower} {upper}" for lower in ("C", "Eb7") for upper in uppers)

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, *case.split())

    def read(self, reply: str, case: str) -> Answer:
        return _read_card(reply)

    def expected(self, case: str) -> Answer:
        lower, upper = parse_chords(case)
        return _card(lower.pcs | upper.pcs)
