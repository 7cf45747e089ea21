"""ExtendedScales.yaml, the files of world scales, and ModalScalesConfig.yaml."""

from collections.abc import Collection, Container
from itertools import accumulate

from harness import DECLINED, Answer, Probe, Verdict
from probes.common.entries import EveryEntry
from probes.common.faults import faultless
from probes.common.hooks import always, fact, facts, of_input, one_family, shown_as, those_listed
from probes.common.judges import ok_if
from probes.common.reading import names
from probes.common.set_classes import FORTE_SOURCE, RAHN_SOURCE
from probes.common.shown import as_compact_notes, as_set_id, each, fields, note_names
from probes.common.vectors import vector_of
from probes.ga.files.modal_scales import ModalScale
from probes.ga.library.scale_configs import ExtendedEntry, WorldScale
from probes.scales.naming import SOURCE, id_of, meanings
from reference import sets
from reference.set_relations import format_set
from reference.sets import from_id, set_classes, set_id, transpose


def _one_of_each_class(sizes: Container[int] = range(1, 13)) -> list[str]:
    # Away from the prime form, so that the set and its prime form are told apart.
    return [str(set_id(transpose(prime, n))) for n, prime in enumerate(set_classes()) if len(prime) in sizes]


def _others(probe: Probe, case: str, answer: Answer) -> Answer:
    size, *ids, fifths = answer
    complement, reflection = (note_names(sorted(from_id(one))) for one in ids)
    return f"{size} notes, {fifths} fifths, complement {complement}, reflection {reflection}"


class _Extended(Probe):
    source = f"{FORTE_SOURCE}; {RAHN_SOURCE}"
    featured = ("2741", "145")


class ExtendedScale(_Extended):
    """The catalogue of all sets

    ExtendedScales.yaml has an entry for each id. Its pitch classes, vector, complement, reflection about 0
    and count of perfect fifths must follow from the id. One set of each class is asked, and all in a full
    run. In an id, C counts 1, C# 2, D 4 and so on: 145 is C E G.
    """

    asks = ExtendedEntry
    inputs = _one_of_each_class()
    more_inputs = names(range(1, 4096))
    shown = fields(set=as_compact_notes, others=("with", _others))

    def actual(self, reply: ExtendedEntry, case: str) -> Answer:
        others = reply.size_complement_reflection_fifths
        return {"set": format_set(reply.pcs), "vector": sets.format_vector(reply.vector), "others": others}

    def expected(self, case: str) -> Answer:
        pcs = from_id(int(case))
        others = [
            len(pcs),
            set_id(sets.complement(pcs)),
            set_id(sets.invert(pcs)),
            len(pcs & transpose(pcs, 7)),
        ]
        return {"set": format_set(pcs), "vector": vector_of(pcs), "others": others}


class ExtendedPrimeForms(_Extended):
    """The catalogue's two prime forms

    Each entry gives the ids of its prime form by Forte's rule and by Rahn's, in that order. The
    pentachords are asked, among which the rules first differ, and one set of each class in a full run.
    """

    asks = ExtendedEntry
    inputs = _one_of_each_class([5])
    more_inputs = ExtendedScale.inputs
    actual = fact("prime_forms")
    shown = each(as_set_id)
    both_zero = shown_as("extended-scales-prime-forms-zero", [0, 0])

    def expected(self, case: str) -> Answer:
        return [set_id(form(from_id(int(case)))) for form in (sets.forte_prime_form, sets.prime_form)]


class ExtendedForte(_Extended):
    """The catalogue's Forte numbers

    The file says that it follows Forte's numbering. Every class of his list is asked. The one class each of
    1, 11 and 12 notes is the first of its size. The Z of a name may be left out.
    """

    asks = ExtendedEntry
    inputs = _one_of_each_class([1, *range(3, 10), 11, 12])
    expected = of_input(int, from_id, sets.forte_name)

    def actual(self, reply: ExtendedEntry, case: str) -> Answer:
        return reply.forte_name or DECLINED

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (expected, expected.replace("Z", "")))


class WorldScales(EveryEntry):
    """The world scales

    An entry gives its scale three times: as steps, as pitch classes and as an id. The steps must fill an
    octave, and all three must agree. Whether the scale is true to its tradition is not judged.
    """

    asks = WorldScale
    source = "the entry itself"
    actual = facts("steps", set=fact("pcs", format_set), id="id")
    expected = always("one scale")
    right_answer = always({"steps": [4, 3, 5], "set": "047", "id": 145})
    shown = fields(set=as_compact_notes)
    judge = faultless

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        forms = {"steps": accumulate(actual["steps"]), "id": from_id(actual["id"])}
        amiss = [name for name, pcs in forms.items() if format_set(pcs) != actual["set"]]
        return amiss if sum(actual["steps"]) == 12 else [*amiss, "no octave"]


class ModalConfigIds(Probe):
    """The ids in ModalScalesConfig.yaml

    Each family's PitchClassSetId must be the bitmask of the scale that it names, in any transposition. No
    code reads this file.
    """

    asks = ModalScale
    source = SOURCE
    discover = those_listed(meanings)
    family = one_family
    actual = fact("id")
    shown = as_set_id
    expected = of_input(id_of)
    judge = faultless

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        fits = any(transpose(from_id(actual), step) in meanings(case) for step in range(12))
        return () if fits else ("another scale",)
