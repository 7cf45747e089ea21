"""The MCP server's tools over Scales.yaml."""

from collections.abc import Collection, Sequence

from harness import Adapter, Answer, Probe
from probes.common.entries import EveryEntry
from probes.common.faults import faultless
from probes.common.hooks import always, one_family, those_listed
from probes.common.parsing import pcs_of
from probes.ga.library.scale_configs import ScaleNames
from probes.ga.tools.scale import AvailableScale, OfferedIds, ScaleCard, ScaleCardById
from probes.scales.hooks import Lookup, beside, faultless_or_none, if_listed, name_and_notes
from probes.scales.naming import NAMED_IDS, meanings, on_c
from reference.sets import forte_name, from_id, set_id

_MASK_SOURCE = "the tools' descriptions: bit n of an id is pitch class n"
# The id that Scales.yaml gives its tritone scale. A right fix takes it off the list for one that is asked
# already, so it would have no successor, and a passing case that is gone counts as a regression.
_MISTYPED_ID = "723"


class ScaleByName(Lookup):
    """ga_scale_by_name

    Each name and alternate name in Scales.yaml that has a textbook meaning must be found, and the notes must
    be that scale's, on any tonic. A name that the file does not list may be unknown, shown as (none).
    """

    asks = ScaleCard
    featured = ("Ionian", "HarmonicMinor", "Augmented", "Tritone")
    discover = those_listed(meanings, by=ScaleNames)
    question = beside(ScaleNames)
    actual = if_listed(name_and_notes)


class ListedScales(EveryEntry):
    """get_available_scales

    The id that the list gives a scale must be the id on the card that ga_scale_by_name returns for that name,
    and the bitmask of the card's notes.
    """

    asks = AvailableScale
    source = _MASK_SOURCE
    featured = ("Major", "Augmented")
    tolerates = ("respelling",)
    expected = always("one id, that of its notes")
    right_answer = always({"listed": 145, "card": 145, "notes": "C E G"})
    judge = faultless

    def question(self, case: str) -> Sequence[Adapter]:
        return AvailableScale(case), ScaleCard(case)

    def actual(self, reply: tuple[AvailableScale, ScaleCard], case: str) -> Answer:
        return reply[1].read(lambda card: {"listed": reply[0].entry, "card": card.id, "notes": card.notes})

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        right = set_id(pcs_of(actual["notes"]))
        return [place for place in ("listed", "card") if actual[place] != right]


def _notes_and_class(card: ScaleCard) -> Answer:
    return {"notes": card.notes} | ({"class": card.forte_name} if card.forte_name else {})


class ScaleById(Probe):
    """ga_scale_by_id

    The notes must be the id's pitch classes, and a Forte number, if one is given, theirs. An id may be
    unknown, shown as (none), unless get_available_scales or the tool's own description gives it.
    """

    asks = ScaleCardById
    source = _MASK_SOURCE
    featured = ("2741", "1453", "1365")
    inputs = (*NAMED_IDS, _MISTYPED_ID)
    tolerates = ("respelling",)
    discover = those_listed(by=OfferedIds)
    family = one_family
    actual = if_listed(_notes_and_class)
    judge = faultless_or_none

    def question(self, case: str) -> Sequence[Adapter]:
        return ScaleCardById(int(case)), OfferedIds(case)

    def expected(self, case: str) -> Answer:
        members = from_id(int(case))
        return {"notes": on_c(members), "class": forte_name(members)}

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        amiss = [f"pitch class {pc}" for pc in from_id(int(case)) ^ pcs_of(actual["notes"])]
        name = self.expected(case)["class"]
        return amiss if actual.get("class", name) in (name, name.replace("Z", "")) else [*amiss, "the class"]
