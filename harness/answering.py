"""Gets a selection's rows from GA or from the recording, as the user chose. Never from the other."""

from dataclasses import dataclass, field

from harness.checkout.builder import Builder
from harness.choice import GaChoice
from harness.errors import SetupError
from harness.replay import replay
from harness.results import Run
from harness.rows import CaseKey
from harness.run_cache import run_or_reuse
from harness.runner import LiveRun, Pace
from harness.selection import Selection


@dataclass
class Answered(LiveRun):
    unrecorded: list[CaseKey] = field(default_factory=list)
    builds_made: int = 0


def answer(choice: GaChoice, selection: Selection, baseline: Run | None, pace: Pace) -> Answered:
    if choice.is_live:
        with Builder(choice, selection.catalog.subject) as builder, builder.chosen() as build:
            return Answered(**vars(run_or_reuse(build, selection, pace)), builds_made=builder.builds_made)
    if baseline is None:
        raise SetupError(
            "There is no baseline to replay. Name one with --baseline, or a GA with --ga or --ref."
        )
    replayed = replay(baseline, selection)
    return Answered(replayed.run, unrecorded=replayed.unrecorded)
