"""The MCP server's ga_icv_neighbors."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from harness import Adapter, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import always, fact, of_chord, of_input
from probes.common.inputs import on_roots, two_parts
from probes.common.judges import ok_if
from probes.common.misbuilt import (
    ADDED_TONES_IGNORED,
    ALTERATIONS_DROPPED,
    LACKS_SEVENTH,
    SEVENTH_ALWAYS_MINOR,
    MisbuiltChords,
    mistaken_for,
)
from probes.common.parsing import chord_or_none, parse_chord
from probes.common.remarks import Falsehood, Remarks, says, unless
from probes.common.set_classes import FORTE_SOURCE
from probes.common.shown import note_names
from probes.common.vectors import vector_of
from probes.ga.skills.vector_chords import QUALITIES
from probes.ga.tools.chord_atonal import MOST_LINES, WIDEST, NearbyClasses
from reference.chords import Chord
from reference.errors import TheoryError
from reference.intervals import Interval
from reference.notes import COMMON_ROOTS, spell
from reference.scale_names import scales_meant
from reference.sets import PcSet, forte_name, from_forte_name, l1_distance, set_classes


def _asked(case: str) -> tuple[PcSet, int]:
    symbol, radius = two_parts(case, "within")
    if radius not in map(str, range(1, WIDEST + 1)):
        raise ValueError(f"expected a chord, the word within, and a distance of 1 to {WIDEST}")
    return parse_chord(symbol).pcs, int(radius)


def _call(case: str) -> NearbyClasses:
    return NearbyClasses(case.split()[0], _asked(case)[1])


def _line(chord: PcSet, name: str) -> Answer:
    prime = from_forte_name(name)
    return {"class": name, "vector": vector_of(prime), "L1": l1_distance(chord, prime), "lines": 1}


@cache
def _near(chord: PcSet, radius: int) -> list[Answer]:
    """The nearest first, without the classes that have the chord's own vector."""
    lines = [_line(chord, forte_name(p)) for p in set_classes() if 0 < l1_distance(chord, p) <= radius]
    return sorted(lines, key=lambda line: line["L1"])


def _with_notes(forte: str) -> str:
    return f"{forte} (as {note_names(sorted(from_forte_name(forte)))})"


def _untrue(chord: PcSet, actual: Answer) -> list[str]:
    facts = ((line, fact) for line in actual for fact in ("vector", "L1"))
    return [f"{it['class']} {fact}" for it, fact in facts if it[fact] != _line(chord, it["class"])[fact]]


class ToolNeighbors(MusicProbe):
    """The neighbours that the MCP tool lists

    Each line gives a set class, its vector and its distance from the chord, all of which must be true. The
    tool has room for twelve lines, and must fill them with the nearest other classes before it repeats one.
    The chord's own class is at distance 0. All else in the reply is judged below.
    """

    asks = NearbyClasses
    source = FORTE_SOURCE
    featured = ("C within 1", "C within 2", "Cmaj7 within 2", "G7 within 4")
    inputs = on_roots(("C", "Cm", "Cdim", "Caug", "C7", "Cm7", "Cmaj7"), (" within 4",))
    more_inputs = on_roots(on_roots(COMMON_ROOTS, ("", "m", "7", "m7", "maj7")), (" within 1", " within 2"))
    question = of_input(_call)
    judge = faultless

    def actual(self, reply: NearbyClasses, case: str) -> Answer:
        times = Counter(reply.lines).items()
        return [{"class": it.forte, "vector": it.vector, "L1": it.distance, "lines": n} for it, n in times]

    def expected(self, case: str) -> Answer:
        return dict(Counter(f"classes at {line['L1']}" for line in _near(*_asked(case))))

    def shown(self, case: str, answer: Answer) -> Answer:
        if isinstance(answer, dict):
            counts = (f"{count} at distance {name.split()[-1]}" for name, count in answer.items())
            return f"other classes: {', '.join(counts)}" if answer else "no other class is that near"
        return [
            f"{it['lines']} × class {_with_notes(it['class'])} {it['vector']} at distance {it['L1']}"
            for it in answer
        ]

    def right_answer(self, case: str) -> Answer:
        return _near(*_asked(case))[:MOST_LINES]

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        steps = [line["L1"] for line in actual if line["L1"]]
        least = [line["L1"] for line in _near(*_asked(case))][: MOST_LINES - (len(actual) - len(steps))]
        return _untrue(_asked(case)[0], actual) + unmet({"the nearest": steps == least})

    @explains("zero-delta-becomes-one")
    def own_class_at_one(self, row: Row) -> bool:
        chord = _asked(row.input)[0]
        own = row.answered and _untrue(chord, row.actual) == [f"{forte_name(chord)} L1"]
        return own and row.actual[0]["L1"] == 1


def _class_named(name: str) -> str | None:
    """Of a chord's type, an interval or a scale. None for a name that the reference lacks."""
    if chord := chord_or_none(f"C {name}"):
        return forte_name(chord.pcs)
    with suppress(TheoryError):
        return forte_name({0, Interval.parse(name.lower()).semitones % 12})
    return next(map(forte_name, scales_meant(name)), None)


class ToolNames(Remarks):
    """The names that the MCP tool gives to the classes

    A name in brackets must be that of a chord, an interval or a scale of the line's class. The major triad
    will do for the minor one, which is its mirror image.
    """

    asks = NearbyClasses
    source = ToolNeighbors.source
    inputs = (*ToolNeighbors.featured, *ToolNeighbors.inputs)
    call_for = of_input(_call)

    def falsehoods(self, reply: NearbyClasses, question: str) -> Iterable[Falsehood]:
        for forte, name in reply.names.items():
            yield unless(_class_named(name) in (forte, None), f"name of {_with_notes(forte)}", name)

    seventh = says("set-card-names-another-chord", f"name of {_with_notes('4-27')}: Major Seventh")


class ToolVector(MisbuiltChords):
    """The chord that the MCP tool starts from

    The vector in the tool's first line must be that of the chord asked. A ninth or a larger chord may lack
    the tones that players leave out.
    """

    asks = NearbyClasses
    source = 'Wikipedia, "Interval vector"'
    featured = ("C", "Cmaj7", "Cm7b5", "Cdim7", "C9")
    inputs = on_roots("C", QUALITIES)
    more_inputs = on_roots(COMMON_ROOTS, QUALITIES)
    misbuilds = (ADDED_TONES_IGNORED, ALTERATIONS_DROPPED, LACKS_SEVENTH, SEVENTH_ALWAYS_MINOR)
    actual = fact("vector")
    expected = of_chord("pcs", vector_of)
    # A note put right changes every count.
    mistakes = always(["vector"])

    def question(self, case: str) -> Adapter:
        return NearbyClasses(case, WIDEST)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = parse_chord(case)
        # C6 without its fifth has the vector of a plain triad, so only larger chords may drop a tone.
        least = chord.required_pcs if len(chord.pcs) > 4 else chord.pcs
        return ok_if(actual in {expected, vector_of(least), vector_of(chord.allowed_pcs)})

    def shown(self, case: str, answer: Answer) -> Answer:
        chord = parse_chord(case)
        owner = next((it for it in (chord, *mistaken_for(case)) if vector_of(it.pcs) == answer), None)
        return f"{answer}, the vector of {spell(owner.notes)}" if owner else answer

    def is_answer_for(self, row: Row, chord: Chord) -> bool:
        return bool(row.actual == vector_of(chord.pcs))
