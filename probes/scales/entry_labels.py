"""The names and labels in the catalogues' entries, beside the sets that other sections judge."""

from collections.abc import Iterable

from harness import Ga
from probes.common.hooks import one_family, those_listed
from probes.common.remarks import Falsehood, Remarks, differs, grouped, says, unless
from probes.common.vectors import vector_of
from probes.ga.files.atonal import ListedFamily
from probes.ga.files.modal_scales import ModalScale
from probes.ga.library.modes_config import ModeWithVector
from probes.ga.library.scale_configs import ExtendedEntry
from probes.scales.catalogues import ExtendedScale
from probes.scales.naming import NAMED_IDS, SOURCE, is_called, is_mode, meanings, sound_of
from reference import sets
from reference.intervals import Interval
from reference.keys import Key
from reference.numerals import Numeral
from reference.scale_names import types_named
from reference.scale_table import DIATONIC_MODES, PENTATONIC_MODES, SCALE_TYPES
from reference.scales import Scale, scale_type
from reference.set_relations import modes_of

Found = Iterable[Falsehood]
_C = Key.parse("C major")
_SIZES = {vector_of(prime): len(prime) for prime in sets.set_classes() if 0 < len(prime) < 12}


class AtonalEntries(Remarks):
    """The labels in AtonalModalFamilies.yaml

    A family numbers its modes in order, and its prime mode is the one with the lowest id. It has a label for
    each class with its vector, which starts with their size. A set's name is that scale's.
    """

    asks = ListedFamily
    source = SOURCE
    groups = grouped(_SIZES, lambda vector: f"sets of {_SIZES[vector]}")

    def falsehoods(self, reply: ListedFamily, question: str) -> Found:
        (labels, own), first = reply.labels, reply.positions[0]
        classes = {sets.prime_form(pcs) for pcs in reply.ids}
        yield differs("vector", reply.vector, question)
        yield differs("positions", reply.positions, [*range(min(first, 1), len(reply.ids) + min(first, 1))])
        yield differs("prime mode", reply.prime_id, min(reply.ids.values()))
        yield differs("sizes", [int(one.partition("-")[0]) for one in labels], list(map(len, classes)))
        yield unless(own in (None, *labels), "label", own)
        yield from (unless(is_called(name, pcs), "name", name) for name, pcs in reply.named_sets)


class ExtendedLabels(Remarks):
    """The labels in ExtendedScales.yaml

    An entry has the id that was asked with its set and vector, a label that starts with its size, and says
    rightly whether the two prime forms agree. A well-known name is that of the scale, on any of its notes.
    """

    asks = ExtendedEntry
    source = SOURCE
    groups = {
        "named scales": NAMED_IDS,
        **grouped(ExtendedScale.inputs, lambda number: f"sets of {int(number).bit_count()}"),
    }

    def falsehoods(self, reply: ExtendedEntry, question: str) -> Found:
        pcs = sets.from_id(int(question))
        yield differs("id", reply.id, int(question))
        yield differs("set", reply.pcs, sorted(pcs))
        yield differs("vector", reply.vector, list(sets.interval_vector(pcs)))
        yield unless(
            (reply.forte_name or f"{len(pcs)}-").startswith(f"{len(pcs)}-"), "label", reply.forte_name
        )
        yield differs(
            "agreement", reply.prime_forms_agree, sets.prime_form(pcs) == sets.forte_prime_form(pcs)
        )
        yield unless(any(is_called(reply.name, mode) for mode in modes_of(pcs)), "name", reply.name)


class VectorEntry(Remarks):
    """The entry that is found by a vector

    It states the vector that was asked, and its name is that of its notes.
    """

    asks = ModeWithVector
    source = SOURCE
    groups = {"scales": list(dict.fromkeys(vector_of(kind.semitones) for kind in SCALE_TYPES))}
    inputs = tuple(vector_of(sets.parse_set(chord)) for chord in ("047", "036", "048", "057", "047T", "0369"))

    def falsehoods(self, reply: ModeWithVector, question: str) -> Found:
        yield differs("vector", reply.vector, question)
        yield unless(is_called(reply.name, sound_of(reply.notes)), "name", reply.name)


def _holds(mode: str, numeral: str) -> bool:
    """The minor key borrows its major dominant, and books write bVII whatever its third."""
    chord = Numeral.parse(numeral).chord(_C)
    notes = chord.notes[:1] if numeral.startswith("b") else chord.notes
    is_borrowed = (mode.lower(), numeral) == ("aeolian", "V")
    return set(notes) <= set(Scale.of(_C.tonic, mode).notes) or is_borrowed


def _sets_apart(mode: str, degrees: Iterable[str]) -> bool:
    """From the major scale, or from the natural minor if it is another mode with a minor third."""
    own, minor = scale_type(mode), scale_type("aeolian")
    plain = minor if own != minor and 3 in own.semitones else scale_type("ionian")
    return own == plain or not set(map(Interval.from_degree, degrees)) <= set(plain.intervals)


class ModalConfigModes(Remarks):
    """The modes and remarks of ModalScalesConfig.yaml

    A mode of degree n is the family's scale from its nth note, under each of its names; that is judged for
    the seven-note and the common pentatonic families, on whose names books agree. A degree that a remark
    gives for a diatonic mode is in that mode, and its characteristic degrees set it apart from plain major or
    minor. A numeral's chord is in one of the modes of its line, and the modes are numbered in order.
    """

    asks = ModalScale
    source = SOURCE
    featured = ("Major",)
    discover = those_listed(meanings)
    family = one_family

    def falsehoods(self, reply: ModalScale, question: str) -> Found:
        is_settled = any(len(kind.steps) == 7 or kind in PENTATONIC_MODES for kind in types_named(question))
        for number, name in reply.names if is_settled else ():
            yield unless(is_mode(name, question, number), f"mode {number}'s name", name)
        for mode, degree in sorted(reply.degrees):
            yield unless(
                Interval.from_degree(degree) in scale_type(mode).intervals, f"degree of {mode}", degree
            )
        for mode, degrees in sorted(reply.colours):
            yield unless(_sets_apart(mode, degrees), f"colour of {mode}", list(degrees))
        for modes, numerals in sorted(reply.numerals):
            foreign = (one for one in numerals if not any(_holds(mode, one) for mode in modes))
            yield from (f"chord of {' or '.join(modes)}: {one}" for one in foreign)
        yield differs("degrees", reply.mode_numbers, [*range(1, len(reply.mode_numbers) + 1)])


class ModalConfigChords(Remarks):
    """The chords that ModalScalesConfig.yaml gives for a mode

    A line that names a diatonic mode gives at least one chord of that mode. The input is the family whose
    remarks are read, and the mode.
    """

    asks = ModalScale
    source = SOURCE
    featured = ("Major: Dorian", "Major: Lydian")
    family = one_family
    lydian_flats = says("modal-config-lydian-flats", "chords: bVII bII")

    def discover(self, ga: Ga) -> Iterable[str]:
        modes = [mode.name.capitalize() for mode in DIATONIC_MODES[:6]]
        return (f"{name}: {mode}" for name in filter(meanings, ModalScale.listed(ga)) for mode in modes)

    def call_for(self, question: str) -> ModalScale:
        name, _, mode = question.partition(": ")
        scale_type(mode)
        return ModalScale(name)

    def falsehoods(self, reply: ModalScale, question: str) -> Found:
        mode = question.partition(": ")[2]
        for modes, numerals in sorted(reply.numerals):
            yield unless(
                mode not in modes or any(_holds(mode, n) for n in numerals), "chords", list(numerals)
            )
