"""What a night leaves behind: the digest, and the envelope for GA's own dashboard."""

import json
from datetime import datetime
from typing import Any

from harness.nightly.night import Tonight
from harness.nightly.standing import COMPARISON_CHARACTERS
from harness.report import markdown as md
from harness.report.changes import as_markdown, describe_change, group_heading
from harness.system.output import SIGNATURE, signature_comment

DIGEST_LINES = 10
_LINE_CHARACTERS = 600


def digest_lines(tonight: Tonight, builds: int) -> list[str]:
    """At most ten lines: what changed since last night, by which commit, and where the gate stands."""
    day, standing, blame = tonight.day, tonight.standing, tonight.culprits
    revision, since = day.new.header.revision, "the baseline" if tonight.is_first else "last night"
    head = f"GA at {revision}, since {since} ({day.old.header.revision}): {day.describe_counts()}"
    tail = [f"{md.plural(standing.cases, 'case')}: {standing.verdicts_text}; {md.plural(builds, 'build')}"]
    if not tonight.is_first:
        tail.append(f"Against the baseline ({standing.baseline}): {standing.changes_text}")
    if standing.asked_at != revision:
        tail.append(f"The reports and the dashboard name {standing.asked_at}: nothing that matters differs.")
    lines = [
        f"{group_heading(group)}: {describe_change(group.example)}"
        + (f"; by {blame[index]}" if index in blame else "")
        for index, group in enumerate(day.groups)
    ]
    room = DIGEST_LINES - 1 - len(tail)
    if len(lines) > room:
        lines[room - 1 :] = [f"and {md.plural(len(lines) - room + 1, 'more group')}"]
    return [md.clip(md.printable(line), _LINE_CHARACTERS) for line in (head, *lines, *tail)]


def summary_markdown(digest: list[str], tonight: Tonight) -> str:
    day = tonight.day
    return md.document(
        [
            signature_comment("A summary"),
            "# GA conformance",
            md.fenced("\n".join(digest)),
            as_markdown(day, tonight.culprits, COMPARISON_CHARACTERS).rstrip() if day.changes else "",
            "" if tonight.is_first else tonight.standing.changes_markdown.rstrip(),
        ]
    )


def failure_markdown(reason: str) -> str:
    return md.document([signature_comment("A summary"), "# GA conformance: no verdict", md.fenced(reason)])


def envelope(now: datetime, tonight: Tonight) -> str:
    """GA's docs/contracts/quality-snapshot.schema.json describes the fields."""
    standing = tonight.standing
    passing = f"{standing.passing:,} of {standing.cases:,} cases pass"
    return _envelope(
        now,
        metric_value=round(standing.passing / standing.cases, 4),
        oracle_status="error" if standing.fails else "warn" if standing.changes else "ok",
        summary=f"{passing}; against the baseline: {standing.changes_text}",
        commit=tonight.day.new.header.commit,
        problems=standing.problems,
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
