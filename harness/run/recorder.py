"""Turns outcomes into a run: rows with digests of their replies, and the replies themselves."""

from dataclasses import dataclass, field, replace

from harness.model.answers import UNJUDGED, UNREADABLE
from harness.model.catalog import Catalog
from harness.model.judging import Outcome, judge_answer, read_outcome
from harness.model.probe import Probe
from harness.model.rows import CaseKey, Row
from harness.results.format import Header, Run
from harness.results.replies import encoded, question_digest


@dataclass
class Answered:
    run: Run
    # GA's own words: shown in this run's output and never recorded.
    quotes: dict[CaseKey, str] = field(default_factory=dict)
    reasons: dict[CaseKey, str] = field(default_factory=dict)
    # Whether a worker died or ran out of time, which may not happen again.
    had_faults: bool = False
    from_cache: bool = False
    builds_made: int = 0
    # Cases that only a live run can answer.
    unrecorded: list[CaseKey] = field(default_factory=list)


class Recorder:
    def __init__(self, catalog: Catalog) -> None:
        self._notation = catalog.subject.notation
        self._rows: list[Row] = []
        self._replies: dict[CaseKey, tuple[str, str]] = {}
        self._digests: dict[str, tuple[str, str]] = {}
        self._quotes: dict[CaseKey, str] = {}
        self._reasons: dict[CaseKey, str] = {}
        self._had_faults = False

    def add(self, probe: Probe, case: str, outcome: Outcome, as_text: str = "") -> None:
        """`as_text` is the encoded outcome, if that is at hand."""
        as_text = as_text or encoded(outcome)
        actual, reason = read_outcome(probe, case, outcome)
        row = judge_answer(probe, case, actual)
        if outcome.status == "replied":
            if as_text not in self._digests:
                self._digests[as_text] = self._notation.digests(outcome.reply)
            facts, text = self._digests[as_text]
            row = replace(row, facts=facts, text=text)
        if reason and row.verdict in UNJUDGED:  # Kept, so that a later comparison can say why.
            as_text = encoded(replace(outcome, detail=reason))
        self._rows.append(row)
        self._replies[row.key] = (question_digest(probe, case), as_text)
        self._had_faults |= outcome.status == "fault"
        if reason:
            self._reasons[row.key] = reason
        elif quote := probe.quote(outcome.reply, case):
            self._quotes[row.key] = quote

    def add_unaskable(self, probe: Probe, case: str, reason: str) -> None:
        self._rows.append(judge_answer(probe, case, UNREADABLE))
        self._replies[probe.name, case] = ("", encoded(Outcome("broken", detail=reason)))
        self._reasons[probe.name, case] = reason

    def finished(self, header: Header) -> Answered:
        run = replace(Run.sorted(header, self._rows), replies=self._replies)
        return Answered(run, self._quotes, self._reasons, self._had_faults)
