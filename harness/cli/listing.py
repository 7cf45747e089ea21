"""`list`: the probes and the findings."""

from typing import Annotated

from typer import Argument

from harness.catalog import findings_of
from harness.cli.app import AS_BASELINE_SAYS, command, say, say_json
from harness.cli.options import Json, ProjectOptions


@command("list")
def list_probes(
    names: Annotated[list[str] | None, Argument(metavar="[TOPIC or PROBE]...", show_default=False)] = None,
    *,
    as_json: Json = False,
    project: ProjectOptions,
) -> int:
    """List the probes, each with an input that it takes, and the findings."""
    probes = project.catalog().select(names or [])
    findings = sorted(findings_of(probes).values(), key=lambda finding: (finding.severity, finding.name))
    examples = {probe.name: next(iter(probe.featured or probe.cases()), None) for probe in probes}
    if as_json:
        described = [
            {
                "name": p.name,
                "title": p.title,
                "target": p.target,
                "rule": p.rule,
                "example": examples[p.name],
            }
            for p in probes
        ]
        causes = [vars(finding) | {"severity": finding.severity.label} for finding in findings]
        say_json({"probes": described, "findings": causes})
        return AS_BASELINE_SAYS
    width = max(len(name) for name in (*examples, *(finding.name for finding in findings)))
    say(f"Probes ({len(probes)})")
    for probe in probes:
        example = f"; for example {examples[probe.name]!r}" if examples[probe.name] else ""
        say(f"  {probe.name:{width}}  {probe.title}{example}")
    say("", f"Findings ({len(findings)})")
    for finding in findings:
        say(f"  {finding.name:{width}}  {finding.title} [{finding.severity.label}]")
    return AS_BASELINE_SAYS
