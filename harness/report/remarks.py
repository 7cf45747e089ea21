"""What a comparison says beside its changes: the findings that moved, and what it did not compare."""

from collections import Counter
from collections.abc import Iterator

from harness.report import markdown as md
from harness.results.changes import Comparison
from harness.results.fixes import Status

_NAMED_PROBES = 3


def some_names(names: list[str], count: int = _NAMED_PROBES) -> str:
    return ", ".join(names[:count]) + (f" and {len(names) - count:,} more" if len(names) > count else "")


def finding_lines(comparison: Comparison) -> Iterator[str]:
    order = [Status.FIXED, Status.PARTLY_FIXED, Status.NOT_JUDGED, Status.OPEN]
    for name, progress in sorted(comparison.findings.items(), key=lambda item: order.index(item[1].status)):
        yield f"{name} is {progress.status}: {progress.describe_counts()}"


def remarks(comparison: Comparison) -> Iterator[str]:
    for gap in sorted(comparison.gaps, key=lambda gap: not gap.fails):
        lead = "NOT COMPARED" if gap.fails else "Not compared"
        yield f"{lead}: {md.plural(gap.cases, 'case')} {gap.why} ({some_names(gap.probes)})"
    if added := comparison.unprobed.entry_points:
        yield f"No probe asks {md.plural(len(added), 'new entry point')}: {some_names(added)}"
    if touched := comparison.unprobed.lines:
        places = [f"{file.rpartition('/')[2]}:{lines[0]}" for file, lines in touched.items()]
        many = md.plural(sum(map(len, touched.values())), "changed line")
        yield f"No probe runs {many}: {some_names(places)}"
    for reason, count in Counter(change.intended for change in comparison.changes if change.intended).items():
        yield f"Meant, in {md.plural(count, 'case')}: {md.clip(reason)}"
    if comparison.reworded:
        yield f"Only the wording of the reply changed in {md.plural(comparison.reworded, 'case')}"
    if leads := comparison.leads:
        probes = some_names(sorted({row.probe for row in leads}))
        yield f"{md.plural(len(leads), 'lead')} from probes that have yet to meet the real code ({probes})"
