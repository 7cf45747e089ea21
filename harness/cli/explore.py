"""`explore`: look for new defects, outside the gate."""

from typing import Annotated

from typer import Argument, Option

from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say, say_json
from harness.cli.options import GaOptions, Json, ProjectOptions
from harness.model.answers import show
from harness.results.format import row_data
from harness.system.errors import SetupError


@command("explore")
def explore(
    names: Annotated[list[str] | None, Argument(metavar="TOPIC or PROBE", show_default=False)] = None,
    *,
    seconds: Annotated[float, Option(min=0.1, help="The time budget.")] = 60,
    seed: Annotated[int, Option(help="The same seed tries the same inputs.")] = 0,
    as_json: Json = False,
    source: GaOptions,
    project: ProjectOptions,
) -> int:
    """Try new inputs on GA, and print each unexplained failure as a line for a case file. Exit 1 if any."""
    from harness.checkout.builder import Builder
    from harness.report.markdown import clip, plural
    from harness.run.exploring import Exploration, can_vary

    catalog, choice = project.catalog(), source.choice(project)
    if not choice.is_live:
        raise SetupError("`explore` asks new questions, so it needs GA itself: --ga or --ref.")
    probes = [probe for probe in catalog.select(names or []) if can_vary(probe) and not probe.unproven]
    if not probes:
        raise SetupError("None of these probes can vary its inputs.")
    found = []
    with (
        Builder(choice, catalog.subject) as builder,
        builder.chosen() as build,
        Exploration(catalog, build, seconds, seed, project.baseline_if_any()) as exploration,
    ):
        for row in exploration.search(probes):
            found.append(row)
            if not as_json:
                say(f"# {row.verdict}: GA {clip(show(row.actual))}, reference {clip(show(row.expected))}")
                say(f"{row.probe} {row.input}")
    asked = len(exploration.asked)
    if as_json:
        origin = {"commit": build.commit, "dirty": build.dirty, "stale": "stale" in build.description}
        say_json(origin | {"seed": seed, "asked": asked, "found": [row_data(row) for row in found]})
    else:
        effort = f"Asked {plural(asked, 'input')} at {build.revision} with seed {seed}"
        say(f"# {effort}; {len(found)} to look at.")
    return CHANGED if found else AS_BASELINE_SAYS
