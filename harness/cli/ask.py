"""`ask`: one case, with GA's whole reply."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from harness.checkout.choice import GaChoice
from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say, say_all, say_json
from harness.cli.options import Facts, GaOptions, Json, ProjectOptions
from harness.model.answers import show
from harness.model.reported import ReportedProbe, report_parts
from harness.results.comparing import compare
from harness.results.format import Run, row_data
from harness.system.errors import SetupError

if TYPE_CHECKING:
    from harness.model.judging import Outcome
    from harness.run.selection import Selection


@command("ask")
def ask(
    name: Annotated[str, Argument(metavar="PROBE", help="Or a skill, tool or closure; or only an input.")],
    case: Annotated[str | None, Argument(metavar="[INPUT]", help="Or a sentence, or arguments.")] = None,
    facts: Facts = None,
    *,
    out: Annotated[Path | None, Option(metavar="DIR", help="Also write it as a run, for `accept`.")] = None,
    as_json: Json = False,
    source: GaOptions,
    project: ProjectOptions,
) -> int:
    """Judge one input of your choice, and print GA's whole reply. Quote an input that has spaces.

    \b
    ask substitution.tritone G13                         a probe, judged by the reference
    ask ModesSkill "E mixolydian" "E F# G# A B C# D"     a skill, and the facts that its answer must hold
    ask Cmaj7                                            every probe that can ask it, side by side
    """
    from harness.report.cells import shown
    from harness.results.following import following
    from harness.run.replay import replay
    from harness.run.reports import is_named, typed_case
    from harness.run.selection import Selection

    catalog, choice = project.catalog(), source.choice(project)
    if case is None and not is_named(catalog, name):
        from harness.cli.side_by_side import side_by_side

        if out:
            raise SetupError("--out keeps one case. Name a probe, or a skill, before the input.")
        return side_by_side(name, as_json, choice, project)
    selection = Selection.of_cases(catalog, [typed_case(catalog, name, case, facts or [])])
    if out:
        from harness.publish import check_destination, clear_destination

        check_destination(out, catalog, project.baseline_file)
        clear_destination(out)
    if choice.is_live:
        baseline = project.baseline_if_any()
        run, outcome, reason = _ask_live(choice, selection)
    else:
        baseline = project.read_baseline()
        run, outcome, reason = replay(baseline, selection).run, None, ""
    run = following(run, catalog, baseline)
    (row,) = run.rows
    comparison = compare(baseline or Run(run.header, []), run, catalog)
    if out:
        from harness.publish import publish

        publish(run, out, catalog, baseline=baseline)
    reply = outcome.reply if outcome else None
    if as_json:
        say_json(run.header.origin() | row_data(row) | {"reply": reply, "reason": reason or None})
    else:
        (probe,) = selection.probes
        is_report = isinstance(probe, ReportedProbe)
        target = report_parts(row.input)[0] if is_report else row.target
        say(run.header.describe(), f"{row.probe} asks {target}", f"input:     {row.input}")
        for label, answer in (("facts:" if is_report else "reference:", row.expected), ("GA:", row.actual)):
            stored, worded = show(answer), shown(probe, row.input, answer)
            say(f"{label:11}{worded}" if is_report or worded == stored else f"{label:11}{stored}  ({worded})")
        say(f"verdict:   {row.verdict}")
        if row.finding:
            changed = " (changed)" if row.finding_changed else ""
            say(f"finding:   {row.finding}{changed}: {catalog.findings[row.finding].title}")
        for change in comparison.changes:
            if change.old:
                say(f"baseline:  {show(change.old.actual)} [{change.old.verdict}], so this is {change.kind}")
        if reason:
            say(f"reason:    {reason}")
        if outcome is None:
            say("GA's whole reply is not recorded; --ga or --ref asks GA itself.")
        elif outcome.status == "replied":
            text = reply if isinstance(reply, str) else json.dumps(reply, indent=2, ensure_ascii=False)
            say_all(["GA's whole reply:", *(f"  {line}" for line in text.splitlines())])
    return CHANGED if comparison.changes else AS_BASELINE_SAYS


def _ask_live(choice: GaChoice, selection: "Selection") -> "tuple[Run, Outcome | None, str]":
    from harness.checkout.builder import Builder
    from harness.dotnet.worker import Worker
    from harness.run.recorder import Recorder
    from harness.run.runner import header_for

    catalog, (probe,) = selection.catalog, selection.probes
    (case,) = selection.cases_of(probe)
    with (
        Builder(choice, catalog.subject) as builder,
        builder.chosen() as build,
        Worker(catalog, build, catalog.host_of(probe)) as worker,
    ):
        (outcome,) = worker.ask(probe, [case])
        recorder = Recorder(catalog)
        recorder.add(probe, case, outcome)
        asked = recorder.finished(header_for(build, selection, worker.inputs))
        return asked.run, outcome, asked.reasons.get((probe.name, case), "")
