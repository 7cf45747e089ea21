"""The parked chatbot skill that is meant to call ga_generate_progression."""

from collections.abc import Callable

from harness import Answer, Probe
from probes.common.hooks import for_own_inputs
from probes.ga.files.progression_generator_draft import GeneratorDraft
from reference.chords import Chord
from reference.keys import Key
from reference.numerals import Numeral


def _lacking(said: list[str], real: list[str]) -> list[str]:
    return [name for name in said if name not in real]


def _unknown_fields(said: list[str], real: list[str]) -> list[str]:
    return [name for name in said if name.lower() not in map(str.lower, real)]


def _unwritten(example: list[str], progressions: list[list[str]]) -> list[str]:
    sounds = [[Chord.parse(symbol).pcs for symbol in chords] for chords in [example, *progressions]]
    return [] if sounds[0] in sounds[1:] else example


def _misnumbered(draft: GeneratorDraft) -> list[str]:
    key, pairs = Key.parse(draft.example_key), zip(draft.example_numerals, draft.progressions[0], strict=True)
    return [
        f"{numeral} for {symbol}"
        for numeral, symbol in pairs
        if not any(meant.pcs <= Chord.parse(symbol).pcs for meant in Numeral.parse(numeral).readings(key))
    ]


_PARTS: dict[str, Callable[[GeneratorDraft], list[str]]] = {
    "arguments": lambda draft: _lacking(*draft.parameters),
    "answer fields": lambda draft: _unknown_fields(*draft.fields),
    "example": lambda draft: _unwritten(*draft.progressions),
    "tool": lambda draft: _lacking(*draft.tools),
    "numerals of the example": _misnumbered,
    "source files": lambda draft: [path.rpartition("/")[2] for path in _lacking(*draft.files)],
}
_FAULTS = {"example": "no template writes", "numerals of the example": "it has", "source files": "GA has no"}


class Draft(Probe):
    """The skill draft that would call it

    A parked chatbot skill tells a model how to call the tool. The name, the arguments and the answer fields
    that it gives must be the tool's. Some template must write its example, whose numerals must be those of
    its chords, and the source files that it cites must exist. The keys that it would pass are among the roots
    above.
    """

    asks = GeneratorDraft
    source = "The tool's own signature and replies"
    featured = tuple(_PARTS)
    expected = for_own_inputs([])

    def question(self, case: str) -> GeneratorDraft:
        return GeneratorDraft(case == "example")

    def actual(self, reply: GeneratorDraft, case: str) -> Answer:
        return _PARTS[case](reply)

    def shown(self, case: str, answer: Answer) -> Answer:
        fault = _FAULTS.get(case, "the tool has no")
        return f"{fault} {', '.join(answer)}" if answer else "nothing amiss"

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [case] if case == "example" else list(actual)
