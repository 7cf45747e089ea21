"""Gets a selection's rows from GA or from the recording, as the user chose. Never from the other."""

from dataclasses import dataclass, field

from harness.checkout.builder import Builder
from harness.checkout.choice import GaChoice
from harness.model.rows import CaseKey
from harness.results.format import Run
from harness.run.replay import replay
from harness.run.run_cache import run_or_reuse
from harness.run.runner import LiveRun, RunSettings
from harness.run.selection import Selection
from harness.system.errors import SetupError


@dataclass
class Answered(LiveRun):
    unrecorded: list[CaseKey] = field(default_factory=list)
    builds_made: int = 0


def answer(choice: GaChoice, selection: Selection, baseline: Run | None, settings: RunSettings) -> Answered:
    if choice.is_live:
        with Builder(choice, selection.catalog.subject) as builder, builder.chosen() as build:
            return Answered(**vars(run_or_reuse(build, selection, settings)), builds_made=builder.builds_made)
    if baseline is None:
        raise SetupError(
            "There is no baseline to replay. Name one with --baseline, or a GA with --ga or --ref."
        )
    replayed = replay(baseline, selection)
    return Answered(replayed.run, unrecorded=replayed.unrecorded)
