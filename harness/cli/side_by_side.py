"""`ask` with one argument: every probe that can ask a chord, a key or a grip."""

from dataclasses import replace

from harness.checkout.choice import GaChoice
from harness.cli.app import AS_BASELINE_SAYS, CHANGED, say, say_all, say_json
from harness.cli.options import ProjectOptions
from harness.model.answers import Verdict
from harness.report.cells import answers
from harness.report.markdown import plural
from harness.results.comparing import compare
from harness.results.format import Run, describe_counts, row_data
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.run.source import answer
from harness.run.survey import cases_about
from harness.system.errors import SetupError

_WIDTH = 44


def side_by_side(typed: str, as_json: bool, choice: GaChoice, project: ProjectOptions) -> int:
    catalog = project.catalog()
    baseline = project.baseline_if_any() if choice.is_live else project.read_baseline()
    if not (cases := cases_about(catalog, typed, baseline)):
        raise SetupError(
            f"No probe can ask {typed!r} by itself. Give a chord, a key, a scale or a grip; or name a "
            "probe or a skill before it. `ga-conformance list WORD` finds one."
        )
    known = baseline.by_key if baseline else {}
    unasked = [] if choice.is_live else [key for key in cases if key not in known]
    if len(unasked) == len(cases):
        raise SetupError(f"The baseline has no recorded answer for {typed!r}. Ask GA itself: --ga or --ref.")
    selection = Selection.of_cases(catalog, [key for key in cases if key not in unasked])
    run = answer(choice, selection, baseline, RunSettings(jobs=1)).run
    # A probe that waits for a later revision, or for an entry of that name, has nothing to show.
    absent = [row.probe for row in run.rows if row.verdict is Verdict.ABSENT and row.key not in known]
    if len(absent) < len(run.rows):
        run = replace(run, rows=[row for row in run.rows if row.probe not in absent])
    comparison = compare(baseline or Run(run.header, []), run, catalog)
    if as_json:
        rows = list(map(row_data, run.rows))
        say_json(run.header.origin() | {"rows": rows, "unrecorded": unasked, "absent": absent})
    else:
        table = [("probe", "verdict", "GA", "reference", "finding")]
        for row in run.rows:
            expected, actual = answers(row, _WIDTH, catalog.probe(row.probe))
            table.append((row.probe, str(row.verdict), actual, expected, row.finding or ""))
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        say(
            run.header.describe(), f"{plural(len(run.rows), 'probe')} on {typed}: {describe_counts(run.rows)}"
        )
        say_all("  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table)
        if absent:
            say(f"This revision has nothing to ask for {', '.join(absent)}.")
        if unasked:
            say(f"{plural(len(unasked), 'more probe')} can ask it of GA itself: --ga or --ref.")
        say("`ga-conformance ask PROBE INPUT` shows one answer whole.")
    return CHANGED if comparison.changes else AS_BASELINE_SAYS
