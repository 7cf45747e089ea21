"""The sets that the two ICV skills build from a chord's name."""

import re
from collections.abc import Iterable, Sequence

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import chord_faults, faultless, unmet
from probes.common.hooks import facts, of_input
from probes.common.inputs import on_roots
from probes.common.parsing import chord_or_none, parse_chord
from probes.common.shown import as_chord_notes, fields
from probes.common.symbols import beginnings, small_m, split_root
from probes.common.vectors import vector_of
from probes.ga.skills.icv_neighbors import NeighborsWithSet
from probes.ga.skills.interval_class_vector import IntervalClassVector
from probes.ga.skills.vector_chords import QUALITIES, SIGNS, is_listed
from reference.notes import COMMON_ROOTS

NEIGHBORS_OF, VECTOR_OF = "show the neighbors of {}", "show the interval vector of {}"
_SUFFIXES = (
    *("", "m", "maj7", "M7", "min7", "dom7", "m7b5", "ø7", "dim", "°", "dim7", "°7", "aug", "+"),
    *("add9", "7sus4", "7b9", "7#9", "m11", "13", "mMaj7", "5"),
)
_RARER = ("M", "M9", "min9", "-7", "o7", "7(b9)", "m(maj7)", "m7♭5", "6/9", "maj7#11", "11", " major")
_UNKNOWN = "icv-skills-unknown-is-major"
# Where a word ends for a pattern that knows only letters and digits.
_CUT = re.compile(r"[ +(/#-]|°$|(?<=°)7|(?<=#)ø")


def with_vector(pcs: Iterable[int]) -> Answer:
    return {"set": (members := sorted(pcs)), "vector": vector_of(members)}


def _symbol(case: str) -> str:
    return re.sub(r"^an? ", "", case)


def _answers_for(row: Row, symbol: str) -> bool:
    return (chord := chord_or_none(symbol)) is not None and row.actual == with_vector(chord.pcs)


class _ChordRead(MusicProbe):
    source = 'Wikipedia, "Chord notation" and "Interval vector"'
    featured = (*on_roots("C", _SUFFIXES), "F#m7b5", "B♭7", "C minor", "A minor", "a Cmaj7")
    actual = facts(set="pcs", vector="vector")
    judge = faultless
    shown = fields(set=("notes", as_chord_notes))
    claims = of_input(_symbol, is_listed)

    def expected(self, case: str) -> Answer:
        return with_vector(parse_chord(_symbol(case)).pcs)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        own_vector = actual["vector"] == vector_of(actual["set"])
        return chord_faults(parse_chord(_symbol(case)), actual["set"]) + unmet({"vector": own_vector})

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        shown = [row for row in rows if row.input in self.featured]
        right = sum(row.verdict is Verdict.OK and row.actual != DECLINED for row in shown)
        yield f"{right} of the {len(shown)} chords at the top of the table are built right."

    @explains("icv-skills-refuse-own-suffix")
    def declined(self, row: Row) -> bool:
        return row.actual == DECLINED and split_root(row.input)[1] in SIGNS

    @explains("icv-skills-article-is-chord")
    def a_major(self, row: Row) -> bool:
        return row.input.startswith("a ") and _answers_for(row, "A")

    @explains("icv-skills-capital-m-is-minor")
    def minor(self, row: Row) -> bool:
        return small_m(row.input) != row.input and _answers_for(row, small_m(row.input))

    @explains("icv-skills-cut-symbol", over=_UNKNOWN)
    def chord_up_to_a_sign(self, row: Row) -> bool:
        return any(_answers_for(row, s) and _CUT.match(row.input, len(s)) for s in beginnings(row.input))

    @explains(_UNKNOWN)
    def major_triad(self, row: Row) -> bool:
        return not self.claims(row.input) and _answers_for(row, split_root(row.input)[0])


class NeighborChords(_ChordRead):
    """The chords that IcvNeighborsSkill reads

    The set that the skill builds for the chord named in its reply must be the chord asked, and
    the stated vector must be that set's. The skill may decline a quality that is not in its table.
    """

    asks = NeighborsWithSet
    wording = NEIGHBORS_OF
    inputs = (*on_roots("C", QUALITIES + _RARER), "F#")
    more_inputs = on_roots(COMMON_ROOTS, _SUFFIXES)
    seconds_per_case = 0.06


class ChordVector(_ChordRead):
    """The vector of a chord

    IntervalClassVectorSkill reads chords in the same way, and prints the set that it builds. The set must be
    the chord's, and the vector that set's. The skill may decline a quality that is not in its table.
    """

    asks = IntervalClassVector
    wording = VECTOR_OF
    inputs = on_roots(COMMON_ROOTS, QUALITIES + _SUFFIXES) + on_roots("C", _RARER)
