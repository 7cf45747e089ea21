"""The sets that the two ICV skills build from a chord's name."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.vectors import vector_of
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.similarity.replies import neighbor_source, set_and_vector
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, split_note

# The qualities that the skills say they know.
TABLE = (
    *("", "m", "dim", "aug", "7", "m7", "maj7", "m7b5", "dim7"),
    *("sus2", "sus4", "6", "m6", "9", "maj9", "m9"),
)
_TABLE_SIGNS = ("ø", "ø7", "o", "o7")
_SUFFIXES = (
    *("", "m", "maj7", "M7", "min7", "dom7", "m7b5", "ø7", "dim", "°", "dim7", "°7", "aug", "+"),
    *("add9", "7sus4", "7b9", "7#9", "m11", "13", "mMaj7", "5"),
)
_RARER = ("M", "M9", "min9", "-7", "o7", "7(b9)", "m(maj7)", "m7♭5", "6/9", "maj7#11", "11", " major")


@cache
def _chord(case: str) -> Chord:
    return Chord.parse(re.sub(r"^an? ", "", case))


class _ChordRead(MusicProbe):
    source = 'Wikipedia, "Chord notation" and "Interval vector"'
    featured = (*(f"C{suffix}" for suffix in _SUFFIXES), "F#m7b5", "B♭7", "C minor", "A minor", "a Cmaj7")

    def claims(self, case: str) -> bool:
        root, suffix = split_note(re.sub(r"^an? ", "", case))
        return root in COMMON_ROOTS and suffix in TABLE + _TABLE_SIGNS

    def expected(self, case: str) -> Answer:
        return {"set": sorted(_chord(case).pcs), "vector": vector_of(_chord(case).pcs)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_chord(case).accepts(actual["set"]) and actual["vector"] == vector_of(actual["set"]))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        shown = [row for row in rows if row.input in self.featured]
        right = sum(row.verdict is Verdict.OK and row.actual != DECLINED for row in shown)
        yield f"{right} of the {len(shown)} chords at the top of the table are built right."

    @explains("icv-skills-refuse-own-suffix")
    def declined(self, row: Row) -> bool:
        return row.actual == DECLINED and split_note(row.input)[1] in _TABLE_SIGNS

    @explains("icv-skills-article-is-chord")
    def a_major(self, row: Row) -> bool:
        return row.input.startswith("a ") and row.actual == self.expected("A")

    @explains("icv-skills-capital-m-is-minor")
    def minor(self, row: Row) -> bool:
        return bool(re.search(r"M\d*$", row.input)) and row.actual == self.expected(
            row.input.replace("M", "m")
        )

    @explains("icv-skills-cut-symbol")
    def chord_up_to_a_sign(self, row: Row) -> bool:
        # The sharp of a root is lost too when nothing but another sign follows it.
        cut = re.search(r"#?[ +(/-]|#?°$|#$|(?<=°)7|(?<=#)ø", row.input)
        return cut is not None and row.actual == self.expected(row.input[: cut.start()])

    @explains("icv-skills-unknown-is-major")
    def major_triad(self, row: Row) -> bool:
        return not self.claims(row.input) and row.actual == self.expected(str(_chord(row.input).root))


class NeighborChords(_ChordRead):
    """The chords that IcvNeighborsSkill reads

    The set that the skill builds for the chord named in its reply must be the chord asked, with C as 0, and
    the stated vector must be that set's. The skill may decline a quality that is not in its table.
    """

    target = "IcvNeighborsSkill.ExecuteAsync"
    seconds_per_case = 0.06

    def cases(self) -> Iterable[str]:
        return (*(f"C{suffix}" for suffix in TABLE + _RARER), "F#")

    def more_cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in _SUFFIXES)

    def ask(self, ga: Ga, case: str) -> Any:
        reply = ask_skill(ga, "IcvNeighborsSkill", f"show the neighbors of {case}")
        # The reply names the chord but does not list its notes.
        if named := re.search(r"neighbors of (\S+)\*\*", reply["text"]):
            built = ga.invoke("IcvNeighborsSkill.TryBuildPcSet", named[1])
            reply["set"] = [ga.on(pc, "Value") for pc in ga.items(built)]
        return reply

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        return {"set": sorted(reply["set"]), "vector": neighbor_source(reply["text"])[1]}


def ask_vector(ga: Ga, subject: str) -> SkillReply:
    return ask_skill(ga, "IntervalClassVectorSkill", f"show the interval vector of {subject}")


class ChordVector(_ChordRead):
    """The vector of a chord

    IntervalClassVectorSkill reads chords in the same way, and prints the set that it builds. The set must be
    the chord's, and the vector that set's. The skill may decline a quality that is not in its table.
    """

    target = "IntervalClassVectorSkill.ExecuteAsync"

    def cases(self) -> Iterable[str]:
        yield from (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in TABLE + _SUFFIXES)
        yield from (f"C{suffix}" for suffix in _RARER)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_vector(ga, case)

    def read(self, reply: SkillReply, case: str) -> Answer:
        return DECLINED if refused(reply) else set_and_vector(reply["text"])
