"""A run without GA: recorded answers are judged again, and kept replies are read again too."""

from collections.abc import Callable
from dataclasses import replace

from harness.model.answers import UNREADABLE
from harness.model.judging import judge_answer, why_unaskable
from harness.model.probe import Probe
from harness.model.rows import CaseKey, Row
from harness.results.format import RECORDED, Run
from harness.results.replies import decoded, question_digest, read_replies
from harness.run.recorder import Answered, Recorder
from harness.run.selection import Selection
from harness.system.errors import SetupError


def replay(baseline: Run, selection: Selection) -> Answered:
    rows: list[Row] = []

    def judge(probe: Probe, old: Row) -> bool:
        row = judge_answer(probe, old.input, old.actual)
        rows.append(replace(row, edited=old.edited, facts=old.facts, text=old.text))
        return True

    selection, unrecorded = _each_stored(baseline, selection, judge, "The baseline has no recorded answer")
    scope = selection.scope()
    # The answers were read by the code of the day they were recorded.
    scope["probes"] = {name: baseline.header.probes.get(name, code) for name, code in scope["probes"].items()}
    header = replace(baseline.header, source=RECORDED, **scope)
    return Answered(Run.sorted(header, rows), unrecorded=unrecorded)


def read_again(stored: Run, selection: Selection) -> Answered:
    """Today's adapters on a live run's kept replies, and the cases that these do not answer."""
    replies, recorder = read_replies(stored), Recorder(selection.catalog)

    def read(probe: Probe, old: Row) -> bool:
        if old.expected == UNREADABLE and (reason := why_unaskable(probe, old.input)):
            recorder.add_unaskable(probe, old.input, reason)
            return True
        asked, outcome = replies.get(old.key, ("", ""))
        if is_current := asked == question_digest(probe, old.input):
            recorder.add(probe, old.input, decoded(outcome), outcome)
        return is_current

    selection, unrecorded = _each_stored(stored, selection, read, f"{stored.path} has no kept reply")
    header = replace(stored.header, source=RECORDED, **selection.scope())
    return replace(recorder.finished(header), unrecorded=unrecorded)


def _each_stored(
    stored: Run, selection: Selection, use: Callable[[Probe, Row], bool], lack: str
) -> tuple[Selection, list[CaseKey]]:
    if stored.header.cases == "full":
        selection = replace(selection, full=True)
    unrecorded: list[CaseKey] = []
    for probe in selection.probes:
        recorded = {row.input: row for row in stored.by_probe.get(probe.name, ())}
        cases = selection.cases_of(probe)
        if selection.discovers(probe):
            cases = list(dict.fromkeys([*cases, *selection.in_shard(probe, recorded)]))
            if not recorded and not selection.shard:
                unrecorded.append((probe.name, "(any)"))
        unrecorded += [(probe.name, c) for c in cases if c not in recorded or not use(probe, recorded[c])]
    # The gate does not rest on a probe that has yet to meet the real code.
    if selection.chosen is None:
        unrecorded = [key for key in unrecorded if not selection.catalog.is_unproven(key[0])]
    if unrecorded and (selection.chosen is not None or selection.full != (stored.header.cases == "full")):
        name, case = unrecorded[0]
        raise SetupError(f"{lack} for {name} {case!r}. Ask GA itself: --ga or --ref.")
    return selection, unrecorded
