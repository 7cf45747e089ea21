"""ChordVocabulary: the roots, qualities and formulas that the chatbot's chord skills share."""

from typing import Any

from harness import Adapter, Ga
from probes.common.reading import whole_numbers
from probes.common.symbols import root_first, split_root
from probes.ga.base import BAD_ARGUMENT
from probes.ga.fields import Field, when_null
from reference.intervals import Interval

_VOCABULARY = "ChordVocabulary"
_NORMALIZE = f"{_VOCABULARY}.NormalizeQuality"


class Formula(Adapter):
    """A quality in the vocabulary's own words, such as `dominant 7`."""

    target = f"{_VOCABULARY}.GetFormula"
    # Semitones above the root.
    steps = Field(whole_numbers, "Intervals")
    quality = Field(str, "Quality")
    words = Field(list, "IntervalNames")

    @property
    def intervals(self) -> list[Interval]:
        return [Interval.spanning(*tone) for tone in zip(self.reply["LetterSteps"], self.steps, strict=True)]


class FormulaOnRoot(Adapter):
    """The base of the readers that end in the vocabulary. The reply is `on_root`, or None for a refusal."""

    refuses_with = (*BAD_ARGUMENT, "ArgumentOutOfRangeException")
    says_no = when_null()

    @staticmethod
    def on_root(ga: Ga, root: int, quality: str | None) -> Any:
        formula = None if quality is None else Formula(quality).call(ga)
        return formula and {"root": root, "formula": formula}

    @property
    def formula(self) -> Formula:
        return Formula().given(self.reply["formula"])

    @property
    def pcs(self) -> list[int]:
        """From the root up."""
        return root_first(self.reply["root"], (self.reply["root"] + step for step in self.formula.steps))


class VocabularyChord(FormulaOnRoot):
    """A symbol, whose root and suffix are looked up apart."""

    target = Formula.target
    covers = (_NORMALIZE,)

    def call(self, ga: Ga) -> Any:
        root, suffix = split_root(self.arguments[0])
        known, pc = ga.call(f"{_VOCABULARY}.TryGetPitchClass", root)
        return self.on_root(ga, pc, ga.call(_NORMALIZE, suffix)) if known else None


class SharedReading(Adapter):
    """A whole symbol, as later revisions read it for several skills."""

    target = f"{_VOCABULARY}.TryGetPitchClasses"

    @property
    def says_no(self) -> bool:
        return self.reply[0] is False

    @property
    def pcs(self) -> list[int]:
        return sorted(whole_numbers(self.reply[1]))
