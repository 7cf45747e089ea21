"""The small members of Scale, the generic modes, the catalogues in code, and UnifiedModeService."""

from typing import Any

from harness import Ga
from probes.ga import types
from probes.ga.library.operations import Maker, Operation, Step, new, pitch_class, several, static, text
from probes.ga.library.pitch_class_set import set_of
from probes.ga.library.scale_modes import interval_name, modes_by_name
from probes.ga.services.unified_mode import SERVICE, rooted
from reference.sets import forte_name, from_id

_SCALE, _NAMES, _NUMBERS = "Scales.Scale", "ScaleNameById", "ScaleNumberByName"
_scale = new(_SCALE, text)


def _mode(ga: Ga, name: str) -> Any:
    return modes_by_name(ga, "Major")[name]


def _steps(ga: Ga, mode: str) -> Any:
    steps = ga.new(f"DiatonicScale.{mode.title()}")
    return {
        "steps": [ga.on(step, "Semitones.Value") for step in ga.items(steps)],
        "count": ga.on(steps, "Count"),
    }


def _catalogued(ga: Ga, notes: str) -> Any:
    vector = ga.on(set_of(ga, notes), "IntervalClassVector")
    _, family = ga.invoke(f"{types.MODE_CATALOG}.TryGetFamily", vector)
    ids = ga.items(ga.on(family, "ModeIds"))
    return {
        "size": ga.on(family, "NoteCount"),
        "listed": ga.on(ga.invoke(f"{types.MODE_CATALOG}.Metadata"), "ContainsKey", vector),
        "ids": [ga.on(one, "Value") for one in ids],
        "degrees": [ga.on(ga.invoke(f"{types.MODE_CATALOG}.TryGetMode", one)[1], "Degree") for one in ids],
    }


def _named_ids(ga: Ga, _: str) -> Any:
    ids = ga.items(ga.invoke(f"{_NAMES}.ValidScaleNumbers"))
    return {ga.invoke(f"{_NAMES}.Get", one): ga.on(one, "Value") for one in ids}


def _generic(kind: str) -> Maker:
    def read(ga: Ga, notes: str, degree: str) -> Any:
        mode = ga.new(kind, _scale(ga, notes), int(degree))
        return {"notes": ga.plain(ga.on(mode, "Notes"), 0), "number": ga.on(mode, "Name").split()[-1]}

    return read


def _as_compound(ga: Ga, name: str) -> Any:
    compound = ga.invoke("ModeIntervalExtensions.ToCompound", ga.on(_mode(ga, name), "Formula"))
    return [interval_name(ga, one) for one in ga.items(compound) if ga.on(one, "Size.Value") > 8]


def _there_and_back(ga: Ga, name: str, degree: str) -> Any:
    compound = ga.on(ga.items(ga.on(_mode(ga, name), "Formula"))[int(degree) - 1], "ToCompound")
    return [interval_name(ga, compound), interval_name(ga, ga.on(compound, "ToSimple"))]


def _embedded(ga: Ga, member: str, *arguments: str) -> Any:
    return ga.plain(ga.on(ga.invoke("ModalCharacteristicIntervalService.Instance"), member, *arguments))


def _family(member: str) -> Step:
    def read(ga: Ga, notes: str) -> Any:
        root = pitch_class(ga, "C")
        instance = ga.invoke(f"{SERVICE}.FromPitchClassSet", set_of(ga, notes), root)
        return ga.invoke(f"{SERVICE}.{member}", ga.on(instance, "Class"), root)

    return Step(read)


def _id(ga: Ga, instance: Any) -> int:
    return int(ga.on(instance, "RotationSet.Id.Value"))


def _id_and_brightness(ga: Ga, pair: Any) -> Any:
    return [_id(ga, ga.on(pair, "Item1")), ga.on(pair, "Item2")]


def _z_pairs(ga: Ga, size: str) -> Any:
    pairs = ga.items(ga.invoke(f"{SERVICE}.GetZRelatedPairs"))
    sets = ([from_id(ga.on(pair, f"Item{side}.Id.Value")) for side in (1, 2)] for pair in pairs)
    return sorted(" and ".join(sorted(map(forte_name, two))) for two in sets if len(two[1]) == int(size))


class ScaleOperation(Operation):
    target = f"{_SCALE}.FromPitchClassSetId"
    seconds_per_case = 0.005
    operations = {
        "scale of the set": static(target, Step(set_of).then("Id")).sounds("PitchClass.Value"),
        "scale": _scale.members(written="ToString", modal="IsModal", modes="ModalFamily.Modes.Count"),
        "scales": static(f"{_SCALE}.Items").then("Count"),
        "steps": _steps,
        "any mode": _generic("GenericScaleMode"),
        "any symmetric mode": _generic("GenericSymmetricScaleMode"),
        "formula an octave up": _as_compound,
        "degree an octave up and back": _there_and_back,
        "named ids": _named_ids,
        "id of the name": several(
            id=static(f"{_NUMBERS}.Get", text), found=static(f"{_NUMBERS}.Find", text).each("Value")
        ),
        "embedded semitones": lambda ga, name: sorted(_embedded(ga, "GetModeIntervals", name)),
        "embedded colours": lambda ga, name: sorted(_embedded(ga, "GetCharacteristicSemitones", name)),
        "embedded mode is listed": lambda ga, name: name in _embedded(ga, "GetAllModeNames"),
        "catalogued family": _catalogued,
    }


class ModeOperation(Operation):
    target = f"{SERVICE}.EnumerateRotations"
    seconds_per_case = 0.005
    operations = {
        "rotations": _family("EnumerateRotations").each(_id).sorted(),
        "by brightness": _family("RankByBrightness").each(_id_and_brightness),
        "common tones": static(f"{SERVICE}.GetCommonToneCount", rooted, rooted),
        "distance": static(f"{SERVICE}.GetVoiceLeadingDistance", rooted, rooted),
        "Z pairs of size": _z_pairs,
    }
