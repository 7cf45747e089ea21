"""The look-ups of GA's loaders, beside the one by which each file's entries are judged."""

from typing import Any

from harness import Ga
from probes.ga import types
from probes.ga.library.modes_config import MODES_CONFIG
from probes.ga.library.operations import Maker, Operation, number, static
from reference.sets import forte_name, from_id

_EXTENDED, _ATONAL = types.EXTENDED_SCALES_CONFIG, types.ATONAL_MODAL_FAMILIES_CONFIG
_WORLD, _TRIADS, _TAGS = types.WORLD_SCALES_CONFIG, "NeoRiemannianConfig", "SemanticConfig"
_ID = "BinaryScaleId"


def _convention(ga: Ga, name: str) -> Any:
    return ga.invoke(f"PrimeFormConvention.{name}")


def _ids(ga: Ga, entries: Any) -> list[int]:
    return [ga.on(one, _ID) for one in ga.items(entries)]


def _of_size(ga: Ga, size: str) -> Any:
    ids = _ids(ga, ga.invoke(f"{_EXTENDED}.GetByCardinality", int(size)))
    return {"sets": len(set(ids)), "sizes": sorted({len(from_id(one)) for one in ids})}


def _with_its_label(ga: Ga, asked: str) -> Any:
    label = ga.call(f"{_EXTENDED}.TryGetByBinaryId", int(asked))["ForteNumber"]
    ids = _ids(ga, ga.invoke(f"{_EXTENDED}.TryGetByForteNumber", label))
    return {"sets": len(set(ids)), "classes": sorted({forte_name(from_id(one)) for one in ids})}


def _analog(ga: Ga, name: str) -> Any:
    family, mode = ga.call(f"{_ATONAL}.TryGetByTonalAnalog", name)
    return {"id": mode["PitchClassSetId"], "vector": family["IntervalClassVector"]}


def _reloaded(loader: str, listing: str) -> Maker:
    def reload(ga: Ga, _: str) -> Any:
        def state() -> tuple[Any, str]:
            return ga.call(f"{loader}.{listing}"), ga.text(ga.invoke(f"{loader}.GetVersion"))

        before, done, after = state(), ga.invoke(f"{loader}.ReloadConfig"), state()
        return {"done": done, "same entries": before[0] == after[0], "new version": before[1] != after[1]}

    return reload


def _lost_world_scales(ga: Ga, way: str) -> Any:
    """Those that a look-up by their own field misses, or finds among strangers."""
    member, field = {
        "name": ("TryGetByName", "Name"),
        "id": ("TryGetByBinaryId", _ID),
        "tradition": ("GetByTradition", "Tradition"),
    }[way]
    scales = ga.call(f"{_WORLD}.GetAll")
    lost = []
    for key in dict.fromkeys(one[field] for one in scales):
        found = ga.call(f"{_WORLD}.{member}", key)
        if way == "name":
            fits = found and key.lower() in map(str.lower, (found[field], *found["AlternateNames"]))
        elif way == "id":
            fits = found == [one for one in scales if one[field] == key]
        else:
            fits = all(key in one[field] for one in found) and key in ga.call(f"{_WORLD}.GetTraditions")
            fits = fits and all(one in found for one in scales if one[field] == key)
        lost += [] if fits else [key]
    return lost


def _lost_tags(ga: Ga, _: str) -> Any:
    groups = ga.items(ga.invoke(f"{_TAGS}.GetAllCategories"))
    ids = [ga.on(tag, "Id") for group in groups for tag in ga.items(ga.on(group, "Tags"))]
    return [one for one in ids if ga.on(ga.invoke(f"{_TAGS}.TryGetTagByIdManaged", one), "Id") != one]


def _transformed(ga: Ga, name: str, triad: str) -> Any:
    root, is_minor = triad.removesuffix("m"), triad.endswith("m")
    found = ga.call(f"{_TRIADS}.Apply", name, f"{root}_{'min' if is_minor else 'maj'}")
    return found.replace("_maj", "").replace("_min", "m") if found else "none"


def _cycles(ga: Ga, kind: str) -> Any:
    return len(ga.items(ga.invoke(f"{_TRIADS}.Get{kind.title()}Cycles")))


class CatalogueOperation(Operation):
    target = f"{_EXTENDED}.GetByCardinality"
    seconds_per_case = 0.01
    operations = {
        "sets": static(f"{_EXTENDED}.GetAllExtendedScales").then("Count"),
        "sets of size": _of_size,
        "sets labelled like": _with_its_label,
        "prime forms": static(f"{_EXTENDED}.GetPrimeForms", _convention).count(),
        "prime form of": static(f"{_EXTENDED}.TryGetPrimeForm", number, _convention),
        "atonal mode called": _analog,
        "modes reloaded": _reloaded(MODES_CONFIG, "GetAllModes"),
        "scales reloaded": _reloaded(types.SCALES_CONFIG, "GetAllScales"),
        "world scales lost by": _lost_world_scales,
        "tags lost by": _lost_tags,
        "transformations": static(f"{_TRIADS}.GetAllTransforms").count(),
        "transformed": _transformed,
        "cycles": _cycles,
    }
