"""domain.transposeChord, through the three tools that reach it. Each takes a symbol and semitones."""

from typing import Any

from harness import Ga, GaThrewError
from probes.common.reading import SYMBOL
from probes.ga.base import CAUGHT, TextTool
from probes.ga.closures import DSL_TOOL
from probes.ga.fields import Phrase
from probes.ga.prose import Prose
from probes.ga.tools.dsl_eval import Evaluated
from probes.ga.tools.invoke_closure import Invoked

_CLOSURE = "domain.transposeChord"
_ANSWER = rf"(?<!\S)(?!A [a-z])({SYMBOL})\.?(?!\S)"


class Transposed(TextTool):
    """ga_transpose_chord."""

    target = f"{DSL_TOOL}.GaTransposeChord"
    covers = (_CLOSURE,)
    symbol = Phrase(str, _ANSWER)


class TransposedAndBack(Transposed):
    """The tool is given its own answer, and the opposite number."""

    def call(self, ga: Ga) -> Any:
        there = self.given(super().call(ga))
        if there.refused or there.offers_no_answer:
            return there.reply
        return Transposed(there.symbol, -self.arguments[1]).call(ga)


class EvaluatedTransposition(Evaluated):
    def __init__(self, symbol: str, semitones: int) -> None:
        super().__init__(_CLOSURE, {"symbol": symbol, "semitones": str(semitones)})

    @property
    def symbol(self) -> str:
        return Prose(self.result).fact(_ANSWER)


class InvokedTransposition(Invoked):
    """The semitones go as a JSON number and, should that throw, as text. To fail on both is to refuse."""

    symbol = Phrase(str, _ANSWER)

    def __init__(self, symbol: str, semitones: int) -> None:
        super().__init__(_CLOSURE, {"symbol": symbol, "semitones": semitones})

    def call(self, ga: Ga) -> Any:
        try:
            return self.invoke(ga, self.arguments[1])
        except GaThrewError:
            return self.invoke(ga, {name: str(value) for name, value in self.arguments[1].items()})

    @property
    def says_no(self) -> bool:
        return super().says_no or CAUGHT in self.text
