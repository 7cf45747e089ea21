"""Gets a selection's rows from GA or from the recording, as the user chose. Never from the other."""

from dataclasses import replace

from harness.checkout.builder import Builder
from harness.checkout.choice import GaChoice
from harness.results.following import following
from harness.results.format import Run
from harness.run.recorder import Answered
from harness.run.replay import read_again, replay
from harness.run.run_cache import run_or_reuse
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.system.errors import SetupError


def answer(choice: GaChoice, selection: Selection, baseline: Run | None, settings: RunSettings) -> Answered:
    if choice.is_live:
        with Builder(choice, selection.catalog.subject) as builder, builder.chosen() as build:
            answered = run_or_reuse(build, selection, settings)
            answered.builds_made = builder.builds_made
    elif baseline is None:
        raise SetupError(
            "There is no baseline to replay. Name one with --baseline, or a GA with --ga or --ref."
        )
    else:
        answered = replay(baseline, selection)
    return replace(answered, run=following(answered.run, selection.catalog, baseline))


def answer_from_replies(stored: Run, selection: Selection, baseline: Run | None) -> Answered:
    answered = read_again(stored, selection)
    return replace(answered, run=following(answered.run, selection.catalog, baseline, stored))
