"""Asking and reading the four tools that name the key of a list of chords. None stands for a refusal."""

import json
from typing import Any

from harness import Ga
from probes.analysis.corpus import KEY
from probes.common.reading import ascii_names, find, find_all

ANALYZE = "GaDslTool.GaAnalyzeProgression"
BEST_GUESS = "GaKeyFromProgressionTool.GaKeyFromProgression"
COMPLETE = "GaProgressionCompletionTool.GaProgressionCompletion"
CLOSURE = "GaDslTool.GaInvokeClosure"


def ask_completion_closure(ga: Ga, chords: str) -> str:
    return str(ga.call(CLOSURE, "domain.progressionCompletion", json.dumps({"chords": chords})))


def json_answer(reply: str) -> dict[str, Any] | None:
    answer = json.loads(reply)
    return None if "error" in answer else dict(answer)


def key_in_json(reply: str, field: str) -> str | None:
    answer = json_answer(reply)
    return None if answer is None else find(f"^{KEY}$", answer[field])[0]


def key_in_text(reply: str) -> str | None:
    return None if reply.startswith("Error:") else find(rf"\b[Kk]ey: ({KEY})", reply)[1]


def suggestions(reply: str) -> list[tuple[list[str], str, list[str]]]:
    """The closure's lines: the chords, the kind of cadence or nothing, and the numerals."""
    found = []
    for line in find_all(r"^ +\d\. (.+?) +→ (?:(\w+) cadence)?(.*)$", reply):
        numerals = find_all(r"(?<![a-z])b?[IViv]+[7°]?(?![a-z])", ascii_names(line[3]))
        found.append((line[1].split(), line[2] or "", [numeral[0] for numeral in numerals]))
    return found
