"""`list`: the probes and the findings."""

from typing import Annotated

from typer import Argument

from harness.cli.app import AS_BASELINE_SAYS, command, say, say_json
from harness.cli.options import Json, ProjectOptions


@command("list")
def list_probes(
    names: Annotated[list[str] | None, Argument(metavar="TOPIC or PROBE", show_default=False)] = None,
    *,
    as_json: Json = False,
    project: ProjectOptions,
) -> int:
    """List the probes, each with an input that it takes, and the findings."""
    from harness.run.listing import describe_all_probes, describe_probes

    listing = (
        describe_probes(project.catalog(), names, project.baseline_if_any())
        if names
        else describe_all_probes(project.catalog())
    )
    if as_json:
        say_json(listing)
        return AS_BASELINE_SAYS
    probes, findings = listing["probes"], listing["findings"]
    width = max(len(item["name"]) for item in (*probes, *findings))
    say(f"Probes ({len(probes)})")
    for probe in probes:
        example = f"; for example {probe['example']!r}" if probe["example"] else ""
        say(f"  {probe['name']:{width}}  {probe['title']}{example}")
    say("", f"Findings ({len(findings)})")
    for finding in findings:
        labels = ", ".join(filter(None, (finding["severity"], finding["reach"], finding["aside"])))
        say(f"  {finding['name']:{width}}  {finding['title']} [{labels}]")
    return AS_BASELINE_SAYS
