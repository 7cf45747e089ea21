"""The harness's speed, as ratios within one run: python tests/benchmark.py [ROUNDS]

Needs Linux and GA_CHECKOUT. Medians of the rounds are printed; docs/figures.md has the method.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(PROJECT))
CLI = [sys.executable, "-m", "harness"]
RELEASE = "1dd976e"
LONG_PIECES = ("I IV V vi", "define functor Up { step -> invert }", "C#", "0 4 7")

# One cheap probe with as many cases as asked for, so that the harness's own cost is what grows.
SCALED_TOPIC = '''"""Scale"""
from probes.substitution.tritone import Tritone

CHORDS = list(Tritone("").cases())


class Numbered(Tritone.asks):
    """Its last argument keeps the calls apart, so that each is made."""

    def call(self, ga):
        return ga.call(self.target, *self.arguments[:-1])


class Many(Tritone):
    """Many cases"""

    asks = Numbered
    featured = ()

    def cases(self):
        return (f"{{CHORDS[number % len(CHORDS)]}} {{number}}" for number in range({count}))

    def question(self, case):
        call = super().question(case.split()[0])
        return Numbered(*call.arguments, case)

    def expected(self, case):
        return super().expected(case.split()[0])
'''


def bare_loop(host, checkout, store, *folders):
    """Every call of a default run on one host, in this process: no pipe, reading, judge, file or report."""
    from harness.dotnet.worker_main import load_ga
    from harness.model.catalog import load_catalog
    from harness.system.errors import AbsentError, GaThrewError
    from harness.system.sdk import find_dotnet

    catalog = load_catalog()
    settings = {
        "dotnet": find_dotnet().root,
        "base": Path.cwd() / "app",
        "checkout": checkout,
        "store": store,
    }
    ga = load_ga(
        catalog, settings | {"host": host, "folders": dict(zip(folders[::2], folders[1::2], strict=True))}
    )
    for probe in catalog.probes.values():
        if catalog.host_of(probe) == host:
            for case in dict.fromkeys([*probe.declared_cases(), *probe.discover(ga)]):
                with suppress(GaThrewError, AbsentError):
                    probe.ask(ga, case)
    os._exit(0)


def measured(command, **options):
    """Seconds on the clock, and the megabytes of the command's largest process."""
    start = time.perf_counter()
    with tempfile.TemporaryFile("w+") as errors:
        options = {"cwd": PROJECT, "stdout": subprocess.DEVNULL, "stderr": errors} | options
        _, status, usage = os.wait4(subprocess.Popen(list(map(str, command)), **options).pid, 0)
        errors.seek(0)
        said = errors.read()
    assert os.waitstatus_to_exitcode(status) in (0, 1) and "Traceback" not in said, said
    return time.perf_counter() - start, usage.ru_maxrss >> 10


def seconds(command, **options):
    return measured(command, **options)[0]


def bare_seconds(build, subject, work):
    """One process per host, since one process cannot load both."""
    from harness.dotnet.scratch import fill_scratch, worker_environment

    total = 0
    for host in subject.hosts:
        scratch = Path(tempfile.mkdtemp(dir=work))
        fill_scratch(scratch, subject, build.checkout, build.hosts[host])
        folders = [part for pair in build.hosts.items() for part in pair]
        command = [sys.executable, __file__, "--bare", host, build.checkout, build.store, *folders]
        total += seconds(command, cwd=scratch, env=worker_environment(scratch, subject, build.dotnet.root))
    return total


def night_command(build, work):
    """A night on a clone of the checkout. Its "build" copies the assemblies that are there already."""
    from harness.checkout.repository import Repository

    copies = [(str(folder), str(folder.relative_to(build.checkout))) for folder in build.hosts.values()]
    (work / "copy_hosts.py").write_text(f"import shutil\nfor pair in {copies!r}: shutil.copytree(*pair)\n")
    Repository(build.checkout, "GA").check_out(build.commit, work / "clone")
    command = f'"{sys.executable}" "{work / "copy_hosts.py"}"'
    source = ["--repo", work / "clone", "--ref", "HEAD", "--build", command]
    return [*CLI, "nightly", *source, "--state", work / "state", "--out", work / "night"]


def commit_nothing(clone):
    """So that the next night meets a commit that it has not seen."""
    from harness.checkout.git import git

    author = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"]
    commit = git(clone, *author, "commit-tree", "HEAD^{tree}", "-p", "HEAD", "-m", "No change")
    git(clone, "update-ref", "HEAD", commit)


def scaled_command(count, work):
    package = work / f"scale_{count}"
    package.mkdir()
    (package / "__init__.py").write_text("from probes import SUBJECT\n")
    (package / "scale.py").write_text(SCALED_TOPIC.format(count=count))
    command = [
        *CLI,
        "run",
        "--probes",
        package,
        "--baseline",
        package / "baseline.jsonl",
        "--out",
        package / "out",
    ]
    seconds(command)
    (package / "out" / "results.jsonl").rename(package / "baseline.jsonl")
    return [*CLI, "run", "--shard", "1/1", *command[len(CLI) + 1 :]]


