"""What a night leaves behind: the digest, and the envelope for GA's own dashboard."""

import json
from datetime import datetime
from typing import Any

from harness.answers import PASSING
from harness.changes import Comparison, FailOn
from harness.output import SIGNATURE, signature_comment
from harness.report import markdown as md
from harness.report.changes import GITHUB_LIMIT, Blame, as_markdown, describe_change, group_heading
from harness.results import describe_counts

DIGEST_LINES = 10
_MAX_PROBLEMS = 50


def digest_lines(
    day: Comparison, since: str, gate: Comparison | None, blame: Blame, builds: int
) -> list[str]:
    """At most ten lines: what changed since last night, by which commit, and where the gate stands."""
    head = (
        f"GA at {day.new.header.revision}, since {since} ({day.old.header.revision}): {day.describe_counts()}"
    )
    rows = day.new.rows
    tail = [f"{md.plural(len(rows), 'case')}: {describe_counts(rows)}; {md.plural(builds, 'build')}"]
    if gate is not None and gate is not day:
        tail.append(f"Against the baseline ({gate.old.header.revision}): {gate.describe_counts()}")
    lines = [
        f"{group_heading(group)}: {describe_change(group.example)}"
        + (f"; by {blame[index]}" if index in blame else "")
        for index, group in enumerate(day.groups)
    ]
    room = DIGEST_LINES - 1 - len(tail)
    if len(lines) > room:
        lines[room - 1 :] = [f"and {md.plural(len(lines) - room + 1, 'more group')}"]
    return [head, *lines, *tail]


def summary_markdown(digest: list[str], day: Comparison, gate: Comparison, blame: Blame) -> str:
    head = md.document(
        [signature_comment("A summary"), "# GA conformance", md.fenced("\n".join(map(md.printable, digest)))]
    )
    parts = [(day, blame)] + ([(gate, {})] if gate is not day else [])
    parts = [(comparison, culprits) for comparison, culprits in parts if comparison.changes]
    # Twice the digest's length, in case all of it lies outside the basic plane.
    share = (GITHUB_LIMIT - 2 * len(head)) // max(1, len(parts)) - 2
    return "\n".join([head, *(as_markdown(comparison, culprits, share) for comparison, culprits in parts)])


def failure_markdown(reason: str) -> str:
    return md.document([signature_comment("A summary"), "# GA conformance: no verdict", md.fenced(reason)])


def envelope(now: datetime, gate: Comparison, fail_on: FailOn) -> str:
    """GA's docs/contracts/quality-snapshot.schema.json describes the fields."""
    rows = gate.new.rows
    passing = sum(row.verdict in PASSING for row in rows)
    problems = [
        {
            "code": group.finding or group.probe,
            "message": f"{group_heading(group)}: {describe_change(group.example)}",
        }
        for group in gate.groups[:_MAX_PROBLEMS]
    ]
    return _envelope(
        now,
        metric_value=round(passing / len(rows), 4),
        oracle_status="error" if gate.fails(fail_on) else "warn" if gate.changes else "ok",
        summary=f"{passing:,} of {len(rows):,} cases pass; against the baseline: {gate.describe_counts()}",
        commit=gate.new.header.commit,
        problems=problems,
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
