"""One judged case."""

from dataclasses import dataclass, field

from harness.model.answers import DEFECTS, Answer, Verdict

CaseKey = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Row:
    probe: str
    target: str
    input: str
    expected: Answer
    actual: Answer
    verdict: Verdict
    finding: str | None = None
    # Set on reading when the stored answer is not the one that was recorded.
    edited: bool = field(default=False, compare=False)

    @property
    def key(self) -> CaseKey:
        return (self.probe, self.input)

    @property
    def topic(self) -> str:
        return self.probe.partition(".")[0]

    @property
    def unexplained(self) -> bool:
        return self.verdict in DEFECTS and self.finding is None
