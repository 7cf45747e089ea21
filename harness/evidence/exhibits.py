"""Gathers what a draft says of a finding: from the rows alone, or by asking GA again."""

import re
from dataclasses import asdict, dataclass
from pathlib import PurePosixPath

from harness.dotnet.worker import HostWorkers, Worker
from harness.evidence.nunit import UnitTest, write_test
from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.model.findings import Reach
from harness.model.judging import Outcome, judge_outcome
from harness.model.probe import DIGEST, DISCOVERY, Probe, calls_of
from harness.model.rows import Row
from harness.report.markdown import clip
from harness.results.following import follow
from harness.results.format import Run
from harness.results.ranking import RankedFinding, simplest
from harness.run.shrinking import nearest_passing, shrink
from harness.system.errors import HarnessError

_REACHES_A_USER = (Reach.CHAT, Reach.MCP, Reach.API)


@dataclass(frozen=True)
class Exhibit:
    ranked: RankedFinding
    # The run's row that was picked, and the one that it was shrunk to, which may be the same.
    picked: Row
    smallest: Row
    passing: Row | None
    test: UnitTest
    # What GA itself said to the smallest case; None when it was not asked.
    outcome: Outcome | None = None


def leads(ranked: RankedFinding, catalog: Catalog) -> list[Row]:
    """The simplest case of each probe. The first shows the mistake most directly, and as a user meets it."""
    finding, doors = ranked.finding, catalog.subject.front_doors
    owner = PurePosixPath(finding.file).stem
    by_probe: dict[str, list[Row]] = {}
    # The cause was found for the answers that have not changed since.
    for row in [row for row in ranked.rows if not row.finding_changed] or ranked.rows:
        by_probe.setdefault(row.probe, []).append(row)

    def remoteness(row: Row) -> tuple[int, ...]:
        probe, names = catalog.probe(row.probe), row.target.split(".")
        return (
            row.input == DISCOVERY,
            bool(DIGEST.search(row.input)),
            finding.reach in _REACHES_A_USER and not re.search(doors, row.target),
            owner not in names,
            finding.symbol not in names,
            len(calls_of(probe, row.input)) > 1,
            # Then the expected answer describes a rule, and is nothing to set beside GA's.
            type(probe).right_answer is not Probe.right_answer and type(row.expected) is not type(row.actual),
            not (row.answered and row.actual),
            len(row.input),
            -len(by_probe[row.probe]),
        )

    return sorted((simplest(rows, catalog) for rows in by_probe.values()), key=remoteness)


def pick(ranked: RankedFinding, catalog: Catalog) -> Row:
    return leads(ranked, catalog)[0]


class Examiner(HostWorkers):
    """Asks one build about findings."""

    def __init__(self, catalog: Catalog, build: Build, wordless: bool) -> None:
        super().__init__(catalog, build)
        self._wordless = wordless

    def examine(self, ranked: RankedFinding, run: Run) -> tuple[Exhibit, UnitTest | None]:
        """The exhibit and, if `wordless`, the picked case's test for the recording."""
        picked = pick(ranked, self._catalog)
        probe = self._catalog.probe(picked.probe)
        worker = self.worker_for(probe)
        outcomes: dict[str, Outcome] = {}

        def ask(case: str) -> Row:
            (outcomes[case],) = [worker.discover(probe)] if case == DISCOVERY else worker.ask(probe, [case])
            row, old = judge_outcome(probe, case, outcomes[case]), run.by_key.get((probe.name, case))
            return follow(row, old, self._catalog) if old and old.actual == row.actual else row

        again = ask(picked.input)
        if again.finding != picked.finding:
            raise NotReproducedError(
                f"{picked.probe} {picked.input!r} does not show {picked.finding} when asked again "
                f"(it is {again.verdict})"
            )
        smallest, asked = (again, []) if picked.input == DISCOVERY else shrink(probe, again, ask)
        passing = nearest_passing(smallest, [*run.by_probe[probe.name], *asked])
        outcome = outcomes[smallest.input]
        test = self._test(worker, probe, smallest, outcome, False)
        kept = self._test(worker, probe, again, outcomes[again.input], True) if self._wordless else None
        return Exhibit(ranked, again, smallest, passing, test, outcome), kept

    def _test(self, worker: Worker, probe: Probe, row: Row, outcome: Outcome, wordless: bool) -> UnitTest:
        if outcome.status == "fault":
            return UnitTest(lacking=f"the call ends in {outcome.kind!r}, which would take the test host down")
        finding = self._catalog.findings[str(row.finding)]
        arguments = (str(self._catalog.folder), probe.name, row.input, row.actual, asdict(finding), wordless)
        written = worker.run(write_test, *arguments)
        if written.status != "replied":
            return UnitTest(lacking=f"the probe's calls could not be traced ({clip(written.detail, 80)})")
        return UnitTest(**written.reply)


class NotReproducedError(HarnessError):
    """A case no longer shows its finding, so a draft would accuse without proof."""
