"""The smaller members of the library's sets, classes and vectors. A set is a text such as `047T`."""

import re
from typing import Any

from harness import Ga
from probes.ga import types
from probes.ga.injected import GROTHENDIECK_SERVICE
from probes.ga.library.grothendieck import DELTA
from probes.ga.library.operations import (
    Operation,
    Step,
    fixed,
    members,
    method,
    new,
    number,
    of_each,
    several,
    static,
    text,
    then,
)
from probes.ga.library.pitch_class_set import SET_TYPE, pitch_class_set
from reference.set_relations import format_set
from reference.sets import from_id, parse_set

_ID, _VECTOR, _ORDINALS = "PitchClassSetId", "IntervalClassVector", "ProgrammaticForteCatalog"
_CHANGES = "HarmonicTransformationService"
_RELATIONS = {"proper subset": "IsProperSubsetOf", "proper superset": "IsProperSupersetOf"}
_RELATIONS |= {"superset": "IsSupersetOf", "overlap": "Overlaps", "equal": "SetEquals"}


def a_set(ga: Ga, typed: str) -> Any:
    return pitch_class_set(ga, parse_set(typed))


def _numbers(ga: Ga, typed: str) -> list[int]:
    return sorted(parse_set(typed))


def written(ga: Ga, found: Any) -> str:
    """Of a set or of its id."""
    return format_set(from_id(ga.on(found, "PitchClassMask|Value")))


def _written(step: Step) -> Step:
    return lambda ga, *texts: written(ga, step(ga, *texts))


def _each_written(step: Step) -> Step:
    return lambda ga, *texts: sorted({written(ga, one) for one in ga.items(step(ga, *texts))})


def _count(target: str) -> Step:
    return lambda ga, _: len(ga.items(ga.invoke(target)))


def _figures(step: Step) -> Step:
    """The numbers in an object's text."""
    return lambda ga, *texts: list(map(int, re.findall(r"-?\d+", ga.text(step(ga, *texts)))))


def _members_of(step: Step) -> Step:
    return lambda ga, *texts: format_set(ga.items(step(ga, *texts)))


set_class = new("Atonal.SetClass", a_set)
_id = then(a_set, "Id")
_vector = then(a_set, _VECTOR)
_transpositions = new(types.TRANSPOSITION_CLASS, a_set)
_features = method("GetFeatures", static("PitchClassSetIdEquivalences.Instance"), _id)


def _delta(ga: Ga, changes: str) -> Any:
    return ga.new(f"Grothendieck.{DELTA}", *map(int, changes.split()))


def _with_complement(ga: Ga, typed: str) -> dict[str, Any]:
    own = set_class(ga, typed)
    groups = ga.items(ga.invoke("OpticKClass.Items"))
    (group,) = (one for one in groups if any(own.Equals(each) for each in ga.items(ga.on(one, "Members"))))
    classes = sorted(written(ga, ga.on(one, "PrimeForm")) for one in ga.items(ga.on(group, "Members")))
    return {"classes": classes, "its own complement": ga.on(group, "IsSelfComplementary")}


def _by_ordinal(ga: Ga, typed: str) -> str:
    ordinal = ga.invoke(f"{_ORDINALS}.GetForteNumber", a_set(ga, typed))
    return written(ga, ga.invoke(f"{_ORDINALS}.TryGetPrimeForm", ordinal)[1])


def _by_name(ga: Ga, name: str) -> str:
    return written(
        ga, ga.invoke(f"{types.FORTE_CATALOG}.TryGetPrimeForm", ga.invoke("ForteNumber.Parse", name, None))[1]
    )


