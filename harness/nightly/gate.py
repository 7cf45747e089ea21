"""Where a run stands against the baseline, as plain data, so that a quiet night can tell it without rows."""

from dataclasses import dataclass

from harness.model.answers import PASSING
from harness.report.change_markdown import GITHUB_LIMIT, as_markdown
from harness.report.changes import describe_change, group_heading
from harness.report.remarks import remarks
from harness.results.changes import Comparison, FailOn
from harness.results.format import count_refused, count_verdicts, describe_counts

# A summary holds the digest and two comparisons, of this length at most.
COMPARISON_CHARACTERS = GITHUB_LIMIT * 2 // 5
_MAX_PROBLEMS = 50


@dataclass(frozen=True)
class GateSummary:
    # The revision that the reports name.
    asked_at: str
    cases: int
    passing: int
    refused: int
    verdicts: dict[str, int]
    verdicts_text: str
    baseline: str
    changes: dict[str, int]
    changes_text: str
    changes_markdown: str
    not_compared: str
    problems: list[dict[str, str]]
    fails: bool

    @classmethod
    def of(cls, gate: Comparison, fail_on: FailOn) -> "GateSummary":
        rows = gate.new.rows
        problems = [
            {
                "code": group.finding or group.probe,
                "message": f"{group_heading(group)}: {describe_change(group.example)}",
            }
            for group in gate.groups[:_MAX_PROBLEMS]
        ]
        return cls(
            asked_at=gate.new.header.revision,
            cases=len(rows),
            passing=sum(row.verdict in PASSING for row in rows),
            refused=count_refused(rows),
            verdicts={str(verdict): count for verdict, count in count_verdicts(rows).items()},
            verdicts_text=describe_counts(rows),
            baseline=gate.old.header.revision,
            changes={str(kind): count for kind, count in gate.counts.items()},
            changes_text=gate.describe_counts(),
            changes_markdown=as_markdown(gate, None, COMPARISON_CHARACTERS)
            if gate.changes or gate.gaps
            else "",
            not_compared=next(remarks(gate)) if gate.is_partial else "",
            problems=problems,
            fails=gate.fails(fail_on),
        )
