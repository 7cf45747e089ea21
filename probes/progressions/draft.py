"""The parked chatbot skill that is meant to call ga_generate_progression."""

import json
import re
from collections.abc import Callable
from typing import Any

from harness import AbsentError, Answer, Ga, Probe, Row, explains
from probes.common.reading import find, find_all, names
from probes.progressions.generator import GENERATE, steps_of, symbols_of
from reference.chords import Chord
from reference.notes import COMMON_ROOTS

_SOURCE_FILE = r"[\w./]+/\w+\.cs\b"


def _bullets(draft: str, heading: str) -> list[str]:
    block = find(rf"^{heading}:\n+((?:- .*\n)+)", draft)[1]
    return [match[1] for match in find_all(r"^- `(\w+)`", block)]


def _unknown_arguments(reply: Any) -> list[str]:
    return [name for name in _bullets(reply["draft"], "Arguments") if name not in reply["parameters"]]


def _unknown_fields(reply: Any) -> list[str]:
    fields = {
        name.lower() for name in [*json.loads(reply["answer"]), *(steps_of(reply["answer"]) or [{}])[0]]
    }
    return [name for name in _bullets(reply["draft"], "Returns") if name.lower() not in fields]


def _unwritten_example(reply: Any) -> list[str]:
    example = names(find(r"^> \*\*(\S+(?: – \S+)+)\*\*", reply["draft"])[1].split(" – "))
    sounds = [[Chord.parse(symbol).pcs for symbol in chords] for chords in [example, *reply["progressions"]]]
    return [] if sounds[0] in sounds[1:] else example


def _missing_files(reply: Any) -> list[str]:
    cited = [match[0] for match in find_all(_SOURCE_FILE, reply["draft"])]
    return [path.rpartition("/")[2] for path in cited if path not in reply["files"]]


_PARTS: dict[str, Callable[[Any], list[str]]] = {
    "arguments": _unknown_arguments,
    "answer fields": _unknown_fields,
    "example": _unwritten_example,
    "source files": _missing_files,
}
_KNOWN = {
    "arguments": ["mood", "key", "style", "complexity"],
    "answer fields": ["RomanNumerals", "Style", "Rationale"],
    "example": ["Dm", "Bbmaj7", "Gm", "A7"],
    "source files": ["ProgressionMcpTools.cs"],
}


def _has_file(ga: Ga, path: str) -> bool:
    try:
        ga.file(path)
    except AbsentError:
        return False
    return True


def _every_progression(ga: Ga) -> list[Answer]:
    templates = ga.plain(ga.on(ga.invoke("CompositionTools.Templates"), "Keys"))
    return [symbols_of(ga.call(GENERATE, str(root), name)) for name in templates for root in COMMON_ROOTS]


class Draft(Probe):
    """The skill draft that would call it

    A parked chatbot skill tells a model how to call the tool. Its arguments and answer fields must be the
    tool's, some template must write its example, and the source files that it cites must exist. GA's column
    lists what the draft has and the running tool lacks. The keys that it would pass are among the roots
    above.
    """

    target = GENERATE
    source = "The tool's own signature and replies"
    featured = tuple(_PARTS)

    def ask(self, ga: Ga, case: str) -> Any:
        draft = ga.file("skills-dev/_pending-tools/progression-generator/DRAFT.md")
        return {
            "draft": draft,
            "parameters": [parameter.name for parameter in ga.resolve(self.target)[1][0].parameters],
            "answer": ga.call(self.target, "C", "ii-V-I"),
            "progressions": _every_progression(ga) if case == "example" else [],
            "files": [path for path in re.findall(_SOURCE_FILE, draft) if _has_file(ga, path)],
        }

    def read(self, reply: Any, case: str) -> Answer:
        return _PARTS[case](reply)

    def expected(self, case: str) -> Answer:
        if case not in _PARTS:
            raise ValueError(f"expected one of {', '.join(_PARTS)}")
        return []

    @explains("progression-draft-of-another-tool")
    def written_for_a_mood_driven_tool(self, row: Row) -> bool:
        return bool(row.actual == _KNOWN[row.input])
