"""ChordVocabulary: the roots, qualities and formulas that the chatbot's chord skills share."""

from typing import Any

from harness import Adapter, Fields, Ga
from probes.common.reading import whole_numbers
from probes.common.symbols import root_first, split_root
from reference.intervals import Interval

_VOCABULARY = "ChordVocabulary"
_NORMALIZE = f"{_VOCABULARY}.NormalizeQuality"


def _steps(formula: Fields) -> list[int]:
    return whole_numbers(formula["Intervals"])


class Formula(Adapter):
    """A quality in the vocabulary's own words, such as `dominant 7`."""

    target = f"{_VOCABULARY}.GetFormula"

    @property
    def intervals(self) -> list[Interval]:
        return [
            Interval.spanning(*tone)
            for tone in zip(self.reply["LetterSteps"], _steps(self.reply), strict=True)
        ]


class FormulaOnRoot(Adapter):
    """The base of the readers that end in the vocabulary. The reply is `on_root`, or None for a refusal."""

    @staticmethod
    def on_root(ga: Ga, root: int, quality: str) -> Any:
        return {"root": root, "formula": Formula(quality).call(ga)}

    @property
    def says_no(self) -> bool:
        return self.reply is None

    @property
    def pcs(self) -> list[int]:
        """From the root up."""
        root = self.reply["root"]
        return root_first(root, (root + step for step in _steps(self.reply["formula"])))


class VocabularyChord(FormulaOnRoot):
    """A symbol, whose root and suffix are looked up apart."""

    target = Formula.target
    covers = (_NORMALIZE,)

    def call(self, ga: Ga) -> Any:
        root, suffix = split_root(self.arguments[0])
        known, pc = ga.call(f"{_VOCABULARY}.TryGetPitchClass", root)
        return self.on_root(ga, pc, ga.call(_NORMALIZE, suffix)) if known else None
