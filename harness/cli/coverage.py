"""`coverage`: which of GA's entry points and methods the probes reach."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say, say_json
from harness.cli.options import AskingOptions, GaOptions, Json, ProjectOptions
from harness.system.errors import SetupError

if TYPE_CHECKING:
    from harness.run.methods import ClassCoverage


@command("coverage")
def coverage(
    names: Annotated[
        list[str] | None, Argument(metavar="[NAME]...", help="With --methods: only these topics or probes.")
    ] = None,
    *,
    methods: Annotated[
        bool, Option("--methods", help="Run the probes, and list by class the music methods that ran.")
    ] = False,
    everything: Annotated[
        bool, Option("--all", help="Also list the probed ones, with their probes.")
    ] = False,
    as_json: Json = False,
    source: GaOptions,
    asking: AskingOptions,
    project: ProjectOptions,
) -> int:
    """List GA's entry points by reflection. Exit 1 if one has neither a probe nor a reason to be left out."""
    from harness.checkout.builder import Builder
    from harness.run.methods import method_coverage
    from harness.run.selection import Selection
    from harness.run.surface import declared, found_in

    catalog, choice = project.catalog(), source.choice(project)
    if (methods and not choice.is_live) or (names and not methods):
        raise SetupError("--methods runs the probes, so it needs --ga or --ref; and names need --methods.")
    classes = []
    if choice.is_live:
        with Builder(choice, catalog.subject) as builder, builder.chosen() as build:
            points = found_in(build, catalog)
            if methods:
                classes = method_coverage(build, Selection.named(catalog, names or []), asking.settings())
        origin = f"live: entry points of GA at {build.revision}"
    else:
        points = declared(catalog)
        origin = "declared: what the probes name. Only a live run (--ga or --ref) can find a new entry point."
    counts = Counter(point.status for point in points)
    if as_json:
        listed = [vars(point) | {"status": point.status} for point in points]
        by_class = {"classes": list(map(vars, classes))} if methods else {}
        say_json({"source": origin, "counts": counts, "entry_points": listed} | by_class)
    else:
        say(origin, ", ".join(f"{counts[status]} {status}" for status in ("probed", "left out", "uncovered")))
        for status in ("uncovered", "left out", "probed")[: 3 if everything else 1 if methods else 2]:
            for point in (point for point in points if point.status == status):
                detail = point.reason or ", ".join(point.probes)
                say(f"{status:9}  {point.kind:11}  {point.name:58} {detail}".rstrip())
        if methods:
            say("", *_method_lines(classes, everything))
    return CHANGED if counts["uncovered"] else AS_BASELINE_SAYS


def _method_lines(classes: list["ClassCoverage"], everything: bool) -> Iterator[str]:
    counted = [entry for entry in classes if not entry.reason]
    for entry in counted:
        if entry.not_run or everything:
            share = f"{len(entry.ran)} of {len(entry.ran) + len(entry.not_run)}"
            yield f"{share:>9}  {entry.name}  {' '.join(dict.fromkeys(entry.not_run))}".rstrip()
    for label, entries in (("music methods ran", counted), ("with the classes that are left out", classes)):
        ran = sum(len(entry.ran) for entry in entries)
        total = ran + sum(len(entry.not_run) for entry in entries)
        yield f"{ran:,} of {total:,} ({ran / max(total, 1):.1%}) {label}"
