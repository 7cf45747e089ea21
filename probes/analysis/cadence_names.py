"""What the completions call their cadences, and the example that the chatbot is given."""

from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from probes.analysis.corpus import KEY, KEY_SOURCE, key_of, keys_for
from probes.analysis.extraction import IDENTIFY_KEY
from probes.analysis.findings import CLOSURE_HALF_CADENCE, COMPLETION_GUIDE, PROMPT_HALF_CADENCE
from probes.analysis.replies import CLOSURE, ask_completion_closure, key_in_text, suggestions
from probes.common.judges import judge_chords, ok_if
from probes.common.reading import find, find_all, names
from reference.cadences import cadence
from reference.numerals import parse_numerals

_EXAMPLE = "example"


def _only_the_example(case: str) -> None:
    if case != _EXAMPLE:
        raise ValueError("there is one input only")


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

    @explains(CLOSURE_HALF_CADENCE)
    def subtonic_to_tonic_called_half(self, row: Row) -> bool:
        return _misnamed(row.actual) == [("bVII-i", "half")]


class PromptCadences(_CadenceNames):
    """The cadences in the chatbot's prompt

    ProgressionCompletionSkill shows its model an example of an answer, whose cadences must be rightly named
    too. The example is read from the source; the skill is not run.
    """

    target = "ProgressionCompletionSkill.BuildPrompt"
    featured = (_EXAMPLE,)

    def ask(self, ga: Ga, case: str) -> Any:
        return [line for line in ga.file(PROMPT_HALF_CADENCE.file).splitlines() if '"roman"' in line]

    def read(self, reply: Any, case: str) -> Answer:
        return {m[2]: m[1] for m in find_all(r'"cadence": "(\w+)", +"roman": "(.+?)"', "\n".join(reply))}

    def expected(self, case: str) -> Answer:
        _only_the_example(case)
        return "each cadence rightly named"

    @explains(PROMPT_HALF_CADENCE)
    def subtonic_to_tonic_called_half(self, row: Row) -> bool:
        return _misnamed(row.actual) == [("bVII-i", "half")]


class GuideExample(Probe):
    """The worked example of the progression-completion skill

    The skill's guide quotes a call of ga_key_identify with its first candidate. The running tool must give
    that key and those chords for that call.
    """

    target = IDENTIFY_KEY
    source = "skills/progression-completion/SKILL.md"
    featured = (_EXAMPLE,)

    def ask(self, ga: Ga, case: str) -> Any:
        line = find(r'^.*ga_key_identify\("([^"]+)"\).*DiatonicSet.*$', ga.file(COMPLETION_GUIDE.file))
        return {"guide": line[0], "tool": ga.call(self.target, line[1])}

    def read(self, reply: Any, case: str) -> Answer:
        quoted = find(rf'Key: "({KEY})", DiatonicSet: \[(.+?)\]', reply["guide"])
        first = reply["tool"]["TopCandidates"][0]
        return {
            "guide": [quoted[1], *names(quoted[2].split(", "))],
            "tool": names([first["Key"], *first["DiatonicSet"]]),
        }

    def expected(self, case: str) -> Answer:
        _only_the_example(case)
        return "the same key and chords"

    def right_answer(self, case: str) -> Answer:
        return dict.fromkeys(("guide", "tool"), _candidate("C major"))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_same(actual["guide"], actual["tool"]))

    @explains(COMPLETION_GUIDE)
    def the_relative_comes_first(self, row: Row) -> bool:
        guide, tool = row.actual["guide"], row.actual["tool"]
        return _same(guide, _candidate("C major")) and _same(tool, _candidate("A minor"))


def _candidate(key: str) -> list[str]:
    return [key, *names(key_of(key).triads)]


def _same(first: list[str], second: list[str]) -> bool:
    return first[0] == second[0] and judge_chords(first[1:], second[1:]) is Verdict.OK
