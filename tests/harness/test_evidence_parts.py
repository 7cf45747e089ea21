"""Finding a symbol's lines, shrinking, and quoting."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from harness.evidence import quoting
from harness.evidence.source import SourceLink, locate
from harness.model.answers import DECLINED, Verdict
from harness.model.probe import Probe
from harness.model.rows import Row
from harness.report.markdown import table
from harness.run.shrinking import MAX_QUESTIONS, nearest_passing, shrink

CSHARP = """\
\ufeff// Halve was here.\r
public class Sums\r
{\r
    public int Total => Add(1, Adder); // Halve\r
\r
    [Pattern(\r
        "a+")]\r
    private static (int Sum, bool Ok) Add(int a, int b)\r
    {\r
        return Local("http://x", Inner);\r
    }\r
    public int Add(int a) => a;\r
}\r
"""
FSHARP = "let other = add' 1\n\nlet private add a =\n    a\n\n    + 1\nlet last = add 2\n"


@pytest.mark.parametrize(
    ("symbol", "text", "file", "spans"),
    [
        ("Add", CSHARP, "a.cs", ((6, 11), (12, 12))),
        ("Sums", CSHARP, "a.cs", ((2, 13),)),
        ("Inner", CSHARP, "a.cs", ((10, 10),)),
        ("Halve", CSHARP, "a.cs", ()),
        ("Tot", CSHARP, "a.cs", ()),
        ("Halve was", CSHARP, "a.cs", ((1, 1),)),
        ("add", FSHARP, "a.fs", ((3, 6),)),
        ("b (c)", "a: 1\n- b (c):\n    d: 2\ne: 3", "a.yaml", ((2, 3),)),
    ],
)
def test_a_symbol_resolves_to_its_declarations(symbol, text, file, spans):
    assert locate(symbol, text, file) == spans


def test_a_link_into_markdown_asks_for_its_lines():
    assert SourceLink("resolved", "x/a.md", ((2, 2),)).line_urls == ["x/a.md?plain=1#L2"]


class Countdown(Probe):
    def expected(self, case):
        return int(case)

    def simpler(self, case):
        return [str(int(case) - 1)]


def row(case, verdict=Verdict.WRONG, finding="a", actual=0):
    return Row("t.countdown", "A.B", case, 1, actual, verdict, finding)


def test_shrinking_stops_where_the_cause_is_another():
    smallest, asked = shrink(Countdown("t"), row("9"), lambda case: row(case, finding="ab"[int(case) < 5]))
    assert (smallest.input, asked[-1].input) == ("5", "4")


@pytest.mark.parametrize(("seconds", "questions"), [(0.001, MAX_QUESTIONS), (4, 2), (13, 0)])
def test_shrinking_ends_however_the_probe_proposes(seconds, questions):
    probe = Countdown("t")
    probe.seconds_per_case = seconds
    assert len(shrink(probe, row("0"), row)[1]) == questions


def test_the_nearest_passing_input_is_one_that_was_answered():
    others = [
        row("abcd"),
        row("abce", Verdict.OK, actual=DECLINED),
        row("abxy", Verdict.OK),
        row("z", Verdict.OK),
    ]
    assert nearest_passing(row("abc"), others).input == "abxy"
    assert nearest_passing(row("abc"), others[:1]) is None


AWKWARD = st.lists(st.sampled_from([*"`|\\@#<>*_'\"$!~&;\n\r\t a1é\u202e", "```", "@a", " #1"])).map("".join)


@given(AWKWARD)
def test_text_breaks_neither_a_table_nor_a_fence(text):
    page = f"{table(['a', 'b'], [[quoting.cell(text), 'end']])}\n\n{quoting.verbatim(text)}\n\nlast"
    tokens = MarkdownIt().enable("table").parse(page)
    assert [token.content for token in tokens if token.type == "inline"][3:] == ["end", "last"]
    assert sum(token.type == "fence" for token in tokens) == 1 and "@a" not in page


@pytest.mark.parametrize("text", ["#5", "(#9)", "a/b#5", "GH-5", "https://example.invalid/a/b/issues/5"])
def test_text_refers_to_no_issue(text):
    assert "&#8288;" in quoting.plain(text) and quoting.plain("F#9") == "F#9"
