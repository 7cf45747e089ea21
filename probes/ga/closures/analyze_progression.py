"""ga_analyze_progression: the key of a list of chords, and their numerals."""

from probes.ga.base import TextTool
from probes.ga.closures import DSL_TOOL
from probes.ga.fields import Phrase
from probes.ga.harmony import NUMERAL, STATED_KEY

NO_NUMERAL = "?"


def _row(item: str) -> str:
    return rf"(?:[\w ]+: )?((?:{item}|\?)(?: (?:{item}|\?))*)"


_NUMERALS_UNDER_CHORDS = "^{}\n{}$".format(_row(r"[A-G]\S*"), _row(NUMERAL))


class AnalyzeProgression(TextTool):
    target = f"{DSL_TOOL}.GaAnalyzeProgression"
    covers = ("domain.analyzeProgression",)
    key = Phrase(str, STATED_KEY)

    @property
    def numerals(self) -> list[str]:
        return self.text.one(_NUMERALS_UNDER_CHORDS)[2].split()

    @property
    def chords(self) -> list[str]:
        """The line above the numerals."""
        return self.text.one(_NUMERALS_UNDER_CHORDS)[1].split()

    @property
    def scores(self) -> list[tuple[int, int]]:
        """So many chords of so many, where it says so."""
        return [(int(found[1]), int(found[2])) for found in self.text.all(r"(?i)confidence:? (\d+)/(\d+)")]
