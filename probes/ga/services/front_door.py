"""The two shortcuts that the orchestrator takes before it routes a question."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import AbsentError, Adapter, Ga, GaThrewError
from probes.ga.fields import Field, or_none, text_at, when_null
from probes.ga.mentions import Mentions, mentions
from probes.ga.set_notation import FORTE, VECTOR, compact
from probes.ga.skills.base import example_name, prompt_named, skill_of_example
from probes.ga.skills.roster import OnAnySkill, prompt_in

_ORCHESTRATOR, _INTENT = "ProductionOrchestrator", "AlgebraIntent"
_CLASSIFIER = "KeywordAlgebraPromptClassifier.IsAlgebraPrompt"
_SET = r"[\[{]\d+(?:, ?\d+)*[\]}]"


@cache
def _unbuilt(ga: Ga, name: str) -> Any:
    """An instance whose constructor never ran: it has no router, no agents and no settings."""
    return ga.system.Runtime.CompilerServices.RuntimeHelpers.GetUninitializedObject(ga.types.one(name))


def _wants_voicing_agent(ga: Ga, prompt: str) -> bool:
    """Without a router the guard can say no, and stops where it would look the agent up."""
    try:
        return bool(ga.on(_unbuilt(ga, _ORCHESTRATOR), VoicingGuard.target.partition(".")[2], prompt)[0])
    except GaThrewError as error:
        if error.kind != "NullReferenceException":
            raise
        return True


def _guarded(ga: Ga, prompt: str) -> bool:
    if (taken := _wants_voicing_agent(ga, prompt)) and _wants_voicing_agent(ga, "hello"):
        raise AbsentError("the voicing guard uses its services before it reads the prompt")
    return taken


def _algebra(ga: Ga, prompt: str) -> Any:
    """The service's own arithmetic. Its public method may first start a program that the settings name."""
    if not ga.call(_CLASSIFIER, prompt):
        return None
    service, _, member = Algebra.target.partition(".")
    answer = ga.on(_unbuilt(ga, service), member, prompt)
    return answer and {
        "text": ga.on(answer, "NaturalLanguageAnswer"),
        "kind": ga.on(answer, "QueryType"),
        "facts": ga.plain(ga.on(answer, "Facts")),
    }


class VoicingGuard(Adapter):
    """Whether a question goes straight to the voicing agent."""

    target = f"{_ORCHESTRATOR}.TrySelectDeterministicAgent"
    host = "GaApi"
    taken = Field(bool, "taken")

    def call(self, ga: Ga) -> Any:
        return {"taken": _guarded(ga, self.arguments[0])}


class Shortcuts(OnAnySkill):
    """What becomes of a skill's example before the router sees it."""

    target = VoicingGuard.target
    guarded = Field(bool, "guarded")
    # The kind of question that the algebra service takes it for.
    algebra = Field(or_none(str), "algebra")

    def call(self, ga: Ga) -> Any:
        prompt = prompt_in(ga, self.arguments[0])
        algebra = _algebra(ga, prompt)
        return {"prompt": prompt, "guarded": _guarded(ga, prompt), "algebra": algebra and algebra["kind"]}


class Algebra(Adapter):
    """A question on sets, or the name of an example of the algebra intent. Null leaves it to the router."""

    target = "IxAlgebraService.TryAnswerInternally"
    covers = (_CLASSIFIER,)
    host = "GaApi"
    says_no = when_null("answer")
    prompt = Field(str, "prompt")
    text = text_at("answer", "text")

    @classmethod
    def listed(cls, ga: Ga) -> dict[str, str]:
        prompts: Iterable[str] = ga.plain(ga.on(_unbuilt(ga, _INTENT), "ExamplePrompts"))
        return {example_name(_INTENT, prompt): prompt for prompt in prompts}

    def call(self, ga: Ga) -> Any:
        case = self.arguments[0]
        prompt = prompt_named(case, self.listed(ga)) if skill_of_example(case) else case
        return {"prompt": prompt, "answer": _algebra(ga, prompt)}

    def _facts(self, *names: str) -> list[str]:
        """Of the list that goes with the sentence."""
        return list(filter(None, map(self.reply["answer"]["facts"].get, names)))

    @property
    def statements(self) -> Mentions:
        return self._on_z_relation if "Z-related" in self.text else self._on_one_set

    @property
    def _on_one_set(self) -> Mentions:
        """From the sentence and from the list of facts."""
        text, primes = self.text, rf"[Pp]rime form(?: of {_SET} is|:)? ({_SET})"
        return {
            "set": map(compact, [*mentions(text, rf"\b(?:of|for) ({_SET})"), *self._facts("input")]),
            "prime form": map(compact, [*mentions(text, primes), *self._facts("primeForm")]),
            "vector": [*mentions(text, f"({VECTOR})"), *self._facts("intervalClassVector")],
            "Forte": [str(n).upper() for n in (*mentions(text, f"(?i)({FORTE})"), *self._facts("forte"))],
        }

    @property
    def _on_z_relation(self) -> Mentions:
        """`classes` are the sets that it speaks of, with the partner that it found."""
        verdicts = [not denial for denial in mentions(self.text, r"\b(?:is|are)( not|n't|) Z-related")]
        verdicts += [flag == "True" for flag in self._facts("zRelated", "isZRelated")]
        sets = (mentions(self.text, f"({_SET})"), self._facts("left", "right", "input", "partner"))
        vectors = self._facts("leftIcv", "rightIcv")
        return {
            "Z-related": ["yes" if verdict else "no" for verdict in verdicts],
            "classes": [" and ".join(map(compact, named)) for named in sets if named],
            "vector": [*mentions(self.text, f"({VECTOR})"), *self._facts("intervalClassVector")],
            "vectors": [" and ".join(vectors)],
        }
