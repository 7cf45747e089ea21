"""Case files as people and spreadsheets save them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sample_tools import WORKBENCH_PROBES, cli

from harness.model.catalog import load_catalog
from harness.run.case_file import read_case_file
from harness.run.case_lines import BadLine, parse_cases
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
        "bench.echo “CM7” => C E G B # => no\n`bench.echo Cm7, F7` \n",
        'bench.echo CM7 => C E G B #412\nbench.echo "Cm7, F7" # "a" => b\n',
        "bench.echo CM7 => C E G B // mine\nbench.echo Cm7, F7 # mine\n",
        'issue,probe,input,expected\n#412,bench.echo,CM7,C E G B\n# also, these\n# 7,bench.echo,"Cm7, F7"\n',
        '#;probe;input;expected\n1;bench.echo;CM7;"C E G B"\ninput;probe\nCm7, F7;bench.echo\n',
        '# note,probe,input\nbench.echo,CM7,C E G B\n#bench.echo,D\nbench.echo,"Cm7, F7"\n',
        'probe,input,expected,note\nbench.echo,CM7,C E G B,"see\n#412"\nbench.echo,"Cm7, F7"\n',
        "## Steps\n\n| # | Probe | Input | Expected |\n|--|:--|:-:|---|\n"
        "| #412 | `bench.echo` | **CM7** | `C` `E` `G` `B` <!-- x --> |\n"
        "|| bench.echo | Cm7, F7 | |\n\nThanks!",
        "> probe | input | expected\n> --- | --- | ---\n"
        "> bench.echo | CM7 | C E G B\n> bench.echo | Cm7, F7\n",
        "| bench.echo | CM7 | C E G B |\n| bench.echo | Cm7, F7 |\n",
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
        (CLEAN + 'bench.echo,"C\nbench.echo,D"\n', "line 4: a quote is not closed"),
        (CLEAN + "```bench.echo,C```\n", "line 4"),
        (CLEAN + "bench.echo,C\x1b[0m\n", "line 4: An input holds U.001B"),
        ("issue,probe,input\n#412,echo,C\n", "line 2: There is no probe named 'echo'"),
        ("|probe|input|\n|-|-|\n|bench.echo|C|D|\n", "line 3: it has too many values"),
        ("|probe|input|\n|-|-|\nbench.echo C\n", "line 3: it is no row of the table"),
        pytest.param("no such\n" * 300, "line 200: .*\nThe lines from 201 on were not", id="many"),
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


def test_all_bad_lines_are_named_at_once(read):
    with pytest.raises(SetupError) as caught:
        read('bench.echo,C\nbench.eco,C\nbench.echo,"D\nbench.echo,E\nbench.echo,F,G,A\nbench.echo,\n')
    assert re.findall(r"line (\d+):", str(caught.value)) == ["2", "3", "5", "6"]


@pytest.mark.parametrize(
    ("content", "case"),
    [
        ("input,probe\n#4,bench.echo\n", ("#4", "")),
        ("bench.echo # => 1 3 #5 #11 #iv°", ("#", "1 3 #5 #11 #iv°")),
        ('bench.echo "D => D" => Hom', ("D => D", "Hom")),
        ("|probe|input|\n|-|-|\n|bench.echo|`s \\| u`|\n", ("s | u", "")),
    ],
)
def test_signs_that_belong_to_a_value(read, content, case):
    assert read(content) == [("bench.echo", *case)]


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (CLEAN + "#412,bench.echo,D\n", 4),
        ("412,bench.echo,D\n" + CLEAN, 1),
        ("bench echo D\nbench.echo C\n", 1),
        ("|probe|input|\n|-|-|\n|bench.echo|C|\nand D\n", 4),
    ],
)
def test_a_skipped_line_that_may_be_a_case_gets_a_warning(read, content, line, capsys):
    read(content)
    assert f"warning: Line {line} " in capsys.readouterr().err


def test_ask_reads_an_input_as_a_case_file_does(frozen_file):
    result = cli("ask", "substitution.tritone", " “G7” ", "--baseline", frozen_file, "--json")
    assert (result.status, result.json["input"]) == (0, "G7")


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*',;\t|"\n\r #', "=>", "probe", "input", "ab.cd", "|-|", "C", "\ufeff"])).map(
        "".join
    )
)
def test_any_text_gives_cases_or_a_message(text):
    for case in parse_cases(text):
        assert case.line >= 1
        assert isinstance(case, BadLine) or (case.input == case.input.strip() and "\n" not in case.input)


@pytest.mark.parametrize(
    ("line", "verdict", "warns"),
    [
        ("G7 => D♭7", "ok", False),
        ("G7 => C#7", "ok", False),
        ("G7 => D7", "wrong", True),
        ("G7 => db7", "wrong", True),
    ],
)
def test_an_expected_chord(tmp_path, frozen_file, line, verdict, warns):
    (tmp_path / "cases.txt").write_text(f"substitution.tritone {line}\n", encoding="utf-8")
    result = cli("run", "--cases", "cases.txt", "--baseline", frozen_file, "--json")
    assert (result.json["verdicts"], "The line wins" in result.err) == ({verdict: 1}, warns)
