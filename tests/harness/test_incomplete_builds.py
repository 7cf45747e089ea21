"""What a build lacks is a set-up error, never an answer of the code under test."""

import shutil
from contextlib import contextmanager

import pytest
from sample_tools import WORKBENCH_PROBES, cli, rows_in

from harness.checkout.builder import Builder
from harness.checkout.choice import GaChoice
from harness.dotnet.worker import Worker
from harness.model.catalog import load_catalog
from harness.system.errors import MissingHostError, SetupError


def call(ga, target, *arguments):
    return ga.call(target, *arguments)


def use_companion(ga):
    ga.load("Counter")
    return ga.call("Arithmetic.Twice", 2)


@contextmanager
def workbench(checkout, time_limit=None, probes=WORKBENCH_PROBES, **choice):
    catalog = load_catalog(probes)
    with (
        Builder(GaChoice(checkout=checkout, **choice), catalog.subject) as builder,
        builder.chosen() as build,
        Worker(catalog, build, "Workbench", time_limit) as worker,
    ):
        yield worker


def output(checkout):
    return next(checkout.glob("Workbench/bin/*/*"))


def test_a_missing_host_is_an_error_only_for_its_probes(checkout, tmp_path):
    shutil.rmtree(checkout / "Counter" / "bin")
    live = ["--ga", checkout, "--probes", WORKBENCH_PROBES]
    refusal = cli("run", *live).refusal()
    assert "no Counter.dll" in refusal and "needs Workbench, Counter" in refusal
    assert "no Counter.dll" in cli("doctor", *live).out and cli("doctor", *live).status == 2
    other = cli("ask", "bench.echo", "a", *live)
    assert (other.status, other.err) == (0, "")
    cli("run", "bench.second_edition", *live, "--allow-missing-hosts")
    assert [row["verdict"] for row in rows_in(tmp_path / "ga-results")] == ["absent"]


def test_another_host_s_libraries_do_not_pass_for_a_host(checkout):
    live = ["--ga", checkout, "--assemblies", output(checkout), "--probes", WORKBENCH_PROBES]
    assert "no Counter.dll" in cli("ask", "bench.second_edition", "2", *live).refusal()


def test_a_run_without_a_host_is_not_reused_where_that_is_an_error(sample, quick_build, tmp_path):
    live = ["--repo", sample, "--ref", "main", "--build", quick_build, "--probes", WORKBENCH_PROBES]
    cli("run", "bench.echo", *live, "--allow-missing-hosts")
    assert {row["verdict"] for row in rows_in(tmp_path / "ga-results")} == {"absent"}
    assert "no Workbench.dll" in cli("run", "bench.echo", *live).refusal()


def test_a_companion_that_is_missing_or_stale(checkout, tmp_path):
    probes = tmp_path / "companion_probes"
    probes.mkdir()
    subject = "Subject('Sample', '', ('Workbench',), ('Workbench.dll',), companions=('Counter',))"
    (probes / "__init__.py").write_text(f"from harness import Subject\nSUBJECT = {subject}")

    def outcome(**choice):
        with workbench(checkout, probes=probes, **choice) as worker:
            assert worker.run(call, "Shapes.Hidden").status == "replied"
            return worker.run(use_companion)

    (checkout / "Counter" / "More.cs").write_text("class More;")
    assert outcome(allow_stale=True).reply == 4
    with pytest.raises(SetupError, match="Counter is older than Counter/More.cs"):
        outcome()
    shutil.rmtree(checkout / "Counter" / "bin")
    with pytest.raises(MissingHostError, match="no Counter.dll"):
        outcome()
    assert outcome(allow_missing_hosts=True).status == "absent"


@pytest.mark.parametrize("damage", ["lost", "garbled"])
def test_a_library_that_does_not_load(checkout, damage):
    library = output(checkout) / "Outside.dll"
    library.unlink()
    if damage == "garbled":
        library.write_bytes(b"no assembly")
    with workbench(checkout) as worker:
        for target in ("Borrowing.Use", "Borrowing.Caught"):
            for what in ("library", "library in an initializer"):
                with pytest.raises(SetupError, match=r"(?s)Build again.*Exception.*Outside.*   at Sample"):
                    worker.run(call, target, what)
        with pytest.raises(SetupError, match="Heir does not load"):
            worker.run(call, "Heir.Name")
        assert worker.run(call, "Nowhere.Nothing").status == "absent"
        assert worker.run(call, "Borrowing.Use", "nothing").reply == "nothing"


def test_whose_fault_an_exception_is(sample):
    with workbench(sample) as worker:
        for target in ("Borrowing.Use", "Borrowing.Caught"):
            with pytest.raises(SetupError, match="DllNotFoundException"):
                worker.run(call, target, "native library")
            with pytest.raises(SetupError, match="(?s)TypeInitializationException.*not on this machine"):
                worker.run(call, target, "library's initializer")
        for what in ("own data file", "own reflection", "optional assembly", "own initializer"):
            assert worker.run(call, "Borrowing.Caught", what).reply == "Something went wrong."
            outcome = worker.run(call, "Borrowing.Use", what)
            assert outcome.status == "threw"
    assert outcome.detail.startswith("FormatException: bad table ---> ArgumentException: bad row (while init")


def test_one_of_its_own_assemblies_is_missing(checkout):
    (output(checkout) / "Sample.Edition.dll").unlink()
    refusal = cli("ask", "bench.first_edition", "1", "--ga", checkout, "--probes", WORKBENCH_PROBES).refusal()
    assert "needs Sample.Edition.dll" in refusal


@pytest.mark.parametrize(
    "damaged",
    [
        "tree/Counter/bin/*/*/Counter.dll",
        "tree/Counter/bin/*/*/Sample.Edition.dll",
        "tree/Counter/*.cs",
        "build.json",
    ],
)
def test_a_damaged_cached_build_is_made_again(counter, sample, quick_build, tmp_path, damaged):
    live = ["run", "--repo", sample, "--ref", "main", "--build", quick_build, "--no-cache", "--json"]
    cli(*live)
    file = next(tmp_path.glob(f"cache/builds/*/{damaged}"))
    file.write_bytes(bytes(file.stat().st_size))
    again = cli(*live)
    assert (again.status, again.json["builds"]) == (0, 1) and "damaged" in again.err


def test_a_build_in_place_is_repeated_once_its_output_is_damaged(counter, checkout, quick_build):
    live = ["run", "--ga", checkout, "--build", quick_build, "--json"]
    assert [cli(*live).json["builds"] for _ in range(2)] == [1, 0]
    next(checkout.glob("Counter/bin/*/*/Counter.deps.json")).unlink()
    assert cli(*live).json["builds"] == 1
