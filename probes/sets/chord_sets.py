"""From a chord symbol to its set, by the MCP server."""

from collections.abc import Iterable
from typing import ClassVar

from harness import Adapter, Answer, Probe, Row, Verdict, explains
from harness.model.adapter import first_names
from probes.common.base import MusicProbe
from probes.common.faults import chord_faults, faultless, unmet
from probes.common.hooks import facts, of_chord, with_arguments
from probes.common.inputs import chord_pair, chords_of, on_roots
from probes.common.judges import ok_if
from probes.common.misbuilt import ALTERATIONS_DROPPED, LACKS_SEVENTH, SEVENTH_ALWAYS_MINOR, MisbuiltChords
from probes.common.own_statements import OwnStatements
from probes.common.parsing import parse_chord
from probes.common.set_classes import FORTE_SOURCE, modal_family
from probes.common.shown import as_compact_notes, by_place, fields
from probes.common.vectors import vector_of
from probes.ga.tools.chord_atonal import VOCABULARY, PolychordCard, SetCard, SetClassReply
from reference.chords import Chord
from reference.notes import COMMON_ROOTS
from reference.set_relations import format_set
from reference.sets import forte_name, parse_set, prime_form, same_set_class

PLAIN = ("", "m", "dim", "aug", "7", "maj7", "m7")
# Roots in their other spellings.
_TWINS = on_roots(("C#", "D#", "Gb", "G#", "A#", "Cb", "E#", "F##", "Bbb"), ("m7",))
SOME_ROOTS = ("C", "F#", "Bb")
_CARD = by_place(("notes", as_compact_notes), "vector", "class", "prime form")


def class_card(pcs: Iterable[int]) -> list[str]:
    return [vector_of(pcs), forte_name(pcs), format_set(prime_form(pcs))]


def stated_class(reply: SetClassReply) -> list[str]:
    return [reply.vector, reply.forte, format_set(reply.prime)]


def _card(pcs: Iterable[int]) -> list[str]:
    return [format_set(pcs), *class_card(pcs)]


def _stated_card(probe: Probe, reply: SetCard | PolychordCard, case: str) -> Answer:
    return [format_set(reply.pcs), *stated_class(reply)]


class ChordToSet(MisbuiltChords):
    """The set of a chord

    The chord's pitch classes, and then the vector, Forte name and prime form of the set that the tool lists.
    """

    asks = SetCard
    shown = _CARD
    source = FORTE_SOURCE
    featured = ("Am7", "Cmaj9", "G7b9", "Bdim7")
    inputs = on_roots(COMMON_ROOTS, (*VOCABULARY, "7b9")) + _TWINS
    misbuilds = (ALTERATIONS_DROPPED, LACKS_SEVENTH, SEVENTH_ALWAYS_MINOR)
    actual = _stated_card
    expected = of_chord("pcs", _card)
    judge = faultless

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        pcs = parse_set(actual[0])
        return chord_faults(parse_chord(case), pcs) + unmet({"the set's own class": actual == _card(pcs)})

    def is_answer_for(self, row: Row, chord: Chord) -> bool:
        return bool(row.actual == _card(chord.pcs))


class ChordMode(MusicProbe):
    """A chord's place in its modal family

    The family has as many modes as there are sets on 0 with the chord's vector, and a mode's number, if one
    is given, lies between 1 and that count.
    """

    asks = SetCard
    source = FORTE_SOURCE
    featured = ("C", "G7")
    inputs = on_roots(SOME_ROOTS, PLAIN)
    actual = facts("modes", "mode")
    judge = faultless

    def expected(self, case: str) -> Answer:
        return {"modes": len(modal_family(parse_chord(case).pcs))}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        count = self.expected(case)["modes"]
        return unmet(
            {"modes": actual["modes"] == count, "mode": actual.get("mode") in (None, *range(1, count + 1))}
        )

    @explains("set-card-mode-zero")
    def chord_without_c(self, row: Row) -> bool:
        return bool(row.actual == row.expected | {"mode": 0} and 0 not in parse_chord(row.input).pcs)


class ChordSetName(MusicProbe):
    """The name that a chord's set is given

    The tool may name a matching type, which must be of the chord's set class: a major triad will do for a
    minor one, but a major seventh will not for a dominant seventh. It need not name any.
    """

    asks = SetCard
    source = FORTE_SOURCE
    inputs = on_roots("C", (*PLAIN, "sus4"))
    tolerates = ("respelling",)

    def actual(self, reply: SetCard, case: str) -> Answer:
        return reply.name and str(parse_chord(f"C {reply.name}"))

    def expected(self, case: str) -> Answer:
        return str(parse_chord(case).on(COMMON_ROOTS[0]))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        named = parse_chord(actual or expected)
        return ok_if(named.root.pc == 0 and same_set_class(named.pcs, parse_chord(case).pcs))

    @explains("set-card-names-another-chord")
    def first_of_a_family(self, row: Row) -> bool:
        return (row.expected, row.actual) in (("C7", "Cmaj7"), ("Csus4", "Caug"))


class Polychord(MusicProbe):
    """Two chords at once

    An input is the lower chord and the upper. The answer is the union of their pitch classes, with its
    vector, Forte name and prime form.
    """

    asks = PolychordCard
    shown = _CARD
    source = FORTE_SOURCE
    featured = ("C B", "F# C", "C D")
    inputs = on_roots(("C ", "Eb7 "), on_roots(COMMON_ROOTS, ("", "m", "aug", "maj7")))
    question = with_arguments(str.split)
    actual = _stated_card

    def expected(self, case: str) -> Answer:
        lower, upper = chord_pair(case)
        return _card(lower.pcs | upper.pcs)


class CardRemarks(OwnStatements):
    """All that a set's card says

    The card names the chord that was asked, and counts its notes and its family's modes. A chord on C
    has its place among those modes, which are in the order of their ids. A polychord is named with the
    upper chord first, and each of its two parts has its own notes.
    """

    asks = SetCard
    covers = (first_names(PolychordCard.target),)
    inputs = (*ChordToSet.featured, *ChordToSet.inputs, *Polychord.featured, *Polychord.inputs)
    example: ClassVar = {"set": "047", "notes": "3", "modes": "6"}
    shown = fields(set=as_compact_notes, notes="number of notes")

    def question(self, case: str) -> Adapter:
        return PolychordCard(*case.split()) if len(chords_of(case)) == 2 else SetCard(case)

    def follows(self, case: str, actual: Answer) -> Answer:
        pcs, chords = parse_set(actual["set"]), dict(zip(case.split(), chords_of(case), strict=True))
        modes = modal_family(pcs)
        parts = ", ".join(f"{name} {format_set(chords[name].pcs)}" for name in case.split())
        # Where a chord on another root stands is for the probe above to say.
        mode = modes.index(pcs) + 1 if chords_of(case)[0].root.pc == 0 else actual.get("mode")
        counted = {"set": actual["set"], "notes": len(pcs), "modes": len(modes), "mode": mode}
        return counted | {"name": "/".join(reversed(case.split())), "parts": parts}
