"""The parked skill draft icv-neighbors, which was written to call ga_icv_neighbors."""

import re
from typing import Any

from harness import Adapter, Ga
from probes.ga.base import Entry
from probes.ga.fields import Field, OptionalPhrase, Phrase, Says, text_at
from probes.ga.prose import Prose
from probes.ga.set_notation import FORTE, as_vector
from probes.ga.tools.chord_atonal import NearbyClasses

_DRAFT = "skills-dev/_pending-tools/icv-neighbors/DRAFT.md"


def draft_questions(ga: Ga) -> list[str]:
    return re.findall(r'"(.+?)"\W* →', ga.file(_DRAFT))


class DraftLine(Entry):
    """A line of the example: its own chord, or `Am7 from Cmaj7` for a neighbour."""

    target = NearbyClasses.target
    text = text_at()
    vector = OptionalPhrase(as_vector, r"\[([\d, ]+)\]")
    distance = Phrase(float, r"distance (\d+\.\d+)")
    forte = Phrase(str, rf"Forte ({FORTE})")

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        draft = Prose(ga.file(_DRAFT))
        first = draft.one(r"([A-G]\S*) has ICV .*")
        others = draft.some(r"^([A-G]\S*(?: \(.+?\))?) - .*\bdistance \d.*")
        return {first[1]: first[0]} | {f"{line[1]} from {first[1]}": line[0] for line in others}


class DraftCall(Adapter):
    """The draft, and the parameters of the real tool."""

    target = NearbyClasses.target
    parameters = Field(list, "parameters")
    text = text_at("draft")
    blocked = Says("^blocked_on:")

    def call(self, ga: Ga) -> Any:
        parameters = ga.resolve(self.target)[1][0].method.GetParameters()
        return {"draft": ga.file(_DRAFT), "parameters": [str(parameter.Name) for parameter in parameters]}

    @property
    def listed_arguments(self) -> list[str]:
        listed = self.text.section(r"^Arguments:?$", r"^(?!\w+(?: -|:) |$)")
        return [item[1] for item in listed.some(r"^(\w+)")]
