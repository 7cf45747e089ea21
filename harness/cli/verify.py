"""`verify`: whether a finding is fixed."""

from collections import Counter
from typing import Annotated

from typer import Argument, Option

from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say, say_all, say_json
from harness.cli.options import AskingOptions, GaOptions, Json, ProjectOptions
from harness.model.answers import UNJUDGED, show
from harness.model.catalog import Catalog
from harness.model.rows import Row
from harness.report.markdown import clip
from harness.results.comparing import compare
from harness.results.fixes import Progress, Status, progress_of
from harness.results.format import row_data
from harness.system.errors import SetupError

_SHOWN_CASES = 5


@command("verify")
def verify(
    names: Annotated[list[str] | None, Argument(metavar="[FINDING]...", show_default=False)] = None,
    *,
    issue: Annotated[
        list[int] | None, Option(metavar="N", help="The findings of this upstream issue or pull request.")
    ] = None,
    as_json: Json = False,
    source: GaOptions,
    asking: AskingOptions,
    project: ProjectOptions,
) -> int:
    """Ask a finding's cases and their passing neighbours. Exit 0 only if it is fixed and nothing broke."""
    from harness.report.changes import describe_change
    from harness.run.source import answer
    from harness.run.verifying import selection_for

    catalog, baseline = project.catalog(), project.read_baseline()
    wanted = _findings(catalog, names or [], issue or [])
    selection = selection_for(wanted, catalog, [baseline])
    answered = answer(source.choice(project), selection, baseline, asking.settings())
    old, new = selection.restricted(baseline), selection.restricted(answered.run)
    regressions = [change for change in compare(old, new, catalog, baseline).changes if change.is_regression]
    progress = progress_of(new, catalog, baseline)
    results = {name: progress.get(name, Progress()) for name in wanted}
    total = Progress()
    for own in results.values():
        total.join(own)
    # A finding's own case that got worse is still failing; these others were not its cases.
    counted = {row.key for row in total.rows}
    others = [change for change in regressions if change.row.key not in counted]
    broken = [change for change in others if change.row.verdict not in UNJUDGED]
    lost = [change for change in others if change.row.verdict in UNJUDGED]
    total.unjudged += [change.row for change in lost]
    is_fixed = not regressions and all(own.status is Status.FIXED for own in results.values())
    counts = {**total.counts, "newly broken": len(broken)}
    if as_json:
        say_json(
            new.header.origin()
            | {"fixed": is_fixed, "asked": len(new.rows)}
            | {name.replace(" ", "_"): count for name, count in counts.items()}
            | {"findings": {name: own.as_data() for name, own in results.items()}}
            | {"failing": list(map(row_data, total.failing))}
            | {"regressions": [row_data(change.row) for change in regressions]}
        )
    else:
        say(new.header.describe())
        for name, own in results.items():
            say(f"{name} is {own.status}: {own.describe_counts()}")
            for other, count in _other_causes(name, own.failing).most_common():
                say(f"  {other} now explains {count:,} of those that fail")
            for row in sorted([*own.failing, *own.unjudged], key=lambda row: len(row.input))[:_SHOWN_CASES]:
                answers = f"GA {clip(show(row.actual), 70)}, reference {clip(show(row.expected), 70)}"
                state = f"{answers} [{row.verdict}]" if row.key in new.by_key else "not asked or not listed"
                say(f"  {row.probe} {clip(row.input)}: {state}")
        worse = [change for change in regressions if change.row.verdict not in UNJUDGED]
        for label, changes in (("REGRESSED", worse), ("NO LONGER JUDGED", lost)):
            say_all(f"{label}: {c.row.probe} {describe_change(c)}" for c in changes[:_SHOWN_CASES])
        tally = ", ".join(f"{count:,} {name}" for name, count in counts.items())
        say(f"{'Fixed' if is_fixed else 'Not fixed'}: {tally}")
    return AS_BASELINE_SAYS if is_fixed else CHANGED


def _other_causes(name: str, failing: list[Row]) -> Counter[str]:
    return Counter(row.finding for row in failing if row.finding and row.finding != name)


def _findings(catalog: Catalog, names: list[str], issues: list[int]) -> list[str]:
    if not names and not issues:
        raise SetupError("Name a finding, or an upstream issue with --issue. `ga-conformance list` has them.")
    wanted = [catalog.finding(name).name for name in names]
    for number in issues:
        if not (found := [name for name, finding in catalog.findings.items() if number in finding.numbers]):
            raise SetupError(f"No finding names the upstream issue {number}.")
        wanted += found
    return list(dict.fromkeys(wanted))
