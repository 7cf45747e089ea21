"""Pages that group the open findings: by file, by upstream issue and by theme."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from harness.report import markdown as md
from harness.report.links import Links
from harness.report.plan import finding_list, reaches
from harness.results.plan import grouped
from harness.results.ranking import RankedFinding

# The hyphen keeps them apart from any topic's page.
VIEW_NAMES = ("by-file.md", "by-issue.md", "by-theme.md")


@dataclass(frozen=True)
class Views:
    ranked: Sequence[RankedFinding]
    links: Links
    headlines: Mapping[str, str]

    def pages(self) -> dict[str, tuple[str, list[str]]]:
        """File name -> what it groups by, and its blocks. The groups that hurt users most come first."""
        views = (
            (f"{self.links.catalog.subject.name} file", list(self._files())),
            ("upstream issue", list(self._upstream())),
            ("theme", list(self._themes())),
        )
        return {name: view for name, view in zip(VIEW_NAMES, views, strict=True) if view[1]}

    def _files(self) -> Iterator[str]:
        for path, items in grouped(self.ranked, lambda finding: [finding.file]).items():
            yield from self._group(self.links.file(path) if path else "Not known yet", items)

    def _upstream(self) -> Iterator[str]:
        if not (groups := grouped(self.ranked, lambda finding: finding.numbers)):
            return
        yield (
            "Kinds and states are as last recorded, not looked up. A merged pull request may be later than "
            "the commit judged here, and may fix only some of its findings."
        )
        for number, items in groups.items():
            entry = self.links.triage.entry(number)
            yield from self._group(f"[{entry.name.capitalize()}]({entry.url}), {entry.standing}", items)
        if unreported := [item for item in self.ranked if not item.finding.numbers]:
            yield from self._group("In no issue that we know of", unreported)

    def _themes(self) -> Iterator[str]:
        for name, items in grouped(self.ranked, lambda finding: filter(None, [finding.theme])).items():
            label = self.links.triage.theme(name)
            about = (md.escape(label.about), self.headlines.get(label.topic, ""))
            yield from self._group(md.escape(label.title), items, *about)

    def _group(self, heading: str, items: Sequence[RankedFinding], *about: str) -> Iterator[str]:
        yield f"## {heading}"
        yield " ".join(filter(None, (f"{md.plural(len(items), 'finding')}: {reaches(items)}.", *about)))
        yield finding_list(items, self.links)
