"""Gathers what a draft says of a finding: from the rows alone, or by asking GA again."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from harness.dotnet.worker import HostWorkers
from harness.evidence.cases import cases_to_trace, is_crowded
from harness.evidence.nunit import UnitTest, write_test
from harness.model.catalog import Catalog
from harness.model.findings import Reach, Severity
from harness.model.judging import Outcome, judge_outcome
from harness.model.probe import DIGEST, DISCOVERY, Probe, calls_of
from harness.model.rows import Row, group_by
from harness.model.subject import DATA_SUFFIXES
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
    # The cause was found for the answers that have not changed since.
    unchanged = [row for row in ranked.rows if not row.finding_changed]
    by_probe = group_by(unchanged or ranked.rows, lambda row: row.probe)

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

    def examine(self, ranked: RankedFinding, run: Run) -> Exhibit:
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
        return Exhibit(ranked, again, smallest, passing, self._test(ranked, run), outcomes[smallest.input])

    def _test(self, ranked: RankedFinding, run: Run) -> UnitTest:
        """From the most direct probe that gives one, and that leaves room for a refusal if it can."""
        finding, tests = ranked.finding, []
        if finding.severity is Severity.DOCS and not finding.file.endswith(DATA_SUFFIXES):
            return UnitTest(lacking="the documentation may be what needs mending, which no call would show")
        order = sorted(leads(ranked, self._catalog), key=lambda row: is_crowded(row, run.by_probe[row.probe]))
        for lead in order:
            tests.append(test := self._test_by(self._catalog.probe(lead.probe), ranked, run))
            if test.code and not test.bars_refusal:
                break
        return min(tests, key=lambda test: (not test.code, test.bars_refusal))

    def _test_by(self, probe: Probe, ranked: RankedFinding, run: Run) -> UnitTest:
        finding = ranked.finding
        failing, others = cases_to_trace(probe, ranked.rows, run.by_probe[probe.name])
        if not failing:
            return UnitTest(lacking="each of its cases is a prompt from the source, or has a second cause")
        arguments = (str(self._catalog.folder), finding.name, probe.name, failing, others)
        written = self.worker_for(probe).run(write_test, *arguments)
        if written.status == "fault":
            return UnitTest(lacking=f"the call ends in {written.kind!r}, which would take the test host down")
        if written.status != "replied":
            return UnitTest(lacking=f"the probe's calls could not be traced ({clip(written.detail, 80)})")
        return UnitTest(**written.reply)


class NotReproducedError(HarnessError):
    """A case no longer shows its finding, so a draft would accuse without proof."""
