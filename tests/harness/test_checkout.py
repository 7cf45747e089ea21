"""Cloning, the user's checkout and the build hook, with real git on local repositories."""

import shutil

import pytest
from sample_tools import ARITHMETIC, cli, commit, git, header_in, python_command

from harness.checkout.pin import read_pin
from harness.system.cache import Entry
from harness.system.errors import SetupError
from harness.system.files import digest

HASH = "a826864f3a012cad88e415954bf57eca0ce12aa6"


@pytest.fixture
def remote(checkout, monkeypatch):
    """An address that git treats as a server's, and that leads to the local checkout."""
    git(checkout, "config", "uploadpack.allowFilter", "true")
    git(checkout, "config", "uploadpack.allowAnySHA1InWant", "true")
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{checkout.as_uri()}.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "far://away")
    return "far://away"


@pytest.fixture
def run_at(counter, quick_build):
    return lambda repo, ref: cli("run", "--repo", repo, f"--ref={ref}", "--build", quick_build, "--json")


@pytest.mark.parametrize(
    ("content", "pin"),
    [
        (f"\ufeff{HASH}\r\n".encode(), HASH),
        (f"# why\n\n  {HASH.upper()}  # when\n".encode(), HASH),
        (f"{HASH}\r\n".encode("utf-16"), HASH),
        (b"a826864", "a826864"),
    ],
)
def test_a_pin_file_as_people_save_it(tmp_path, content, pin):
    (tmp_path / "pin").write_bytes(content)
    assert read_pin(tmp_path / "pin") == pin


@pytest.mark.parametrize(
    "content", ["", "# only a comment", "main", "a8268", f"{HASH}\n{HASH}", "--upload-pack=x"]
)
def test_a_bad_pin_file(tmp_path, content):
    (tmp_path / "pin").write_text(content)
    with pytest.raises(SetupError, match="must hold one commit hash"):
        read_pin(tmp_path / "pin")


def test_the_pin_is_the_default_once_there_is_a_build_command(
    counter, checkout, quick_build, tmp_path, monkeypatch
):
    pinned = git(checkout, "rev-parse", "HEAD")
    commit(checkout, "Later", {"later.txt": "x"})
    (tmp_path / "pin").write_text(HASH)
    monkeypatch.setattr("harness.cli.options.PIN_FILE", tmp_path / "pin")
    assert (
        f"does not have the pinned commit {HASH}"
        in cli("run", "--repo", checkout, "--build", "exit 0").refusal()
    )
    (tmp_path / "pin").write_text(pinned[:9])
    monkeypatch.setenv("GA_BUILD_COMMAND", quick_build)
    assert cli("run", "--repo", checkout, "--json").json["commit"] == pinned


def test_a_clone_leaves_history_s_blobs_behind_and_follows_its_branch(run_at, checkout, remote, tmp_path):
    commit(checkout, "Add", {"notes/old.txt": "only in history"})
    old_blob = git(checkout, "rev-parse", "HEAD:notes/old.txt")
    first = commit(checkout, "Replace", {"notes/old.txt": "new"})
    assert run_at(remote, "main").json["commit"] == first
    (clone,) = tmp_path.glob("cache/clones/*/git")
    assert f"?{old_blob}" in git(clone, "rev-list", "--objects", "--all", "--missing=print")
    second = commit(checkout, "Move on", {"more.txt": "x"})
    assert run_at(remote, "main").json["commit"] == second
    git(checkout, "checkout", "--detach")
    git(
        checkout, "update-ref", "refs/pull/7/head", proposed := commit(checkout, "Propose", {"more.txt": "y"})
    )
    assert run_at(remote, "refs/pull/7/head").json["commit"] == proposed


def test_a_server_without_filters(run_at, checkout, remote):
    git(checkout, "config", "uploadpack.allowFilter", "false")
    assert run_at(remote, "main").status == 0


def test_without_the_network_a_hash_works_and_a_branch_is_refused(run_at, checkout, remote):
    head = run_at(remote, "main").json["commit"]
    checkout.rename(checkout.with_name("unreachable"))
    assert run_at(remote, head).json["commit"] == head
    assert "Cannot fetch from far://away" in run_at(remote, "main").refusal()
    cli("cache", "clear")
    assert "Check the address and the network" in run_at(remote, head).refusal()


