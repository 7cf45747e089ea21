"""The graph of shapes, from which GA's generators of progressions choose."""

from collections.abc import Iterator
from itertools import pairwise
from math import isclose

from probes.common.remarks import Falsehood, Remarks, differs, unless
from probes.ga.diagrams import played
from probes.ga.library.shape_graph import ShapeGraph
from probes.voicings.grips import HANDBOOK
from reference.chords import Chord, parse_chords


class Graph(Remarks):
    """The shapes of ShapeGraphBuilder, and the changes between them

    Each chord has shapes, and a shape has only its chord's notes, on the strings and frets that it says. A
    change costs the hand as much as the way back, its score is the sum of its two costs, and a higher score
    has no higher weight. The graph counts both rightly.
    """

    asks = ShapeGraph
    source = f"{HANDBOOK}; the documentation of FretboardShape and ShapeTransition"
    inputs = ("C Am", "Dm7 G7", "F# Bdim")

    def call_for(self, question: str) -> ShapeGraph:
        return ShapeGraph(*map(str, parse_chords(question)))

    def falsehoods(self, reply: ShapeGraph, question: str) -> Iterator[Falsehood]:
        shapes, changes = reply.shapes, reply.changes
        asked = {Chord.parse(symbol).pcs for symbol in self.call_for(question).arguments}
        yield unless(
            {frozenset(shape.pcs) for shape in shapes.values()} == asked, "chords", "not those asked"
        )
        yield differs("counts", reply.counts, [len(shapes), len(changes)])
        for grip, pcs, strings, frets, scores in shapes.values():
            yield unless(grip.pcs() <= pcs, grip.compact, "a foreign note")
            yield differs(f"strings of {grip.compact}", strings, sorted(string for string, _ in played(grip)))
            reach = [min(grip.fretted, default=0), max(grip.fretted, default=0)]
            yield differs(f"frets of {grip.compact}", frets, [*reach, grip.span])
            yield unless(all(0 <= score <= 1 for score in scores), f"scores of {grip.compact}", scores)
        costs = {change.ends: change.physical for change in changes}
        for ends, harmonic, physical, scores, _ in changes:
            name = " to ".join(shapes[end].grip.compact for end in ends)
            yield unless(isclose(costs.get(ends[::-1], physical), physical), name, "another cost back")
            yield unless(all(isclose(score, harmonic + physical) for score in scores), name, "not the sum")
        ranked = sorted(changes, key=lambda change: change.scores)
        falling = (
            a >= b for pair in pairwise(ranked) for a, b in zip(*(c.weights for c in pair), strict=True)
        )
        yield unless(all(falling), "weights", "not falling with the score")
