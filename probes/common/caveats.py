"""Kept for findings that are declared in Python: a limit on a defect's reach."""

FALLBACK_ONLY = (
    " This matters only where a caller falls back on CanHandle, which the orchestrator at c781df5 never does."
)
