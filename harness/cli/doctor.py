"""`doctor`: what this machine lacks."""

import platform
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from harness.checkout.choice import GaChoice
from harness.cli.app import AS_BASELINE_SAYS, command, say, say_json
from harness.cli.options import GaOptions, Json, ProjectOptions
from harness.dotnet.bridge import Ga
from harness.model.catalog import Catalog
from harness.system.errors import HarnessError, SetupError
from harness.system.locations import PIN_FILE, cache_folder
from harness.system.sdk import find_dotnet


@command("doctor")
def doctor(*, as_json: Json = False, source: GaOptions, project: ProjectOptions) -> int:
    """Check what a run needs, without cloning or building. Exit 2 if the chosen run could not start."""
    from harness.checkout.git import git
    from harness.checkout.pin import read_pin

    choice = source.choice(project)
    live = choice.is_live
    checks: list[tuple[str, bool, Callable[[], str]]] = [
        ("Python", True, platform.python_version),
        ("baseline", not live, lambda: _describe_baseline(project)),
        (
            "pin",
            live and not choice.checkout and choice.ref in (None, "pin"),
            lambda: read_pin(choice.pin_file),
        ),
        ("git", live, lambda: git(PIN_FILE.parent, "--version")),
        (".NET runtime", live, lambda: f"{find_dotnet().runtime} in {find_dotnet().root}"),
        (".NET SDK", bool(choice.build), lambda: _describe_sdk(choice)),
        ("cache", live, _describe_cache),
        ("GA", live, lambda: _describe_ga(choice, project.catalog())),
    ]
    results = []
    for name, needed, check in checks:
        try:
            results.append({"check": name, "ok": True, "needed": needed, "detail": check()})
        except (HarnessError, OSError) as error:
            results.append({"check": name, "ok": False, "needed": needed, "detail": str(error)})
    ready = all(result["ok"] or not result["needed"] for result in results)
    kind = "live" if live else "recorded"
    if as_json:
        say_json({"ready": ready, "run": kind, "checks": results})
    else:
        for result in results:
            state = "ok" if result["ok"] else "MISSING" if result["needed"] else "missing"
            say(f"{state:8} {result['check']:13} {result['detail']}")
        say(f"{'Ready' if ready else 'Not ready'} for a {kind} run.")
    return AS_BASELINE_SAYS if ready else SetupError.exit_status


def _describe_baseline(project: ProjectOptions) -> str:
    baseline = project.read_baseline()
    return f"{len(baseline.rows):,} cases at {baseline.header.revision}"


def _describe_cache() -> str:
    cache_folder().mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=cache_folder()).close()
    return str(cache_folder())


def _describe_sdk(choice: GaChoice) -> str:
    from harness.checkout.git import GitError, git
    from harness.checkout.pin import PIN
    from harness.checkout.repository import Repository

    dotnet = find_dotnet()
    if choice.checkout and choice.checkout.expanduser().is_dir():
        return dotnet.sdk_in(choice.checkout.expanduser())
    if choice.repo and (local := Path(choice.repo).expanduser()).is_dir():
        commit = Repository(local, choice.repo).resolve(choice.ref or PIN, choice.pin_file)
        with tempfile.TemporaryDirectory() as folder:
            with suppress(GitError):
                Path(folder, "global.json").write_text(git(local, "show", f"{commit}:global.json"), "utf-8")
            return dotnet.sdk_in(Path(folder))
    unread = "; not checked against the revision's global.json, which takes --ga or a local --repo"
    return dotnet.require_sdk() + (unread if choice.is_live else "")


def count_types(ga: Ga) -> int:
    return len(ga.types.all())


def _describe_ga(choice: GaChoice, catalog: Catalog) -> str:
    from harness.checkout.builder import Builder
    from harness.dotnet.worker import Worker

    if choice.build:
        origin = choice.checkout or choice.ref or "the pin"
        return f"will be built with your command, from {origin}. {catalog.subject.describe_programs()}"
    if not choice.checkout:
        raise SetupError("A live run needs a built checkout (--ga) or your build command (--build).")
    with ExitStack() as stack:
        builder = stack.enter_context(Builder(replace(choice, build=None), catalog.subject))
        build = stack.enter_context(builder.chosen())
        missing = [] if build.allows_missing else [p for p in catalog.subject.hosts if p not in build.hosts]
        if problems := [*map(catalog.subject.describe_missing, missing), *build.stale.values()]:
            raise SetupError(" ".join(problems))
        loaded = [
            f"{host} loads {stack.enter_context(Worker(catalog, build, host)).run(count_types).reply} types"
            for host in catalog.subject.hosts
            if host in build.hosts
        ]
    lacking = [
        f"no {name}, which some probes need" for name in catalog.subject.programs if name not in build.hosts
    ]
    found = f"{build.revision}; {', '.join([*loaded, *lacking])}"
    return f"{found}. {build.description['stale']}" if "stale" in build.description else found
