"""The library's services on grips: placing notes, costs, filters, parallels, tags and cadences."""

from collections.abc import Callable
from itertools import pairwise, product
from typing import Any

from harness import Ga
from probes.common.parsing import key_of
from probes.common.reading import ascii_names, usual_names
from probes.ga import types
from probes.ga.diagrams import from_strings, played
from probes.ga.library.key import new_key
from probes.ga.library.neck import FRETBOARD, STRING, TUNING, short_neck
from probes.ga.library.neck_operations import is_allowed, place_name, played_positions
from probes.ga.library.operations import Maker, Operation, Step, listed, several, static
from probes.ga.library.pitches import new_pitches
from probes.ga.library.voicing import VOICING, position, voicing_of
from probes.ga.services.voicing_analyzer import analysis_of
from probes.ga.services.voicing_documents import Document
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import COMMON_ROOTS, Pitch
from reference.tunings import STANDARD

_MAPPER, _COSTS, _ANALYZER = "FretboardPositionMapper", "PhysicalCostService", "FretboardChordAnalyzer"
_KEY_FILTERS, _PARALLELS = "VoicingKeyFilters", "ProgressionVoiceLeadingAnalyzer"
# The program that writes the voicing index has classes of the same names.
_MATCHES = "Filtering.VoicingFilters.MatchesCriteria"
_CADENCES = ("authentic", "plagal", "half", "deceptive", "ii-v", "tritone", "backdoor")
_CRITERIA = {
    "chord": "ChordType",
    "voicing": "VoicingType",
    "trait": "Characteristics",
    "key": "KeyContext",
    "frets": "FretRange",
    "notes": "NoteCount",
}


class _OnGrips(Operation):
    seconds_per_case = 0.004

    @property
    def result(self) -> Any:
        """Here an x is a muted string, and no double sharp."""
        return self.reply["result"]


def _pitches(ga: Ga, names: str) -> list[Any]:
    return ga.items(new_pitches(ga, names))


def _mapper(ga: Ga, last_fret: str = "24") -> Any:
    return ga.new(_MAPPER, ga.invoke(f"{TUNING}.Default"), int(last_fret))


def _frets(ga: Ga, places: Any) -> list[tuple[int, int]]:
    return sorted((ga.on(one, "StringIndex.Value"), ga.on(one, "Fret")) for one in ga.items(places))


def _places(ga: Ga, name: str, last_fret: str) -> list[str]:
    found = ga.on(_mapper(ga, last_fret), "MapPitch", *_pitches(ga, name))
    return [f"{fret}/{string}" for string, fret in _frets(ga, found)]


def _ways(ga: Ga, names: str, last_fret: str = "24") -> list[Any]:
    return ga.items(ga.on(_mapper(ga, last_fret), "MapChord", _pitches(ga, names)))


def _grip(ga: Ga, places: Any) -> Diagram:
    return from_strings(dict(_frets(ga, places)))


def _placed(ga: Ga, grip: str) -> list[Any]:
    return [
        ga.new("Analysis.FretboardPosition", ga.new(STRING, string), fret, *_pitches(ga, str(pitch)))
        for string, fret in played(Diagram.parse(grip))
        for pitch in [Pitch.from_midi(STANDARD.midi[-string] + fret)]
    ]


def _cost(ga: Ga, shape: Any) -> float:
    return float(ga.on(ga.on(ga.new(_COSTS), "CalculateStaticCost", shape), "TotalCost"))


def _change(ga: Ga, start: Any, end: Any) -> float:
    return float(ga.on(ga.new(_COSTS), "CalculateTransitionCost", start, end))


def _dearer(ga: Ga, start: str, *ends: str) -> str:
    return _greater(lambda ga, end: _change(ga, _placed(ga, start), _placed(ga, end)))(ga, *ends)


def _greater(measure: Maker) -> Callable[..., str]:
    """Which of two inputs has the greater measure."""

    def greater(ga: Ga, first: str, second: str) -> str:
        difference = round(measure(ga, first) - measure(ga, second), 6)
        return first if difference > 0 else second if difference < 0 else "neither"

    return greater


def _solved(ga: Ga, *steps: str) -> dict[str, Any]:
    """Each way through the steps is priced by GA's own costs."""

    def price(path: Any) -> float:
        return sum(_cost(ga, shape) for shape in path) + sum(_change(ga, *move) for move in pairwise(path))

    solver = ga.new("TabSequenceSolver", _mapper(ga, "12"), ga.new(_COSTS))
    path = ga.items(ga.on(solver, "Solve", [_pitches(ga, step) for step in steps]))
    cheapest = min(map(price, product(*(_ways(ga, step, "12") for step in steps))))
    notes = [" ".join(map(str, sorted(_grip(ga, shape).pitches(), key=lambda p: p.midi))) for shape in path]
    return {"notes": notes, "above the cheapest": round(price(path) - cheapest, 6)}


