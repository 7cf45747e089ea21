"""`list`: the probes and the findings."""

from typing import Annotated

from typer import Argument, Option

from harness.cli.app import AS_BASELINE_SAYS, command, say, say_all, say_json
from harness.cli.options import Json, ProjectOptions
from harness.system.errors import SetupError


@command("list")
def list_probes(
    names: Annotated[list[str] | None, Argument(metavar="TOPIC, PROBE or WORD", show_default=False)] = None,
    *,
    search: Annotated[
        str | None,
        Option(metavar="WORDS", help="Only what has all of these in its name, title, rule or place."),
    ] = None,
    as_json: Json = False,
    project: ProjectOptions,
) -> int:
    """List the probes, each with an input that it takes, and the findings. Any other word is searched for."""
    from harness.run.listing import describe_all_probes, describe_probes, searched

    catalog = project.catalog()
    named = [name for name in names or () if name in catalog.topic_names or catalog.find(name)]
    words = " ".join([*(name for name in names or () if name not in named), search or ""]).strip()
    listing = (
        describe_probes(catalog, named, project.baseline_if_any()) if named else describe_all_probes(catalog)
    )
    if words and not any((listing := searched(listing, words)).values()):
        if not search:
            catalog.select(names or [])  # Says which name was likely meant.
        raise SetupError(f"No probe, finding or entry point has {words!r}.")
    if as_json:
        say_json(listing)
        return AS_BASELINE_SAYS
    probes, findings = listing["probes"], listing["findings"]
    width = max((len(item["name"]) for item in (*probes, *findings)), default=0)
    say(f"Probes ({len(probes)})")
    for probe in probes:
        example = f"; for example {probe['example']!r}" if probe["example"] else ""
        say(f"  {probe['name']:{width}}  {probe['title']}{example}")
    say("", f"Findings ({len(findings)})")
    for finding in findings:
        labels = ", ".join(filter(None, (finding["severity"], finding["reach"], finding["aside"])))
        say(f"  {finding['name']:{width}}  {finding['title']} [{labels}]")
    if (named or words) and (entries := listing["entry_points"]):
        say("", f"Entry points that `ask` takes in place of a probe ({len(entries)})")
        say_all(f"  {entry['name']}" for entry in entries)
    return AS_BASELINE_SAYS
