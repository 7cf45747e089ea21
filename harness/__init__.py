"""Asks compiled .NET code questions and judges its answers. These names are what a probe needs."""

from harness import moved
from harness.dotnet.bridge import Ga
from harness.model.adapter import Adapter, Fields
from harness.model.answers import DECLINED, Answer, Verdict, show
from harness.model.findings import Finding, Severity, explains
from harness.model.notation import Notation, Spellings
from harness.model.probe import Probe, Table
from harness.model.rows import Row
from harness.model.subject import Subject
from harness.system.errors import AbsentError, GaThrewError, SetupError, UnreadableError

moved.install()

__all__ = [
    "DECLINED",
    "AbsentError",
    "Adapter",
    "Answer",
    "Fields",
    "Finding",
    "Ga",
    "GaThrewError",
    "Notation",
    "Probe",
    "Row",
    "SetupError",
    "Severity",
    "Spellings",
    "Subject",
    "Table",
    "UnreadableError",
    "Verdict",
    "explains",
    "show",
]
