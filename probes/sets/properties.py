"""What a set of pitch classes says of itself."""

from collections.abc import Sequence

from harness import Adapter, Answer, Probe, Row, Verdict, explains
from probes.common.hooks import always, of_input, part_before
from probes.common.judges import ok_if
from probes.common.set_classes import RAHN_SOURCE, modal_family
from probes.common.shown import as_compact_notes, by_place, yes_or_no
from probes.ga.library.pitch_class_set import (
    Brightness,
    ModalFlags,
    NormalOrder,
    RelatedClasses,
    SetFlags,
    SetForms,
)
from probes.sets.catalogues import classes_of_size
from probes.sets.inputs import is_as_compact, normal_form_on_zero, one_of_each_class
from reference import sets
from reference.scales import Scale
from reference.set_relations import format_set, modes_of
from reference.sets import complement, from_forte_name, parse_set, transpose


class _EachClass(Probe):
    source = RAHN_SOURCE
    cases = of_input(one_of_each_class)


class Transforms(_EachClass):
    """Prime form, complement, inversion and multiplication

    In this order: Rahn's prime form, the notes that are missing, each note subtracted from 12, and each
    multiplied by 5 and by 7.
    """

    asks = SetForms
    shown = by_place(
        "prime form",
        *((name, as_compact_notes) for name in ("complement", "inversion", "times 5", "times 7")),
    )
    featured = ("047", "024579E")

    def actual(self, reply: SetForms, case: str) -> Answer:
        return list(map(format_set, reply.sets))

    def expected(self, case: str) -> Answer:
        pcs = parse_set(case)
        multiples = ([pc * factor for pc in pcs] for factor in (5, 7))
        return list(map(format_set, (sets.prime_form(pcs), complement(pcs), sets.invert(pcs), *multiples)))


class Flags(_EachClass):
    """Z relation, modes and clusters

    The answer lists the flags that are set. A set is Z-related if another class has its vector; monomodal if
    just one set on 0 has its vector, and multimodal otherwise; cluster-free without three semitones in a row.
    """

    asks = SetFlags
    featured = ("0146", "02468T", "0235689E")

    def actual(self, reply: SetFlags, case: str) -> Answer:
        return reply.named(reply.values)

    def expected(self, case: str) -> Answer:
        pcs = parse_set(case)
        modes = len(modal_family(pcs))
        cluster = pcs & transpose(pcs, 1) & transpose(pcs, 2)
        return SetFlags.named((sets.z_partner(pcs) is not None, modes == 1, modes > 1, not cluster))


class NormalForm(_EachClass):
    """The normal form

    The rotation with the smallest span from first note to last, which GA transposes to 0. Among rotations of
    equal span, where Forte and Rahn differ, any is right.
    """

    asks = NormalOrder
    shown = as_compact_notes
    featured = ("27E", "047T")
    expected = of_input(normal_form_on_zero)

    def actual(self, reply: NormalOrder, case: str) -> Answer:
        return format_set(*reply.sets)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(is_as_compact(expected, actual))

    @explains("normal-form-ignores-span")
    def a_wider_rotation(self, row: Row) -> bool:
        return row.answered and parse_set(row.actual) in modes_of(parse_set(row.input))


class ClassRelations(_EachClass):
    """The classes around a set

    In this order: the Forte names of the set's class, of its complement's and of its multiple by 5; the
    lowest of its transpositions; and whether its inversion is one of them.
    """

    asks = RelatedClasses
    shown = by_place(
        "class", "complement", "times 5", ("lowest transposition", as_compact_notes), "its own inversion"
    )
    featured = ("047", "0146", "012356")

    def actual(self, reply: RelatedClasses, case: str) -> Answer:
        return [*reply.names, format_set(reply.lowest_transposition), reply.symmetric]

    def expected(self, case: str) -> Answer:
        pcs = parse_set(case)
        names = map(sets.forte_name, (pcs, complement(pcs), [pc * 5 for pc in pcs]))
        lowest = min(modes_of(pcs), key=sets.set_id)
        return [*names, format_set(lowest), bool(sets.inversions_between(pcs, pcs))]


class ModalExamples(Probe):
    """The examples in the comments on modes

    A scale that the comment on IsMonomodal or IsMultimodal gives as an example has that property.
    """

    asks = ModalFlags
    source = "The properties' documentation comments"
    discovers = True
    family = part_before(": ")
    expected = always(True)

    def question(self, case: str) -> Adapter:
        name = case.partition(": ")[2].replace("Diatonic", "major")
        return ModalFlags(format_set(Scale.parse(f"C {name}").pcs))

    def actual(self, reply: ModalFlags, case: str) -> Answer:
        return reply.holds(self.family(case))


class StepBrightness(Probe):
    """Brightness follows the steps

    The measure is documented to reflect how large the steps are, so it cannot be the same for every class
    with a given number of notes. It is the same for the transpositions of one class, which an input such as
    3-11 asks. The answer is whether it varies.
    """

    asks = Brightness
    shown = yes_or_no("differs between the sets", "is the same for every set")
    source = "The property's documentation comment"
    featured = ("3", "5", "7", "8", "3-11", "7-35")
    seconds_per_case = 0.01

    def question(self, case: str) -> Sequence[Adapter]:
        if "-" in case:
            return [Brightness(format_set(transpose(from_forte_name(case), step))) for step in range(12)]
        return [Brightness(format_set(prime)) for prime in classes_of_size(case)]

    def actual(self, reply: Sequence[Brightness], case: str) -> Answer:
        return max(one.value for one in reply) - min(one.value for one in reply) > 1e-9

    def expected(self, case: str) -> Answer:
        if "-" in case:
            from_forte_name(case)
            return False
        if not 2 <= int(case) <= 10:
            raise ValueError("only sizes 2 to 10 have several classes")
        return True
