"""What a night leaves behind: the digest, and the envelope for GA's own dashboard."""

import json
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from harness.nightly.gate import COMPARISON_CHARACTERS, GateSummary
from harness.report import markdown as md
from harness.report.change_markdown import as_markdown
from harness.report.changes import Blame, describe_change
from harness.report.remarks import some_names
from harness.results.changes import Comparison, Group, Kind
from harness.results.fixes import Status
from harness.results.format import REFUSED
from harness.system.output import SIGNATURE, signature_comment

DIGEST_LINES = 10
DIGEST_COLUMNS = 120
_CULPRIT_CHARACTERS = 40


@dataclass(frozen=True)
class NightResult:
    gate: GateSummary
    day: Comparison
    # Whether `day` starts from the baseline, for want of a last night.
    is_first: bool = False
    from_cache: bool = True
    builds: int = 0
    culprits: Blame = field(default_factory=dict)


def digest_lines(night: NightResult) -> list[str]:
    """At most ten lines: what changed since last night, by which commit, and where the gate stands."""
    day, gate = night.day, night.gate
    revision, since = day.new.header.revision, "the baseline" if night.is_first else "last night"
    head = [f"GA at {revision}, since {since} ({day.old.header.revision}): {_tally(day)}"]
    head += filter(None, [_findings(day)])
    tail = [f"{md.plural(gate.cases, 'case')}: {gate.verdicts_text}; {md.plural(night.builds, 'build')}"]
    if gate.not_compared:
        tail.append(gate.not_compared)
    if not night.is_first:
        tail.append(f"Against the baseline ({gate.baseline}): {gate.changes_text}")
    if gate.asked_at != revision:
        tail.append(f"The reports and the dashboard name {gate.asked_at}: nothing that matters differs.")
    lines = [_group_line(group, night.culprits.get(index)) for index, group in enumerate(day.groups)]
    room = DIGEST_LINES - len(head) - len(tail)
    if len(lines) > room:
        lines[room - 1 :] = [f"and {md.plural(len(lines) - room + 1, 'more group')}"]
    return [md.clip(md.printable(line), DIGEST_COLUMNS) for line in (*head, *lines, *tail)]


def _tally(day: Comparison) -> str:
    """What broke, what was fixed and what we could not read come before all else."""
    lost, fixed = day.counts.get(Kind.LOST, 0), day.counts.get(Kind.FIXED, 0)
    counts = {"regressed": day.regressions - lost, "fixed": fixed, "no longer judged": lost}
    counts["other"] = len(day.changes) - sum(counts.values())
    return ", ".join(f"{count:,} {name}" for name, count in counts.items() if count) or day.describe_counts()


def _findings(day: Comparison) -> str:
    order = [Status.FIXED, Status.PARTLY_FIXED, Status.NOT_JUDGED]
    counts = Counter(progress.status for progress in day.findings.values())
    names = [name for status in order for name, own in day.findings.items() if own.status is status]
    tally = ", ".join(f"{counts[status]:,} {status}" for status in order if counts[status])
    return f"Findings: {tally} ({some_names(names, 2)})" if names else ""


def _group_line(group: Group, culprit: str | None) -> str:
    by = f", by {md.clip(culprit, _CULPRIT_CHARACTERS)}" if culprit else ""
    cases = md.plural(len(group.changes), "case")
    return f"{group.label}: {group.probe}, {cases}{by}: {describe_change(group.example)}"


def summary_markdown(night: NightResult) -> str:
    day = night.day
    shows_day = day.changes or (night.is_first and day.gaps)
    return md.document(
        [
            signature_comment("A summary"),
            "# GA conformance",
            md.fenced("\n".join(digest_lines(night))),
            as_markdown(day, night.culprits, COMPARISON_CHARACTERS).rstrip() if shows_day else "",
            "" if night.is_first else night.gate.changes_markdown.rstrip(),
        ]
    )


def failure_markdown(reason: str) -> str:
    return md.document([signature_comment("A summary"), "# GA conformance: no verdict", md.fenced(reason)])


def envelope(now: datetime, night: NightResult) -> str:
    """GA's docs/contracts/quality-snapshot.schema.json describes the fields."""
    gate = night.gate
    passing = f"{gate.passing:,} of {gate.cases:,} cases pass"
    passing += f" ({gate.refused:,} of them {REFUSED})" if gate.refused else ""
    return _envelope(
        now,
        metric_value=round(gate.passing / gate.cases, 4),
        oracle_status="error" if gate.fails else "warn" if gate.changes else "ok",
        summary=f"{passing}; against the baseline: {gate.changes_text}",
        commit=night.day.new.header.commit,
        problems=gate.problems,
    )


def failure_envelope(now: datetime, reason: str) -> str:
    first = reason.splitlines()[0]
    return _envelope(
        now, metric_value=None, oracle_status="error", summary=first, degraded=True, degraded_reason=first
    )


def _envelope(now: datetime, **fields: Any) -> str:
    common = {
        "producer": SIGNATURE,
        "domain": "music-conformance",
        "emitted_at": now.strftime("%Y-%m-%dT%H:%M:%SZ"),
        "metric_name": "conformance_pass_ratio",
    }
    return json.dumps(common | fields, indent=2) + "\n"
