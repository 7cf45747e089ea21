"""The MCP server's get_available_modes and get_mode_info."""

from collections.abc import Collection, Iterable, Sequence

from harness import DECLINED, Answer, Probe, Row
from probes.common.hooks import always, one_family, those_listed
from probes.common.vectors import vector_of
from probes.ga.library.modes_config import ModeNames
from probes.ga.tools.mode import AvailableModes, ModeCard
from probes.scales.hooks import Lookup, beside, faultless_or_none, if_listed, name_and_notes
from probes.scales.naming import meanings, sound_of


class ModeInfo(Lookup):
    """get_mode_info by name

    Each name and alternate name in Modes.yaml that has a textbook meaning must be found, and the notes must
    be that scale's. A name that the file does not list may be unknown, shown as (none).
    """

    asks = ModeCard
    featured = ("Dorian", "Minor Pentatonic", "Ultralocrian", "Locrian bb3 bb7", "Super Locrian")
    discover = those_listed(meanings, by=ModeNames)
    question = beside(ModeNames)
    actual = if_listed(name_and_notes)

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        lost = sum(row.actual == DECLINED for row in rows)
        yield f"{lost} of these {len(rows)} names are in the file and are not found."


class ModeVector(Probe):
    """The vector on a mode's card

    Every name that get_available_modes lists must have a card. Where the card states an interval-class
    vector, it must be that of the card's own notes.
    """

    asks = ModeCard
    covers = (AvailableModes.target,)
    source = 'Wikipedia, "Interval vector"'
    featured = ("Dorian", "Harmonic Minor", "Whole Tone", "Dominant Seventh")
    tolerates = ("respelling",)
    discover = those_listed(by=AvailableModes)
    family = one_family
    question = beside(AvailableModes)
    actual = if_listed(lambda card: card.vector and {"stated": card.vector, "notes": card.notes})
    expected = always("the vector of its notes")
    right_answer = always({"stated": vector_of({0, 4, 7}), "notes": "C E G"})
    judge = faultless_or_none

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return () if actual["stated"] == vector_of(sound_of(actual["notes"])) else ("the vector",)

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        yield f"{sum(row.actual is None for row in rows)} of the {len(rows)} cards state no vector."
