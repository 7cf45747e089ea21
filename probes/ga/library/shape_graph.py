"""ShapeGraphBuilder: shapes for some chords, and the changes between them."""

from typing import Any, NamedTuple

from harness import Adapter, Ga
from probes.ga.diagrams import from_strings
from probes.ga.fields import Field
from probes.ga.library.neck import TUNING
from probes.ga.library.notes import new_pitch_class
from reference.chords import Chord
from reference.fretboard import Diagram


class Shape(NamedTuple):
    grip: Diagram
    pcs: set[int]
    # The strings of its mask.
    strings: list[int]
    # The lowest and the highest fingered fret, and the span.
    frets: list[int]
    # Each is said to lie between 0 and 1.
    scores: list[float]


class Change(NamedTuple):
    ends: tuple[str, str]
    harmonic: float
    physical: float
    scores: list[float]
    weights: list[float]


def _shape(ga: Ga, shape: Any) -> dict[str, Any]:
    names = ("Id", "StringMask", "MinFret", "MaxFret", "Span", "Diagness", "Ergonomics")
    places = ga.on(shape, "Positions")
    return {name: ga.on(shape, name) for name in names} | {
        "places": [[ga.on(one, "Str.Value"), ga.on(one, "Fret.Value")] for one in ga.items(places)],
        "pcs": [ga.on(pc, "Value") for pc in ga.items(ga.on(shape, "PitchClassSet"))],
        "ease": ga.invoke("FretboardShape.ComputeErgonomics", places, ga.on(shape, "Span")),
    }


class ShapeGraph(Adapter):
    """Chord symbols. Four shapes are asked for each, of three frets' span at most."""

    target = "Shapes.ShapeGraphBuilder.BuildGraphAsync"
    seconds_per_case = 0.05
    counts = Field(list, "counts")

    def call(self, ga: Ga) -> Any:
        options = ga.new("Shapes.ShapeGraphBuildOptions")
        ga.on(options, "set_MaxShapesPerSet", 4)
        ga.on(options, "set_MaxSpan", 3)
        chords = ([new_pitch_class(ga, pc) for pc in Chord.parse(symbol).pcs] for symbol in self.arguments)
        sets = [ga.new("PitchClassSet", pcs) for pcs in chords]
        graph = ga.invoke(self.target, ga.invoke(f"{TUNING}.Default"), sets, options)
        shapes = [_shape(ga, shape) for shape in ga.items(ga.on(graph, "Shapes.Values"))]
        changes = [
            ga.plain(one, 1) for some in ga.items(ga.on(graph, "Adjacency.Values")) for one in ga.items(some)
        ]
        return {
            "shapes": sorted(shapes, key=lambda shape: shape["Id"]),
            "changes": sorted(
                ({**one, "Delta": None} for one in changes), key=lambda one: (one["FromId"], one["ToId"])
            ),
            "counts": [ga.on(graph, "ShapeCount"), ga.on(graph, "TransitionCount")],
        }

    @property
    def shapes(self) -> dict[str, Shape]:
        return {
            one["Id"]: Shape(
                from_strings(dict(one["places"])),
                set(one["pcs"]),
                [string for string in range(1, 13) if one["StringMask"] >> string - 1 & 1],
                [one["MinFret"], one["MaxFret"], one["Span"]],
                [one["Diagness"], one["Ergonomics"], one["ease"]],
            )
            for one in self.reply["shapes"]
        }

    @property
    def changes(self) -> list[Change]:
        return [
            Change(
                (one["FromId"], one["ToId"]),
                one["HarmonicCost"],
                one["PhysicalCost"],
                [one["Score"], one["ExtendedScore"]],
                [one["Weight"], one["ExtendedWeight"]],
            )
            for one in self.reply["changes"]
        ]
