"""The services that measure between chords and set classes, and the one that analyses a chord as a set."""

import re
from typing import Any

from harness import Adapter, Ga
from probes.common.reading import NOTE
from probes.ga import types
from probes.ga.fields import Field
from probes.ga.library.operations import Operation, Step, method, number, static, then
from probes.ga.library.set_operations import a_set, set_class, written
from probes.ga.prose import Prose
from reference.notes import Pitch
from reference.sets import PcSet, parse_set

_OPTIC, _ANALYSIS = "SetClassOpticIndex", "AtonalChordAnalysisService"


def _pitches(chord: str) -> list[float]:
    return [float(Pitch.parse(name).midi) for name in chord.split()]


def _in_space(ga: Ga, first: str, second: str, equivalences: str) -> Any:
    space = ga.new(
        types.VOICE_LEADING_SPACE, len(first.split()), *(letter in equivalences for letter in "OPTI")
    )
    return ga.on(space, "Distance", _pitches(first), _pitches(second))


def _rounded(step: Step) -> Step:
    return lambda ga, *texts: round(step(ga, *texts), 3)


def _source(ga: Ga, typed: str) -> Any:
    """A new object, or after `catalogued` the catalogue's own."""
    own = set_class(ga, typed.removeprefix("catalogued "))
    return next(filter(own.Equals, ga.items(ga.invoke("Atonal.SetClass.Items")))) if " " in typed else own


def _nearest(target: str, path: str) -> Step:
    found = static(target, _source, number)
    return lambda ga, *texts: [written(ga, ga.on(one, path)) for one in ga.items(found(ga, *texts))]


class GeometryOperation(Operation):
    target = f"{types.VOICE_LEADING_SPACE}.Distance"
    seconds_per_case = 0.003
    operations = {
        "voices": _in_space,
        "classes": static(f"{_OPTIC}.Distance", set_class, set_class),
        "nearest by motion": _nearest(f"{_OPTIC}.GetNearestByOptic", "Item1.PrimeForm"),
        "spectra": _rounded(method("GetSpectralDistance", set_class, set_class)),
        "phase": lambda ga, typed, k: round(
            ga.plain(then(set_class, "GetPhaseSpectrum")(ga, typed))[int(k)], 3
        ),
        "nearest by spectrum": _nearest("SetClassSpectralIndex.GetNearestBySpectrum", "PrimeForm"),
    }


class AtonalAnalysis(Adapter):
    """A set, whose first member is taken for the root."""

    target = f"{_ANALYSIS}.AnalyzeAtonally"
    seconds_per_case = 0.002
    is_symmetric = Field(bool, "IsSymmetrical")

    def call(self, ga: Ga) -> Any:
        (typed,) = self.arguments
        root = ga.invoke("Atonal.PitchClass.FromValue", *parse_set(typed[0]))
        chord = ga.invoke(
            f"{types.CHORD_TEMPLATE_FACTORY}.FromPitchClassSet", a_set(ga, typed), root, "chord"
        )
        service = ga.new(f"{_ANALYSIS}Adapter")
        found = ga.plain(ga.invoke(self.target, chord, root), 1)
        more = {name: ga.on(service, f"Get{name}", chord, root) for name in ("SuggestedName", "Description")}
        return {name: value for name, value in found.items() if name != "SetClass"} | {"service": more}

    @property
    def pcs(self) -> PcSet:
        return parse_set("".join(self.reply["PitchClassSet"]))

    @property
    def _text(self) -> Prose:
        own = (
            self.reply[name]
            for name in ("PrimeForm", "ForteNumber", "SuggestedName", "TheoreticalDescription")
        )
        return Prose("\n".join((*own, *self.reply["AlternateNames"], *self.reply["service"].values())))

    @property
    def roots(self) -> list[str]:
        return [found[1] for found in self._text.all(rf"^({NOTE}) ")]

    @property
    def prime_forms(self) -> list[PcSet]:
        return [
            parse_set(found[1].replace(",", "")) for found in self._text.some(r"\(([\dTE](?:,[\dTE])+)\)")
        ]

    @property
    def forte_names(self) -> list[str]:
        return [found[0] for found in self._text.some(r"(?<![\w\[])\d+-Z?\d+\b")]

    @property
    def vectors(self) -> list[list[int]]:
        said = [list(map(int, re.findall(r"\d+", found[0]))) for found in self._text.all(r"<[\d ]+>")]
        return [self.reply["IntervalClassVector"], *said]

    @property
    def sizes(self) -> list[int]:
        return [int(one[1] or one[2]) for one in self._text.all(r"(\d+)[ -]note|Cardinality: (\d+)")]

    @property
    def is_cluster(self) -> bool:
        return r"(?i)\bcluster" in self._text