@Step
def _analyzed(ga: Ga, grip: str) -> Any:
    return ga.invoke(
        f"{_ANALYZER}.AnalyzeChordVoicing", played_positions(ga, grip), ga.invoke(f"{FRETBOARD}.Default")
    )


def _held(ga: Ga, grip: str) -> dict[str, Any]:
    analysis = _analyzed(ga, grip)
    fingers = ga.items(ga.on(analysis, "Ergonomics.FingerPositions"))
    pcs = [ga.on(pc, "Value") for pc in ga.items(ga.on(analysis, "Harmonics.PitchClasses"))]
    places = {ga.on(one, "StringIndex"): ga.on(one, "Fret") for one in fingers}
    return {"notes": usual_names(pcs), "fingered": sorted(filter(None, places.values()))}


_analysis = Step(analysis_of)


class FingeringOperation(_OnGrips):
    target = f"{_MAPPER}.MapPitch"
    operations = {
        "places of": _places,
        "grips for": lambda ga, *texts: sorted(_grip(ga, way).compact for way in _ways(ga, *texts)),
        "harder": _greater(lambda ga, grip: _cost(ga, _placed(ga, grip))),
        "more effort": _greater(
            lambda ga, share: ga.invoke("FretboardGeometry.GetSpanEffortScore", float(share))
        ),
        "longer change from": _dearer,
        "cost of keeping": lambda ga, grip: _change(ga, _placed(ga, grip), _placed(ga, grip)),
        "tablature for": _solved,
        "analysis of": _held,
        "rated harder": _greater(_analysis.then("PlayabilityInfo.DifficultyScore")),
        "more dissonant": _greater(_analysis.then("VoicingCharacteristics.DissonanceScore")),
        "more consonant": _greater(_analysis.then("VoicingCharacteristics.Consonance")),
        "wider": _greater(_analyzed.then("Ergonomics.StretchFactor")),
        "tenser": _greater(_analyzed.then("Harmonics.Tension")),
    }


def _key_name(ga: Ga, key: Any) -> str:
    return str(key_of(f"{ga.text(ga.on(key, 'Root'))} {ga.plain(ga.on(key, 'KeyMode'))}"))


def _compact(ga: Ga, voicing: Any) -> str:
    held = (one for one in ga.items(ga.on(voicing, "Positions")) if one.GetType().Name == "Played")
    places = (place_name(ga, ga.on(one, "Location")).split("/") for one in held)
    return from_strings({int(string): int(fret) for fret, string in places}).compact


def _stream(ga: Ga, grips: str) -> Any:
    """As an async stream, which `ga.invoke` would drain."""
    kind = ga.types.one(VOICING)
    voicings = ga.system.Array.CreateInstance(kind, len(grips.split()))
    for at, grip in enumerate(grips.split()):
        voicings.SetValue(voicing_of(ga, grip), at)
    linq = ga.system.Type.GetType("System.Linq.AsyncEnumerable, System.Linq.AsyncEnumerable")
    return linq.GetMethod("ToAsyncEnumerable").MakeGenericMethod(kind).Invoke(None, [voicings])


def _kept(member: str) -> Step:
    return static(f"{_KEY_FILTERS}.{member}", _stream, new_key).each(_compact)


def _keys(ga: Ga, grip: str) -> list[str]:
    found = ga.invoke(f"{_KEY_FILTERS}.FindMatchingKeys", voicing_of(ga, grip), False)
    return sorted(_key_name(ga, ga.on(match, "Key")) for match in ga.items(found))


def _notes_in_key(ga: Ga, grip: str, name: str) -> dict[str, Any]:
    matches = ga.items(ga.invoke(f"{_KEY_FILTERS}.FindMatchingKeys", voicing_of(ga, grip)))
    match = next(one for one in matches if _key_name(ga, ga.on(one, "Key")) == name)
    return {"inside": ga.on(match, "CommonNotes"), "outside": ga.on(match, "ChromaticNotes")}


def _primary_key(ga: Ga, grip: str) -> str:
    groups = ga.invoke(f"{_KEY_FILTERS}.GroupByPrimaryKey", _stream(ga, grip))
    return " ".join(_key_name(ga, key) for key in ga.items(ga.on(groups, "Keys")))


