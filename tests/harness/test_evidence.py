"""`evidence` on our own sample, live and recorded."""

import json
import os
import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from draft_tools import outcomes_today, run_tests, shell_words
from markdown_it import MarkdownIt
from sample_tools import ARITHMETIC, SAMPLE, cli, commit, git

from harness.results.format import read_run, write_run
from harness.system.locations import CACHE_VARIABLE

PROBES = ("--probes", SAMPLE / "evidence_probes")
HOME = "https://example.invalid/owner/sample"


@pytest.fixture(scope="module")
def home(sample, tmp_path_factory):
    """A folder with a run, its kept tests, the live drafts and what the command printed."""
    folder = tmp_path_factory.mktemp("evidence")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("GA_")]:
            patch.delenv(name)
        patch.setenv(CACHE_VARIABLE, str(folder / "cache"))
        live = (*PROBES, "--ga", sample, "--baseline", folder / "none", "--jobs", 1)
        cli("run", *live, "--out", folder / "run")
        result = cli("evidence", *live, "--run", folder / "run", "--keep-tests", "--out", folder, "--json")
    assert result.status == 0, result
    (folder / "printed.json").write_text(result.out)
    return folder


@pytest.fixture(scope="module")
def drafts(home):
    return by_finding(json.loads((home / "printed.json").read_text()))


def by_finding(printed):
    return {draft["finding"]: draft for draft in printed["drafts"]}


def text_of(folder, finding):
    return (folder / f"{finding}.md").read_text(encoding="utf-8")


def recorded(home, *arguments):
    return cli("evidence", *PROBES, "--baseline", home / "run", "--out", "drafts", *arguments)


def test_a_live_draft_has_every_part(home, drafts, sample):
    head = git(sample, "rev-parse", "HEAD")
    text = text_of(home, "keeps-sign")
    for part in (
        "\n# Square keeps -3's sign\n\n- **Input:** ",
        "## The cause\n\nSee `Math.Abs`.",
        f"{HOME}/blob/{head}/{ARITHMETIC}#L8)",
        f"{HOME}/commit/{head}",
        "wrong answer, in 2 of 4 cases",
        "in no issue that we know of",
        "`-1`, shrunk from `-40`",
        "**Expected:** `1`",
        "**Actual:** `-1` (wrong)",
        "whole reply:\n\n```text\n-1\n```",
        "A square is never negative.\n\nSource: Any schoolbook.",
        "\nga-conformance ask squares.square -- -1\n",
        "[TestCase(-40, 1600)]\n    [TestCase(-500, 250000)]\n    [TestCase(4, 16)] // Passes already.",
        "It asserts the reference's answer",
        "judged live answers",
        "built beforehand, outside the harness",
    ):
        assert part in text
    assert drafts["keeps-sign"]["nearest_passing"]["verdict"] == "ok"


@pytest.mark.parametrize("finding", ["keeps-sign", "wrong-word"])
def test_the_ask_command_survives_a_shell_and_reproduces(drafts, sample, finding):
    program, verb, *arguments = shell_words(drafts[finding]["ask"])
    asked = cli(verb, *PROBES, "--ga", sample, "--baseline", "none", "--json", *arguments).json
    assert program == "ga-conformance"
    assert drafts[finding]["smallest"].items() <= asked.items()


def test_only_an_unreported_finding_gets_a_line_to_file_it(home, drafts):
    assert shell_words(drafts["keeps-sign"]["gh"]) == [
        *("gh", "issue", "create", "--repo", HOME, "--title", "Square keeps -3's sign"),
        *("--label", "needs-triage", "--body-file", str(home / "keeps-sign.md")),
    ]
    assert (drafts["not-positive"]["gh"], drafts["not-positive"]["reported"]) == (None, f"{HOME}/issues/12")
    assert f"already, in {HOME}/issues/12" in text_of(home, "not-positive")


@pytest.mark.parametrize(
    ("finding", "fences"),
    [("markup", ["text", "sh", "csharp"]), ("wrong-word", ["text", "sh", "powershell"])],
)
def test_the_subject_s_text_stays_text(home, finding, fences):
    text = text_of(home, finding)
    tokens = MarkdownIt().enable("table").parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    assert not re.search(r"@\w|\x1b", text)
    assert [token.info for token in tokens if token.type == "fence"] == fences
    assert sum(token.tag == "h1" for token in tokens) == 2
    assert not [token for token in inline if token.type == "html_inline"]
    assert not [token for token in inline if token.type == "text" and "#12" in token.content]


def test_a_reply_too_long_for_an_issue_gets_its_own_file(home):
    assert len(text_of(home, "huge-text")) < 65_536 and "huge-text.reply.md" in text_of(home, "huge-text")
    assert f"{59:0400}" in text_of(home, "huge-text.reply")


