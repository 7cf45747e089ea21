"""What the tools do with an argument that is no music."""

import re

from harness import DECLINED, Answer, Probe, UnreadableError
from probes.common.hooks import if_askable
from probes.common.notation import MusicNotation
from probes.ga.any_entry import AnyArguments
from probes.ga.in_process import TOOL, entry_point, kind_of

_CALLS = {
    "{}": """
        GaChordToSet GaIcvNeighbors GaSetClassSubs GetChordInfo GetSubstitutions ComputeSpan GaChordIntervals
        GaChordSubstitutions GaParseChord GaAnalyzeProgression IdentifyKey GetModeInfo GaScaleByName
        GetScaleNotes GaKeyFromProgression GaProgressionCompletion GetCircleOfFifthsPosition GetKeyAccidentals
        GetKeyPitchClasses GetKeySignatureInfo GetRelativeKey GetScaleDegrees
    """,
    "{}, G": "GaPolychord CompareChords GaCommonTones IntervalCompute",
    "G, {}": "GaPolychord CompareChords GaCommonTones IntervalCompute",
    "{}, major": "GaDiatonicChords GaRelativeKey GetKeyByRootAndMode",
    "{}, 2": "GaTransposeChord",
    "{}, ii-V-I": "GaGenerateProgression",
}
_WORD = "xylophone"
_SHOWN = 2
# What is offered in place of the argument is no answer for it.
_EXAMPLES = re.compile(
    r"\b(?:e\.g\.|(?:such as|like|examples?|for instance|try|one of|expect\w*|must be|did you mean)\b).*",
    re.IGNORECASE | re.DOTALL,
)


class NonMusic(Probe):
    """A word in place of a chord, note or key

    A tool must say that it cannot read such an argument. An answer would be a guess, which a model passes on
    as a fact.
    """

    asks = AnyArguments
    source = "The tools' own descriptions of their parameters"
    inputs = tuple(
        f"{tool}: {arguments.format(_WORD)}" for arguments, tools in _CALLS.items() for tool in tools.split()
    )
    featured = inputs[:1]
    refuses_with = ("InvalidOperationException", "ArgumentException")
    expected = if_askable(DECLINED)

    def question(self, case: str) -> AnyArguments:
        name, _, arguments = case.partition(": ")
        if not (tool := entry_point(name)) or kind_of(tool) != TOOL or _WORD not in arguments:
            raise ValueError(f"expected a tool, a colon, and arguments of which one is {_WORD}")
        return AnyArguments(tool, arguments)

    def actual(self, reply: AnyArguments, case: str) -> Answer:
        facts = MusicNotation().facts(_EXAMPLES.sub("", "\n".join(reply.lines)))
        # A refusal that is not known for one may repeat the word.
        if reply.offers_no_answer or len(facts) < _SHOWN or _WORD in reply.lines[0]:
            raise UnreadableError("the reply is neither an answer nor marked as a refusal")
        return facts[:_SHOWN]

    def shown(self, case: str, answer: Answer) -> Answer:
        return f"an answer that begins {' '.join(answer)}"
