"""Asking a method of the API's ContextualChordService."""

from typing import Any

from harness import Ga


def ask_chords(ga: Ga, target: str, *arguments: str) -> dict[str, Any]:
    """The chords are None for a refusal."""
    result = ga.invoke(target, *arguments)
    return {"chords": ga.plain(ga.on(result, "GetValueOrThrow")) if ga.on(result, "IsSuccess") else None}
