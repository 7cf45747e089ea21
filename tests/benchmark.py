"""The harness's speed, as ratios within one run: python tests/benchmark.py [ROUNDS]

Needs GA_CHECKOUT. A round takes every measure once; medians are printed. docs/figures.md has the method.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

PROJECT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(PROJECT))
CLI = [sys.executable, "-m", "harness"]
MEGABYTE = 1 << 20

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


def seconds(command, **options):
    start = time.perf_counter()
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, **{"cwd": PROJECT} | options
    )
    assert done.returncode in (0, 1) and "Traceback" not in done.stderr, done.stderr
    return time.perf_counter() - start


def peak_megabytes(command):
    """The largest resident size of any one process of the command."""
    process = psutil.Popen(list(map(str, command)), cwd=PROJECT, stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, *(member.memory_info().rss for member in [process, *process.children()]))
        time.sleep(0.02)
    return peak // MEGABYTE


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
    return command


def main(rounds, work):
    os.environ["GA_CONFORMANCE_CACHE"] = str(work / "cache")
    from harness.checkout.builder import Builder
    from harness.checkout.choice import GaChoice
    from harness.model.catalog import load_catalog
    from harness.results.format import read_run
    from harness.system.locations import BASELINE

    subject, count = load_catalog().subject, len(read_run(BASELINE).rows)
    with Builder(GaChoice(Path(os.environ["GA_CHECKOUT"])), subject) as builder, builder.chosen() as build:
        run = [*CLI, "run", "--out", work / "run"]
        commands = {
            "run, --jobs 1": [*run, "--jobs", 1],
            "run, --jobs 2": [*run, "--jobs", 2],
            "quiet night": night_command(build, work),
            "import pandas": [sys.executable, "-c", "import pandas"],
            "--help": [*CLI, "--help"],
            "list": [*CLI, "list"],
            "cases x1": scaled_command(count, work),
            "cases x10": scaled_command(count * 10, work),
        }
        # These also fill the caches: the voicing index, the build, the night and the listing.
        memory = {
            name: peak_megabytes(commands[name]) for name in ("run, --jobs 1", "cases x10", "quiet night")
        }
        seconds(commands["list"])
        times = {name: [] for name in ("bare loop", *commands)}
        for _ in range(rounds):
            commit_nothing(work / "clone")
            times["bare loop"].append(bare_seconds(build, subject, work))
            for name, command in commands.items():
                times[name].append(seconds(command))
    report(times, memory, count)


def report(times, memory, count):
    print(f"{count:,} cases, {os.cpu_count()} cores")
    for name, values in times.items():
        print(f"{name:16} {statistics.median(values):7.2f} s  ({min(values):.2f} to {max(values):.2f})")
    for measured, against, target in [
        ("run, --jobs 1", "bare loop", 1.0),
        ("run, --jobs 2", "bare loop", 0.60),
        ("quiet night", "run, --jobs 2", 0.05),
        ("--help", "import pandas", 1),
        ("list", "import pandas", 1),
        ("cases x10", "cases x1", 11),
    ]:
        ratio = statistics.median(a / b for a, b in zip(times[measured], times[against], strict=True))
        print(
            f"{measured} / {against}: {ratio:.3f} (target {target}) {'met' if ratio <= target else 'MISSED'}"
        )
    for name in ("run, --jobs 1", "cases x10"):
        print(f"largest process, {name}: {memory[name]} MB (target 1024)")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--bare"]:
        bare_loop(*sys.argv[2:])
    if "GA_CHECKOUT" not in os.environ:
        sys.exit("Set GA_CHECKOUT to a built checkout of GA.")
    with tempfile.TemporaryDirectory() as folder:
        main(int(sys.argv[1]) if sys.argv[1:] else 3, Path(folder))
