"""ModesSkill on the families of AtonalModalFamilies.yaml, which it finds by vector or by Forte number."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import find, find_all
from probes.common.vectors import VECTOR, vector_of
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.scales.mistyped import MISNAMED_CLASSES
from probes.scales.naming import meanings
from probes.scales.ordinals import ordinals_of
from probes.scales.skill import SKILL
from reference.chords import Chord
from reference.intervals import Interval
from reference.scale_names import transposition_count
from reference.set_relations import format_set, modes_with_vector
from reference.sets import PcSet, forte_name, from_forte_name, interval_vector, parse_set, set_classes

_NOT_FOUND = "No modal family"
_SHOWN = 12


def _modes(case: str) -> tuple[PcSet, ...]:
    return modes_with_vector(interval_vector(from_forte_name(case)))


@cache
def _vectors_named(family: str) -> frozenset[str]:
    if family == "All Interval Tetrachord":
        return frozenset({vector_of(from_forte_name("4-Z15"))})
    if family == "Major Seventh Chord":
        return frozenset({vector_of(Chord.parse("Cmaj7").pcs)})
    if re.fullmatch(r"(Major|Minor|Perfect) (Second|Third|Fourth|Fifth|Sixth|Seventh)", family):
        return frozenset({vector_of({0, Interval.parse(family.lower()).semitones})})
    return frozenset(map(vector_of, meanings(family)))


class _ByVector(Probe):
    """An input is a Forte name, and the skill is asked for that class's vector."""

    source = "Allen Forte, The Structure of Atonal Music"

    def cases(self) -> Iterable[str]:
        return {vector_of(prime): forte_name(prime) for prime in set_classes() if prime}.values()

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, SKILL, f"look up {vector_of(from_forte_name(case))}")

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply) or reply["text"].startswith(_NOT_FOUND):
            return DECLINED
        head = rf"^\*\*(.+?)\*\* — ICV `{VECTOR}`, (\d+)-note set, (\d+) distinct modes?( \(symmetric)?"
        return self.facts(find(head, reply["text"]), reply["text"])

    def facts(self, head: re.Match[str], text: str) -> Answer:
        raise NotImplementedError

    def claims(self, case: str) -> bool:
        # The file has the twelve-note set under an overflowed vector, which one probe reports.
        return len(from_forte_name(case)) < 12


class AtonalFamily(_ByVector):
    """The family of a vector

    The input names a set class, and the skill is asked for its vector. GA's family is every set on 0 with
    that vector, so it includes inversions and Z partners. The counts and the sets listed must be those.
    """

    target = f"{SKILL}.ExecuteAsync"
    covers = ("AtonalModalFamiliesConfig.TryGetByIntervalClassVector",)
    featured = ("7-35", "3-11", "8-28")

    def facts(self, head: re.Match[str], text: str) -> Answer:
        sets = [format_set(map(int, line[1].split())) for line in find_all(r"PCs: `([\d ]+)`", text)]
        return {"notes": int(head[2]), "modes": int(head[3]), "listed": " ".join(sets)}

    def claims(self, case: str) -> bool:
        return True

    def expected(self, case: str) -> Answer:
        return {"notes": len(from_forte_name(case)), "modes": len(_modes(case))}

    def right_answer(self, case: str) -> Answer:
        return self.expected(case) | {"listed": " ".join(map(format_set, _modes(case)[:_SHOWN]))}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        listed = set(map(parse_set, actual["listed"].split()))
        enough = len(listed) >= min(_SHOWN, expected["modes"])
        return ok_if(actual == actual | expected and enough and listed <= set(_modes(case)))

    @explains("vector-id-overflows")
    def twelve_notes_not_found(self, row: Row) -> bool:
        return bool(row.actual == DECLINED and row.expected["notes"] == 12)


class AtonalSymmetry(_ByVector):
    """Modes of limited transposition

    The skill must call a family a mode of limited transposition exactly when its sets have fewer than twelve
    different transpositions.
    """

    target = f"{SKILL}.ExecuteAsync"
    source = 'Wikipedia, "Mode of limited transposition"'
    featured = ("6-35", "8-28", "6-20", "7-35")

    def facts(self, head: re.Match[str], text: str) -> Answer:
        return bool(head[4])

    def expected(self, case: str) -> Answer:
        return transposition_count(from_forte_name(case)) < 12

    @explains("atonal-families-symmetric-is-one-mode")
    def true_for_one_mode(self, row: Row) -> bool:
        return row.actual is (len(_modes(row.input)) == 1)


class AtonalName(_ByVector):
    """The name of a vector's family

    A family that is named after a scale, a chord or an interval must have its vector. A family that GA only
    numbers is shown as (none).
    """

    target = f"{SKILL}.ExecuteAsync"
    featured = ("7-35", "4-28", "8-9")

    def facts(self, head: re.Match[str], text: str) -> Answer:
        return None if head[1].startswith("Family-") else head[1].removesuffix(" Family")

    def expected(self, case: str) -> Answer:
        return f"a name for {vector_of(from_forte_name(case))}"

    def right_answer(self, case: str) -> Answer:
        return None

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if actual is None:
            return Verdict.OK
        if not _vectors_named(actual):
            raise ValueError(f"the reference does not know what {actual} is")
        return ok_if(vector_of(from_forte_name(case)) in _vectors_named(actual))

    @explains("atonal-families-misnamed")
    def name_of_a_stray_entry(self, row: Row) -> bool:
        return row.input in MISNAMED_CLASSES[row.actual].split()


class ForteLookup(Probe):
    """The family of a Forte number

    Asked for a Forte number, the skill must answer with the vector that the class has in Forte's list.
    Classes of three to nine notes are asked, since the list has no others.
    """

    target = f"{SKILL}.ExecuteAsync"
    covers = ("AtonalModalFamiliesConfig.TryGetByForteNumber",)
    source = "Allen Forte, The Structure of Atonal Music"
    featured = ("3-11", "7-35", "7-29", "6-Z29")

    def cases(self) -> Iterable[str]:
        return (forte_name(prime) for prime in set_classes() if 3 <= len(prime) <= 9)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, SKILL, f"look up Forte {case}")

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply) or reply["text"].startswith(_NOT_FOUND):
            return DECLINED
        return " ".join(line[1] for line in find_all(rf"^- \*\*.+?\*\* — ICV `({VECTOR})`", reply["text"]))

    def expected(self, case: str) -> Answer:
        return vector_of(from_forte_name(case))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        right = sum(row.verdict is Verdict.OK for row in rows)
        yield f"{right} of {len(rows)} Forte numbers lead to their own class."

    @explains("scale-catalogues-ordinals-as-forte")
    def class_in_that_place(self, row: Row) -> bool:
        return "Z" in row.input if row.actual == DECLINED else row.input in ordinals_of(row.actual)
