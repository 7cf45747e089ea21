"""The MCP server's tools over Scales.yaml."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import find
from probes.scales.naming import Lookup, meanings, on_c, read_notes, usual_notes
from reference.notes import parse_notes, pitch_classes
from reference.scale_table import SCALE_TYPES
from reference.sets import forte_name, from_id, set_id

_BY_NAME = "ScaleTool.GaScaleByName"
_BY_ID = "ScaleTool.GaScaleById"
_LIST = "ScaleTool.GetAvailableScales"
_MASK_SOURCE = "the tools' descriptions: bit n of an id is pitch class n"
_MISTYPED = {"ManGong": "C D F G A", "Tritone": "C Db E F# G A", "Ukranian": "C D E F G Ab B"}


@cache
def _names(ga: Ga) -> tuple[str, ...]:
    scales = ga.call("ScalesConfig.GetAllScales")
    return tuple(dict.fromkeys(name for one in scales for name in (one["Name"], *one["AlternateNames"])))


@cache
def _listed_ids(ga: Ga) -> dict[str, int]:
    return {(line := find(r"^(.+) \(id:(\d+)\)$", text))[1]: int(line[2]) for text in ga.call(_LIST)}


def _missing(card: str) -> bool:
    return card.startswith("No scale found")


def _field(name: str, card: str) -> str:
    return find(rf"^{name}: (.+)$", card)[1]


def _id_of(notes: str) -> int:
    return set_id(pitch_classes(parse_notes(notes)))


class ScaleByName(Lookup):
    """ga_scale_by_name

    Each name and alternate name in Scales.yaml that has a textbook meaning must be found, and the notes must
    be that scale's, on any tonic. A name that the file does not list may be unknown, shown as (none).
    """

    target = _BY_NAME
    featured = ("Ionian", "HarmonicMinor", "Augmented", "Tritone")

    def discover(self, ga: Ga) -> Iterable[str]:
        return filter(meanings, _names(ga))

    def ask(self, ga: Ga, case: str) -> Any:
        return {"card": ga.call(self.target, case), "listed": case in _names(ga)}

    def read(self, reply: Any, case: str) -> Answer:
        if _missing(card := reply["card"]):
            return DECLINED if reply["listed"] else None
        return {"name": _field("Name", card), "notes": read_notes(_field("Notes", card))}

    @explains("scales-file-wrong-notes")
    def the_entrys_own_notes(self, row: Row) -> bool:
        return bool(_MISTYPED[row.actual["name"]] == row.actual["notes"])

    @explains("scale-alias-hides-name")
    def whole_tone_for_augmented(self, row: Row) -> bool:
        return row.input == "Augmented" and row.actual == {"name": "WholeTone", "notes": "C D E F# G# A#"}


class ListedScales(Probe):
    """get_available_scales

    The id that the list gives a scale must be the id on the card that ga_scale_by_name returns for that name,
    and the bitmask of the card's notes.
    """

    target = _LIST
    source = _MASK_SOURCE
    featured = ("Major", "Augmented")
    tolerates = ("respelling",)

    def discover(self, ga: Ga) -> Iterable[str]:
        return _listed_ids(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in _listed_ids(ga):
            raise AbsentError(f"the list has no {case}")
        return {"id": _listed_ids(ga)[case], "card": ga.call(_BY_NAME, case)}

    def read(self, reply: Any, case: str) -> Answer:
        if _missing(card := reply["card"]):
            return DECLINED
        stated = int(_field("Binary Scale ID", card))
        return {"listed": reply["id"], "card": stated, "notes": read_notes(_field("Notes", card))}

    def expected(self, case: str) -> Answer:
        return "one id, that of its notes"

    def right_answer(self, case: str) -> Answer:
        return {"listed": 145, "card": 145, "notes": "C E G"}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["listed"] == actual["card"] == _id_of(actual["notes"]))

    @explains("scale-alias-hides-name")
    def whole_tone_for_augmented(self, row: Row) -> bool:
        listed = _id_of(usual_notes("Augmented"))
        return bool(row.actual == {"listed": listed, "card": 1365, "notes": "C D E F# G# A#"})


class ScaleById(Probe):
    """ga_scale_by_id

    The notes must be the id's pitch classes, and a Forte number, if one is given, theirs. An id may be
    unknown, shown as (none), unless get_available_scales or the tool's own description gives it.
    """

    target = _BY_ID
    source = _MASK_SOURCE
    featured = ("2741", "1453", "1365")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        return (str(set_id(kind.semitones)) for kind in SCALE_TYPES)

    def discover(self, ga: Ga) -> Iterable[str]:
        return dict.fromkeys(
            [*map(str, _listed_ids(ga).values()), *re.findall(r"=(\d+)", ga.description(_BY_ID))]
        )

    def ask(self, ga: Ga, case: str) -> Any:
        return {"card": ga.call(self.target, int(case)), "offered": case in self.discover(ga)}

    def read(self, reply: Any, case: str) -> Answer:
        if _missing(card := reply["card"]):
            return DECLINED if reply["offered"] else None
        # An option prints as Some(7-35), and an empty one as nothing or n/a.
        forte = re.search(r"(?m)^Forte Number: .*?(\d+-Z?\d+)", card)
        return {"notes": read_notes(_field("Notes", card))} | ({"class": forte[1]} if forte else {})

    def expected(self, case: str) -> Answer:
        members = from_id(int(case))
        return {"notes": on_c(members), "class": forte_name(members)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if actual is None:
            return Verdict.OK
        same_class = actual.get("class", expected["class"]) == expected["class"]
        return ok_if(_id_of(actual["notes"]) == int(case) and same_class)

    @explains("scale-id-natural-minor-missing")
    def natural_minor_on_c(self, row: Row) -> bool:
        return row.actual == DECLINED and from_id(int(row.input)) in meanings("Natural minor")
