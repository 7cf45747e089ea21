"""The items of GaApi's navigator, beside the lists of classes that the topic `sets` judges."""

from collections.abc import Iterable, Sequence

from harness import Adapter, Answer, Probe
from probes.common.faults import unmet
from probes.common.hooks import if_askable, shown_as
from probes.common.inputs import among
from probes.common.parsing import pcs_of
from probes.common.remarks import Falsehood, Remarks, unless
from probes.common.set_classes import FORTE_SOURCE
from probes.common.statements import Inspection
from probes.common.vectors import vector_of
from probes.ga.services import music_hierarchy as api
from probes.scales.naming import meanings
from reference import sets

_LEVELS = {
    kind.level: kind for kind in (api.SetClassLevel, api.ForteLevel, api.PrimeFormLevel, api.ScaleLevel)
}
_SEARCHES = ("Scale: 3 of minor", "Scale: 1 of PENTA", "Scale: 500 of xyz", "ForteNumber: 500 of 4-Z")


class NavigatorItems(Inspection):
    """The fields of the navigator's items

    An item's id, size, vector, Forte name and notes are those of one set, in every field that gives them. The
    vector of the twelve-note set is judged in the topic `sets`.
    """

    asks = api.ScaleLevel
    source = FORTE_SOURCE
    inputs = tuple(_LEVELS)
    items = "items"
    seconds_per_case = 0.03

    def question(self, case: str) -> Adapter:
        return _LEVELS[among(_LEVELS, case)]()

    def inspect(self, reply: api.ScaleLevel, case: str) -> Iterable[tuple[str, list[str]]]:
        for item in reply.described:
            pcs = sets.from_id(min(item.ids)) if item.ids else sets.from_forte_name(min(item.forte_names))
            conditions = {
                "id": len(item.ids) < 2,
                "size": item.sizes <= {len(pcs)},
                "vector": item.vectors <= {vector_of(pcs)} or len(pcs) == 12,
                "Forte name": item.forte_names <= {sets.forte_name(pcs).replace("Z", "")},
                "notes": item.notes is None or pcs_of(item.notes) == set(pcs),
            }
            yield item.name, unmet(conditions)


class NavigatorSearch(Probe):
    """Searching the navigator

    `Scale: 3 of minor` takes the first three items of that level whose name holds the text, in any letter
    case. The answer lists the names that are missing or foreign.
    """

    asks = api.Page
    source = "The query's documentation comment"
    inputs = _SEARCHES
    seconds_per_case = 0.01
    expected = if_askable({"amiss": []})

    def question(self, case: str) -> Sequence[Adapter]:
        level, take, _, text = among(_SEARCHES, case).replace(":", "").split()
        return api.Page(level, int(take), text), _LEVELS[level]()

    def actual(self, reply: tuple[api.Page, api.ScaleLevel], case: str) -> Answer:
        _, take, text = reply[0].arguments
        right = [item.name for item in reply[1].described if text.lower() in item.name.lower()][:take]
        return {"amiss": sorted(set(right) ^ set(reply[0].names))}


class NavigatorHighlights(Remarks):
    """The navigator's highlights

    A class that is called a scale is that scale's, and none is the only one with a Z partner.
    """

    asks = api.Levels
    source = FORTE_SOURCE
    inputs = ("scales", "Z pairs")
    the_only_one = shown_as("hierarchy-only-z-pair", ["the only Z pair: 8-Z29"])

    def call_for(self, question: str) -> Adapter:
        among(self.inputs, question)
        return api.Levels()

    def falsehoods(self, reply: api.Levels, question: str) -> Iterable[Falsehood]:
        if question == "Z pairs":
            yield from (f"the only Z pair: {name}" for name in reply.only_z_pairs)
        else:
            for name, scale in reply.named_classes:
                yield unless(
                    name in map(sets.forte_name, meanings(scale)) or not meanings(scale), scale, name
                )