def _generated(ga: Ga, key: str) -> list[str]:
    neck = short_neck(ga, "Ukulele", 2)
    found = ga.invoke(f"{_KEY_FILTERS}.GenerateForKey", neck, new_key(ga, key), True, 2, 4)
    return usual_names({note.Value % 12 for voicing in ga.items(found) for note in voicing.Notes})


def _spelled(ga: Ga, grip: str, key: str) -> dict[str, Any]:
    found = ga.new("KeyPositionCollection", new_key(ga, key), played_positions(ga, grip))
    return {
        "notes": [ascii_names(ga.text(ga.on(one, "KeyNote"))) for one in ga.items(found)],
        "count": ga.on(found, "Count"),
    }


def _passing(ga: Ga, criterion: str, grips: str) -> list[str]:
    """The criterion is like `chord Triads`."""
    kind, value = criterion.split()
    criteria = ga.new("Filtering.VoicingFilterCriteria")
    ga.on(criteria, f"set_{_CRITERIA[kind]}", value)
    return [
        grip
        for grip in grips.split()
        if ga.call(_MATCHES, voicing_of(ga, grip), analysis_of(ga, grip), criteria)
    ]


class FilterOperation(_OnGrips):
    target = _MATCHES
    operations = {
        "passing": _passing,
        "diatonic": _kept("FilterByKeyStrictDiatonic"),
        "chromatic": _kept("FilterByKeyChromatic"),
        "keys of": _keys,
        "notes in the key": _notes_in_key,
        "first key of": _primary_key,
        "notes on two ukulele frets": _generated,
        "spelled": _spelled,
    }


_report = static(f"{_PARALLELS}.Analyze", listed(voicing_of))
_positions = Step(voicing_of).then("Positions")


def _parallels(ga: Ga, grips: str) -> list[str]:
    issues = (ga.plain(issue, 1) for issue in ga.items(_report.then("Issues")(ga, grips)))
    return sorted(f"{one['Type'].lower()} on {one['StringA']} and {one['StringB']}" for one in issues)


def _from_places(ga: Ga, places: str) -> Any:
    pairs = (map(int, place.split("/")) for place in places.split())
    return ga.new(VOICING, [position(ga, string, fret) for fret, string in pairs], [])


def _document(ga: Ga, symbol: str, grip: str = "x32010") -> Any:
    """With the chord's own root and name, which the factory's mistakes would hide."""
    document = ga.invoke(Document.target, voicing_of(ga, grip), analysis_of(ga, grip))
    ga.on(document, "set_RootPitchClass", Chord.parse(symbol).root.pc)
    ga.on(document, "set_ChordName", symbol)
    return document


def _cadence(ga: Ga, symbols: str) -> dict[str, Any] | None:
    match = ga.invoke(f"{types.CADENCE_DETECTOR}.DetectCadence", listed(_document)(ga, symbols))
    if match is None:
        return None
    name = ga.on(match, "Definition.Name").lower()
    kinds = [kind for kind in _CADENCES if kind in name]
    return {"kind": " ".join(kinds), "tonic": str(COMMON_ROOTS[ga.on(match, "Key.Value")])}


def _tags(ga: Ga, symbol: str, grip: str) -> list[str]:
    return list(ga.call("AutoTaggingService.GenerateTags", _document(ga, symbol, grip)))


def _tagged(prefix: str) -> Maker:
    return lambda ga, *texts: sorted(
        t.removeprefix(prefix) for t in _tags(ga, *texts) if t.startswith(prefix)
    )


class GripOperation(_OnGrips):
    target = f"{_PARALLELS}.Analyze"
    operations = {
        "parallels": _parallels,
        "report on": _report.members(
            fifths="HasParallelFifths", octaves="HasParallelOctaves", clean="IsClean"
        ),
        "one note a string": several(
            said=static("VoicingValidator.IsPhysicallyValid", _from_places),
            let_pass=is_allowed(static("VoicingValidator.ThrowIfInvalid", _from_places)),
        ),
        "shape of": static("VoicingDecomposer.GetRelativeFrets", _positions).each("Value"),
        "cadence": _cadence,
        "set class of": _tagged("Set:"),
        "modes of": _tagged("Flavor:"),
        "power chord": lambda ga, *texts: "Power Chord" in _tags(ga, *texts),
        "movable": lambda ga, *texts: "Movable" in _tags(ga, *texts),
    }