class SetOperation(Operation):
    target = f"{SET_TYPE}.ContainsPitchClass"
    seconds_per_case = 0.003
    operations = {
        "has": method("ContainsPitchClass", a_set, number),
        "relations": lambda ga, *sets: [
            name for name, member in _RELATIONS.items() if method(member, a_set, a_set)(ga, *sets)
        ],
        "notes": lambda ga, typed: format_set(of_each(then(a_set, "Notes"), "PitchClass.Value")(ga, typed)),
        "spelled notes": lambda ga, typed: format_set(
            of_each(then(a_set, "GetDiatonicNotes"), "PitchClass.Value")(ga, typed)
        ),
        "has C": several(as_a_set=then(a_set, "IsScale"), as_an_id=then(_id, "IsScale")),
        "number in the link": lambda ga, typed: _figures(then(a_set, "ScalePageUrl"))(ga, typed)[-1],
        "id": members(static(f"{_ID}.FromValue", number), bits="BinaryValue", size="Cardinality"),
        "limit of the ids": lambda ga, end: ga.call(f"{_ID}.{end.title()}")["Value"],
        "times": _written(method("Multiply", _id, number)),
        "transpositions": _each_written(then(_features, "Rotations")),
        "with its inversion": _each_written(then(_features, "Inversions")),
        "with its complement": _each_written(then(_features, "Complements")),
        "transposed": _members_of(static(f"{_CHANGES}.Transpose", number, _numbers)),
        "mirrored at": _members_of(static(f"{_CHANGES}.Invert", number, _numbers)),
        "taken from": _members_of(static(f"{_CHANGES}.ApplyNegativeHarmony", number, _numbers)),
        "normal form on 0": _members_of(static(f"{_CHANGES}.GetNormalForm", _numbers)),
        "pitch class": lambda ga, note: ga.on(
            ga.invoke(f"Atonal.PitchClass.{note.replace('#', 'Sharp')}"), "Value"
        ),
        "values of": lambda ga, kind: ga.call(f"Atonal.{kind.title().replace(' ', '')}.Values"),
    }


class ClassOperation(Operation):
    target = f"{types.TRANSPOSITION_CLASS}.Items"
    seconds_per_case = 0.01
    operations = {
        "number of": lambda ga, kind: {
            "transposition classes": _count(ClassOperation.target),
            "classes with their complements": _count("OpticKClass.Items"),
            "set classes": lambda ga, _: ga.invoke(f"{types.FORTE_CATALOG}.TotalSetClasses"),
        }[kind](ga, kind),
        "classes of size": static(f"{_ORDINALS}.GetCountForCardinality", number),
        "class and complement": _with_complement,
        "by its ordinal": _by_ordinal,
        "by its name": _by_name,
        "first of two labels": lambda ga, typed: ga.call(
            f"{types.SET_CLASS_LABEL_FORMATTER}.ToDualLabel", set_class(ga, typed)
        )[0],
        "keeps its class times 5": then(set_class, "IsMSelfRelated"),
        "transposition class": several(
            size=then(_transpositions, "Cardinality.Value"),
            vector=then(_transpositions, _VECTOR),
            set_class=_written(then(_transpositions, "SetClass.PrimeForm")),
        ),
        "modes of": lambda ga, _: ga.plain(
            of_each(then(static("ModalFamily.Major"), "ModeIds"), "Value")(ga)
        ),
    }


class VectorOperation(Operation):
    target = f"{_VECTOR}.Parse"
    operations = {
        "read": static(target, text, fixed(None)),
        "computed": static(f"{GROTHENDIECK_SERVICE}.ComputeIcv", _numbers),
        "traits": members(
            _vector,
            semitones="Hemitonia",
            tritones="Tritonia",
            has_semitones="IsHemitonic",
            has_tritones="IsTritonic",
            is_deep="IsDeepScale",
            length="Count",
        ),
        "class of": then(
            static("IntervalClass.FromSemitones", static("Semitones.FromValue", number)), "Value"
        ),
        "intervals in class": lambda ga, typed: re.findall(
            r"\b[PMmAd]\d", ga.text(ga.invoke("IntervalClass.FromValue", int(typed)))
        ),
        "sum": _figures(static(f"Grothendieck.{DELTA}.op_Addition", _delta, _delta)),
        "difference": _figures(static(f"Grothendieck.{DELTA}.op_Subtraction", _delta, _delta)),
        "opposite": _figures(static(f"Grothendieck.{DELTA}.op_UnaryNegation", _delta)),
    }
