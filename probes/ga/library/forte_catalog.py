"""The two catalogues of Forte's names."""

import re
from typing import Any

from harness import Adapter, Ga
from harness.model.adapter import first_names
from probes.common.reading import find
from probes.ga import types
from probes.ga.fields import Field, when_null
from probes.ga.files.base import source_of
from probes.ga.library.pitch_class_set import ATONAL_FOLDER, OnSet
from probes.ga.set_notation import FORTE
from reference.sets import forte_name, from_forte_name, parse_set

_CANONICAL = "CanonicalForteCatalog"


class NameOfSet(OnSet):
    target = f"{types.FORTE_CATALOG}.GetForteNumber"
    covers = (first_names(f"{_CANONICAL}.TryGetForteNumber"),)
    says_no = when_null()

    def call(self, ga: Ga) -> Any:
        return ga.plain(ga.invoke(self.target, self.asked(ga)), 0)

    @property
    def name(self) -> str:
        return find(f"^{FORTE}$", self.reply)[0]


class SetOfName(Adapter):
    target = f"{_CANONICAL}.TryGetPrimeForm"
    says_no = when_null("prime")
    prime = Field(parse_set, "prime")

    def call(self, ga: Ga) -> Any:
        found, prime = ga.invoke(self.target, *self.arguments)
        return {"prime": ga.text(prime) if found else None}

    @property
    def claimed(self) -> bool:
        """A name needs its Z."""
        return bool(self.arguments[0] == forte_name(from_forte_name(self.arguments[0])))


class CreditedSetOfName(SetOfName):
    """Also whether the catalogue's comment credits its prime forms to Forte."""

    credits_forte = Field(bool, "credits Forte")

    def call(self, ga: Ga) -> Any:
        source = source_of(ga, ATONAL_FOLDER, _CANONICAL)
        return super().call(ga) | {"credits Forte": bool(re.search("standard Forte.column", source))}
