"""`coverage`: which of GA's entry points the probes reach."""

from collections import Counter
from typing import Annotated

from typer import Option

from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say, say_json
from harness.cli.options import GaOptions, Json, ProjectOptions


@command("coverage")
def coverage(
    *,
    everything: Annotated[
        bool, Option("--all", help="Also list the probed ones, with their probes.")
    ] = False,
    as_json: Json = False,
    source: GaOptions,
    project: ProjectOptions,
) -> int:
    """List GA's entry points by reflection. Exit 1 if one has neither a probe nor a reason to be left out."""
    from harness.checkout.builder import Builder
    from harness.run.surface import declared, found_in

    catalog, choice = project.catalog(), source.choice(project)
    if choice.is_live:
        with Builder(choice, catalog.subject) as builder, builder.chosen() as build:
            points = found_in(build, catalog)
        origin = f"live: entry points of GA at {build.commit[:8]}{' (dirty)' if build.dirty else ''}"
    else:
        points = declared(catalog)
        origin = "declared: what the probes name. Only a live run (--ga or --ref) can find a new entry point."
    counts = Counter(point.status for point in points)
    if as_json:
        listed = [vars(point) | {"status": point.status} for point in points]
        say_json({"source": origin, "counts": counts, "entry_points": listed})
    else:
        say(origin, ", ".join(f"{counts[status]} {status}" for status in ("probed", "left out", "uncovered")))
        for status in ("uncovered", "left out", *(["probed"] if everything else [])):
            for point in (point for point in points if point.status == status):
                detail = point.reason or ", ".join(point.probes)
                say(f"{status:9}  {point.kind:11}  {point.name:58} {detail}".rstrip())
    return CHANGED if counts["uncovered"] else AS_BASELINE_SAYS
