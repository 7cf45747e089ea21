"""ga_analyze_progression: the key of a list of chords, and their numerals."""

from probes.ga.base import TextTool
from probes.ga.closures import DSL_TOOL
from probes.ga.fields import Pairs, Phrase
from probes.ga.harmony import NUMERAL, STATED_KEY

NO_NUMERAL = "?"


def _row(item: str) -> str:
    return rf"(?:[\w ]+: )?((?:{item}|\?)(?: (?:{item}|\?))*)"


_NUMERALS_UNDER_CHORDS = "^{}\n{}$".format(_row(r"[A-G]\S*"), _row(NUMERAL))


class AnalyzeProgression(TextTool):
    target = f"{DSL_TOOL}.GaAnalyzeProgression"
    covers = ("domain.analyzeProgression",)
    key = Phrase(str, STATED_KEY)
    # So many chords of so many, where it says so.
    scores = Pairs(int, int, r"(?i)confidence:? (\d+)/(\d+)")

    @property
    def numerals(self) -> list[str]:
        return self.text.one(_NUMERALS_UNDER_CHORDS)[2].split()

    @property
    def chords(self) -> list[str]:
        """The line above the numerals."""
        return self.text.one(_NUMERALS_UNDER_CHORDS)[1].split()
