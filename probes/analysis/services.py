"""The catalogues of cadences, progressions and the like, as GA's own loaders serve them."""

from collections.abc import Iterable

from harness import Answer
from probes.common.base import MusicProbe
from probes.common.faults import unmet
from probes.common.hooks import for_own_inputs, with_arguments
from probes.common.inputs import two_parts
from probes.common.remarks import Falsehood, Remarks, differs, unless
from probes.common.statements import Inspection
from probes.ga.services.catalogues import CATALOGUES, LOADED, JointLookup, Loaded, Lookup

_SOURCE = "GA's own files and the names of its services' members"


class LoadedFiles(MusicProbe):
    """The catalogues, through their loaders

    A loader serves every entry of its file and no other, with the numerals, chords and notes as written.
    """

    asks = Loaded
    source = _SOURCE
    inputs = tuple(LOADED)
    expected = for_own_inputs({"lacks": 0, "adds": 0, "changes": []})

    def actual(self, reply: Loaded, case: str) -> Answer:
        written, served = reply.written, reply.served
        changed = [name for name, entry in written.items() if served.get(name, entry) != entry]
        return {
            "lacks": len(written.keys() - served),
            "adds": len(served.keys() - written),
            "changes": changed,
        }


class Lookups(Inspection):
    """Looking an entry up in a catalogue

    Each value of a field, in any letter case, finds every entry that has it, and only entries whose field
    contains it. Where the service lists the field's values, it lists each once.
    """

    asks = Lookup
    source = _SOURCE
    items = "values"
    inputs = tuple(f"{name} by {word}" for name, catalogue in CATALOGUES.items() for word in catalogue.fields)
    question = with_arguments(lambda case: two_parts(case, "by"))
    count = for_own_inputs(None)

    def inspect(self, reply: Lookup, case: str) -> Iterable[tuple[object, Iterable[str]]]:
        listed = reply.values_listed
        yield "the list", unmet({"has other values": {*(listed or ())} - {""} <= reply.found.keys()})
        for value, found in reply.found.items():
            having = {name for name, values in reply.entries if value in values}
            alike = {name for name, values in reply.entries if value.lower() in "|".join(values).lower()}
            conditions = {"finds too few": having <= {*found}, "finds too many": {*found} <= alike}
            yield (
                value,
                unmet(conditions | {"is not listed once": listed is None or listed.count(value) == 1}),
            )


class JointLookups(Remarks):
    """Looking an entry up in all catalogues at once

    MusicalKnowledgeService finds a catalogue's first entry by its name, category, difficulty and artist, and
    its statistics count the catalogue's entries.
    """

    asks = JointLookup
    source = _SOURCE
    inputs = tuple(CATALOGUES)
    expected = for_own_inputs([])

    def falsehoods(self, reply: JointLookup, question: str) -> Iterable[Falsehood]:
        yield differs("entries", *reply.counts)
        yield from (unless(is_found, f"by {word}", "not found") for word, is_found in reply.finds.items())
