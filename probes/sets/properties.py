"""What a PitchClassSet says of itself."""

import re
from collections.abc import Iterable
from typing import Any

from harness import Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.sets.notation import one_of_each_class, pitch_class_set, read_set
from reference.scales import Scale
from reference.set_relations import format_set, modes_of, modes_with_vector, steps_of
from reference.sets import (
    complement,
    forte_name,
    interval_vector,
    inversions_between,
    invert,
    normal_form,
    parse_set,
    prime_form,
    set_classes,
    set_id,
    transpose,
    z_partner,
)


class _Members(Probe):
    """Reads some members of one set; a set comes as its text."""

    source = "John Rahn, Basic Atonal Theory"
    members: tuple[str, ...] = ()

    def cases(self) -> Iterable[str]:
        return one_of_each_class()

    def ask(self, ga: Ga, case: str) -> Any:
        pcs = pitch_class_set(ga, case)
        values = {member: ga.on(pcs, member) for member in self.members}
        return {name: value if isinstance(value, bool) else ga.text(value) for name, value in values.items()}


class Transforms(_Members):
    """Prime form, complement, inversion and multiplication

    In this order: Rahn's prime form, the notes that are missing, each note subtracted from 12, and each
    multiplied by 5 and by 7.
    """

    target = "PitchClassSet.PrimeForm"
    members = ("PrimeForm", "Complement", "Inverse", "M5", "M7")
    featured = ("047", "024579E")

    def read(self, reply: dict[str, str], case: str) -> Answer:
        return [read_set(reply[member]) for member in self.members]

    def expected(self, case: str) -> Answer:
        pcs = parse_set(case)
        multiples = ([pc * factor for pc in pcs] for factor in (5, 7))
        return [format_set(form) for form in (prime_form(pcs), complement(pcs), invert(pcs), *multiples)]


class Flags(_Members):
    """Z relation, modes and clusters

    The answer lists the flags that are set. A set is Z-related if another class has its vector; monomodal if
    just one set on 0 has its vector, and multimodal otherwise; cluster-free without three semitones in a row.
    """

    target = "PitchClassSet.IsZRelated"
    covers = ("PitchClassSet.IsMonomodal",)
    members = ("IsZRelated", "IsMonomodal", "IsMultimodal", "IsClusterFree")
    featured = ("0146", "02468T", "0235689E")

    def read(self, reply: dict[str, bool], case: str) -> Answer:
        return [member for member in self.members if reply[member]]

    def expected(self, case: str) -> Answer:
        pcs = parse_set(case)
        modes = len(modes_with_vector(interval_vector(pcs)))
        cluster = pcs & transpose(pcs, 1) & transpose(pcs, 2)
        flags = (z_partner(pcs) is not None, modes == 1, modes > 1, not cluster)
        return [member for member, flag in zip(self.members, flags, strict=True) if flag]


class NormalForm(_Members):
    """The normal form

    The rotation with the smallest span from first note to last, which GA transposes to 0. Among rotations of
    equal span, where Forte and Rahn differ, any is right.
    """

    target = "PitchClassSet.ToNormalForm"
    members = ("ToNormalForm",)
    featured = ("27E", "047T")

    def read(self, reply: dict[str, str], case: str) -> Answer:
        return read_set(reply["ToNormalForm"])

    def expected(self, case: str) -> Answer:
        order = normal_form(parse_set(case))
        return format_set(transpose(order, -order[0]))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        given = parse_set(actual)
        return ok_if(given in modes_of(parse_set(case)) and max(given) == max(parse_set(expected)))

    @explains("normal-form-ignores-span")
    def smallest_steps_first(self, row: Row) -> bool:
        return parse_set(row.actual) == min(modes_of(parse_set(row.input)), key=steps_of)


class ClassRelations(Probe):
    """The classes around a set

    In this order: the Forte names of the set's class, of its complement's and of its multiple by 5; the
    lowest of its transpositions; and whether its inversion is one of them.
    """

    target = "SetClass.Complement"
    covers = ("SetClass.MRelated", "SetClassLabelFormatter.ToLabel", "TranspositionClass.PrimeForm")
    source = "John Rahn, Basic Atonal Theory"
    featured = ("047", "0146", "012356")

    def cases(self) -> Iterable[str]:
        return one_of_each_class()

    def ask(self, ga: Ga, case: str) -> Any:
        pcs = pitch_class_set(ga, case)
        itself, transpositions = ga.new("Atonal.SetClass", pcs), ga.new("TranspositionClass", pcs)
        classes = (itself, ga.on(itself, "Complement"), ga.on(itself, "MRelated"))
        return {
            "names": [ga.call("SetClassLabelFormatter.ToLabel", found, "Forte") for found in classes],
            "lowest": ga.text(ga.on(transpositions, "PrimeForm")),
            "symmetric": ga.on(transpositions, "IsInversionallySymmetric"),
        }

    def read(self, reply: dict[str, Any], case: str) -> Answer:
        return [*reply["names"], read_set(reply["lowest"]), reply["symmetric"]]

    def expected(self, case: str) -> Answer:
        pcs = parse_set(case)
        names = map(forte_name, (pcs, complement(pcs), [pc * 5 for pc in pcs]))
        return [*names, format_set(min(modes_of(pcs), key=set_id)), bool(inversions_between(pcs, pcs))]


class ModalExamples(Probe):
    """The examples in the comments on modes

    A scale that the comment on IsMonomodal or IsMultimodal gives as an example has that property.
    """

    target = "PitchClassSet.IsMonomodal"
    source = "The properties' documentation comments"

    def discover(self, ga: Ga) -> Iterable[str]:
        text = ga.file("Common/GA.Domain.Core/Theory/Atonal/PitchClassSet.cs")
        for examples, member in re.findall(r"\(e\.g\. ([^)]*)\)[^{};]*?bool (IsM\w+modal)\b", text):
            yield from (f"{member}: {name}" for name in examples.split(", "))

    def ask(self, ga: Ga, case: str) -> Any:
        member, name = case.split(": ")
        scale = Scale.parse(f"C {name}".replace("Diatonic", "major"))
        return {"holds": ga.on(pitch_class_set(ga, format_set(scale.pcs)), member)}

    def read(self, reply: dict[str, bool], case: str) -> Answer:
        return reply["holds"]

    def expected(self, case: str) -> Answer:
        return True

    @explains("monomodal-example-has-two-modes")
    def diminished(self, row: Row) -> bool:
        return row.input == "IsMonomodal: Diminished" and row.actual is False


class StepBrightness(Probe):
    """Brightness follows the steps

    The measure is documented to reflect how large the steps are, so it cannot be the same for every class
    with a given number of notes. The answer is whether it varies.
    """

    target = "PitchClassSet.StepBrightness"
    source = "The property's documentation comment"
    featured = ("3", "5", "7", "8")
    seconds_per_case = 0.01

    def ask(self, ga: Ga, case: str) -> Any:
        primes = [format_set(prime) for prime in set_classes() if len(prime) == int(case)]
        return {"values": [ga.on(pitch_class_set(ga, prime), "StepBrightness") for prime in primes]}

    def read(self, reply: dict[str, list[float]], case: str) -> Answer:
        return max(reply["values"]) - min(reply["values"]) > 1e-9

    def expected(self, case: str) -> Answer:
        if not 2 <= int(case) <= 10:
            raise ValueError("only sizes 2 to 10 have several classes")
        return True

    @explains("step-brightness-counts-notes")
    def constant(self, row: Row) -> bool:
        return row.actual is False
