"""The parked chatbot skill that is meant to call ga_generate_progression."""

from collections.abc import Callable

from harness import Answer, Probe
from probes.common.inputs import among
from probes.ga.files.progression_generator_draft import GeneratorDraft
from reference.chords import Chord


def _lacking(said: list[str], real: list[str]) -> list[str]:
    return [name for name in said if name not in real]


def _unknown_fields(said: list[str], real: list[str]) -> list[str]:
    return [name for name in said if name.lower() not in map(str.lower, real)]


def _unwritten(example: list[str], progressions: list[list[str]]) -> list[str]:
    sounds = [[Chord.parse(symbol).pcs for symbol in chords] for chords in [example, *progressions]]
    return [] if sounds[0] in sounds[1:] else example


_PARTS: dict[str, Callable[[GeneratorDraft], list[str]]] = {
    "arguments": lambda draft: _lacking(*draft.parameters),
    "answer fields": lambda draft: _unknown_fields(*draft.fields),
    "example": lambda draft: _unwritten(*draft.progressions),
    "source files": lambda draft: [path.rpartition("/")[2] for path in _lacking(*draft.files)],
}


class Draft(Probe):
    """The skill draft that would call it

    A parked chatbot skill tells a model how to call the tool. Its arguments and answer fields must be the
    tool's, some template must write its example, and the source files that it cites must exist. The keys that
    it would pass are among the roots above.
    """

    asks = GeneratorDraft
    source = "The tool's own signature and replies"
    featured = tuple(_PARTS)

    def question(self, case: str) -> GeneratorDraft:
        return GeneratorDraft(case == "example")

    def actual(self, reply: GeneratorDraft, case: str) -> Answer:
        return _PARTS[case](reply)

    def expected(self, case: str) -> Answer:
        among(_PARTS, case)
        return []

    def shown(self, case: str, answer: Answer) -> Answer:
        return f"only the draft has {' '.join(answer)}" if answer else "the tool has all that the draft has"

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [case] if case == "example" else list(actual)
