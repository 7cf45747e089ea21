"""From the user's choice of findings and of a GA to drafts."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from harness.checkout.builder import Builder
from harness.checkout.choice import GaChoice
from harness.evidence.draft import Draft
from harness.evidence.exhibits import Examiner, Exhibit, NotReproducedError, pick
from harness.evidence.recording import KeptTests
from harness.evidence.source import Sources
from harness.model.catalog import Catalog
from harness.model.judging import judge_answer
from harness.model.probe import Probe
from harness.report.questions import Questions, quotes_of
from harness.results.fixes import Status
from harness.results.following import following
from harness.results.format import LIVE, RECORDED, Run, read_run
from harness.results.ranking import RankedFinding, rank_findings
from harness.run.run_cache import run_or_reuse
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.run.shrinking import nearest_passing
from harness.system.errors import SetupError
from harness.system.progress import progress_bar


@dataclass
class Gathered:
    run: Run
    drafts: list[Draft] = field(default_factory=list)
    # Finding -> why it has no draft.
    without: dict[str, str] = field(default_factory=dict)
    # Those of them that a stored or earlier answer showed, and GA now does not.
    not_reproduced: list[str] = field(default_factory=list)


class Gatherer:
    def __init__(
        self, catalog: Catalog, names: Sequence[str], clone: Path | None, baseline: Run | None
    ) -> None:
        self._catalog = catalog
        self._clone = clone
        self._sources = cache(Sources)
        self._baseline = baseline
        self._by_name = bool(names)
        self.names = list(dict.fromkeys([catalog.finding(name).name for name in names] or catalog.findings))

    def _probes(self, *runs: Run | None) -> dict[str, Probe]:
        """Those that have a case of the findings, or a predicate for one."""
        wanted, rows = set(self.names), (row for run in runs if run for row in run.rows)
        names = {row.probe for row in rows if not wanted.isdisjoint(row.findings)}
        names.update(*(self._catalog.watchers.get(name, ()) for name in wanted))
        return {name: probe for name, probe in self._catalog.probes.items() if name in names}

    def recorded(self, results: Path) -> Gathered:
        run = self._stored(results)
        gathered, ranked = self._start(run)
        kept, questions = KeptTests(results, run.header), Questions(run, self._catalog, {})
        for item in ranked:
            row = pick(item, self._catalog)
            # A partial `accept` leaves some probes' answers at another commit.
            commit = run.header.other_commits.get(row.probe, run.header.commit)
            own = Run(replace(run.header, commit=commit), run.rows) if commit != run.header.commit else run
            exhibit = Exhibit(
                item, row, row, nearest_passing(row, run.by_probe[row.probe]), kept.get(item.rows)
            )
            gathered.drafts.append(self._draft(exhibit, own, self._clone, questions))
        return gathered

    def live(self, choice: GaChoice, results: Path | None, full: bool, settings: RunSettings) -> Gathered:
        """The counts come from `results` if it is given, and the smallest cases from GA in any case."""
        stored = self._stored(results) if results else None
        with Builder(choice, self._catalog.subject) as builder, builder.chosen() as build:
            if stored is None:
                selection = Selection(self._catalog, [*self._probes(self._baseline).values()], full=full)
                run = following(run_or_reuse(build, selection, settings).run, self._catalog, self._baseline)
            elif stored.header.commit != build.commit:
                raise SetupError(
                    f"{results} is of {stored.header.revision}, but this GA is at {build.commit[:8]}. "
                    "Leave --run out to ask it every case, or add --recorded to use the run alone."
                )
            else:
                header = replace(stored.header, source=LIVE, dirty=build.dirty, assemblies=build.description)
                run = Run(header, stored.rows)
            clone = self._clone or (build.checkout if choice.checkout else builder.repository.folder)
            gathered, ranked = self._start(run)
            questions = Questions(run, self._catalog, quotes_of(run, self._catalog))
            with Examiner(self._catalog, build) as examiner, progress_bar("Drafting") as update:
                for done, item in enumerate(ranked):
                    update(done, len(ranked))
                    try:
                        exhibit = examiner.examine(item, run)
                    except NotReproducedError as error:
                        gathered.without[item.finding.name] = str(error)
                        gathered.not_reproduced.append(item.finding.name)
                        continue
                    gathered.drafts.append(self._draft(exhibit, run, clone, questions))
        return gathered

    def _stored(self, results: Path) -> Run:
        """Judged again, so that a draft never rests on a rule or a finding that has since been mended."""
        run = read_run(results)
        probes = self._probes(run, self._baseline)
        rows = [row for row in run.rows if row.probe in probes]
        if edited := next((row for row in rows if row.edited), None):
            raise SetupError(
                f"{results} was edited: {edited.probe} {edited.input!r} is not what was recorded."
            )
        rows = [judge_answer(probes[row.probe], row.input, row.actual) for row in rows]
        return following(Run(replace(run.header, source=RECORDED), rows), self._catalog, run, self._baseline)

    def _start(self, run: Run) -> tuple[Gathered, list[RankedFinding]]:
        ranked = {item.finding.name: item for item in rank_findings(run, self._catalog, self._baseline)}
        without = {name: why for name in self.names if (why := self._why_no_draft(ranked.get(name)))}
        drafted = [item for name, item in ranked.items() if name in self.names and name not in without]
        return Gathered(run, without=without), drafted

    def _why_no_draft(self, item: RankedFinding | None) -> str:
        if item is None:
            return "not asked in this run"
        if item.finding.wont_fix and not self._by_name:
            return f"won't fix: {item.finding.wont_fix}"
        if item.status is Status.FIXED or (not item.rows and not item.progress.rows):
            return item.status
        return "" if item.rows else f"{item.status}: {item.progress.describe_counts()}"

    def _draft(self, exhibit: Exhibit, run: Run, clone: Path | None, questions: Questions) -> Draft:
        source = self._sources(self._catalog.subject.repository, run.header.commit, clone)
        return Draft(exhibit, source.link(exhibit.ranked.finding), run, self._catalog, questions)
