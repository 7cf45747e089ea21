"""The index's views of the open findings: by theme, by file and by upstream issue."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from harness.model.catalog import Catalog
from harness.model.triage import Triage
from harness.report import markdown as md
from harness.report.links import file_link, finding_link
from harness.report.plan import reaches
from harness.results.plan import grouped
from harness.results.ranking import RankedFinding

# The rest of a view is folded away.
_OPEN_GROUPS = 12


@dataclass(frozen=True)
class Views:
    ranked: Sequence[RankedFinding]
    catalog: Catalog
    triage: Triage
    commit: str
    headlines: Mapping[str, str]

    def sections(self) -> dict[str, list[str]]:
        """Heading -> blocks. Each view has the groups that hurt users most first."""
        views = {
            f"By {self.catalog.subject.name} file": self._files(),
            "By upstream issue": self._upstream(),
            "By theme": self._themes(),
        }
        return {heading: blocks for heading, view in views.items() if (blocks := list(view))}

    def _files(self) -> Iterator[str]:
        groups = grouped(self.ranked, lambda finding: [finding.file])
        names = {
            path: file_link(path, self.commit, self.catalog) if path else "Not known yet" for path in groups
        }
        yield from _folded([self._line(names[path], items) for path, items in groups.items()], "file")

    def _upstream(self) -> Iterator[str]:
        lines = []
        for number, items in grouped(self.ranked, lambda finding: finding.numbers).items():
            entry = self.triage.entry(number)
            lines.append(self._line(f"[{entry.name}]({entry.url}), {entry.standing}", items))
        if not lines:
            return
        yield (
            "Kinds and states are as last recorded, not looked up. A merged pull request may be later than "
            "the commit judged here, and may fix only some of its findings."
        )
        yield from _folded(lines, "number")
        if unreported := [item for item in self.ranked if item.rows and not item.finding.numbers]:
            yield self._line("In no issue that we know of", unreported).removeprefix("- ")

    def _themes(self) -> Iterator[str]:
        lines = []
        for name, items in grouped(self.ranked, lambda finding: filter(None, [finding.theme])).items():
            label = self.triage.theme(name)
            about = " ".join(filter(None, (md.escape(label.about), self.headlines.get(label.topic))))
            lines.append(self._line(md.escape(label.title), items, about))
        if lines:
            yield "\n".join(lines)

    def _line(self, name: str, items: Sequence[RankedFinding], about: str = "") -> str:
        links = ", ".join(
            finding_link(item, self.catalog) + (f" ({item.finding.aside})" if item.finding.aside else "")
            for item in items
        )
        count = f"{md.plural(len(items), 'finding')} ({reaches(items)})."
        return " ".join(filter(None, (f"- **{name}**: {count}", about, links)))


def _folded(lines: list[str], noun: str) -> Iterator[str]:
    if lines:
        yield "\n".join(lines[:_OPEN_GROUPS])
    if rest := lines[_OPEN_GROUPS:]:
        yield f"<details><summary>{md.plural(len(rest), f'more {noun}')}</summary>"
        yield "\n".join(rest)
        yield "</details>"
