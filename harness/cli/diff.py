"""`diff`: what changed between two runs or revisions."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say, say_json
from harness.cli.options import AskingOptions, BuildOptions, Full, Gate, Json, ProjectOptions
from harness.report.markdown import plural
from harness.results.changes import FailOn, Unprobed
from harness.results.comparing import compare
from harness.system.errors import SetupError
from harness.system.progress import inert

_SIDE = "A run's folder or file, `baseline`, a revision, or a checkout."


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"
    JUNIT = "junit"


@command("diff")
def diff(
    old: Annotated[str, Argument(metavar="OLD", help=_SIDE)],
    new: Annotated[str, Argument(metavar="NEW", help=_SIDE)],
    *,
    probe: Annotated[list[str] | None, Option(metavar="NAME", help="Only this probe or topic.")] = None,
    finding: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only this finding's cases and their neighbours.")
    ] = None,
    full: Full = False,
    with_blame: Annotated[bool, Option("--blame", help="Find the commit behind each changed group.")] = False,
    fail_on: Gate = FailOn.CHANGE,
    meant: Annotated[
        Path | None,
        Option("--acknowledged", metavar="FILE", exists=True, dir_okay=False, help="Changes that are meant."),
    ] = None,
    output: Annotated[Format, Option("--format", help="What to print.")] = Format.TEXT,
    as_json: Json = False,
    everything: Annotated[bool, Option("--all", help="Print every changed case.")] = False,
    source: BuildOptions,
    asking: AskingOptions,
    project: ProjectOptions,
) -> int:
    """Compare two runs, revisions or checkouts, regressions first."""
    from harness.checkout.builder import Builder
    from harness.report.change_markdown import as_markdown
    from harness.report.changes import as_data, headline, terminal_lines
    from harness.report.junit import as_junit
    from harness.results.acknowledgements import acknowledged, read_acknowledgements
    from harness.results.following import following
    from harness.run.bisection import blame
    from harness.run.run_cache import run_or_reuse
    from harness.run.selection import Selection
    from harness.run.sides import as_checkout, build_of, check_judged, checkout_named, stored_run
    from harness.run.unprobed import run_of_change
    from harness.run.verifying import selection_for
    from harness.system.shell import shell_line

    catalog, baseline = project.catalog(), project.baseline_if_any()
    selection = Selection.named(catalog, probe or [], full)
    choice = source.choice(project)
    choice = replace(choice, checkout=checkout_named(new) or checkout_named(old) or choice.checkout)
    reasons = read_acknowledgements(meant, catalog) if meant else {}
    stored = {side: stored_run(side, project.baseline_file) for side in (old, new)}
    if finding:
        if probe or full:
            raise SetupError("--finding names the cases to ask, so it cannot go with --probe or --full.")
        known = [run for run in (*stored.values(), baseline) if run]
        selection = selection_for([catalog.finding(name).name for name in finding], catalog, known)
    with Builder(choice, catalog.subject) as builder:
        for side, run in stored.items():
            if run is None and not checkout_named(side):
                _check_revision(side, bool(choice.build))
                builder.resolve(side)  # A typo in NEW must not wait for OLD's build.
        settings = asking.settings()
        before, after, old_build, unprobed = stored[old], stored[new], None, Unprobed()
        if before is None:
            old_build = build_of(old, builder)
            before = following(run_or_reuse(old_build, selection, settings).run, catalog, baseline)
            after = after or as_checkout(before, old, new, builder)
        if after is None:
            new_build = build_of(new, builder)
            after, unprobed = run_of_change(old_build or new_build, new_build, selection, settings)
        after = following(after, catalog, before, baseline)
        comparison = compare(selection.restricted(before), selection.restricted(after), catalog, baseline)
        check_judged(comparison, catalog, choice.allow_missing_hosts)
        comparison = replace(acknowledged(comparison, reasons), unprobed=unprobed)
        culprits = blame(comparison, builder, selection, settings) if with_blame else {}
    if as_json or output is Format.JSON:
        say_json(as_data(comparison, culprits) | {"builds": builder.builds_made})
    elif output is Format.MARKDOWN:
        limits = [
            word
            for flag, names in (("--probe", probe), ("--finding", finding))
            for name in names or ()
            for word in (flag, name)
        ]
        command = shell_line("ga-conformance", "diff", old, new, *limits, *(["--full"] if full else []))
        print(inert(as_markdown(comparison, culprits, command=command)), end="")
    elif output is Format.JUNIT:
        print(inert(as_junit(comparison, fail_on)), end="")
    else:
        shown = {"groups": None, "cases": None} if everything else {}
        say(headline(comparison), *terminal_lines(comparison, culprits, **shown))
        if builder.builds_made:
            say(plural(builder.builds_made, "build"))
    return CHANGED if comparison.fails(fail_on) else AS_BASELINE_SAYS


def _check_revision(side: str, can_build: bool) -> None:
    if not can_build:
        what = "holds no results.jsonl" if Path(side).is_dir() else "is not a stored run or a checkout"
        raise SetupError(
            f"{side!r} {what}, and a revision needs your build command (--build or GA_BUILD_COMMAND)."
        )
