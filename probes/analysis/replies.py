"""Reading ga_key_from_progression without its adapter."""

from probes.ga.tools.key_from_progression import KeyFromProgression

BEST_GUESS = KeyFromProgression.target


def key_in_json(reply: str, field: str) -> str | None:
    answered = KeyFromProgression().given(reply)
    return None if answered.refused else answered.key
