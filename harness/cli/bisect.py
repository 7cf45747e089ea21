"""`bisect`: the commit that changed an answer."""

from typing import Annotated

from typer import Argument, Option

from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say, say_all, say_json
from harness.cli.options import AskingOptions, BuildOptions, Facts, Json, ProjectOptions
from harness.model.reported import ReportedProbe, report_parts
from harness.results.comparing import compare


@command("bisect")
def bisect(
    name: Annotated[str, Argument(metavar="PROBE", help="Or a skill, tool or closure.")],
    case: Annotated[
        str | None, Argument(metavar="[INPUT]", help="By default, all of the probe's cases.")
    ] = None,
    facts: Facts = None,
    *,
    good: Annotated[str, Option(metavar="REV", help="A revision with the old answer.")],
    bad: Annotated[str, Option(metavar="REV", help="A later one with the new answer.")],
    as_json: Json = False,
    source: BuildOptions,
    asking: AskingOptions,
    project: ProjectOptions,
) -> int:
    """Find the first commit whose answer differs from the good one's. Exit 0 if the two ends agree."""
    from harness.checkout.builder import Builder
    from harness.report.changes import as_data, terminal_lines
    from harness.report.markdown import plural
    from harness.results.following import following
    from harness.run.bisection import Bisection, differing
    from harness.run.reports import typed_case
    from harness.run.selection import Selection

    catalog = project.catalog()
    if case is None and (probe := catalog.find(name)):
        selection, by_facts = Selection(catalog, [probe]), False
    else:
        key = typed_case(catalog, name, case, facts or [])
        selection = Selection.of_cases(catalog, [key])
        # A report that states no facts has no answer to compare, so all that the reply states counts.
        by_facts = isinstance(selection.probes[0], ReportedProbe) and not report_parts(key[1])[2]
    with Builder(source.choice(project), catalog.subject) as builder:
        start, end = builder.resolve(good), builder.resolve(bad)
        search = Bisection(builder, selection, asking.settings(), start, end)
        ends_differ = differing(search.good, search.bad, by_facts)
        culprit = (
            search.first(lambda run: bool(differing(search.good, run, by_facts))) if ends_differ else None
        )
        commits = (
            {commit: builder.repository.subject_line(commit) for commit in culprit.commits} if culprit else {}
        )
    comparison = None
    if culprit:
        baseline = project.baseline_if_any()
        before = following(culprit.before, catalog, baseline)
        comparison = compare(before, following(culprit.after, catalog, before, baseline), catalog)
    if as_json:
        say_json(
            {
                "good": start,
                "bad": end,
                "commit": next(iter(commits)) if len(commits) == 1 else None,
                "candidates": list(commits),
                "unbuildable": search.unbuildable,
                "commits": len(search.commits) - 1,
                "content_changes": len(search.steps) - 1,
                "builds": builder.builds_made,
                "changes": as_data(comparison) if comparison else None,
            }
        )
    else:
        if comparison is None:
            say(f"{name} gives the same answers at {start[:8]} and {end[:8]}.")
        else:
            exact = len(commits) == 1
            say(
                "The first commit whose answer differs:"
                if exact
                else "Unbuildable commits leave a range. It is one of:"
            )
            say_all(f"  {commit[:8]} {subject}" for commit, subject in commits.items())
            say_all(terminal_lines(comparison))
        effort = (
            f"{len(search.steps) - 1} with a change that can matter, {plural(builder.builds_made, 'build')}"
        )
        say(f"{plural(len(search.commits) - 1, 'commit')}, {effort}")
    return CHANGED if culprit else AS_BASELINE_SAYS
