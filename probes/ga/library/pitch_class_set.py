"""What a set of pitch classes says of itself, and the classes that it belongs to."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar

from harness import Adapter, Ga
from harness.model.adapter import first_names
from probes.common.parsing import pcs_of
from probes.ga import types
from probes.ga.fields import Field
from probes.ga.files.base import source_of
from probes.ga.harmony import key_name
from reference.set_relations import format_set
from reference.sets import PcSet, parse_set

SET_TYPE = "PitchClassSet"
ATONAL_FOLDER = "Common/GA.Domain.Core/Theory/Atonal"
_PRIME_FORM = "PrimeForm"
_MODAL_FLAGS = ("IsMonomodal", "IsMultimodal")


def pitch_class_set(ga: Ga, pcs: Iterable[int]) -> Any:
    """GA's own object, to pass on to another call."""
    return ga.invoke(f"{SET_TYPE}.Parse", format_set(pcs), None)


def a_set(ga: Ga, typed: str) -> Any:
    """From a text such as `047T`."""
    return pitch_class_set(ga, parse_set(typed))


def set_of(ga: Ga, notes: str) -> Any:
    return pitch_class_set(ga, pcs_of(notes))


class OnSet(Adapter):
    """The argument is a set as text, such as `047T`."""

    def asked(self, ga: Ga) -> Any:
        return a_set(ga, self.arguments[0])


class _Members(OnSet):
    # Those that are read beside the target's.
    others: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def members(cls) -> list[str]:
        return [cls.target.partition(".")[2], *cls.others]

    def call(self, ga: Ga) -> Any:
        asked = self.asked(ga)
        values = {first_names(member): ga.on(asked, member) for member in self.members()}
        return {name: it if isinstance(it, bool | float) else ga.text(it) for name, it in values.items()}

    @property
    def values(self) -> list[Any]:
        return [self.reply[member] for member in self.members()]


class SetForms(_Members):
    """The prime form, the complement, the inversion, and the multiples by 5 and by 7."""

    target = f"{SET_TYPE}.{_PRIME_FORM}"
    others: ClassVar[tuple[str, ...]] = ("Complement", "Inverse", "M5", "M7")

    @property
    def sets(self) -> list[PcSet]:
        return list(map(parse_set, self.values))


class NormalOrder(SetForms):
    target = f"{SET_TYPE}.ToNormalForm"
    others = ()


class SetFlags(_Members):
    """Whether the set is Z-related, monomodal, multimodal and cluster-free."""

    target = f"{SET_TYPE}.IsZRelated"
    covers = (first_names(f"{SET_TYPE}.{_MODAL_FLAGS[0]}"),)
    others = (*_MODAL_FLAGS, "IsClusterFree")

    @classmethod
    def named(cls, flags: Iterable[bool]) -> list[str]:
        return [first_names(member) for member, flag in zip(cls.members(), flags, strict=True) if flag]


class ModalFlags(_Members):
    """It lists the scales that the flags' comments give as examples: `IsMultimodal: Diatonic`."""

    target = f"{SET_TYPE}.{_MODAL_FLAGS[0]}"
    others = _MODAL_FLAGS[1:]

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        source = source_of(ga, ATONAL_FOLDER, SET_TYPE)
        for flag in _MODAL_FLAGS:
            for examples in re.findall(rf"\(e\.g\. ([^)]*)\)[^{{}};]*?bool (?:{flag})\b", source):
                yield from (f"{first_names(flag)}: {name}" for name in examples.split(", "))

    def holds(self, flag: str) -> Any:
        return self.reply[flag]


class Brightness(_Members):
    target = f"{SET_TYPE}.StepBrightness"

    @property
    def value(self) -> float:
        return float(self.values[0])


class ClosestDiatonicKey(OnSet):
    target = f"{SET_TYPE}.ClosestDiatonicKey"

    def call(self, ga: Ga) -> Any:
        key = ga.on(self.asked(ga), self.target.partition(".")[2])
        return {"root": ga.text(ga.on(key, "Root")), "mode": ga.text(ga.on(key, "KeyMode"))}

    @property
    def key(self) -> str:
        return key_name(f"{self.reply['root']} {self.reply['mode'].lower()}")


_CLASS, _COMPLEMENT, _MULTIPLE = "SetClass", "Complement", "MRelated"
_LABEL, _TRANSPOSITIONS = f"{types.SET_CLASS_LABEL_FORMATTER}.ToLabel", types.TRANSPOSITION_CLASS


class RelatedClasses(OnSet):
    target = f"{_CLASS}.{_COMPLEMENT}"
    covers = tuple(map(first_names, (f"{_CLASS}.{_MULTIPLE}", _LABEL, f"{_TRANSPOSITIONS}.{_PRIME_FORM}")))
    symmetric = Field(bool, "symmetric")
    # The Forte names of the set's class, of its complement's and of its multiple by 5.
    names = Field(list, "names")
    lowest_transposition = Field(parse_set, "lowest")

    def call(self, ga: Ga) -> Any:
        asked = self.asked(ga)
        itself, transpositions = ga.new(f"Atonal.{_CLASS}", asked), ga.new(_TRANSPOSITIONS, asked)
        classes = (itself, ga.on(itself, _COMPLEMENT), ga.on(itself, _MULTIPLE))
        return {
            "names": [ga.call(_LABEL, found, "Forte") for found in classes],
            "lowest": ga.text(ga.on(transpositions, _PRIME_FORM)),
            "symmetric": ga.on(transpositions, "IsInversionallySymmetric"),
        }
