"""The first screen of the index: the changes that would help users most, and what each would clear."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from harness.model.findings import Reach
from harness.report import markdown as md
from harness.report.links import Links
from harness.results.plan import Change, best_changes
from harness.results.ranking import RankedFinding

_CHANGES = 10


def reaches(items: Sequence[RankedFinding]) -> str:
    """`3 chat, 1 MCP`, or `chat` where all have that reach."""
    counts = Counter(item.finding.reach for item in items)
    names = {reach: reach or "reach unknown" for reach in (*Reach, None) if counts[reach]}
    return ", ".join(f"{counts[reach]} {name}" if len(names) > 1 else name for reach, name in names.items())


def finding_list(items: Sequence[RankedFinding], links: Links) -> str:
    def entry(item: RankedFinding) -> str:
        finding, cases = item.finding, md.plural(len(item.rows), "case")
        facts = [reaches([item]), finding.aside or "", cases, links.upstream(finding)]
        return f"- {links.finding(item)} (`{finding.name}`): {'; '.join(filter(None, facts))}"

    return "\n".join(map(entry, items))


class Plan:
    """`headlines` holds, by topic, the first sentence of its overview."""

    def __init__(self, ranked: Sequence[RankedFinding], links: Links, headlines: Mapping[str, str]) -> None:
        self._links = links
        self._headlines = headlines
        self._changes = dict(enumerate(best_changes(ranked, links.triage)[:_CHANGES], 1))

    def screen(self) -> Iterator[str]:
        if not self._changes:
            return
        yield "## What to fix first"
        lines = [self._line(rank, change) for rank, change in self._changes.items()]
        yield md.table(["", "change", "clears", "for example", "upstream"], lines)
        for rank, change in self._changes.items():
            if headline := self._headlines.get(change.topic):
                yield f"On change {rank}: {headline}"

    def details(self) -> Iterator[str]:
        if self._changes:
            yield "## What each change would clear"
        for rank, change in self._changes.items():
            yield f"### Change {rank}"
            yield f"**{md.escape(change.title)}.** {md.escape(change.about)}".rstrip()
            yield finding_list(change.items, self._links)

    def _line(self, rank: int, change: Change) -> list[str]:
        worst = change.items[0]
        return [
            str(rank),
            md.escape(change.title),
            f"[{md.plural(len(change.items), 'finding')}](#change-{rank}): {reaches(change.items)}",
            self._links.finding(worst),
            self._reported(change),
        ]

    def _reported(self, change: Change) -> str:
        entries = [self._links.triage.upstream(item.finding) for item in change.items]
        merged = sum(any(entry.state == "merged" for entry in own) for own in entries)
        reported = f"{sum(map(bool, entries)) or 'none'} reported"
        return f"{reported}, {merged} with a merged pull request" if merged else reported
