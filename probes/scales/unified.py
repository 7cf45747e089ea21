"""UnifiedModeService, which describes a mode as a set."""

from collections.abc import Iterable

from harness import Answer, Probe, Row, explains
from probes.common.hooks import fact, facts
from probes.common.inputs import among
from probes.common.parsing import scale_of
from probes.common.remarks import Falsehood, Remarks, differs, grouped, unless
from probes.common.set_classes import FORTE_SOURCE, forte_names, modal_family
from probes.common.shown import as_notes, fields
from probes.common.vectors import vector_of
from probes.ga.services.unified_mode import Description, RootedMode
from probes.scales.naming import meanings
from reference import sets
from reference.scale_names import spectral_centroid, transposition_count
from reference.scale_table import DIATONIC_MODES, SCALE_TYPES

_MODES = tuple(map(str, DIATONIC_MODES))


def _members(question: str) -> sets.PcSet:
    return meanings(question)[0] if meanings(question) else frozenset(sets.from_forte_name(question))


class ModeDescription(Remarks):
    """The description of a mode as a set

    Its size, vector, prime form, Forte number, symmetry and spectral centroid are the set's, wherever they
    are given. Its family is every set on 0 with that vector, and its brightness the sum of its intervals.
    """

    asks = Description
    source = f"{FORTE_SOURCE}; the description's own comments"
    groups = grouped(forte_names(range(1, 12)), lambda name: f"sets of {name.partition('-')[0]}") | {
        "named scales": [kind.name for kind in SCALE_TYPES if len(kind.steps) < 12]
    }

    more_inputs = tuple(f"sets of {size}" for size in (5, 6, 7, 8))

    def cases(self) -> Iterable[str]:
        return (group for group in self.groups if group not in self.more_inputs)

    def call_for(self, question: str) -> Description:
        return Description(sets.set_id(_members(question)))

    def falsehoods(self, reply: Description, question: str) -> Iterable[Falsehood]:
        pcs = _members(question)
        family, name = modal_family(pcs), sets.forte_name(pcs)
        primes = {frozenset(form(pcs)) for form in (sets.prime_form, sets.forte_prime_form)}
        yield from (differs("size", size, len(pcs)) for size in reply.sizes)
        yield from (differs("vector", vector, vector_of(pcs)) for vector in reply.vectors)
        yield from (differs("modes", count, len(family)) for count in reply.mode_counts)
        yield unless(
            len(reply.places) == 1 and max(reply.places) < len(family), "place", sorted(reply.places)
        )
        yield unless(reply.prime_form in primes, "prime form", sorted(reply.prime_form))
        yield unless(reply.forte_name in (name, name.replace("Z", "")), "Forte number", reply.forte_name)
        yield differs("symmetric", reply.is_symmetric, transposition_count(pcs) < 12)
        yield differs("brightness", reply.brightness, sum(pcs))
        yield unless(
            abs(reply.centroid - spectral_centroid(pcs)) < 1e-3, "centroid", round(reply.centroid, 3)
        )


class ModeOnRoot(Probe):
    """A mode on a root

    The instance has the mode's notes on that root. Its brightness, the sum of its intervals, is the same on
    every root.
    """

    asks = RootedMode
    source = "Open Music Theory, Diatonic Modes; the description's own comments"
    inputs = tuple(f"{tonic} {mode}" for tonic in ("C", "D", "F#") for mode in _MODES)
    shown = fields(pcs=("notes", as_notes))
    actual = facts(pcs=fact("pcs", sorted), brightness="brightness")

    def expected(self, case: str) -> Answer:
        among(_MODES, case.partition(" ")[2])
        return {"pcs": sorted(scale_of(case).pcs), "brightness": sum(scale_of(case).type.semitones)}

    @explains("unified-mode-counts-from-c")
    def brightness_of_the_notes_from_c(self, row: Row) -> bool:
        pcs = row.expected["pcs"]
        locrian = sum(DIATONIC_MODES[-1].semitones)
        return bool(row.actual == {"pcs": pcs, "brightness": sum(pcs) if 0 in pcs else locrian})
