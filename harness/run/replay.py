"""A recorded run: the baseline's answers, judged again by today's reference."""

from dataclasses import dataclass, replace

from harness.model.judging import judge_answer
from harness.model.rows import CaseKey, Row
from harness.results.format import RECORDED, Run
from harness.run.selection import Selection
from harness.system.errors import SetupError


@dataclass(frozen=True)
class Replay:
    run: Run
    # Cases that only a live run can answer.
    unrecorded: list[CaseKey]


def replay(baseline: Run, selection: Selection) -> Replay:
    if baseline.header.cases == "full":
        selection = replace(selection, full=True)
    rows: list[Row] = []
    unrecorded: list[CaseKey] = []
    for probe in selection.probes:
        recorded = {row.input: row for row in baseline.by_probe.get(probe.name, ())}
        cases = selection.cases_of(probe)
        if selection.discovers(probe):
            cases = list(dict.fromkeys([*cases, *selection.in_shard(probe, recorded)]))
            if not recorded:
                unrecorded.append((probe.name, "(any)"))
        for case in cases:
            if old := recorded.get(case):
                row = judge_answer(probe, case, old.actual)
                rows.append(replace(row, edited=True) if old.edited else row)
            else:
                unrecorded.append((probe.name, case))
    if unrecorded and (selection.chosen is not None or selection.full != (baseline.header.cases == "full")):
        name, case = unrecorded[0]
        raise SetupError(
            f"The baseline has no recorded answer for {name} {case!r}. Ask GA itself: --ga or --ref."
        )
    scope = selection.scope()
    # The answers were read by the code of the day they were recorded.
    scope["probes"] = {name: baseline.header.probes.get(name, code) for name, code in scope["probes"].items()}
    return Replay(Run.sorted(replace(baseline.header, source=RECORDED, **scope), rows), unrecorded)
