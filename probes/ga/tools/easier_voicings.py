"""ga_easier_voicings: grips to play in place of a chord."""

from itertools import product
from typing import Any, NamedTuple

from harness import Ga, GaThrewError
from probes.common.reading import NOTE, SYMBOL
from probes.ga.base import Entry, JsonTool
from probes.ga.closures.substitutions import Substitutions
from probes.ga.diagrams import DIAGRAM
from probes.ga.fields import Field, each
from probes.ga.prose import Prose
from reference.chords import Chord
from reference.notes import COMMON_ROOTS

NO_BARRE, OPEN, SPAN = "no-barre", "open-position", "max-fret-span:"
_LEVELS = ("very easy", "easy", "intermediate", "hard", "advanced")


class Offer(NamedTuple):
    label: str
    grip: str
    notes: list[str]
    has_barre: bool
    # From 0 for the easiest; None for a word that is new.
    level: int | None


def _label_and_grip(alternative: dict[str, Any]) -> tuple[str, str]:
    found = Prose(alternative["voicing"]).one(rf"({SYMBOL})[ :]+[\[(]?({DIAGRAM})")
    return found[1], found[2]


def _notes(alternative: dict[str, Any]) -> list[str]:
    notes = alternative["notes"]
    return [found[0] for found in Prose(" ".join(notes) if isinstance(notes, list) else notes).some(NOTE)]


def _offer(alternative: dict[str, Any]) -> Offer:
    level = next((at for at, word in enumerate(_LEVELS) if word == alternative.get("difficulty")), None)
    return Offer(*_label_and_grip(alternative), _notes(alternative), alternative["hasBarre"], level)


class EasierVoicings(JsonTool):
    """A chord and a constraint."""

    target = "GaEasierVoicingsTool.GaEasierVoicings"

    alternatives = Field(list, "alternatives")
    chord = Field(str, "chord")
    constraint = Field(str, "constraint")
    offers = Field(each(_offer), "alternatives")

    @property
    def claimed(self) -> bool:
        """Its description promises a way round the barre of a plain triad."""
        symbol, constraint = self.arguments
        return Chord.parse(symbol).suffix in ("", "m") and constraint == NO_BARRE

    @property
    def says_no(self) -> bool:
        return super().says_no or not self.alternatives

    @property
    def grips(self) -> dict[str, str]:
        """By their labels."""
        return dict(map(_label_and_grip, self.alternatives))

    @property
    def hints(self) -> Substitutions | None:
        text = self.data.get("substitutionHints")
        return Substitutions().given(text) if text else None


def _offered(ga: Ga, asked: EasierVoicings) -> list[Any]:
    try:
        answered = asked.given(asked.call(ga))
    except GaThrewError as error:
        if error.kind not in asked.refuses_with:
            raise
        return []
    return [] if answered.refused else answered.alternatives


class EasierGrip(Entry):
    """A grip that the tool offers, by its label."""

    target = EasierVoicings.target
    notes = Field(_notes)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        """A reply has five grips at most and never the chord asked, so it takes many to see them all."""
        limits = (NO_BARRE, OPEN, *(f"{SPAN}{span}" for span in (0, 1, 9)))
        return {
            _label_and_grip(alternative)[0]: dict(alternative)
            for root, suffix, limit in product(COMMON_ROOTS, ("", "m", "7", "5"), limits)
            for alternative in _offered(ga, EasierVoicings(f"{root}{suffix}", limit))
        }

    @property
    def grip(self) -> str:
        return _label_and_grip(self.entry)[1]
