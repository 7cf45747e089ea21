"""Case files as people and spreadsheets save them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sample_tools import WORKBENCH_PROBES, cli

from harness.model.catalog import load_catalog
from harness.run.case_file import parse_cases, read_case_file
from harness.system.errors import SetupError

CLEAN = 'probe,input,expected\nbench.echo,CM7,C E G B\nbench.echo,"Cm7, F7",\n'
CASES = [("bench.echo", "CM7", "C E G B"), ("bench.echo", "Cm7, F7", "")]


@pytest.fixture
def read(tmp_path):
    def cases_in(content):
        (tmp_path / "cases").write_bytes(content if isinstance(content, bytes) else content.encode())
        return [
            (c.probe, c.input, c.expected)
            for c in read_case_file(tmp_path / "cases", load_catalog(WORKBENCH_PROBES))
        ]

    return cases_in


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        ("Mes accords préférés,,\n,,\n" + CLEAN + ",,\n\n").encode("cp1252"),
        CLEAN.partition("\n")[2],
        CLEAN + CLEAN,
        f"```csv\n{CLEAN}```\n",
        "sep=;\nPROBE;Input ;Expected answer\nBench.Echo ; CM7\u00a0; C  E G B\nbench.echo;Cm7, F7\n",
        "input\tnote\tprobe\texpected\nCM7\tmine\tbench.echo\tC E G B\nCm7, F7\t\tbench.echo\n",
        ',"probe","input","expected",\n,"bench.echo" , "CM7","C E G B",\n,bench.echo, "Cm7, F7" ,,\n',
        "# from a forum\nbench.echo CM7 => C E G B\n\n  bench.echo   Cm7, F7  \n",
        'My cases\nbench.echo "CM7" => "C E G B"\nbench.echo Cm7, F7',
    ],
)
def test_every_form_reads_the_same(read, content):
    assert read(content) == CASES


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (CLEAN + "bench.echo,C,E,G\n", "line 4: it has too many values"),
        (CLEAN + "bench.echo,CM7,C E G\n", "line 4: line 2 expects another answer"),
        (CLEAN + 'bench.echo,"C\nbench.echo,D\n', "line 4: a quote is not closed"),
        (CLEAN + "bench.eco,C\n", "line 4: There is no probe named 'bench.eco'. Did you mean bench.echo"),
        (CLEAN + "bench.echo,\n", "line 4: a case needs a probe and an input"),
        (CLEAN + "bench.echo;C;C\n", "line 4"),
        ("probe,input,input\n", "line 1: two columns"),
        ("echo C\n", "line 1: There is no probe named 'echo'"),
        ("probe,input\n", "holds no case"),
        (b"PK\x03\x04\x00\x00", "Save a spreadsheet as CSV"),
        pytest.param(b"#" * (5 * 2**20 + 1), "over the limit of 5 MB", id="large"),
    ],
)
def test_an_ambiguous_file_gets_its_line(read, content, reason):
    with pytest.raises(SetupError, match=reason):
        read(content)


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*',;\t|"\n\r #', "=>", "probe", "input", "a.b", "C", "\ufeff"])).map("".join)
)
def test_any_text_gives_cases_or_a_message(text):
    with suppress(SetupError):
        for case in parse_cases(text):
            assert case.line >= 1 and case.input == case.input.strip() and "\n" not in case.input


@pytest.mark.parametrize(
    ("line", "verdict", "warns"),
    [
        ("G7 => D♭7", "ok", False),
        ("G7 => C#7", "ok", False),
        ("G7 => D7", "wrong", True),
        ("G7 => db7", "wrong", True),
    ],
)
def test_an_expected_chord(tmp_path, line, verdict, warns):
    (tmp_path / "cases.txt").write_text(f"substitution.tritone {line}\n", encoding="utf-8")
    result = cli("run", "--cases", "cases.txt", "--json")
    assert (result.json["verdicts"], "The line wins" in result.err) == ({verdict: 1}, warns)