def test_a_half_finished_clone_is_made_again(run_at, remote, tmp_path):
    run_at(remote, "main")
    shutil.rmtree(next(tmp_path.glob("cache/clones/*/git/objects")))
    result = run_at(remote, "main")
    assert result.status == 0 and "half-finished" in result.err


@pytest.mark.parametrize(
    ("ref", "reason"),
    [
        ("0" * 40, "does not have"),
        ("nope", "does not have"),
        ("--all", "is not a revision"),
        ("", "is not a revision"),
    ],
)
def test_an_unknown_revision(run_at, checkout, remote, ref, reason):
    assert reason in run_at(checkout, ref).refusal()
    assert reason in run_at(remote, ref).refusal()


def test_a_repository_that_is_none(run_at, tmp_path):
    assert "is not a git repository" in run_at(tmp_path / "nothing", "main").refusal()


def test_a_mirror_may_lack_a_large_file_but_no_source(run_at, checkout):
    def lose(path):
        blob = git(checkout, "rev-parse", f"HEAD:{path}")
        (checkout / ".git" / "objects" / blob[:2] / blob[2:]).unlink()

    commit(checkout, "Add a model", {"model.onnx": "weights"})
    lose("model.onnx")
    result = run_at(checkout.as_uri(), "main")
    assert result.status == 0 and "lacks 1 file(s)" in result.err
    cli("cache", "clear")
    lose(ARITHMETIC)
    assert f"lacks the content of {ARITHMETIC}" in run_at(checkout, "main").refusal()


def test_there_is_no_default_build_command(counter, remote, tmp_path):
    assert "no default way to build" in cli("run", "--repo", remote, "--ref", "main").refusal()
    assert not (tmp_path / "cache" / "clones").exists()


def test_an_unbuilt_checkout(counter, checkout):
    shutil.rmtree(checkout / "Counter" / "bin")
    assert "Found no Counter.dll" in cli("run", "--ga", checkout).refusal()


def test_assemblies_in_a_folder_of_their_own(counter, checkout, tmp_path, monkeypatch):
    shutil.move(next(checkout.glob("Counter/bin/*/*")), tmp_path / "built")
    assert "--assemblies needs --ga" in cli("run", "--assemblies", "built").refusal()
    monkeypatch.setenv("GA_CHECKOUT", str(checkout))
    monkeypatch.setenv("GA_ASSEMBLIES", "built")
    assert cli("run", "--json").json["source"] == "live"
    assert cli("run", "--recorded", "--json").json["source"] == "recorded"


def test_a_dirty_checkout_with_old_assemblies_says_both(counter, checkout, tmp_path):
    (checkout / ARITHMETIC).write_text((checkout / ARITHMETIC).read_text() + "// edited\n")
    index = (checkout / ".git" / "index").read_bytes()
    result = cli("run", "--ga", checkout, "--allow-stale")
    assert "dirty" in result.out.splitlines()[0] and f"older than {ARITHMETIC}" in result.err
    assert header_in(tmp_path / "ga-results")["dirty"]
    assert "dirty" in (tmp_path / "ga-results" / "arithmetic.md").read_text()
    assert (checkout / ".git" / "index").read_bytes() == index


@pytest.mark.parametrize(
    ("program", "reason"),
    [("import time; time.sleep(600)", "took over 2 s"), ("pass", "left no Counter.dll")],
)
def test_a_build_that_gives_nothing(counter, checkout, program, reason):
    arguments = ["--repo", checkout, "--ref", "main", "--build", python_command(program)]
    assert reason in cli("run", *arguments, "--build-timeout", 2 if "sleep" in program else 600).refusal(3)


