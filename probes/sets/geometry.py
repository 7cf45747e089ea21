"""Distances between chords and between set classes, and a chord analysed as a set."""

import cmath
import re
from collections.abc import Callable, Iterable

from harness import Adapter, Answer, Row
from probes.common.hooks import shown_by
from probes.common.operations import Operations, Rule, shown_in
from probes.common.remarks import Falsehood, Remarks, differs, grouped, says, unless
from probes.ga.services.set_geometry import AtonalAnalysis, GeometryOperation
from reference.notes import Note, Pitch
from reference.set_geometry import optic_distance, spectral_distance, spectrum
from reference.set_relations import format_set, steps_of
from reference.sets import forte_name, interval_vector, parse_set, prime_form, set_classes, transpose
from reference.voice_leading import minimal_leading

_SPACES = ("none", "O", "P", "OP", "OPT", "OPTI")
_SYMMETRY, _CLUSTER = "symmetry", "cluster"


def _voices(first: str, second: str, equivalences: str) -> int:
    one, other = ([Pitch.parse(name).midi for name in chord.split()] for chord in (first, second))
    return optic_distance(one, other, equivalences.replace("none", ""))


def _classes(first: str, second: str) -> int:
    one, other = (prime_form(parse_set(typed)) for typed in (first, second))
    return min(minimal_leading(one, transpose(other, step)).total for step in range(12))


def _spectra(first: str, second: str) -> float:
    return round(spectral_distance(parse_set(first), parse_set(second)), 3)


def _nearest(distance: Callable[[str, str], float], *inputs: str) -> Rule:
    """Any of the nearest classes will do. None that differs in size by two notes is among them."""

    def right(source: str, count: str) -> Answer:
        own = prime_form(parse_set(source.split()[-1]))
        others = (format_set(pcs) for pcs in set_classes() if abs(len(pcs) - len(own)) < 2 and pcs != own)
        distances = {other: distance(format_set(own), other) for other in others}
        return [other for other, far in distances.items() if far == min(distances.values())]

    return Rule(right, *inputs, fits=lambda nearest, said: len(said) == 1 and said[0] in nearest)


def _is_itself(row: Row) -> bool:
    return bool(row.actual == re.findall(r"\d{3,}", row.input))


class Geometry(Operations):
    """Distances between chords and between classes

    Between voicings, the distance is the least total motion when the changes named are free: O octaves, P
    the order of voices, T transposition, I inversion. Between classes it is that of their prime forms under
    OPT, where a note may be doubled but none dropped. A class is not its own neighbour.
    """

    asks = GeometryOperation
    source = 'Callender, Quinn and Tymoczko, "Generalized Voice-Leading Spaces"'
    rules = {
        "voices": Rule(
            _voices,
            *(
                f"C4 E4 G4, {other}, {space}"
                for other in ("F4 C4 A4", "B3 D4 G4", "C4 Eb4 G4")
                for space in _SPACES
            ),
            *("D4 F#4 A4, C4 E4 G4, T", "C4 E4 G4, D4 F#4 A4, T", "C4 E4 G4, C3 G3 E4, OP"),
        ),
        "classes": Rule(
            _classes, "037, 037", "037, 036", "036, 037", "037, 048", "037, 0258", "012, 048", "048, 012"
        ),
        "nearest by motion": _nearest(_classes, "037, 1", "catalogued 037, 1"),
        "spectra": Rule(_spectra, "047, 037", "0146, 0137", "047, 048", "012, 0369"),
        "phase": Rule(
            lambda typed, k: round(cmath.phase(spectrum(parse_set(typed))[int(k)]), 3), "037, 1", "037, 5"
        ),
        "nearest by spectrum": _nearest(_spectra, "0146, 1", "catalogued 0146, 1"),
    }
    up_only = shown_in(
        "voice-space-transposes-up-only", "voices", lambda row: row.input.endswith(" T") and row.actual == 6
    )
    by_pitch = shown_in(
        "voice-space-sorts-by-pitch", "voices", lambda row: row.input.endswith(" OP") and row.actual == 6
    )
    dropped = shown_in(
        "optic-distance-drops-notes", "classes", lambda row: (row.expected, row.actual) == (6, 2)
    )
    itself = shown_by("nearest-class-is-itself", _is_itself)

    def right_answer(self, case: str) -> Answer:
        return self.expected(case)[:1] if case.startswith("nearest") else self.expected(case)


class AtonalRemarks(Remarks):
    """A chord analysed as a set

    Every mention of the root, the size, the prime form, the Forte name and the vector is the set's. A set
    that divides the octave equally is symmetric, and one with three notes a semitone apart is a cluster.
    One with no three notes close together is none.
    """

    asks = AtonalAnalysis
    source = "Forte, The Structure of Atonal Music"
    inputs = ("047", "7E25", "048", "1369", "012", "E01", "0167")
    groups = grouped(
        (format_set(pcs) for pcs in set_classes() if len(pcs) in (3, 4)),
        lambda typed: f"classes of size {len(typed)}",
    )

    def call_for(self, question: str) -> Adapter:
        if not 2 < len(parse_set(question)) == len(question):
            raise ValueError("expected three pitch classes or more, the root first: 7E25")
        return AtonalAnalysis(question)

    def falsehoods(self, reply: AtonalAnalysis, question: str) -> Iterable[Falsehood]:
        pcs = parse_set(question)
        yield differs("set", format_set(reply.pcs), format_set(pcs))
        yield from (
            unless({Note.parse(root).pc} == parse_set(question[0]), "root", root) for root in reply.roots
        )
        yield from (differs("size", size, len(pcs)) for size in reply.sizes)
        yield from (
            differs("prime form", format_set(one), format_set(prime_form(pcs))) for one in reply.prime_forms
        )
        yield from (differs("Forte name", name, forte_name(pcs)) for name in reply.forte_names)
        yield from (differs("vector", vector, list(interval_vector(pcs))) for vector in reply.vectors)
        steps = steps_of(pcs)
        yield unless(reply.is_symmetric or len(set(steps)) > 1, _SYMMETRY, "none")
        neighbours = set(zip(steps, (*steps[1:], steps[0]), strict=True))
        if (1, 1) in neighbours or not any(max(pair) <= 3 for pair in neighbours):
            yield differs(_CLUSTER, reply.is_cluster, (1, 1) in neighbours)

    any_two_semitones = says(
        "cluster-counts-any-two-semitones", f"{_CLUSTER}: True, not False", f"{_CLUSTER}: False, not True"
    )
