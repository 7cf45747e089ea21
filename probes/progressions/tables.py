"""The transposition tables of ChordProgressions.yaml, against the reference and against the tool."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from harness import DECLINED, Answer, Row, Table, Verdict
from probes.common.agreement import Agreement
from probes.common.base import MusicProbe
from probes.common.hooks import fact, of_input, part_before
from probes.common.inputs import among, two_parts
from probes.common.judges import by, judge_chords
from probes.common.reading import names
from probes.ga.files.progressions import BLUES, TableRow, TemplateRow
from probes.ga.tools.generate_progression import GenerateProgression
from probes.progressions.generator import SOURCE, key_by_template
from reference.keys import Key
from reference.progressions import realize

# What each table lists. The blues table has only the three chords of the form.
_NUMERALS = {"ii-V-I": "ii7 V7 Imaj7", "iiø-V-i": "iiø7 V7 i", "I-V-vi-IV": "I V vi IV", BLUES: "I7 IV7 V7"}


@cache
def _textbook(case: str) -> list[str]:
    name, key = two_parts(case)
    return names(realize(_NUMERALS[among(_NUMERALS, name)], Key.parse(key)))


class _TableProbe(MusicProbe):
    source = SOURCE
    discovers = True
    family = part_before(" in ")
    axes = key_by_template

    def summary(self, rows: Sequence[Row]) -> Iterator[Table]:
        keys = Counter(self.family(row.input) for row in rows)
        passing = Counter(self.family(row.input) for row in rows if row.verdict is Verdict.OK)
        yield Table(["table", "keys", "agree"], [(name, keys[name], passing[name]) for name in sorted(keys)])


class Tables(_TableProbe):
    """GA's own tables

    `ChordProgressions.yaml` ends with tables of common progressions in many keys. They are held to the same
    spelling as the tool.
    """

    asks = TableRow
    featured = ("ii-V-I in Gb", "I-V-vi-IV in Gb", "12-bar-blues in E", "iiø-V-i in C")
    actual = fact("symbols")
    expected = of_input(_textbook)
    judge = by(judge_chords)


class TablesAgainstTool(_TableProbe, Agreement):
    """The tool against GA's own tables

    Where a table and a template are one progression, they must give the same chords; for the blues, the same
    three. Agreeing does not make them right: the sections above judge that.
    """

    asks = TemplateRow
    target = GenerateProgression.target
    covers = (TableRow.target,)
    featured = ("ii-V-I in Gb", "I-V-vi-IV in Gb", "12-bar-blues in E")
    sides = ("table", "tool")
    relation = "the same chords"

    def question(self, case: str) -> tuple[TableRow, GenerateProgression]:
        name, key = two_parts(case)
        among(TemplateRow.tables, name)
        return TableRow(case), GenerateProgression(key, name)

    def facts(self, reply: TableRow | GenerateProgression, case: str) -> Answer:
        return list(dict.fromkeys(reply.symbols)) if self.family(case) == BLUES else reply.symbols

    def right_answer(self, case: str) -> Answer:
        return {"table": _textbook(case), "tool": _textbook(case)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if DECLINED in actual.values():
            return super().judge(case, expected, actual)
        return judge_chords(actual["table"], actual["tool"])