def test_a_build_sees_no_token_and_the_header_no_command(
    counter, checkout, quick_build, tmp_path, monkeypatch
):
    for name in ("GITHUB_TOKEN", "ACTIONS_CACHE_URL", "OPENAI_API_KEY", "HARMLESS"):
        monkeypatch.setenv(name, f"value of {name}")
    command = f"{quick_build} && {python_command('import os; print(*os.environ.values())')}"
    cli("run", "--repo", checkout, "--ref", "main", "--build", command, "--build-note", "A partial build.")
    log = next(tmp_path.glob("cache/builds/*/build.log")).read_text()
    assert log.count("value of") == log.count("value of HARMLESS") == 1
    header = header_in(tmp_path / "ga-results")
    assert header["assemblies"]["note"] == "A partial build." and "shutil" not in str(header)


def test_only_what_can_matter_is_built_again(counter, checkout, quick_build, tmp_path):
    script = tmp_path / "outside.py"
    script.write_text("pass")

    with_script = f"{quick_build} && {python_command('pass', script)}"

    def effort(edits=None, command=with_script):
        if edits:
            commit(checkout, "Change", edits)
        result = cli("run", "--repo", checkout, "--ref", "main", "--build", command, "--json").json
        assert result["commit"] == git(checkout, "rev-parse", "HEAD")
        return result["builds"], result["cached"]

    assert effort() == (1, False)
    assert effort({"README.md": "words", "notes/day.json": "{}"}) == (0, True)
    assert effort({"notes/Stray.cs": "// code"}) == (1, False)
    assert effort({"unknown.kind": "?"}) == (1, False)
    script.write_text("pass  # changed")
    assert effort() == (1, False)
    assert effort(command=quick_build) == (1, False)


def test_the_cache_is_bounded_listed_and_cleared(run_at, checkout, monkeypatch):
    def builds():
        return [
            entry["of"]
            for entry in cli("cache", "list", "--json").json["entries"]
            if entry["kind"] == "builds"
        ]

    first = run_at(checkout, "main").json["commit"]
    second = commit(checkout, "Second", {"a.txt": "a"})
    run_at(checkout, "main")
    assert builds() == [first, second]
    monkeypatch.setenv("GA_CONFORMANCE_CACHE_MB", "0")
    third = commit(checkout, "Third", {"a.txt": "b"})
    assert run_at(checkout, "main").status == 0
    assert builds() == [third]
    with Entry("runs", digest("busy")).held("another run") as folder:
        assert cli("cache", "clear", "--json").json["in_use"] == 1
        assert folder.is_dir() and builds() == []


def test_the_cache_deletes_only_its_own_entries(run_at, checkout, tmp_path, monkeypatch):
    names = ["runs/june/notes.txt", "builds/june/label.txt", "runs/0123456789abcdef/notes.txt"]
    last_release = tmp_path / "cache/builds/fedcba9876543210/label.txt"
    for path in [last_release, *(tmp_path / "cache" / name for name in names)]:
        path.parent.mkdir(parents=True)
        path.write_text("text")
    monkeypatch.setenv("GA_CONFORMANCE_CACHE_MB", "0")
    assert run_at(checkout, "main").status == cli("cache", "clear").status == 0
    assert [name for name in names if (tmp_path / "cache" / name).exists()] == names
    assert not last_release.exists() and cli("cache", "list", "--json").json["entries"] == []


def test_the_user_s_git_settings_change_nothing(run_at, checkout, remote, tmp_path, monkeypatch):
    head = git(checkout, "rev-parse", "HEAD")
    git(checkout, "clone", "--bare", ".", tmp_path / "bare")
    (tmp_path / "attributes").write_text("* text eol=crlf\n")
    settings = {
        "safe.bareRepository": "explicit",
        "init.defaultObjectFormat": "sha256",
        "clone.defaultRemoteName": "upstream",
        "core.attributesFile": tmp_path / "attributes",
    }
    for name, value in settings.items():
        git(tmp_path, "config", "--file", "settings", name, value)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "settings"))
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    monkeypatch.setenv("GIT_DIR", str(tmp_path / "another"))
    for repo in (remote, remote, tmp_path / "bare"):
        assert run_at(repo, "main").json["commit"] == head
    built = next(tmp_path.glob(f"cache/builds/*/tree/{ARITHMETIC}"))
    assert b"\r" not in built.read_bytes()
