"""IntervalClassVectorSkill on named scales and on explicit sets."""

import re
from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.vectors import OVERFLOWED_VECTOR, vector_of
from probes.ga.skills.base import SkillReply, refused
from probes.similarity.chords_read import ask_vector
from probes.similarity.replies import braces, set_and_vector
from reference.notes import COMMON_ROOTS, Note
from reference.scale_table import DIATONIC_MODES, SCALE_TYPES
from reference.scales import scale_type, scale_types_named
from reference.sets import parse_set, set_classes, transpose

_KNOWN = (
    *(mode.name for mode in DIATONIC_MODES),
    *("major", "minor", "natural minor", "harmonic minor", "melodic minor"),
    *("pentatonic", "blues", "whole tone", "chromatic"),
)


def _answer(pcs: Iterable[int]) -> Answer:
    return {"set": (members := sorted(pcs)), "vector": vector_of(members)}


def _scale(case: str) -> tuple[int, str]:
    """The tonic's pitch class, 0 if there is none, and the scale's name."""
    name = re.sub(r"^(?:the|an?) | (?:scale|mode)$", "", case)
    tonic = re.match(r"([A-G][#b]?) (.*)", name)
    return (Note.parse(tonic[1]).pc, tonic[2]) if tonic else (0, name)


class _Vector(MusicProbe):
    source = 'Wikipedia, "Interval vector"'

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_vector(ga, case)

    def read(self, reply: SkillReply, case: str) -> Answer:
        return DECLINED if refused(reply) else set_and_vector(reply["text"])

    @explains("vector-id-overflows")
    def twelve_carried_over(self, row: Row) -> bool:
        return bool(row.actual == {"set": list(range(12)), "vector": OVERFLOWED_VECTOR})


class ScaleVector(_Vector):
    """The vector of a named scale

    The set must be the scale's, on C or on the tonic asked, and the vector that set's. The skill may decline
    a scale that it does not know, but must not answer for another.
    """

    target = "IntervalClassVectorSkill.ExecuteAsync"
    featured = (
        *("the major scale", "the Dorian mode", "the harmonic minor scale", "the minor pentatonic scale"),
        *("D Dorian", "a major scale", "the chromatic scale"),
    )

    def cases(self) -> Iterable[str]:
        yield from (f"the {name} scale" for name in (*_KNOWN, *(kind.name for kind in SCALE_TYPES)))
        yield from (f"{root} {name}" for root in COMMON_ROOTS for name in ("Dorian", "major scale"))
        yield from (f"the {root} harmonic minor scale" for root in COMMON_ROOTS)

    def claims(self, case: str) -> bool:
        return _scale(case)[1].lower() in map(str.lower, _KNOWN)

    def expected(self, case: str) -> Answer:
        tonic, name = _scale(case)
        return _answer(transpose(scale_type(name).semitones, tonic))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        tonic, name = _scale(case)
        kinds = scale_types_named(name)
        return ok_if(
            any(actual == _answer(transpose(kind.semitones, on)) for kind in kinds for on in (0, tonic))
        )

    @explains("icv-skills-article-is-chord")
    def a_major(self, row: Row) -> bool:
        return row.input.startswith("a ") and row.actual == _answer({9, 1, 4})

    @explains("icv-skill-scale-is-triad")
    def triad_on_the_tonic(self, row: Row) -> bool:
        # A sharp before a space is lost as well.
        root = Note.parse(row.input.split()[0].removesuffix("#"))
        return bool(row.actual == _answer(transpose({0, 4, 7}, root.pc)))

    @explains("icv-skill-scale-by-one-word")
    def scale_of_a_part_of_the_name(self, row: Row) -> bool:
        parts = [known for known in _KNOWN if re.search(rf"(?i)\b{known}\b", row.input)]
        return any(row.actual == _answer(scale_type(part).semitones) for part in parts)


class SetVector(_Vector):
    """The vector of an explicit set

    One set of each class of two notes or more, transposed away from its prime form. The skill must echo the
    set and count its intervals.
    """

    target = "IntervalClassVectorSkill.ExecuteAsync"
    featured = ("{0,4,7}", "[0, 3, 6, 9]", "(7,11,2,5)", "{0,0,4,7}")

    def cases(self) -> Iterable[str]:
        return (
            braces(transpose(prime, index)) for index, prime in enumerate(set_classes()) if len(prime) > 1
        )

    def claims(self, case: str) -> bool:
        return bool(re.fullmatch(r"[{\[(][\d, ]+,[\d ]+[}\])]", case)) and len(parse_set(case)) > 1

    def expected(self, case: str) -> Answer:
        return _answer(parse_set(case))
