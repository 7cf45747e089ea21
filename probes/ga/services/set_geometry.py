"""The services that measure between chords and set classes, and the one that analyses a chord as a set."""

from typing import Any

from harness import Adapter, Ga
from probes.common.reading import NOTE
from probes.ga import types
from probes.ga.fields import Field, Phrases, Says
from probes.ga.library.operations import Operation, Step, number, static
from probes.ga.library.pitch_class_set import a_set
from probes.ga.library.set_operations import set_class, written
from probes.ga.prose import Prose
from probes.ga.set_notation import counts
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


def _source(ga: Ga, typed: str) -> Any:
    """A new object, or after `catalogued` the catalogue's own."""
    own = set_class(ga, typed.removeprefix("catalogued "))
    return next(filter(own.Equals, ga.items(ga.invoke("Atonal.SetClass.Items")))) if " " in typed else own


def _nearest(target: str, path: str) -> Step:
    return static(target, _source, number).each(lambda ga, one: written(ga, ga.on(one, path)))


class GeometryOperation(Operation):
    target = f"{types.VOICE_LEADING_SPACE}.Distance"
    seconds_per_case = 0.003
    operations = {
        "voices": _in_space,
        "classes": static(f"{_OPTIC}.Distance", set_class, set_class),
        "nearest by motion": _nearest(f"{_OPTIC}.GetNearestByOptic", "Item1.PrimeForm"),
        "spectra": set_class.method("GetSpectralDistance", set_class).rounded(3),
        "phase": lambda ga, typed, k: round(
            ga.plain(set_class.then("GetPhaseSpectrum")(ga, typed))[int(k)], 3
        ),
        "nearest by spectrum": _nearest("SetClassSpectralIndex.GetNearestBySpectrum", "PrimeForm"),
    }


class AtonalAnalysis(Adapter):
    """A set, whose first member is taken for the root."""

    target = f"{_ANALYSIS}.AnalyzeAtonally"
    seconds_per_case = 0.002
    is_symmetric = Field(bool, "IsSymmetrical")
    roots = Phrases(str, rf"^({NOTE}) ", within="_text")
    forte_names = Phrases(str, r"(?<![\w\[])\d+-Z?\d+\b", within="_text", required=True)
    sizes = Phrases(int, r"(\d+)[ -]note|Cardinality: (\d+)", within="_text")
    is_cluster = Says(r"(?i)\bcluster", within="_text")

    def call(self, ga: Ga) -> Any:
        (typed,) = self.arguments
        root = ga.invoke("Atonal.PitchClass.FromValue", *parse_set(typed[0]))
        chord = ga.invoke(
            f"{types.CHORD_TEMPLATE_FACTORY}.FromPitchClassSet", a_set(ga, typed), root, "chord"
        )
        service = ga.new("AtonalChordAnalysisServiceAdapter")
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
    def prime_forms(self) -> list[PcSet]:
        return [
            parse_set(found[1].replace(",", "")) for found in self._text.some(r"\(([\dTE](?:,[\dTE])+)\)")
        ]

    @property
    def vectors(self) -> list[list[int]]:
        said = [counts(found[0]) for found in self._text.all(r"<[\d ]+>")]
        return [self.reply["IntervalClassVector"], *said]
