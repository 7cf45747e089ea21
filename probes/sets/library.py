"""The smaller members of the library's sets, classes and vectors."""

import operator
from collections.abc import Callable

from harness import Answer
from probes.common.operations import Operations, Rule, shown_in
from probes.common.parsing import scale_of
from probes.ga.library.set_operations import ClassOperation, SetOperation, VectorOperation
from probes.sets.inputs import is_as_compact, normal_form_on_zero
from reference.intervals import Interval
from reference.notes import Note
from reference.set_relations import format_set, modes_of
from reference.sets import (
    all_sets,
    complement,
    forte_name,
    from_forte_name,
    from_id,
    interval_vector,
    invert,
    parse_set,
    prime_form,
    same_set_class,
    set_classes,
    set_id,
    transpose,
)

_SOURCE = "Forte, The Structure of Atonal Music; Straus, Introduction to Post-Tonal Theory"
_MAJOR_SCALE = "024579E"
_INTERVALS = ("m2", "M2", "m3", "M3", "P4", "A4", "d5", "P5", "m6", "M6", "m7", "M7")


def _relations(first: str, second: str) -> list[str]:
    one, other = parse_set(first), parse_set(second)
    holds = {"proper subset": one < other, "proper superset": one > other, "superset": one >= other}
    return [
        name for name, it in (holds | {"overlap": bool(one & other), "equal": one == other}).items() if it
    ]


def _beside(change: Callable[[frozenset[int]], frozenset[int]]) -> Callable[[str], list[str]]:
    return lambda typed: sorted({typed, format_set(change(parse_set(typed)))})


def _times(typed: str, factor: str | int) -> str:
    return format_set({pc * int(factor) % 12 for pc in parse_set(typed)})


class SetParts(Operations):
    """What a set knows of itself

    Its members, its relation to another set, its id in bits, and its transpositions, inversion, complement
    and multiples. The DSL's service transposes and mirrors a set, and packs its normal form to the left.
    """

    asks = SetOperation
    source = _SOURCE
    rules = {
        "has": Rule(lambda typed, pc: int(pc) in parse_set(typed), "047, 4", "047, 3", "047E, 11", "47, 0"),
        "relations": Rule(_relations, "047, 047T", "047T, 047", "047, 047", "047, 259", "047, 049"),
        "notes": Rule(str, "037T", "16E"),
        "spelled notes": Rule(str, "047", "0148", "023578E", "0134679T"),
        "has C": Rule(lambda typed: dict.fromkeys(("as a set", "as an id"), "0" in typed), "047", "27E"),
        "number in the link": Rule(lambda typed: set_id(parse_set(typed)), _MAJOR_SCALE),
        "id": Rule(lambda n: {"bits": f"{int(n):012b}", "size": len(from_id(int(n)))}, "0", "145", "4095"),
        "limit of the ids": Rule({"min": 0, "max": len(all_sets()) - 1}.get, "min", "max"),
        "times": Rule(_times, "014, 5", "047, 7", "047, 11", "0126, 2", "014, -1"),
        "transpositions": Rule(
            lambda typed: sorted({format_set(transpose(parse_set(typed), n)) for n in range(12)}),
            "048",
            "037",
        ),
        "with its inversion": Rule(_beside(invert), "047", "048"),
        "with its complement": Rule(_beside(complement), _MAJOR_SCALE),
        "transposed": Rule(
            lambda n, typed: format_set(transpose(parse_set(typed), int(n))), "7, 047", "-14, 037"
        ),
        "mirrored at": Rule(
            lambda n, typed: format_set(invert(parse_set(typed), 2 * int(n))), "0, 047", "2, 037"
        ),
        "taken from": Rule(
            lambda n, typed: format_set(invert(parse_set(typed), int(n))), "7, 047", "7, 257E"
        ),
        "normal form on 0": Rule(normal_form_on_zero, "27E", "059", "047E", "0348"),
        "pitch class": Rule(lambda note: Note.parse(note).pc, *(str(Note.from_pc(pc)) for pc in range(12))),
        "values of": Rule(
            lambda kind: list(range(12 if kind == "pitch class" else 7)), "pitch class", "interval class"
        ),
    }
    first_of_the_ties = shown_in(
        "dsl-normal-form-ignores-ties",
        "normal form on 0",
        lambda row: is_as_compact(row.expected, row.actual),
    )


