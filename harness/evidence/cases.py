"""Which of a probe's cases are traced for a test: some to become its rows, and others to learn from."""

from collections.abc import Sequence

from harness.model.answers import DECLINED, DEFECTS, Verdict
from harness.model.judging import matching
from harness.model.probe import DIGEST, DISCOVERY, Probe
from harness.model.reported import ReportedProbe
from harness.model.rows import Row
from harness.run.shrinking import nearest_passing

_FAILING, _ANSWERED, _REFUSED = 6, 14, 3
_BUDGET_SECONDS = 10.0


def cases_to_trace(probe: Probe, shown: Sequence[Row], rows: Sequence[Row]) -> tuple[list[str], list[str]]:
    """`shown` are a finding's cases. One that has a second cause would still fail after the fix."""
    rows = [row for row in rows if row.input != DISCOVERY and not DIGEST.search(row.input)]
    keys = {row.key for row in shown}
    own = [row for row in rows if row.key in keys]
    given = {repr(row.expected) for row in rows if row.verdict is Verdict.OK}
    misspelled = {
        repr(row.expected) for row in rows if row.verdict is Verdict.SPELLING and row.key not in keys
    }

    def unfitness(row: Row) -> tuple[int, ...]:
        return (
            any(match.name != row.finding for match in matching(probe, row)),
            row.finding_changed,
            not probe.claims(row.input),
            row.input not in probe.featured,
            repr(row.expected) not in given,
            len(row.input) + len(repr(row.expected)),
        )

    fit = sorted((row for row in own if repr(row.expected) not in misspelled - given), key=unfitness)
    fit = [row for row in fit if unfitness(row)[0] == unfitness(fit[0])[0]]
    # A different answer in each row tells more than one answer to many inputs.
    first = {repr(row.expected): row for row in reversed(fit)}.values()
    failing = sorted(fit, key=lambda row: row not in first)[:_FAILING]
    if not failing or isinstance(probe, ReportedProbe):
        return [row.input for row in failing[:1]], []
    passing = [row for row in rows if row.verdict is Verdict.OK and row.answered]
    others = [near] if (near := nearest_passing(failing[0], passing)) else []
    # These show how a reply words the very answers that the test will ask for.
    wanted = [row.expected for row in failing]
    others += {repr(row.expected): row for row in passing if row.expected in wanted}.values()
    others += spread([row for row in rows if row.actual == DECLINED], _REFUSED)
    others += spread(passing, _ANSWERED // 2) + spread([row for row in rows if row.answered], _ANSWERED // 2)
    cases = [row.input for row in failing]
    to_learn_from = [case for case in dict.fromkeys(row.input for row in others) if case not in cases]
    budget = max(2, int(_BUDGET_SECONDS / probe.seconds_per_case) // 2)
    return cases[:budget], to_learn_from[:budget]


def is_crowded(case: Row, rows: Sequence[Row]) -> bool:
    """Whether other causes fail so many of a probe's cases that this one probably has a second."""
    others = [row for row in rows if row.finding != case.finding and row.answered]
    is_given = any(row.verdict is Verdict.OK and row.expected == case.expected for row in others)
    return not is_given and sum(row.verdict in DEFECTS for row in others) > len(others) / 3


def spread(rows: Sequence[Row], count: int) -> list[Row]:
    return list(rows[:: max(1, len(rows) // count)][:count])
