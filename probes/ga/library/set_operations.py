"""The smaller members of the library's sets, classes and vectors. A set is a text such as `047T`."""

import re
from typing import Any

from harness import Ga
from probes.ga import types
from probes.ga.injected import GROTHENDIECK_SERVICE
from probes.ga.library.grothendieck import DELTA
from probes.ga.library.operations import Maker, Operation, Step, holding, new, number, several, static
from probes.ga.library.pitch_class_set import SET_TYPE, a_set
from probes.ga.library.value_types import from_value, parsed
from probes.ga.set_notation import counts
from reference.set_relations import format_set
from reference.sets import from_id, parse_set

_ID, _VECTOR, _ORDINALS = "PitchClassSetId", "IntervalClassVector", "ProgrammaticForteCatalog"
_CHANGES = "HarmonicTransformationService"
_RELATIONS = {"proper subset": "IsProperSubsetOf", "proper superset": "IsProperSupersetOf"}
_RELATIONS |= {"superset": "IsSupersetOf", "overlap": "Overlaps", "equal": "SetEquals"}


def _numbers(ga: Ga, typed: str) -> list[int]:
    return sorted(parse_set(typed))


def written(ga: Ga, found: Any) -> str:
    """Of a set or of its id."""
    return format_set(from_id(ga.on(found, "PitchClassMask|Value")))


def _each_written(ga: Ga, found: Any) -> list[str]:
    return sorted({written(ga, one) for one in ga.items(found)})


def _figures(ga: Ga, found: Any) -> list[int]:
    """The numbers in an object's text."""
    return counts(ga.text(found))


def _changed(member: str, *makers: Maker) -> Step:
    return static(f"{_CHANGES}.{member}", *makers).items().converted(format_set)


_set = Step(a_set)
set_class = new("Atonal.SetClass", a_set)
_id = _set.then("Id")
_vector = _set.then(_VECTOR)
_transpositions = new(types.TRANSPOSITION_CLASS, a_set)
_features = static("PitchClassSetIdEquivalences.Instance").method("GetFeatures", _id)
_ordinal = static(f"{_ORDINALS}.GetForteNumber", a_set)
_label = parsed("ForteNumber")


def _delta(ga: Ga, changes: str) -> Any:
    return ga.new(f"Grothendieck.{DELTA}", *map(int, changes.split()))


def _with_complement(ga: Ga, typed: str) -> dict[str, Any]:
    own = set_class(ga, typed)
    groups = ga.items(ga.invoke("OpticKClass.Items"))
    (group,) = (one for one in groups if any(own.Equals(each) for each in ga.items(ga.on(one, "Members"))))
    classes = sorted(written(ga, ga.on(one, "PrimeForm")) for one in ga.items(ga.on(group, "Members")))
    return {"classes": classes, "its own complement": ga.on(group, "IsSelfComplementary")}


class SetOperation(Operation):
    target = f"{SET_TYPE}.ContainsPitchClass"
    seconds_per_case = 0.003
    operations = {
        "has": _set.method("ContainsPitchClass", number),
        "relations": holding({name: _set.method(member, a_set) for name, member in _RELATIONS.items()}),
        "notes": _set.then("Notes").each("PitchClass.Value").converted(format_set),
        "spelled notes": _set.then("GetDiatonicNotes").each("PitchClass.Value").converted(format_set),
        "has C": several(as_a_set=_set.then("IsScale"), as_an_id=_id.then("IsScale")),
        "number in the link": _set.then("ScalePageUrl").into(_figures).at(-1),
        "id": from_value(_ID).members(bits="BinaryValue", size="Cardinality"),
        "limit of the ids": lambda ga, end: ga.call(f"{_ID}.{end.title()}")["Value"],
        "times": _id.method("Multiply", number).into(written),
        "transpositions": _features.then("Rotations").into(_each_written),
        "with its inversion": _features.then("Inversions").into(_each_written),
        "with its complement": _features.then("Complements").into(_each_written),
        "transposed": _changed("Transpose", number, _numbers),
        "mirrored at": _changed("Invert", number, _numbers),
        "taken from": _changed("ApplyNegativeHarmony", number, _numbers),
        "normal form on 0": _changed("GetNormalForm", _numbers),
        "pitch class": lambda ga, note: ga.on(
            ga.invoke(f"Atonal.PitchClass.{note.replace('#', 'Sharp')}"), "Value"
        ),
        "values of": lambda ga, kind: ga.call(f"Atonal.{kind.title().replace(' ', '')}.Values"),
    }


_EVERY_TRANSPOSITION_CLASS = f"{types.TRANSPOSITION_CLASS}.Items"
_TOTALS = {
    "transposition classes": static(_EVERY_TRANSPOSITION_CLASS).count(),
    "classes with their complements": static("OpticKClass.Items").count(),
    "set classes": static(f"{types.FORTE_CATALOG}.TotalSetClasses"),
}


class ClassOperation(Operation):
    target = _EVERY_TRANSPOSITION_CLASS
    seconds_per_case = 0.01
    operations = {
        "number of": lambda ga, kind: _TOTALS[kind](ga),
        "classes of size": static(f"{_ORDINALS}.GetCountForCardinality", number),
        "class and complement": _with_complement,
        "by its ordinal": static(f"{_ORDINALS}.TryGetPrimeForm", _ordinal).at(1).into(written),
        "by its name": static(f"{types.FORTE_CATALOG}.TryGetPrimeForm", _label).at(1).into(written),
        "first of two labels": lambda ga, typed: ga.call(
            f"{types.SET_CLASS_LABEL_FORMATTER}.ToDualLabel", set_class(ga, typed)
        )[0],
        "keeps its class times 5": set_class.then("IsMSelfRelated"),
        "transposition class": several(
            size=_transpositions.then("Cardinality.Value"),
            vector=_transpositions.then(_VECTOR),
            set_class=_transpositions.then("SetClass.PrimeForm").into(written),
        ),
        "modes of": static("ModalFamily.Major").then("ModeIds").each("Value"),
    }


class VectorOperation(Operation):
    target = f"{_VECTOR}.Parse"
    operations = {
        "read": parsed(_VECTOR),
        "computed": static(f"{GROTHENDIECK_SERVICE}.ComputeIcv", _numbers),
        "traits": _vector.members(
            semitones="Hemitonia",
            tritones="Tritonia",
            has_semitones="IsHemitonic",
            has_tritones="IsTritonic",
            is_deep="IsDeepScale",
            length="Count",
        ),
        "class of": static("IntervalClass.FromSemitones", from_value("Semitones")).then("Value"),
        "intervals in class": lambda ga, typed: re.findall(
            r"\b[PMmAd]\d", ga.text(ga.invoke("IntervalClass.FromValue", int(typed)))
        ),
        "sum": static(f"Grothendieck.{DELTA}.op_Addition", _delta, _delta).into(_figures),
        "difference": static(f"Grothendieck.{DELTA}.op_Subtraction", _delta, _delta).into(_figures),
        "opposite": static(f"Grothendieck.{DELTA}.op_UnaryNegation", _delta).into(_figures),
    }
