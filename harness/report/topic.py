"""One topic's report: its introduction, counts and contents, then a section for each probe."""

from collections.abc import Callable, Iterable, Sequence

from harness.model.answers import PASSING, UNJUDGED, show
from harness.model.catalog import Catalog, Topic
from harness.model.probe import Table
from harness.model.rows import Row
from harness.report import markdown as md
from harness.report.cells import MEANINGS, without_digests
from harness.report.origin import source_line
from harness.report.questions import Questions
from harness.report.section import Sections
from harness.report.unproven import is_waiting
from harness.results.format import REFUSED, Header, Run, count_outcomes, count_refused, describe_counts
from harness.system.output import signature_comment

REPORT = "A report"
INDEX_NAME = "README.md"
_NO_SUMMARY = "No summary"
_PROMPTS = (
    "*A prompt from* a skill or a file is a sentence of the source's own. Recorded rows do not hold its "
    "words: its link leads to them, and a live run prints them."
)


def page(title: str, header: Header, blocks: Iterable[str], index_name: str = INDEX_NAME) -> str:
    return md.document([signature_comment(REPORT), f"# {title}", source_line(header, index_name), *blocks])


def legend(rows: Iterable[Row]) -> str:
    """The terms that these rows need."""
    terms = " ".join(f"*{name}*: {MEANINGS[name]}." for name in count_outcomes(rows))
    return f"The *reference* is what music theory gives. {terms}"


class TopicReport:
    def __init__(self, topic: Topic, run: Run, catalog: Catalog, questions: Questions) -> None:
        self._topic = topic
        self._run = run
        self._questions = questions
        self._sections = Sections(run.header, catalog, questions)
        self._probes = [probe for probe in topic.probes if probe.name in run.by_probe]
        self._rows = [row for probe in self._probes if not probe.unproven for row in run.by_probe[probe.name]]

    def render(self) -> str:
        blocks = [
            self._topic.introduction,
            self._counts(),
            *self.overview(),
            self._contents(),
            legend(self._rows),
            _PROMPTS if any(map(self._questions.vagueness, self._rows)) else "",
        ]
        for probe in self._probes:
            rows = self._run.by_probe[probe.name]
            blocks.extend(self._sections.blocks(probe, rows, self._computed(probe.summary, rows)))
        return page(self._topic.title, self._run.header, blocks)

    def overview(self) -> list[str]:
        """It spans the proven probes, so it needs them all, and takes no lead for a fact."""
        whole = all(probe.unproven or probe.name in self._run.by_probe for probe in self._topic.probes)
        return self._computed(self._topic.overview, self._rows) if self._topic.overview and whole else []

    def headline(self) -> str:
        """The sentence that the overview opens with, if it does."""
        first = next(iter(self.overview()), "")
        return "" if first.startswith(("|", _NO_SUMMARY)) else first

    def _counts(self) -> str:
        sentences = (
            [f"{md.plural(len(self._rows), 'case')}: {describe_counts(self._rows)}."] if self._rows else []
        )
        if unproven := sum(probe.unproven for probe in self._probes):
            sentences.append(f"Not counted: {md.plural(unproven, 'check')} yet to meet the real code.")
        return " ".join(sentences)

    def _contents(self) -> str:
        lines = []
        for probe in self._probes:
            rows = self._run.by_probe[probe.name]
            refused = count_refused(rows)
            share = f"{sum(row.verdict in PASSING for row in rows) - refused:,} of {len(rows):,}"
            share += f", and {refused:,} {REFUSED}" if refused else ""
            if probe.unproven:
                share = "yet to meet the real code" if is_waiting(rows) else f"{share} (unproven)"
            lines.append([f"[{probe.title}](#{md.anchor(probe.title)})", share])
        return md.table(["section", "right"], lines)

    def _computed(
        self, summarise: Callable[[Sequence[Row]], Iterable[str | Table]], rows: list[Row]
    ) -> list[str]:
        # Summaries speak of whole sweeps, so a run of some cases gets none.
        if self._run.header.is_part or any(row.verdict in UNJUDGED for row in rows):
            return []
        try:
            return [block for part in summarise(rows) for block in _blocks(part)]
        except (
            Exception
        ) as error:  # The rows stand without their summary; a test keeps this off the baseline.
            return [
                f"{_NO_SUMMARY}: these rows are not of the shape that it expects ({type(error).__name__})."
            ]


def _blocks(part: str | Table) -> list[str]:
    if isinstance(part, str):
        return [md.paragraph(without_digests(part))]
    if not part.rows:
        return []
    cells = [[md.cell(without_digests(show(value))) for value in row] for row in part.rows]
    return [md.paragraph(part.caption), md.table([md.cell(column) for column in part.columns], cells)]
