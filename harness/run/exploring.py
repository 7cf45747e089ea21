"""A seeded search for failures that no finding explains. Hypothesis proposes inputs and shrinks them."""

import random
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

from hypothesis import HealthCheck, Phase, find, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample, Unsatisfiable

from harness.dotnet.worker import HostWorkers
from harness.model.answers import Verdict
from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.model.judging import judge_outcome
from harness.model.probe import Probe
from harness.model.rows import CaseKey, Row
from harness.results.following import follow
from harness.results.format import Run
from harness.run.selection import can_ask

# Small turns, so that a short budget still reaches every probe.
_EXAMPLES_PER_TURN = 25
_SETTINGS = settings(
    max_examples=_EXAMPLES_PER_TURN,
    database=None,
    deadline=None,
    derandomize=False,
    phases=(Phase.generate, Phase.shrink),
    suppress_health_check=list(HealthCheck),
)


def can_vary(probe: Probe) -> bool:
    return any(probe.vary(case, lambda options: options[0]) for case in probe.declared_cases()[:20])


class Exploration(HostWorkers):
    def __init__(
        self, catalog: Catalog, build: Build, seconds: float, seed: int, baseline: Run | None = None
    ) -> None:
        super().__init__(catalog, build)
        self._deadline = time.monotonic() + seconds
        self._seed = seed
        self._known = baseline.by_key if baseline else {}
        self.asked: dict[CaseKey, Row] = {}

    def search(self, probes: Sequence[Probe]) -> Iterator[Row]:
        """At most one case per probe: the smallest that was found."""
        waiting = {
            probe: _inputs(probe) for probe in sorted(probes, key=lambda probe: probe.seconds_per_case)
        }
        for turn in count():
            for probe, inputs in list(waiting.items()):
                if time.monotonic() > self._deadline:
                    return
                if row := self._turn(probe, inputs, random.Random(f"{self._seed} {probe.name} {turn}")):
                    del waiting[probe]
                    yield row
            if not waiting:
                return

    def _turn(self, probe: Probe, inputs: st.SearchStrategy[str | None], chance: random.Random) -> Row | None:
        with suppress(NoSuchExample, Unsatisfiable):
            case = find(inputs, lambda case: self._is_news(probe, case), settings=_SETTINGS, random=chance)
            return self.asked[probe.name, str(case)]
        return None

    def _is_news(self, probe: Probe, case: str | None) -> bool:
        if case is None:
            return False
        if (probe.name, case) not in self.asked:
            # Past the deadline only known cases count, which ends shrinking without upsetting Hypothesis.
            if time.monotonic() > self._deadline or not can_ask(probe, case):
                return False
            (outcome,) = self.worker_for(probe).ask(probe, [case])
            row, old = judge_outcome(probe, case, outcome), self._known.get((probe.name, case))
            self.asked[row.key] = follow(row, old, self._catalog) if old else row
        row = self.asked[probe.name, case]
        return row.unexplained or row.verdict is Verdict.UNREADABLE


def _inputs(probe: Probe) -> st.SearchStrategy[str | None]:
    models = sorted(probe.declared_cases(), key=len)

    @st.composite
    def varied(draw: st.DrawFn) -> str | None:
        return probe.vary(draw(st.sampled_from(models)), lambda options: draw(st.sampled_from(options)))

    return varied()
