"""The two catalogues of Forte's names."""

import re
from typing import Any

from harness import Adapter, Ga
from harness.model.adapter import first_names
from probes.common.reading import find
from probes.ga.library.pitch_class_set import ATONAL_FOLDER, OnSet
from probes.ga.set_notation import FORTE
from reference.sets import PcSet, forte_name, from_forte_name, parse_set

_CANONICAL = "CanonicalForteCatalog"


class NameOfSet(OnSet):
    target = "ForteCatalog.GetForteNumber"
    covers = (first_names(f"{_CANONICAL}.TryGetForteNumber"),)

    def call(self, ga: Ga) -> Any:
        return ga.plain(ga.invoke(self.target, self.asked(ga)), 0)

    @property
    def says_no(self) -> bool:
        return self.reply is None

    @property
    def name(self) -> str:
        return find(f"^{FORTE}$", self.reply)[0]


class SetOfName(Adapter):
    target = f"{_CANONICAL}.TryGetPrimeForm"

    def call(self, ga: Ga) -> Any:
        found, prime = ga.invoke(self.target, *self.arguments)
        return {"prime": ga.text(prime) if found else None}

    @property
    def claimed(self) -> bool:
        """A name needs its Z."""
        return bool(self.arguments[0] == forte_name(from_forte_name(self.arguments[0])))

    @property
    def says_no(self) -> bool:
        return self.reply["prime"] is None

    @property
    def prime(self) -> PcSet:
        return parse_set(self.reply["prime"])


class CreditedSetOfName(SetOfName):
    """Also whether the catalogue's comment credits its prime forms to Forte."""

    def call(self, ga: Ga) -> Any:
        source = ga.file(f"{ATONAL_FOLDER}/{ga.types.one(_CANONICAL).Name}.cs")
        return super().call(ga) | {"credits Forte": bool(re.search("standard Forte.column", source))}

    @property
    def credits_forte(self) -> bool:
        return bool(self.reply["credits Forte"])
