"""Writes the drafts, and says how to file them. Nothing here posts anything."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from harness.evidence.draft import DRAFT, Draft, ask_command, file_names
from harness.results.format import row_data
from harness.system.output import check_writable, remove_outdated, write_files
from harness.system.shell import shell_line

# Never another: `ready-for-agent` starts a coding agent in GA.
LABEL = "needs-triage"


def check_destination(folder: Path, findings: Iterable[str]) -> None:
    check_writable(folder, [name for finding in findings for name in file_names(finding)])


def write_drafts(folder: Path, drafts: Sequence[Draft], findings: Iterable[str]) -> None:
    """Also removes earlier drafts of these findings that no longer hold."""
    files = {name: text for draft in drafts for name, text in draft.files().items()}
    write_files(folder, files)
    if folder.is_dir():
        outdated = {name for finding in findings for name in file_names(finding)} - files.keys()
        remove_outdated(folder, DRAFT, keep={path.name for path in folder.iterdir()} - outdated)


def describe(draft: Draft, folder: Path) -> dict[str, Any]:
    exhibit, home = draft.exhibit, draft.catalog.subject.repository
    finding = exhibit.ranked.finding
    path = folder / file_names(finding.name)[0]
    create = ("gh", "issue", "create", "--repo", home, "--title", finding.title, "--label", LABEL)
    return {
        "finding": finding.name,
        "title": finding.title,
        "file": str(path),
        "severity": finding.severity.label,
        "reach": finding.reach,
        "aside": finding.aside,
        "progress": exhibit.ranked.progress.as_data(),
        "cases": len(exhibit.ranked.rows),
        "out_of": exhibit.ranked.out_of,
        "smallest": row_data(exhibit.smallest),
        "shrunk_from": exhibit.picked.input if exhibit.picked.key != exhibit.smallest.key else None,
        "nearest_passing": exhibit.passing and row_data(exhibit.passing),
        "source": {
            "file": draft.source.moved_to or finding.file,
            "moved_from": finding.file if draft.source.moved_to else None,
            "symbol": finding.symbol,
            "status": draft.source.status,
            "lines": draft.source.spans,
            "url": next(iter(draft.source.line_urls), draft.source.url),
        },
        "ask": ask_command(exhibit.smallest),
        "test": {
            "asserts": exhibit.test.claim,
            "code": exhibit.test.code or None,
            "lacking": exhibit.test.lacking or None,
        },
        "reported": draft.upstream[0].url if draft.upstream else None,
        "upstream": [vars(entry) for entry in draft.upstream],
        "gh": None if draft.upstream else shell_line(*create, "--body-file", str(path)),
    }
