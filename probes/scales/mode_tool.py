"""The MCP server's get_available_modes and get_mode_info."""

from collections.abc import Iterable, Sequence
from typing import Any

from harness import DECLINED, Answer, Ga, GaThrewError, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import find
from probes.common.vectors import vector_of
from probes.scales.listed import ModeLookup, listed_names
from probes.scales.mistyped import MISTYPED_NOTES, MISTYPED_VECTORS
from probes.scales.naming import meanings, read_notes, sound_of

_INFO = "ModeTool.GetModeInfo"
_LIST = "ModeTool.GetAvailableModes"


def _card(ga: Ga, name: str) -> str | None:
    try:
        return str(ga.call(_INFO, name))
    except GaThrewError as error:
        if "Mode not found" not in str(error):
            raise
        return None


def _notes(card: str) -> str:
    return read_notes(find(r"^Notes: (.+)$", card)[1])


class ModeInfo(ModeLookup):
    """get_mode_info by name

    Each name and alternate name in Modes.yaml that has a textbook meaning must be found, and the notes must
    be that scale's. A name that the file does not list may be unknown, shown as (none).
    """

    target = _INFO
    covers = ("ModesConfig.TryGetModeByName",)
    featured = ("Dorian", "Minor Pentatonic", "Ultralocrian", "Locrian bb3 bb7", "Super Locrian")

    def discover(self, ga: Ga) -> Iterable[str]:
        return listed_names(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        return {"card": _card(ga, case), "listed": case in listed_names(ga)}

    def read(self, reply: Any, case: str) -> Answer:
        if reply["card"] is None:
            return DECLINED if reply["listed"] else None
        return {"name": find(r"^Mode: (.+)$", reply["card"])[1], "notes": _notes(reply["card"])}

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        lost = sum(row.actual == DECLINED for row in rows)
        yield f"{lost} of these {len(rows)} names are in the file and are not found."

    @explains("mode-lookup-drops-aliases")
    def not_found(self, row: Row) -> bool:
        return bool(row.actual == DECLINED)


class ModeVector(Probe):
    """The vector on a mode's card

    Every name that get_available_modes lists must have a card. Where the card states an interval-class
    vector, it must be that of the card's own notes.
    """

    target = _INFO
    covers = (_LIST,)
    source = 'Wikipedia, "Interval vector"'
    featured = ("Dorian", "Harmonic Minor", "Whole Tone", "Dominant Seventh")
    tolerates = ("respelling",)

    def discover(self, ga: Ga) -> Iterable[str]:
        return list(dict.fromkeys(ga.call(_LIST)))

    def ask(self, ga: Ga, case: str) -> Any:
        return {"card": _card(ga, case), "listed": case in ga.call(_LIST)}

    def read(self, reply: Any, case: str) -> Answer:
        if reply["card"] is None:
            return DECLINED if reply["listed"] else None
        stated = find(r"^Intervals: *(<[\d ]+>)?$", reply["card"])[1]
        return stated and {"stated": stated, "notes": _notes(reply["card"])}

    def expected(self, case: str) -> Answer:
        return "the vector of its notes"

    def right_answer(self, case: str) -> Answer:
        return {"stated": vector_of({0, 4, 7}), "notes": "C E G"}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual is None or actual["stated"] == vector_of(sound_of(actual["notes"])))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        yield f"{sum(row.actual is None for row in rows)} of the {len(rows)} cards state no vector."

    @explains("modes-file-wrong-vectors")
    def the_familys_vector(self, row: Row) -> bool:
        scale = meanings(MISTYPED_VECTORS[row.actual["stated"]])[0]
        return vector_of(sound_of(row.actual["notes"])) == vector_of(scale)

    @explains("modes-file-wrong-vectors")
    def one_vector_for_many_tetrachords(self, row: Row) -> bool:
        shared = "<1 1 1 1 1 1>" if row.input.startswith("All Interval") else "<0 1 2 1 1 1>"
        return row.actual["stated"] == shared and len(sound_of(row.actual["notes"])) == 4

    @explains("modes-file-wrong-notes")
    def the_entrys_own_notes(self, row: Row) -> bool:
        stated = row.actual["stated"]
        as_filed = stated in MISTYPED_VECTORS or stated == vector_of(meanings(row.input)[0])
        return bool(as_filed and MISTYPED_NOTES[row.input] == row.actual["notes"])