def test_a_draft_without_a_test_says_why(home, drafts):
    reasons = {
        **dict.fromkeys(("not-positive", "two-right", "wrong-word"), "no assertion was found"),
        **{"comment": "documentation", "crashes": "test host", "example": "passes on what it has read"},
        **{"huge-text": "too long", "internal": "not public", "reads-a-file": "reads as text"},
    }
    lacking = {name: draft["test"]["lacking"] for name, draft in drafts.items() if not draft["test"]["code"]}
    assert lacking.keys() == reasons.keys()
    assert [name for name, reason in reasons.items() if reason not in lacking[name]] == []
    assert "There is no NUnit test: the call ends in 'crash'" in text_of(home, "crashes")
    assert "InvalidOperationException: on purpose" in text_of(home, "throws")


@pytest.mark.parametrize(
    ("finding", "constraint"),
    [
        ("in-order", "Is.EqualTo(new[] { 3, 1 })"),
        ("any-order", "Is.EquivalentTo(new[] { 3, 1 })"),
    ],
)
def test_a_test_demands_no_more_of_a_list_than_the_probe_does(drafts, finding, constraint):
    assert constraint in drafts[finding]["test"]["code"]


def test_every_test_compiles_and_fails_by_its_assertion(drafts, dotnet, sample, tmp_path):
    codes = [code for draft in drafts.values() if (code := draft["test"]["code"])]
    marked = {re.search(r"class (\w+)", code)[1]: outcomes_today(code) for code in codes}
    assert run_tests(dotnet, sample, codes, tmp_path / "tests") == marked
    assert all("AssertionException" in rows for rows in marked.values())


def test_a_test_passes_after_a_right_fix_in_other_words_and_after_no_wrong_one(
    drafts, dotnet, checkout, tmp_path
):
    fixes = {
        "Reworded": '$"| thrice | {3 * number} |\\n| twice | {2 * number} |\\n| once | {number} |"',
        "Listed": '$"You asked about {number}: **{3 * number}**, **{2 * number}** and **{number}**"',
        "TooLong": '$"{4 * number}, {3 * number}, {2 * number}, {number}"',
        "Turned": '$"{number}, {2 * number}, {3 * number}"',
        "Silent": '"No idea."',
    }
    methods = "".join(f"public static string {name}(int number) => {text};" for name, text in fixes.items())
    code = drafts["drops-last"]["test"]["code"]
    codes = [code.replace("Teller.Tell", f"Fixes.{name}").replace("DropsLastTests", name) for name in fixes]
    outcomes = run_tests(
        dotnet, checkout, [*codes, f"static class Fixes {{ {methods} }}"], tmp_path / "tests"
    )
    assert {name for name, rows in outcomes.items() if set(rows) == {"passed"}} == {"Reworded", "Listed"}
    assert outcomes.keys() == fixes.keys()


def test_a_fix_makes_the_test_pass_and_removes_the_draft(home, drafts, dotnet, checkout, tmp_path):
    live = ("evidence", "keeps-sign", *PROBES, "--ga", checkout, "--out", "drafts")
    assert cli(*live).status == 0 and (tmp_path / "drafts" / "keeps-sign.md").exists()
    (checkout / ARITHMETIC).write_text(
        (checkout / ARITHMETIC).read_text().replace("Math.Abs(number)", "number")
    )
    build = [dotnet.root / "dotnet", "build", "Counter", "-c", "Release", "--disable-build-servers"]
    subprocess.run(build, cwd=checkout, check=True, capture_output=True)
    outcomes = run_tests(dotnet, checkout, [drafts["keeps-sign"]["test"]["code"]], tmp_path / "tests")
    assert outcomes == {"KeepsSignTests": ["passed"] * 3}
    stale = cli(*live, "--run", home / "run")
    assert stale.status == 1 and "does not show keeps-sign when asked again" in stale.out
    assert list((tmp_path / "drafts").iterdir()) == []
    fixed = cli(*live)
    assert fixed.status == 0 and "no draft for keeps-sign: fixed" in fixed.out


def test_the_recording_gives_drafts_under_the_same_titles(home, drafts, tmp_path):
    printed = recorded(home, "--json").json
    assert (printed["source"], printed["without_draft"]) == ("recorded", {"mended": "fixed"})
    assert [draft["title"] for draft in printed["drafts"]] == [draft["title"] for draft in drafts.values()]
    text = text_of(tmp_path / "drafts", "keeps-sign")
    assert "judged recorded answers" in text and "whole reply:" not in text and "#L" not in text
    assert "**Input:** `-40`\n" in text and "[TestCase(-40, 1600)]" in text


