"""ModesSkill on the families of AtonalModalFamilies.yaml, which it finds by vector or by Forte number."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from harness import Answer, Probe, Row, Verdict
from probes.common.faults import faultless
from probes.common.hooks import always, fact, of_input
from probes.common.remarks import Falsehood, Remarks, differs, unless
from probes.common.set_classes import FORTE_SOURCE, forte_names, modal_family
from probes.common.shown import fields
from probes.common.shown_lists import sets_as_notes
from probes.common.vectors import vector_of
from probes.ga.skills.modes import FamilyByForte, FamilyByVector
from probes.scales.hooks import faultless_or_none
from probes.scales.naming import meanings
from reference.chords import Chord
from reference.intervals import Interval
from reference.scale_names import transposition_count
from reference.scale_table import SCALE_TYPES
from reference.set_relations import format_set
from reference.sets import forte_name, from_forte_name, set_classes


def _vector(case: str) -> str:
    return vector_of(from_forte_name(case))


def family_call(name: str) -> FamilyByVector:
    """For the vector of the class with this Forte name."""
    return FamilyByVector(f"look up {_vector(name)}")


def _modes(case: str) -> list[str]:
    return list(map(format_set, modal_family(from_forte_name(case))))


@cache
def _vectors_named(family: str) -> frozenset[str]:
    if family == "All Interval Tetrachord":
        return frozenset({_vector("4-Z15")})
    if family == "Major Seventh Chord":
        return frozenset({vector_of(Chord.parse("Cmaj7").pcs)})
    if re.fullmatch(r"(Major|Minor|Perfect) (Second|Third|Fourth|Fifth|Sixth|Seventh)", family):
        return frozenset({vector_of({0, Interval.parse(family.lower()).semitones})})
    if not meanings(family):
        raise ValueError(f"the reference does not know what {family} is")
    return frozenset(map(vector_of, meanings(family)))


class _ByVector(Probe):
    source = FORTE_SOURCE
    question = of_input(family_call)

    def cases(self) -> Iterable[str]:
        return {vector_of(prime): forte_name(prime) for prime in set_classes() if prime}.values()

    def claims(self, case: str) -> bool:
        # The file has the twelve-note set under an overflowed vector, which one probe reports.
        return len(from_forte_name(case)) < 12


class AtonalFamily(_ByVector):
    """The family of a vector

    The input names a set class, and the skill is asked for its vector. GA's family is every set on 0 with
    that vector, so it includes inversions and Z partners. The counts and the sets listed must be those.
    """

    asks = FamilyByVector
    featured = ("7-35", "3-11", "8-28")
    judge = faultless
    claims = always(True)
    shown = fields(listed=sets_as_notes)

    def actual(self, reply: FamilyByVector, case: str) -> Answer:
        facts = {
            "notes": reply.size,
            "modes": reply.mode_count,
            "listed": " ".join(map(format_set, reply.sets)),
        }
        lost = reply.mode_count - len(reply.sets) - reply.sets_left_out
        return facts | ({"lost": lost} if lost else {})

    def expected(self, case: str) -> Answer:
        return {"notes": len(from_forte_name(case)), "modes": len(_modes(case))}

    def right_answer(self, case: str) -> Answer:
        return self.expected(case) | {"listed": " ".join(_modes(case))}

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        listed, right = actual["listed"].split(), self.expected(case) | {"lost": None}
        amiss = [one for one in listed if one not in _modes(case) or listed.count(one) > 1]
        return amiss + [count for count in right if actual.get(count) != right[count]]


class AtonalSymmetry(_ByVector):
    """Modes of limited transposition

    The skill must call a family a mode of limited transposition exactly when its sets have fewer than twelve
    different transpositions.
    """

    asks = FamilyByVector
    source = 'Wikipedia, "Mode of limited transposition"'
    featured = ("6-35", "8-28", "6-20", "7-35")
    actual = fact("symmetric")

    def expected(self, case: str) -> Answer:
        return transposition_count(from_forte_name(case)) < 12


class AtonalName(_ByVector):
    """The name of a vector's family

    A family that is named after a scale, a chord or an interval must have its vector. A family that GA only
    numbers is shown as (none).
    """

    asks = FamilyByVector
    featured = ("7-35", "4-28", "8-9")
    actual = fact("title")
    right_answer = always(None)
    judge = faultless_or_none

    def expected(self, case: str) -> Answer:
        return f"a name for {_vector(case)}"

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return () if _vector(case) in _vectors_named(actual) else ("the name",)


class AtonalAnalogs(Remarks):
    """The tonal analogs of a vector's family

    A scale that the skill calls an analog of a family has that family's vector. The input names a set class.
    """

    asks = FamilyByVector
    source = FORTE_SOURCE
    featured = ("7-35", "7-34")
    inputs = tuple(dict.fromkeys(forte_name(kind.semitones) for kind in SCALE_TYPES if len(kind.steps) < 12))
    call_for = of_input(family_call)

    def falsehoods(self, reply: FamilyByVector, question: str) -> Iterable[Falsehood]:
        yield differs("notes", reply.size, len(from_forte_name(question)))
        for name in filter(meanings, reply.analogs):
            yield unless(_vector(question) in _vectors_named(name), "analog", name)


class ForteLookup(Probe):
    """The family of a Forte number

    Asked for a Forte number, the skill must answer with the vector that the class has in Forte's list.
    Classes of three to nine notes are asked, since the list has no others.
    """

    asks = FamilyByForte
    source = FORTE_SOURCE
    wording = "look up Forte {}"
    featured = ("3-11", "7-35", "7-29", "6-Z29")
    inputs = forte_names(range(3, 10))
    actual = fact("vectors", " ".join)
    expected = of_input(_vector)

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        right = sum(row.verdict is Verdict.OK for row in rows)
        yield f"{right} of {len(rows)} Forte numbers lead to their own class."
