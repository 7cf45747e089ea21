"""The look-ups of the loaders of GA's catalogues."""

from math import comb

from harness import Answer, Row, explains
from probes.common.operations import Operations, Rule
from probes.common.set_classes import FORTE_SOURCE
from probes.common.vectors import vector_of
from probes.ga.library.catalogue_operations import CatalogueOperation
from probes.scales.naming import id_of, meanings
from reference import sets
from reference.chords import Chord
from reference.transformations import TRANSFORMATIONS, transform

_RULES = {"Forte": sets.forte_prime_form, "Rahn": sets.prime_form}
_RELOADED = Rule(lambda _: {"done": True, "same entries": True, "new version": True}, "unchanged")


def _its_class(number: str) -> Answer:
    pcs = sets.from_id(int(number))
    forms = {sets.transpose(form, step) for form in (pcs, sets.invert(pcs)) for step in range(12)}
    return {"sets": len(forms), "classes": [sets.forte_name(pcs)]}


def _called(name: str) -> Answer:
    return {"id": id_of(name), "vector": vector_of(meanings(name)[0])}


class CatalogueLookups(Operations):
    """Other ways into the catalogues

    A look-up by size, by label, by name or by tradition gives the entries that have it, and no others. A
    reload of an unchanged file changes only the version. NeoRiemannian.yaml reaches its callers through its
    loader.
    """

    asks = CatalogueOperation
    source = f"{FORTE_SOURCE}; Open Music Theory, Neo-Riemannian Triadic Progressions"
    rules = {
        "sets": Rule(lambda _: len(sets.all_sets()) - 1, "all"),
        "sets of size": Rule(
            lambda size: {"sets": comb(12, int(size)), "sizes": [int(size)]}, "1", "3", "12"
        ),
        "sets labelled like": Rule(_its_class, "145", "1365", "2741"),
        "prime forms": Rule(lambda _: len(sets.set_classes()) - 1, *_RULES),
        "prime form of": Rule(
            lambda number, rule: sets.set_id(_RULES[rule](sets.from_id(int(number)))),
            "355, Forte",
            "395, Rahn",
        ),
        "atonal mode called": Rule(_called, "Dorian", "lydian dominant", "Harmonic Minor"),
        "modes reloaded": _RELOADED,
        "scales reloaded": _RELOADED,
        "world scales lost by": Rule(lambda _: [], "name", "id", "tradition"),
        "tags lost by": Rule(lambda _: [], "id"),
        "transformations": Rule(lambda _: len(TRANSFORMATIONS), "all"),
        "transformed": Rule(
            lambda name, triad: str(transform(Chord.parse(triad), name)), "P, C", "L, C", "R, Am"
        ),
        "cycles": Rule({"hexatonic": 4, "octatonic": 3}.__getitem__, "hexatonic", "octatonic"),
    }

    @explains("extended-scales-prime-forms-zero")
    def no_prime_forms(self, row: Row) -> bool:
        return row.input.startswith("prime form") and row.actual == 0

    @explains("neo-riemannian-never-loaded")
    def nothing_loaded(self, row: Row) -> bool:
        return row.input.startswith(("transform", "cycles")) and row.actual in (0, "none")
