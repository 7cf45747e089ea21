"""The transposition tables of ChordProgressions.yaml, against the reference and against the tool."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Row, Table, UnreadableError, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import judge_chords
from probes.common.reading import names
from probes.ga.files.base import config_file
from probes.progressions.generator import GENERATE, SOURCE, split, symbols_of
from reference.keys import Key
from reference.progressions import realize

_BLUES = "12-bar-blues"
# What each table lists. The blues table has only the three chords of the form.
_NUMERALS = {
    "ii-V-I": "ii7 V7 Imaj7",
    "iiø-V-i": "iiø7 V7 i",
    "I-V-vi-IV": "I V vi IV",
    _BLUES: "I7 IV7 V7",
}
_WITH_A_TEMPLATE = ("ii-V-I", "I-V-vi-IV", _BLUES)


@cache
def _rows(ga: Ga) -> dict[str, list[str]]:
    rows = {}
    for table in config_file(ga, "ChordProgressions.yaml")["TransposeTables"]:
        title = table["Name"].replace("–", "-").replace("12-Bar Blues", _BLUES)
        name = next((word for word in title.split() if word in _NUMERALS), None)
        if name is None:
            raise UnreadableError(f"no numerals are known for the table {title!r}")
        for row in table["Rows"]:
            rows[f"{name} in {row['Key']}"] = row.get("Chords") or [row["I"], row["IV"], row["V"]]
    return rows


def _listed(ga: Ga, case: str) -> list[str]:
    if case not in _rows(ga):
        raise AbsentError(f"the tables have no row for {case}")
    return _rows(ga)[case]


@cache
def _textbook(case: str) -> list[str]:
    name, key = split(case)
    if name not in _NUMERALS:
        raise ValueError(f"expected one of the tables {', '.join(_NUMERALS)}")
    return names(realize(_NUMERALS[name], Key.parse(key)))


class _TableProbe(MusicProbe):
    source = SOURCE

    def axes(self, case: str) -> tuple[str, str]:
        name, key = split(case)
        return key, name

    def summary(self, rows: Sequence[Row]) -> Iterator[Table]:
        keys = Counter(split(row.input)[0] for row in rows)
        passing = Counter(split(row.input)[0] for row in rows if row.verdict is Verdict.OK)
        yield Table(["table", "keys", "agree"], [(name, keys[name], passing[name]) for name in sorted(keys)])


class Tables(_TableProbe):
    """GA's own tables

    `ChordProgressions.yaml` ends with tables of common progressions in many keys. They are held to the same
    spelling as the tool.
    """

    target = "ChordProgressions.yaml"
    featured = ("ii-V-I in Gb", "I-V-vi-IV in Gb", "12-bar-blues in E", "iiø-V-i in C")

    def discover(self, ga: Ga) -> Iterable[str]:
        return _rows(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        return {"table": _listed(ga, case)}

    def read(self, reply: Any, case: str) -> Answer:
        return names(reply["table"])

    def expected(self, case: str) -> Answer:
        return _textbook(case)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chords(expected, actual)

    @explains("progression-table-b-for-c-flat")
    def b_in_g_flat(self, row: Row) -> bool:
        return row.input == "I-V-vi-IV in Gb" and bool(row.actual == [*row.expected[:3], "B"])


class TablesAgainstTool(_TableProbe):
    """The tool against GA's own tables

    Where a table and a template are one progression, they must give the same chords; for the blues, the same
    three. Agreeing does not make them right: the sections above judge that.
    """

    target = GENERATE
    covers = ("ChordProgressions.yaml",)
    featured = ("ii-V-I in Gb", "I-V-vi-IV in Gb", "12-bar-blues in E")

    def discover(self, ga: Ga) -> Iterable[str]:
        return (case for case in _rows(ga) if split(case)[0] in _WITH_A_TEMPLATE)

    def ask(self, ga: Ga, case: str) -> Any:
        name, key = split(case)
        return {"table": _listed(ga, case), "tool": ga.call(GENERATE, key, name)}

    def read(self, reply: Any, case: str) -> Answer:
        if (symbols := symbols_of(reply["tool"])) == DECLINED:
            return DECLINED
        tool = list(dict.fromkeys(symbols)) if split(case)[0] == _BLUES else symbols
        return {"table": names(reply["table"]), "tool": tool}

    def expected(self, case: str) -> Answer:
        if split(case)[0] not in _WITH_A_TEMPLATE:
            raise ValueError(f"expected one of {', '.join(_WITH_A_TEMPLATE)}")
        return "the same chords"

    def right_answer(self, case: str) -> Answer:
        return {"table": _textbook(case), "tool": _textbook(case)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chords(actual["table"], actual["tool"])
