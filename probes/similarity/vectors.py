"""IntervalClassVectorSkill on named scales and on explicit sets."""

import re
from collections.abc import Iterable

from harness import Answer, Row, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import facts, of_input
from probes.common.inputs import on_roots
from probes.common.shown import as_chord_notes, fields
from probes.common.vectors import vector_of
from probes.ga.skills.interval_class_vector import SCALES, IntervalClassVector, takes_set
from probes.similarity.chords_read import VECTOR_OF, with_vector
from probes.similarity.neighbors import braces
from reference.notes import COMMON_ROOTS, Note
from reference.scale_table import SCALE_TYPES
from reference.scales import scale_type, scale_types_named
from reference.sets import parse_set, set_classes, transpose

_SCALES = (
    *(f"the {name} scale" for name in (*SCALES, *(kind.name for kind in SCALE_TYPES))),
    *("major", "minor", "the minor mode", "the whole-tone scale"),
    *on_roots(COMMON_ROOTS, (" Dorian", " major scale")),
    *(f"the {root} harmonic minor scale" for root in COMMON_ROOTS),
)


def _scale(case: str) -> tuple[int, str]:
    """The tonic's pitch class, 0 if there is none, and the scale's name."""
    name = re.sub(r"^(?:the|an?) | (?:scale|mode)$", "", case)
    tonic = re.match(r"([A-G][#b]?) (.*)", name)
    return (Note.parse(tonic[1]).pc, tonic[2]) if tonic else (0, name)


class _Vector(MusicProbe):
    source = 'Wikipedia, "Interval vector"'
    wording = VECTOR_OF
    actual = facts(set="pcs", vector="vector")


class ScaleVector(_Vector):
    """The vector of a named scale

    The set must be the scale's, on C or on the tonic asked, and the vector that set's. The skill may decline
    a scale that it does not know, but must not answer for another.
    """

    asks = IntervalClassVector
    featured = (
        *("the major scale", "the Dorian mode", "the harmonic minor scale", "the minor pentatonic scale"),
        *("D Dorian", "a major scale", "the chromatic scale"),
    )
    shown = fields(set=("notes", as_chord_notes))
    inputs = _SCALES
    judge = faultless

    def claims(self, case: str) -> bool:
        return _scale(case)[1].lower() in map(str.lower, SCALES)

    def expected(self, case: str) -> Answer:
        tonic, name = _scale(case)
        return with_vector(transpose(scale_type(name).semitones, tonic))

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        tonic, name = _scale(case)
        right = [
            sorted(transpose(kind.semitones, on)) for kind in scale_types_named(name) for on in (0, tonic)
        ]
        return unmet({"set": actual["set"] in right, "vector": actual["vector"] == vector_of(actual["set"])})

    @explains("icv-skill-scale-is-triad")
    def triad_on_the_letter(self, row: Row) -> bool:
        tonic = re.match(r"[A-G]b?(?=#? )", row.input)
        return bool(tonic and row.actual == with_vector(transpose({0, 4, 7}, Note.parse(tonic[0]).pc)))

    @explains("icv-skill-scale-by-one-word")
    def scale_of_a_part_of_the_name(self, row: Row) -> bool:
        parts = [known for known in SCALES if re.search(rf"(?i)\b{known}\b", row.input)]
        return any(row.actual == with_vector(scale_type(part).semitones) for part in parts)


class SetVector(_Vector):
    """The vector of an explicit set

    One set of each class of two notes or more, transposed away from its prime form. Notes are numbers here,
    as in the question: 0 is C, 1 is C#, and so on. The skill must echo the set and count its intervals.
    """

    asks = IntervalClassVector
    featured = ("{0,4,7}", "[0, 3, 6, 9]", "(7,11,2,5)", "{0,0,4,7}", "{ 10 , 11 }")
    claims = of_input(takes_set)
    expected = of_input(parse_set, with_vector)

    def cases(self) -> Iterable[str]:
        return (braces(transpose(prime, n)) for n, prime in enumerate(set_classes()) if len(prime) > 1)