def _prime(typed: str) -> str:
    return format_set(prime_form(parse_set(typed)))


def _with_complement(typed: str) -> Answer:
    classes = sorted({_prime(typed), format_set(prime_form(complement(parse_set(typed))))})
    return {"classes": classes, "its own complement": len(classes) == 1}


def _number_of(kind: str) -> int:
    if kind == "transposition classes":
        forms = (form for pcs in set_classes() for form in (pcs, invert(pcs)))
        return len({min(set_id(transpose(form, n)) for n in range(12)) for form in forms})
    if kind == "set classes":
        return len(set_classes())
    return len({frozenset((pcs, prime_form(complement(pcs)))) for pcs in set_classes()})


def _vector(typed: str) -> list[int]:
    return list(interval_vector(parse_set(typed)))


class ClassParts(Operations):
    """The catalogues of classes

    How many classes there are under transposition, with inversion, and with complements too. A class is
    found again by its Forte name, and by the ordinal of the library's own catalogue. Modes are given by
    their ids, in which C counts 1, C# 2, D 4 and so on: 2741 is the major scale.
    """

    asks = ClassOperation
    source = _SOURCE
    rules = {
        "number of": Rule(
            _number_of, "transposition classes", "set classes", "classes with their complements"
        ),
        "classes of size": Rule(
            lambda n: sum(len(pcs) == int(n) for pcs in set_classes()), "0", "3", "6", "12"
        ),
        "class and complement": Rule(_with_complement, "047", "02468T", "012356"),
        "by its ordinal": Rule(_prime, "047", "0146", "0137", _MAJOR_SCALE),
        "by its name": Rule(lambda name: format_set(from_forte_name(name)), "3-11", "4-27", "7-35"),
        "first of two labels": Rule(lambda typed: forte_name(parse_set(typed)), "047", "0146"),
        "keeps its class times 5": Rule(
            lambda typed: same_set_class(parse_set(typed), parse_set(_times(typed, 5))), "047", "036", "016"
        ),
        "transposition class": Rule(
            lambda typed: {"size": len(typed), "vector": _vector(typed), "set class": _prime(typed)},
            "27E",
            "047T",
        ),
        "modes of": Rule(lambda name: sorted(map(set_id, modes_of(scale_of(f"C {name}").pcs))), "major"),
    }


def _traits(typed: str) -> Answer:
    vector = _vector(typed)
    counts = {"semitones": vector[0], "tritones": vector[5]}
    has = {f"has {name}": count > 0 for name, count in counts.items()}
    return counts | has | {"is deep": len(set(vector)) == len(vector), "length": len(vector)}


def _class_of(semitones: int) -> int:
    return min(semitones % 12, -semitones % 12)


def _changes(operation: Callable[..., int]) -> Callable[..., list[int]]:
    return lambda *deltas: list(map(operation, *(map(int, delta.split()) for delta in deltas)))


class VectorParts(Operations):
    """Vectors and their differences

    A vector counts semitones first and tritones last, and is deep if its six numbers differ. Differences are
    added, subtracted and negated number by number.
    """

    asks = VectorOperation
    source = _SOURCE
    rules = {
        "read": Rule(lambda text: list(map(int, text.strip("<>").split())), "<2 5 4 3 6 1>", "0 0 1 1 1 0"),
        "computed": Rule(_vector, "047T", "0146"),
        "traits": Rule(_traits, _MAJOR_SCALE, "02479", "0167", "012345"),
        "class of": Rule(lambda n: _class_of(int(n)), "0", "6", "7", "11", "12"),
        "intervals in class": Rule(
            lambda n: [name for name in _INTERVALS if _class_of(Interval.parse(name).semitones) == int(n)],
            *"123456",
        ),
        "sum": Rule(_changes(operator.add), "1 -2 3 -4 5 6, 7 1 -1 2 -5 3"),
        "difference": Rule(_changes(operator.sub), "1 -2 3 -4 5 6, 7 1 -1 2 -5 3"),
        "opposite": Rule(_changes(operator.neg), "1 -2 3 -4 5 6"),
    }
