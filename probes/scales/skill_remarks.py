"""What ModesSkill says round a mode's notes: places, counts, labels, and its suggested questions."""

from collections.abc import Iterable

from probes.common.hooks import of_input, shown_as
from probes.common.remarks import Falsehood, Remarks, differs, grouped, unless
from probes.common.set_classes import FORTE_SOURCE, modal_family
from probes.common.vectors import OVERFLOWED_VECTOR, vector_of
from probes.ga.skills.modes import FamilyByForte, FamilyByVector, Modes
from probes.scales.naming import SOURCE, is_called, is_mode, meanings, mode_of, sound_of
from probes.scales.skill_atonal import family_call
from reference import sets
from reference.scale_table import DIATONIC_MODES, HARMONIC_MINOR_MODES, MELODIC_MINOR_MODES

Found = Iterable[Falsehood]
_FAMILIES = {
    "major": DIATONIC_MODES,
    "melodic minor": MELODIC_MINOR_MODES,
    "harmonic minor": HARMONIC_MINOR_MODES,
}
_LISTED = (*_FAMILIES, "harmonic major", "double harmonic", "major pentatonic", "blues", "whole tone")
_CLASSES = {vector_of(prime): sets.forte_name(prime) for prime in sets.set_classes() if 0 < len(prime) < 12}
_VECTORS = {vector: sets.from_forte_name(name) for vector, name in _CLASSES.items()}
_OVERVIEW = "which other modes are there"
_LISTS = ("which are the symmetric families", "which are the unnamed families")


class SkillPlaces(Remarks):
    """A mode's place in its family

    A mode that the skill calls the nth of a family, or lists in that place, starts on the nth note of the
    family's scale. Names, numbers and counts are the same in the text and in the evidence.
    """

    asks = Modes
    source = SOURCE
    groups = {
        f"each mode of the {family}": [f"describe the {mode.name.capitalize()} mode" for mode in modes]
        for family, modes in _FAMILIES.items()
    }
    inputs = tuple(f"give me the modes of the {family} scale" for family in _LISTED)

    def falsehoods(self, reply: Modes, question: str) -> Found:
        for label, said in reply.repeated.items():
            yield unless(len(set(said)) < 2, label, said)
        if reply.place:
            family, number = reply.place
            yield unless(is_mode(reply.modes[0].name, family, number), "place", f"{number} of {family}")
            yield unless(reply.family_size in (None, *map(len, meanings(family))), "size", reply.family_size)
        for number, mode in enumerate(reply.modes if reply.family else (), 1):
            yield unless(is_mode(mode.name, reply.family or "", number), f"mode {number}'s name", mode.name)


class SkillRotations(Remarks):
    """The notes of each mode in a family's list

    The nth mode that the skill lists has the notes of the first, from its nth note.
    """

    asks = Modes
    source = SOURCE
    inputs = SkillPlaces.inputs

    def falsehoods(self, reply: Modes, question: str) -> Found:
        for number, mode in enumerate(reply.modes, 1):
            right = mode_of(sound_of(reply.modes[0].notes), number)
            yield unless(sound_of(mode.notes) == right, f"mode {number}'s notes", mode.notes)


class SkillLists(Remarks):
    """The skill's lists of families

    A list has as many families as it says, and each has the counts of its vector. In the overview a family's
    modes add up to its count. A Forte number that is looked up is repeated as it was asked.
    """

    asks = FamilyByForte
    source = FORTE_SOURCE
    covers = ()
    groups = grouped(
        (f"look up Forte {name}" for name in _CLASSES.values() if "Z" not in name and name[0] in "3456789"),
        lambda question: f"Forte numbers of {question.split()[-1][0]} notes",
    )
    inputs = (_OVERVIEW, *_LISTS)
    twelve_notes = shown_as("vector-id-overflows", [f"vector: {OVERFLOWED_VECTOR}"])

    def falsehoods(self, reply: Modes, question: str) -> Found:
        if question == _OVERVIEW:
            yield from (differs("families", count, len(reply.overview)) for count in reply.family_counts)
            yield from (
                differs("modes", n, sum(line[1] for line in reply.overview)) for n in reply.mode_totals
            )
            for name, count, named, more in reply.overview:
                yield differs(f"modes of {name}", count, len(named) + more)
            return
        yield from (differs("families", count, len(reply.listed_families)) for count in reply.family_counts)
        yield from (differs("number asked", one, question.split()[-1]) for one in reply.forte_numbers_asked)
        for family in reply.listed_families:
            if pcs := _VECTORS.get(family.vector):
                modes = len(modal_family(pcs))
                yield from (differs(f"{family.vector} notes", size, len(pcs)) for size in family.sizes)
                yield from (differs(f"{family.vector} modes", count, modes) for count in family.mode_counts)
            else:
                yield unless(False, "vector", family.vector)


class AtonalLabels(Remarks):
    """The names in a vector's family

    A set that is listed under a name with a textbook meaning is that scale. The vector, the number of modes
    and the size in a label are the same wherever the reply repeats them. Unnamed sets are numbered in order.
    """

    asks = FamilyByVector
    source = SOURCE
    covers = ()
    groups = grouped(_CLASSES.values(), lambda name: f"sets of {name.partition('-')[0]}")
    call_for = of_input(family_call)

    def falsehoods(self, reply: FamilyByVector, question: str) -> Found:
        pcs = sets.from_forte_name(question)
        right = {"vector": vector_of(pcs), "modes": str(reply.mode_count), "size": str(len(pcs))}
        for label, said in reply.restated.items():
            yield from (differs(label, one, right[label]) for one in said)
        starts = {number - place for place, number in reply.unnamed_places}
        yield unless(starts <= {0} or starts == {1}, "unnamed modes", "numbered out of order")
        for name, members in zip(reply.labels, reply.sets, strict=True):
            yield unless(is_called(name, members), "name", name)
