"""Links from a report: to a probe's section, to a file of the subject's, and to its tracker."""

from harness.model.catalog import Catalog
from harness.model.findings import Finding
from harness.model.rows import Row
from harness.model.triage import UNKNOWN, read_triage
from harness.report import markdown as md
from harness.report.places import Places
from harness.results.ranking import RankedFinding


class Links:
    def __init__(self, catalog: Catalog, places: Places) -> None:
        self.catalog = catalog
        self.triage = read_triage(catalog)
        self._places = places

    def section(self, row: Row, text: str = "") -> str:
        """`text` is Markdown already."""
        return f"[{text or row.probe}]({row.topic}.md#{md.anchor(self.catalog.probe(row.probe).title)})"

    def finding(self, item: RankedFinding) -> str:
        """To the section of its simplest case."""
        words = md.escape(item.finding.title)
        return self.section(item.example, words) if item.example else words

    def file(self, path: str) -> str:
        name = "/".join(path.split("/")[-2 if path.endswith(".md") else -1 :])
        return f"[{md.escape(name)}]({self._places.file_url(path)})"

    def upstream(self, finding: Finding) -> str:
        """Short enough for a cell: a state that is not known is left out."""
        return ", ".join(
            f"[{entry.name}]({entry.url})" + ("" if entry.state == UNKNOWN else f" ({entry.state})")
            for entry in self.triage.upstream(finding)
        )
