"""The options of `accept` that declare a finding or give one up, and where those are written."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from typer import Option

from harness.model.catalog import FINDINGS_FOLDER, Catalog
from harness.model.finding_files import NAME, component_file, read_findings, severity_named, write_findings
from harness.model.findings import Finding
from harness.system.errors import SetupError
from harness.system.locations import BASELINE, INSTALLED

_Text = str | None


@dataclass(frozen=True)
class FindingOptions:
    under: Annotated[
        _Text, Option(metavar="FINDING", help="Put the unexplained rows under this finding, old or new.")
    ] = None
    case: Annotated[
        list[str] | None, Option(metavar="INPUT", help="With --under: only the rows with this input.")
    ] = None
    title: Annotated[_Text, Option(metavar="TEXT", help="A new finding's title.")] = None
    cause: Annotated[_Text, Option(metavar="TEXT", help="Its cause, in a sentence or two.")] = None
    severity: Annotated[
        _Text, Option(metavar="HARM", help="`wrong answer` (the default), `refusal`, `spelling` or `docs`.")
    ] = None
    file: Annotated[_Text, Option(metavar="PATH", help="Its file in GA.")] = None
    symbol: Annotated[_Text, Option(metavar="NAME", help="Its method or entry in that file.")] = None
    issue: Annotated[int | None, Option(metavar="N", min=1, help="Its upstream issue.")] = None
    wont_fix: Annotated[_Text, Option(metavar="FINDING", help="Mark it as won't fix; needs --reason.")] = None
    reason: Annotated[
        _Text, Option(metavar="TEXT", help="Why it stays; an empty one takes the mark off.")
    ] = None

    def findings(self, catalog: Catalog) -> list[Finding]:
        """Those that are new or changed."""
        if (self.wont_fix is None) != (self.reason is None):
            raise SetupError("--wont-fix and --reason go together.")
        changed = {finding.name: finding for finding in self._declared(catalog)}
        if self.wont_fix is not None:
            finding = changed.get(self.wont_fix) or catalog.finding(self.wont_fix)
            changed[finding.name] = replace(finding, wont_fix=" ".join(str(self.reason).split()))
        return list(changed.values())

    def _declared(self, catalog: Catalog) -> list[Finding]:
        describes = any((self.title, self.cause, self.severity, self.file, self.symbol, self.issue))
        if self.under is None:
            if describes or self.case:
                raise SetupError("--case, --title and the other fields of a finding need --under.")
            return []
        if not describes:
            try:
                catalog.finding(self.under)
            except SetupError as error:
                raise SetupError(f"{error} A new one needs --title.") from None
            return []
        if self.under in catalog.findings:
            raise SetupError(f"There is a finding named {self.under} already. Leave its fields out.")
        if not NAME.fullmatch(self.under):
            raise SetupError(f"A finding's name is small words joined by hyphens, not {self.under!r}.")
        if not (title := " ".join((self.title or "").split())):
            raise SetupError("A new finding needs --title.")
        if twin := next((other for other in catalog.findings.values() if other.title == title), None):
            raise SetupError(f"{twin.name} has that title already.")
        try:
            severity = severity_named(self.severity or "wrong answer")
        except ValueError as error:
            raise SetupError(f"--severity: {error}.") from None
        place = (self.file or "", self.symbol or "")
        return [Finding(self.under, title, self.cause or "", severity, *place, self.issue)]


def store_finding(finding: Finding, catalog: Catalog, baseline_file: Path) -> Path:
    """With the project's baseline, into the probes package; with any other, beside that baseline."""
    path = catalog.own_findings
    if path is None or (catalog.is_bundled and not INSTALLED and baseline_file.resolve() == BASELINE):
        holders = [file for file in catalog.finding_files if finding.name in read_findings(file)]
        path = holders[-1] if holders else catalog.folder / FINDINGS_FOLDER / component_file(finding)
    findings = read_findings(path) if path.exists() else {}
    write_findings(path, (findings | {finding.name: finding}).values())
    return path
