"""Asks compiled .NET code questions and judges its answers. These names are what a probe needs."""

from harness.answers import DECLINED, Answer, Verdict, show
from harness.dotnet.bridge import Ga
from harness.errors import AbsentError, GaThrewError, SetupError, UnreadableError
from harness.findings import Finding, Severity, explains
from harness.probe import Probe, Table
from harness.rows import Row
from harness.subject import Subject

__all__ = [
    "DECLINED",
    "AbsentError",
    "Answer",
    "Finding",
    "Ga",
    "GaThrewError",
    "Probe",
    "Row",
    "SetupError",
    "Severity",
    "Subject",
    "Table",
    "UnreadableError",
    "Verdict",
    "explains",
    "show",
]
