"""The real worker on the sample: what a probe can reach, and what it gets back."""

import pytest
from sample_tools import WORKBENCH_PROBES, cli, finish, git, rows_in, start

from harness.checkout.builder import Builder
from harness.checkout.choice import GaChoice
from harness.dotnet.worker import Worker
from harness.model.catalog import load_catalog

MEND = "in the adapter's target"


def call(ga, target, arguments):
    return ga.call(target, *arguments)


def objects(ga):
    point = ga.new("Point", 7, "Green", ga.invoke("Shapes.Chain"))
    return [ga.on(point, "Next.Next.X"), ga.plain(point, 1)["Next"][:5], ga.description("Shapes.Format")]


def slip(ga):
    return ga.invoke("Shapes.Chain")


@pytest.fixture(scope="module")
def worker(sample, tmp_path_factory):
    catalog = load_catalog(WORKBENCH_PROBES)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GA_CONFORMANCE_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("GITHUB_TOKEN", "secret")
        with (
            Builder(GaChoice(checkout=sample), catalog.subject) as builder,
            builder.chosen() as build,
            Worker(catalog, build, "Workbench") as started,
        ):
            started.run(call, "Shapes.Hidden", [])
            patch.undo()
            yield started


@pytest.mark.parametrize(
    ("target", "arguments", "reply"),
    [
        ("Reception.WelcomeAsync", ["you"], "hello you"),
        ("Greeter.GreetAll", [], "hello all"),
        ("Shapes.Hidden", [], "internal"),
        ("Shapes.Chain", [], {"X": 1, "Colour": "Red", "Next": {"X": 2, "Colour": "Green", "Next": None}}),
        ("Shapes.Pick", [1], "number"),
        ("Shapes.Pick", ["a"], "text 2"),
        ("Shapes.Pick", ["a", 5], "text 5"),
        ("Shapes.Pick", [[4, 5, 6]], "3 numbers"),
        ("Shapes.Paint", ["Green"], "Green"),
        ("Shapes.TryHalve", [7], [False, 3]),
        ("Shapes.PairAsync", [], ["pi", 3.5]),
        ("Shapes.CountAsync", [], [1, 2]),
        ("Shapes.Table", [{"a": 1}], {"a": [1]}),
        ("Shapes.Greeting", [], "greeting: hello"),
        ("Shapes.Variable", ["SAMPLE_NO_LOG"], "1"),
        ("Shapes.Variable", ["GITHUB_TOKEN"], None),
        ("Right.Twin.Side", [], "right"),
        ("Gone|Shapes.Hidden", [], "internal"),
        ("Shapes.Gone|Hidden", [], "internal"),
        ("Faults|Shapes.Hidden", [], "internal"),
        ("Gone|Right|Left.Twin.Side", [], "right"),
        ("Faults.Echo", ["B♭ 𝄪"], "B♭ 𝄪"),
        ("Functions.parcel", ["box"], {"Label": "box", "Weights": [1, 2], "Note": None}),
        ("Functions.total", [[1, 2, 3]], 6),
        ("Functions.orZero", [4], 4),
        ("Functions.orZero", [None], 0),
        ("Functions.half", [4], {"Ok": 2}),
        ("Functions.half", [3], {"Error": "odd"}),
        ("Functions.later", ["soon"], "soon"),
        ("Functions.lookUp", [{"n": 1, "s": "x"}, "n"], "Int32"),
    ],
)
def test_a_call_gives_plain_data(worker, target, arguments, reply):
    outcome = worker.run(call, target, arguments)
    assert (outcome.status, outcome.reply) == ("replied", reply), outcome.detail


def test_objects_can_be_made_and_passed_on(worker):
    assert worker.run(objects).reply == [2, "Point", "Formats in the current culture."]


@pytest.mark.parametrize(
    ("target", "arguments", "reason"),
    [
        ("Nowhere.Nothing", [], "no type named Nowhere"),
        ("Shapes.Nothing", [], "Shapes has no member Nothing"),
        ("Shape.Pick", [], f"no type named Shape; if it is now Shapes, write Shape|Shapes {MEND}"),
        ("Old.TryHalve", [], f"no type named Old; if it is now Shapes, write Old|Shapes {MEND}"),
        ("Shapes.Paints", [], f"Shapes has no member Paints; if it is now Paint, write Paints|Paint {MEND}"),
        ("Shapes.Echo", [], f"Shapes has no member Echo; if it is now Faults, write Shapes|Faults {MEND}"),
        ("Shapes.Pick", [True], "no overload of Shapes.Pick takes (bool)"),
        ("Stranded.Name", [], "Stranded cannot be built: nothing provides IUnprovided"),
    ],
)
def test_what_is_missing_is_absent(worker, target, arguments, reason):
    outcome = worker.run(call, target, arguments)
    assert (outcome.status, outcome.detail) == ("absent", reason)


def test_our_own_slips_are_not_blamed_on_the_code_under_test(worker):
    assert worker.run(slip).status == "broken"
    ambiguous = worker.run(call, "Twin.Side", [])
    assert ambiguous.status == "broken" and "ambiguous" in ambiguous.detail


def test_nothing_is_written_into_the_checkout(worker, sample):
    assert worker.run(call, "Shapes.Scribble", []).status == "replied"
    assert list(sample.rglob("scribble.txt")) == []
    assert git(sample, "status", "--porcelain") == ""


@pytest.mark.parametrize("jobs", [1, 3])
def test_each_host_has_its_own_version_of_an_assembly(sample, tmp_path, jobs):
    cli("run", "--ga", sample, "--probes", WORKBENCH_PROBES, "--baseline", "none", "--jobs", jobs)
    editions = {
        row["probe"]: row["actual"] for row in rows_in(tmp_path / "ga-results") if "edition" in row["probe"]
    }
    assert editions == {"bench.first_edition": "1", "bench.second_edition": "2"}


@pytest.mark.parametrize("locale", ["fr_FR.UTF-8", "tr_TR.ISO-8859-9"])
def test_the_locale_changes_no_answer(sample, tmp_path, locale):
    environment = {"LC_ALL": locale, "LANG": locale, "LANGUAGE": locale[:2], "PYTHONIOENCODING": "iso-8859-9"}
    (tmp_path / "cases.txt").write_text("BENCH.FORMAT 1234.50 I\nbench.echo B♭\n", encoding="utf-8")
    arguments = ["--ga", sample, "--probes", WORKBENCH_PROBES, "--cases", "cases.txt", "--out", "été 1"]
    result = finish(start("run", *arguments, env=environment))
    assert (result.status, result.err) == (0, "")
    assert [row["actual"] for row in rows_in(tmp_path / "été 1")] == ["B♭", "1234.50 I"]
