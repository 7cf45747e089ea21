"""What the completions call their cadences."""

from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from probes.analysis.corpus import EXAMPLE, KEY_SOURCE, keys_for, only_the_example
from probes.analysis.replies import CLOSURE, ask_completion_closure, key_in_text, suggestions
from probes.common.judges import ok_if
from probes.common.reading import find_all
from reference.cadences import cadence
from reference.numerals import parse_numerals


def _misnamed(answer: Answer) -> list[tuple[str, str]]:
    return [(line, name) for line, name in answer.items() if cadence(parse_numerals(line)) != name]


class _CadenceNames(Probe):
    source = KEY_SOURCE

    def right_answer(self, case: str) -> Answer:
        return {"V-I": "authentic", "IV-V": "half"}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(bool(actual) and not _misnamed(actual))


class ClosureCadences(_CadenceNames):
    """The cadences of domain.progressionCompletion

    An authentic cadence goes from V to the tonic, a plagal one from IV, a deceptive one from V to the sixth
    degree, and a half cadence ends on V.
    """

    target = CLOSURE
    covers = ("domain.progressionCompletion",)
    featured = ("C Am F", "Am F C")

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_completion_closure(ga, case)

    def read(self, reply: str, case: str) -> Answer:
        if key_in_text(reply) is None:
            return DECLINED
        return {"-".join(numerals): name for _, name, numerals in suggestions(reply) if name}

    def expected(self, case: str) -> Answer:
        keys_for(case)
        return "each cadence rightly named"

    @explains("closure-half-cadence-on-tonic")
    def subtonic_to_tonic_called_half(self, row: Row) -> bool:
        return _misnamed(row.actual) == [("bVII-i", "half")]


class PromptCadences(_CadenceNames):
    """The cadences in the chatbot's prompt

    ProgressionCompletionSkill shows its model an example of an answer, whose cadences must be rightly named
    too. The example is read from the source; the skill is not run.
    """

    target = "ProgressionCompletionSkill.BuildPrompt"
    featured = (EXAMPLE,)

    def ask(self, ga: Ga, case: str) -> Any:
        return [
            line
            for line in ga.file(
                "Common/GA.Business.ML/Agents/Skills/ProgressionCompletionSkill.cs"
            ).splitlines()
            if '"roman"' in line
        ]

    def read(self, reply: Any, case: str) -> Answer:
        return {m[2]: m[1] for m in find_all(r'"cadence": "(\w+)", +"roman": "(.+?)"', "\n".join(reply))}

    def expected(self, case: str) -> Answer:
        only_the_example(case)
        return "each cadence rightly named"

    @explains("completion-prompt-half-cadence-on-tonic")
    def subtonic_to_tonic_called_half(self, row: Row) -> bool:
        return _misnamed(row.actual) == [("bVII-i", "half")]