def test_kept_tests_hold_no_sentence_of_the_subject_s(home):
    kept = (home / "run" / "nunit.json").read_text(encoding="utf-8")
    for finding, words in (("example", "these very words"), ("drops-last", "first multiples are")):
        assert words in text_of(home, finding) and words not in kept


@pytest.mark.parametrize(("claim", "printed"), [("right answer", "old"), ("changed answer", None)])
def test_a_test_kept_by_the_first_release_is_printed_if_it_asserts_the_answer(home, tmp_path, claim, printed):
    kept = shutil.copytree(home / "run", tmp_path / "run") / "nunit.json"
    data = json.loads(kept.read_bytes())
    old = {"code": "old", "claim": claim, "assemblies": ["Counter"], "inputs": [], "lacking": ""}
    data["tests"]["keeps-sign"] = {"for": data["tests"]["keeps-sign"]["for"], **old}
    kept.write_text(json.dumps(data))
    (draft,) = cli("evidence", "keeps-sign", *PROBES, "--run", kept.parent, "--json").json["drafts"]
    assert draft["test"]["code"] == printed


def test_a_kept_test_is_not_used_for_another_commit(home, tmp_path):
    results = shutil.copytree(home / "run", tmp_path / "run") / "results.jsonl"
    run = read_run(results)
    write_run(replace(run, header=replace(run.header, commit="0" * 40)), results)
    (draft,) = cli("evidence", "keeps-sign", *PROBES, "--run", results, "--json").json["drafts"]
    assert draft["test"]["code"] is None and "takes a live run" in draft["test"]["lacking"]


def test_a_kept_test_follows_its_case_into_the_next_baseline(home, tmp_path):
    baseline = shutil.copytree(home / "run", tmp_path / "baseline") / "results.jsonl"
    run = read_run(baseline)
    write_run(replace(run, header=replace(run.header, commit="0" * 40)), tmp_path / "next.jsonl")
    assert cli("accept", "next.jsonl", *PROBES, "--baseline", baseline).status == 0
    (draft,) = cli("evidence", "keeps-sign", *PROBES, "--baseline", baseline, "--json").json["drafts"]
    assert "Assert.That" in draft["test"]["code"]


def test_links_are_to_the_run_s_commit_wherever_the_clone_is(home, checkout, tmp_path):
    commit(checkout, "Move on", {ARITHMETIC: "\n\n\nclass Other;\n"})
    result = recorded(home, "keeps-sign", "wrong-word", "--clone", checkout, "--json")
    sources = {name: draft["source"] for name, draft in by_finding(result.json).items()}
    assert sources["keeps-sign"]["lines"] == [[8, 8]]
    assert sources["wrong-word"]["status"] == "symbol is gone" and "the symbol is gone" in result.err
    text = text_of(tmp_path / "drafts", "wrong-word")
    assert "the symbol is gone at this commit" in text and "#L" not in text
    assert "Cannot read the run's commit" in recorded(home, "--clone", tmp_path).refusal()


def test_a_stored_run_of_another_commit_is_refused(home, checkout):
    commit(checkout, "Move on", {"notes/a.txt": "a"})
    assert "--recorded" in recorded(home, "--run", home / "run", "--ga", checkout).refusal()


def test_someone_s_file_is_neither_overwritten_nor_removed(home, tmp_path):
    assert recorded(home).status == 0
    (theirs := tmp_path / "drafts" / "mended.md").write_text("mine")
    assert "would be overwritten" in recorded(home).refusal()
    assert recorded(home, "keeps-sign").status == 0
    assert theirs.read_text() == "mine" and (tmp_path / "drafts" / "markup.md").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["keeps-sing"], "Did you mean keeps-sign?"),
        (["--keep-tests"], "needs a run"),
        (["--full"], "needs --ga"),
        (["--run", "nowhere"], "no results file"),
    ],
)
def test_bad_usage_is_one_line(home, arguments, message):
    assert message in recorded(home, *arguments).refusal()


def test_an_edited_answer_is_no_evidence(home, tmp_path):
    text = (home / "run" / "results.jsonl").read_text(encoding="utf-8")
    (tmp_path / "edited.jsonl").write_text(text.replace('"actual":16,', '"actual":-16,'), encoding="utf-8")
    assert "was edited" in recorded(home, "--run", "edited.jsonl").refusal()


def test_a_built_revision_links_through_its_repository(sample, quick_build):
    revision = ("--repo", sample, "--ref", "main", "--build", quick_build)
    (draft,) = cli("evidence", "keeps-sign", *PROBES, *revision, "--json").json["drafts"]
    assert (draft["source"]["lines"], draft["shrunk_from"]) == ([[8, 8]], "-40")
