"""Links from a report: to a probe's section, to a file of the subject's, and to its tracker."""

from collections.abc import Iterable
from urllib.parse import quote

from harness.model.catalog import Catalog
from harness.model.rows import Row
from harness.model.triage import UNKNOWN, Upstream
from harness.report import markdown as md
from harness.results.ranking import RankedFinding


def section_link(row: Row, catalog: Catalog, text: str = "") -> str:
    """`text` is Markdown already."""
    return f"[{text or row.probe}]({row.topic}.md#{md.anchor(catalog.probe(row.probe).title)})"


def finding_link(item: RankedFinding, catalog: Catalog) -> str:
    """To the section of its simplest case."""
    words = md.escape(item.finding.title)
    return section_link(item.example, catalog, words) if item.example else words


def file_link(path: str, commit: str, catalog: Catalog) -> str:
    name = "/".join(path.split("/")[-2 if path.endswith(".md") else -1 :])
    return f"[{md.escape(name)}]({catalog.subject.repository}/blob/{quote(commit)}/{quote(path)})"


def upstream_links(entries: Iterable[Upstream]) -> str:
    """Short enough for a cell: a state that is not known is left out."""
    return ", ".join(
        f"[{entry.name}]({entry.url})" + ("" if entry.state == UNKNOWN else f" ({entry.state})")
        for entry in entries
    )
