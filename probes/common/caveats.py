"""Limits on a defect's reach that findings of several topics state."""

FALLBACK_ONLY = (
    " This matters only where a caller falls back on CanHandle, which the orchestrator at c781df5 never does."
)
