"""Small operations on scales and modes."""

from collections.abc import Iterable

from harness import Answer
from probes.common.hooks import shown_as
from probes.common.operations import Operations, Rule, shown_in
from probes.common.parsing import pcs_of, scale_of
from probes.common.reading import names, usual_names
from probes.common.set_classes import FORTE_SOURCE, modal_family
from probes.ga.library.scale_operations import ModeOperation, ScaleOperation
from probes.scales.naming import SOURCE, id_of, is_called, meanings
from reference import sets
from reference.intervals import Interval
from reference.notes import parse_notes
from reference.scales import scale_type

_MAJOR, _MELODIC, _PENTATONIC = "C D E F G A B", "C D Eb F G A B", "C D E G A"
_NAMED = ("Major", "Dorian", "Phrygian", "Lydian", "Mixolydian", "Aeolian", "Locrian", "Whole Tone")
_OCTAVE = Interval(8)
_PAIRS = ("C Ionian, C Ionian", "C Ionian, C Lydian", "C Lydian, C Ionian", "C Lydian, C Locrian")


def _family(notes: str) -> list[int]:
    return [sets.set_id(mode) for mode in modal_family(pcs_of(notes))]


def _rotated(notes: str, degree: str) -> Answer:
    words = notes.split()
    return {"notes": words[int(degree) - 1 :] + words[: int(degree) - 1], "number": degree}


def _there_and_back(mode: str, degree: str) -> Answer:
    interval = scale_type(mode).intervals[int(degree) - 1]
    return names((interval + _OCTAVE, interval))


def _colours(name: str) -> Answer:
    sound = meanings(name)[0]
    return sorted(sound - meanings("minor" if 3 in sound else "major")[0])


def _catalogued(notes: str) -> Answer:
    ids = [sets.set_id(sets.transpose(pcs_of(notes), -note.pc)) for note in parse_notes(notes)]
    return {"size": len(ids), "listed": True, "ids": ids, "degrees": [*range(1, len(ids) + 1)]}


def _each_is_named_rightly(right: Answer, given: Answer) -> bool:
    known = {name: number for name, number in given.items() if meanings(name)}
    return right.keys() <= known.keys() and all(is_called(name, sets.from_id(n)) for name, n in known.items())


class ScaleOperations(Operations):
    """Scales, generic modes and the catalogues in code

    A scale is made from its set and prints its notes. A mode of any scale is a rotation of it. The names and
    ids that the library has in code are each other's, and ModeCatalog keeps a family's modes in their order.
    The embedding's table gives each mode its own semitones, and those by which it differs from major or
    minor.
    """

    asks = ScaleOperation
    source = SOURCE
    rules = {
        "scale of the set": Rule(lambda notes: usual_names(pcs_of(notes)), _MAJOR, "C Db E F# Bb"),
        "scale": Rule(
            lambda notes: {"written": notes, "modal": True, "modes": len(_family(notes))},
            *(_MAJOR, "A B C D E F G#", _PENTATONIC),
        ),
        # Every set that holds its tonic.
        "scales": Rule(lambda _: 2**11, "all"),
        "steps": Rule(lambda mode: {"steps": list(scale_type(mode).steps), "count": 7}, "major", "minor"),
        "any mode": Rule(_rotated, f"{_MELODIC}, 1", f"{_MELODIC}, 4", f"{_PENTATONIC}, 5"),
        "any symmetric mode": Rule(_rotated, "C D# E G G# B, 2"),
        "formula an octave up": Rule(
            lambda mode: names(one + _OCTAVE for one in scale_type(mode).intervals[1:]), "Dorian"
        ),
        "degree an octave up and back": Rule(_there_and_back, "Dorian, 3", "Lydian, 4"),
        "named ids": Rule(
            lambda _: {name: id_of(name) for name in _NAMED}, "all", fits=_each_is_named_rightly
        ),
        "id of the name": Rule(
            lambda name: {"id": id_of(name), "found": [id_of(name)]},
            *("Dorian", "Major", "Whole Tone"),
            fits=lambda right, given: given["id"] == right["id"] and right["id"] in given["found"],
        ),
        "embedded semitones": Rule(
            lambda name: sorted(meanings(name.removesuffix(" 3"))[0]),
            "Dorian",
            "Altered",
            "Whole-tone",
            "Whole-tone 3",
        ),
        "embedded colours": Rule(_colours, "Dorian", "Lydian", "Locrian"),
        "embedded mode is listed": Rule(lambda name: bool(meanings(name)), "Phrygian", "Nonesuch"),
        "catalogued family": Rule(_catalogued, _MAJOR, _MELODIC, "C D Eb F G Ab B", _PENTATONIC),
    }
    unison = shown_as("formula-to-compound-throws", "(error: ArgumentOutOfRangeException)")
    one_too_small = shown_in(
        "compound-sizes-off-by-one",
        "degree an octave up and back",
        lambda row: row.actual == [row.expected[0], f"{row.expected[1][0]}{int(row.expected[1][1]) - 1}"],
    )


def _by_brightness(notes: str) -> Answer:
    return sorted(([number, sum(sets.from_id(number))] for number in _family(notes)), key=lambda it: -it[1])


def _in_any_order_of_ties(right: Answer, given: Answer) -> bool:
    return sorted(given) == sorted(right) and [it[1] for it in given] == [it[1] for it in right]


def _z_pairs(size: str) -> Iterable[str]:
    classes = (prime for prime in sets.set_classes() if len(prime) == int(size))
    pairs = ((prime, partner) for prime in classes if (partner := sets.z_partner(prime)))
    return sorted({" and ".join(sorted(map(sets.forte_name, pair))) for pair in pairs})


class ModeOperations(Operations):
    """Modes as sets, side by side

    A family's rotations are the sets on 0 with its vector, given by id and ranked by the sum of their
    intervals. Two modes share their common notes, and on one tonic lie as far apart as their degrees move.
    Z-related classes have one size and one vector. In an id, C counts 1, C# 2, D 4 and so on: 145 is C E G.
    """

    asks = ModeOperation
    source = f"{FORTE_SOURCE}; the comments of IUnifiedModeService"
    rules = {
        "rotations": Rule(_family, _MAJOR, _PENTATONIC, "C E G", "C D E F# G# A#"),
        "by brightness": Rule(_by_brightness, _MAJOR, _MELODIC, "C E G", fits=_in_any_order_of_ties),
        "common tones": Rule(
            lambda first, second: len(scale_of(first).pcs & scale_of(second).pcs),
            *(*_PAIRS, "C Ionian, D Dorian", "C Ionian, F# Ionian"),
        ),
        "distance": Rule(
            lambda first, second: sum(
                abs(a - b)
                for a, b in zip(*(scale_of(it).type.semitones for it in (first, second)), strict=True)
            ),
            *_PAIRS,
        ),
        "Z pairs of size": Rule(_z_pairs, "3", "4", "6"),
    }
