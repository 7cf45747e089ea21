"""An NUnit test of one finding, written from traces of the calls that a probe makes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

from harness.dotnet.bridge import Ga
from harness.evidence.checks import Check, part_of
from harness.evidence.csharp import UnwritableError
from harness.evidence.fixture import Method, fixture
from harness.evidence.linking import Links
from harness.evidence.trace import Trace
from harness.model.answers import DECLINED
from harness.model.catalog import load_catalog
from harness.model.probe import Probe
from harness.model.reported import ReportedProbe
from harness.system.errors import AbsentError

RIGHT_ANSWER = "right answer"
_FAILING_ROWS = 3
_MAX_CHARACTERS = 8_000

# Findings share probes, and so the cases that are learned from.
_traced = lru_cache(256)(Trace)


@dataclass(frozen=True)
class UnitTest:
    """Without `code`, `lacking` says why there is none."""

    code: str = ""
    claim: str | None = None
    # What the test project must refer to.
    assemblies: Sequence[str] = ()
    # Input files that the answer depends on, as the probe describes them.
    inputs: Sequence[str] = ()
    lacking: str = ""
    # Whether it demands an answer where the rule would take a refusal too.
    bars_refusal: bool = False


def write_test(
    ga: Ga, probes: str, finding: str, name: str, failing: list[str], others: list[str]
) -> dict[str, object]:
    """Runs in the worker. Takes a probe's cases, the fittest first, and returns a UnitTest's fields."""
    probe = load_catalog(Path(probes)).probe(name)
    try:
        own = [first := _traced(ga, probe, failing[0]), *_traceable(ga, probe, failing[1:])]
        if not (first.tape or first.threw):
            raise UnwritableError("the mistake is in a file that the probe reads as text")
        if all(trace.relays for trace in own):
            raise UnwritableError("the probe passes on what it has read, which a fix may change")
        return asdict(_Writer([*own, *_traceable(ga, probe, others)], failing).test(finding))
    except UnwritableError as error:
        return asdict(UnitTest(lacking=str(error)))


def _traceable(ga: Ga, probe: Probe, cases: Sequence[str]) -> Iterator[Trace]:
    for case in cases:
        with suppress(UnwritableError, AbsentError):
            yield _traced(ga, probe, case)


class _Writer:
    def __init__(self, traces: Sequence[Trace], failing: Sequence[str]) -> None:
        fit = [trace for trace in traces if not trace.relays]
        self._failing = [trace for trace in fit if trace.case in failing and not trace.passes]
        self._passing = [trace for trace in fit if trace.passes and trace.row.answered]
        # A call that always throws has no reply to learn from.
        open_ended = isinstance(traces[0].probe, ReportedProbe) or all(trace.threw for trace in traces)
        self._links = Links(traces, traces[0].ga.subject.terms, open_ended)

    def test(self, finding: str) -> UnitTest:
        for lead in self._failing:
            checks = [] if lead.right == DECLINED else self._links.checks(lead)
            if self._passes(lead, checks) is False:
                methods = self._methods(lead, checks)
                code, assemblies = fixture(finding, methods)
                if len(code) > _MAX_CHARACTERS:
                    raise UnwritableError("it would be too long to read")
                inputs = [f"{name} ({text})" for name, text in lead.inputs.items()]
                optional = any(trace.may_be_refused for method in methods for trace in method.rows)
                return UnitTest(
                    code, RIGHT_ANSWER, assemblies, inputs, "", optional and not self._links.refusal
                )
        raise UnwritableError(
            "no assertion was found that every right reply would pass, and a wrong one fail"
        )

    def _passes(self, trace: Trace, checks: Sequence[Check]) -> bool | None:
        """Today. None if the case is no row for these checks; with none, a refusal is what is tested."""
        if checks:
            outcomes = [self._links.outcome(check, trace) for check in checks]
            return None if None in outcomes or trace.right == DECLINED else all(outcomes)
        is_row = self._links.refusal and not trace.threw and (trace.right == DECLINED) != trace.passes
        return trace.passes if is_row else None

    def _methods(self, lead: Trace, checks: Sequence[Check]) -> list[Method]:
        """Failing rows with different answers, and one that passes already, which no fix may break."""

        def answer(trace: Trace) -> str:
            return repr([check.wanted(part_of(trace.right, check.path)) for check in checks] or trace.passes)

        def method(*rows: Trace) -> Method | None:
            with suppress(UnwritableError):
                return Method(rows, checks, self._links.refusal)
            return None

        failing = [it for it in self._failing if it is not lead and self._passes(it, checks) is False]
        passing = [it for it in self._passing if self._passes(it, checks)]
        best = Method([lead], checks, self._links.refusal)
        for candidates, room in ((failing, _FAILING_ROWS - 1), (passing, 1)):
            for _ in range(room):
                known = set(map(answer, best.rows))
                fresh = sorted(
                    (it for it in candidates if it not in best.rows), key=lambda it: answer(it) in known
                )
                best = next(filter(None, (method(*best.rows, trace) for trace in fresh)), best)
        if len(set(map(answer, best.rows))) > 1:
            return [best]
        # Or a fix that always gives this answer would pass.
        others = (method(trace) for trace in (*failing, *passing) if answer(trace) != answer(lead))
        return [best, other] if (other := next(filter(None, others), None)) else [best]
