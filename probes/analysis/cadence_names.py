"""What the completions call their cadences."""

from harness import Answer
from probes.analysis.corpus import EXAMPLE, KEY_SOURCE, played
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import always, as_typed, fact, for_own_inputs, if_askable, shown_by_mistakes
from probes.ga.closures.progression_completion import CompletionClosure
from probes.ga.skills.progression_completion import CompletionPrompt
from reference.cadences import cadence
from reference.numerals import parse_numerals

_RIGHTLY_NAMED = "each cadence rightly named"
_BRITISH = {"perfect": "authentic", "imperfect": "half", "interrupted": "deceptive"}
_NAMES = ("plagal", *_BRITISH, *_BRITISH.values())


def _is_named(numerals: str, name: str) -> bool:
    """An ending that is none of the four cadences may have any other name."""
    right = cadence(parse_numerals(numerals))
    return _BRITISH.get(name, name) == right if right else name not in _NAMES


class _CadenceNames(MusicProbe):
    source = KEY_SOURCE
    actual = fact("cadences")
    right_answer = always({"V-I": "authentic", "IV-V": "half"})
    judge = faultless

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [line for line, name in actual.items() if not _is_named(line, name)] if actual else ["none"]


class ClosureCadences(_CadenceNames):
    """The cadences of domain.progressionCompletion

    An authentic cadence goes from V to the tonic, a plagal one from IV, a deceptive one from V to the sixth
    degree, and a half cadence ends on V.
    """

    asks = CompletionClosure
    featured = ("C Am F", "Am F C")
    question = as_typed(played)
    expected = if_askable(_RIGHTLY_NAMED)

    subtonic_to_tonic_called_half = shown_by_mistakes("closure-half-cadence-on-tonic", "bVII-i")


class PromptCadences(_CadenceNames):
    """The cadences in the chatbot's prompt

    ProgressionCompletionSkill shows its model an example of an answer, whose cadences must be rightly named
    too. The example is read from the source; the skill is not run.
    """

    asks = CompletionPrompt
    featured = (EXAMPLE,)
    expected = for_own_inputs(_RIGHTLY_NAMED)