def released_command(work):
    """The default run of the last release, on the same GA."""
    from harness.checkout.repository import Repository

    Repository(PROJECT, "this project").check_out(RELEASE, work / "release")
    environment = os.environ | {"PYTHONPATH": "", "GA_CONFORMANCE_CACHE": str(work / "release-cache")}
    options = {"cwd": work / "release", "env": environment}
    seconds([*CLI, "run", "voicings", "--out", work / "released"], **options)
    return [*CLI, "run", "--jobs", 2, "--out", work / "released"], options


def median_finding(baseline):
    """By its number of cases; with one of them."""
    counts = Counter(row.finding for row in baseline.rows if row.finding).most_common()
    name = counts[len(counts) // 2][0]
    return name, next(row for row in baseline.rows if row.finding == name)


def slowest_long_input(catalog):
    """The seconds that a probe takes to accept or refuse an input of the greatest length."""
    from harness.run.selection import as_meant, can_ask
    from harness.system.limits import MAX_INPUT_CHARACTERS

    def taken(probe, piece):
        start = time.perf_counter()
        can_ask(probe, as_meant(probe, (f"{piece} " * MAX_INPUT_CHARACTERS)[:MAX_INPUT_CHARACTERS]))
        return time.perf_counter() - start

    return max(
        taken(probe, piece)
        for probe in catalog.probes.values()
        for piece in (*LONG_PIECES, *probe.declared_cases()[:1])
    )


def main(rounds, work):
    os.environ["GA_CONFORMANCE_CACHE"] = str(work / "cache")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every process would compile all its sources.
    from harness.checkout.builder import Builder
    from harness.checkout.choice import GaChoice
    from harness.model.catalog import load_catalog
    from harness.results.format import read_run
    from harness.system.locations import BASELINE

    catalog, baseline = load_catalog(), read_run(BASELINE)
    subject, count, (finding, row) = catalog.subject, len(baseline.rows), median_finding(baseline)
    with Builder(GaChoice(Path(os.environ["GA_CHECKOUT"])), subject) as builder, builder.chosen() as build:
        run = [*CLI, "run", "--out", work / "run"]
        commands = {
            "run, --jobs 1": [*run, "--jobs", 1],
            "run, --jobs 2": [*run, "--jobs", 2],
            "quiet night": night_command(build, work),
            "ask": [*CLI, "ask", row.probe, "--", row.input],
            "verify": [*CLI, "verify", finding],
            "import pandas": [sys.executable, "-c", "import pandas"],
            "--help": [*CLI, "--help"],
            "list": [*CLI, "list"],
            "cases x1": scaled_command(count, work),
            "cases x10": scaled_command(count * 10, work),
        }
        released, options = released_command(work)
        # These fill the caches: the voicing index, the build, the night and the listing.
        for command in (commands["quiet night"], [*run, "voicings"], commands["list"]):
            seconds(command)
        times, memory = defaultdict(list), {}
        for _ in range(rounds):
            commit_nothing(work / "clone")
            times["bare loop"].append(bare_seconds(build, subject, work))
            times["released run"].append(seconds(released, **options))
            times["long input"].append(slowest_long_input(catalog))
            for name, command in commands.items():
                taken, memory[name] = measured(command)
                times[name].append(taken)
        *_, probes, _, scaled_baseline, _, out = commands["cases x10"]
        merge = [*CLI, "merge", out, "--html", "--probes", probes, "--baseline", scaled_baseline]
        memory["merge --html x10"] = measured([*merge, "--out", work / "merged"])[1]
    report(times, memory, count)


def report(times, memory, count):
    print(f"{count:,} cases, {os.cpu_count()} cores")
    for name, values in times.items():
        print(f"{name:16} {statistics.median(values):7.2f} s  ({min(values):.2f} to {max(values):.2f})")
    for name, against, target in [
        ("run, --jobs 1", "bare loop", 1.0),
        ("run, --jobs 2", "bare loop", 0.60),
        ("run, --jobs 2", "released run", 1.5),
        ("verify", "ask", 1.5),
        ("long input", "ask", 1),
        ("quiet night", "run, --jobs 2", 0.05),
        ("--help", "import pandas", 1),
        ("list", "import pandas", 1),
        ("cases x10", "cases x1", 11),
    ]:
        ratio = statistics.median(a / b for a, b in zip(times[name], times[against], strict=True))
        print(f"{name} / {against}: {ratio:.3f} (target {target}) {'met' if ratio <= target else 'MISSED'}")
    for name in ("run, --jobs 1", "cases x10", "merge --html x10"):
        print(f"largest process, {name}: {memory[name]} MB (target 1024)")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--bare"]:
        bare_loop(*sys.argv[2:])
    if "GA_CHECKOUT" not in os.environ:
        sys.exit("Set GA_CHECKOUT to a built checkout of GA.")
    with tempfile.TemporaryDirectory() as folder:
        main(int(sys.argv[1]) if sys.argv[1:] else 3, Path(folder))
