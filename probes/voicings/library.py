"""The library's services on grips."""

from collections.abc import Callable
from itertools import combinations, pairwise, product

from harness import Answer, Row
from probes.common.operations import Operations, Rule, shown_in
from probes.common.parsing import key_of
from probes.common.reading import usual_names
from probes.ga.diagrams import from_strings, played
from probes.ga.library.voicing_operations import FilterOperation, FingeringOperation, GripOperation
from probes.voicings.grips import HANDBOOK, SEVENTHS, chord_of, grip_of, grips_in, midi_of
from reference.chords import Chord
from reference.fretboard import Diagram, places_of
from reference.keys import KEYS
from reference.notes import Pitch
from reference.scale_names import scales_meant
from reference.sets import forte_name, transpose
from reference.tunings import STANDARD, Tuning
from reference.voice_leading import parallel


def _places(name: str, last_fret: str) -> list[str]:
    return [
        f"{fret}/{string}" for string, fret in places_of(Pitch.parse(name).midi, last_fret=int(last_fret))
    ]


def _grips(pitches: str, last_fret: str) -> list[str]:
    ways = product(*(places_of(midi, last_fret=int(last_fret)) for midi in midi_of(pitches)))
    return sorted(from_strings(dict(way)).compact for way in ways if len(dict(way)) == len(way))


def _last(*texts: str) -> str:
    return texts[-1]


class Fingering(Operations):
    """Placing notes, and what a grip costs

    A pitch lies on every string that reaches it, and a chord has each note on a string of its own. Of two
    grips, a longer stretch, a skipped string or a barre is harder, and a cluster or a tritone more dissonant.
    Tablature sounds the notes asked, and no other fingering is cheaper by GA's own costs.
    """

    asks = FingeringOperation
    source = HANDBOOK
    rules = {
        "places of": Rule(_places, "E4, 24", "E4, 23", "E2, 24", "D#2, 24", "C#4, 12"),
        "grips for": Rule(_grips, "C3 E3 G3, 12", "E2 F2, 12", "B3 E4, 9"),
        "harder": Rule(_last, "x3x4xx, x1x7xx", "xx555x, 5x5x5x", "xx555x, xx5(15)5x"),
        "more effort": Rule(_last, "0.05, 0.1", "0.1, 0.3", "0.3, 0.4"),
        "longer change from": Rule(_last, "x355xx, x466xx, x8(10)(10)xx", "x32010, x32000, 320003"),
        "cost of keeping": Rule(lambda grip: 0, "x32010", "x577xx"),
        "tablature for": Rule(
            lambda *steps: {"notes": list(steps), "above the cheapest": 0},
            *("C4, D4, E4", "A3 E4, C4 G4", "G2, G4, B2"),
        ),
        "analysis of": Rule(
            lambda grip: {
                "notes": usual_names(grip_of(grip).pcs()),
                "fingered": sorted(grip_of(grip).fretted),
            },
            *("x32010", "x24432"),
        ),
        "rated harder": Rule(
            _last, "xxx565, xxx585", "xx(10)(12)xx, xx13xx", "022000, 133111", "x022xx, x1355x"
        ),
        "more dissonant": Rule(_last, "xxx010, xx(10)63x", "x32010, x32310"),
        "more consonant": Rule(_last, "xx(10)63x, xxx010", "x3454x, x35553"),
        "wider": Rule(_last, "xx555x, xx357x"),
        "tenser": Rule(_last, "xxx010, xx(10)63x"),
    }
    by_count = shown_in("tension-counts-notes", "tenser", lambda row: row.actual == "neither")


_NINTHS = "x32333"
_PLAIN = "xxx010 xxx210 xx0232 x32310 x32000 xx0211"
# No note is doubled, so strings and pitch classes count alike.
_BY_SIZE = "x35xxx xxx010 x3545x x32333"
_FILTERS: dict[str, tuple[Callable[[str], object], str]] = {
    "chord Triads": (lambda grip: len(grip_of(grip).pcs()) == 3, "xxx010 xxx210 x3545x 022xxx x32010"),
    "chord SeventhChords": (
        lambda grip: grip != _NINTHS and _suffix(grip) in SEVENTHS,
        f"{_PLAIN} {_NINTHS}",
    ),
    "chord ExtendedChords": (lambda grip: grip == _NINTHS, f"{_PLAIN} {_NINTHS}"),
    "chord MajorChords": (lambda grip: _suffix(grip) in ("", "maj7"), "x32010 x02210 x32000 xx0230 x32110"),
    "chord MinorChords": (lambda grip: _suffix(grip) in ("m", "m7"), f"{_PLAIN} x3454x"),
    "chord DominantChords": (lambda grip: _suffix(grip) == "7", _PLAIN),
    "chord DiminishedChords": (lambda grip: "dim" in _suffix(grip), f"{_PLAIN} x3454x xx1212"),
    "chord AugmentedChords": (lambda grip: _suffix(grip) == "aug", f"{_PLAIN} x32110"),
    "chord SuspendedChords": (lambda grip: "sus" in _suffix(grip), f"{_PLAIN} xx0230"),
    "trait SuspendedChords": (lambda grip: "sus" in _suffix(grip), f"{_PLAIN} xx0230"),
    "voicing Drop2": (lambda grip: grip == "x3545x", "x3545x x32010 xxx010"),
    "key InKeyOfG": (lambda grip: grip_of(grip).pcs() <= key_of("G major").pcs, _PLAIN),
    "frets OpenPosition": (lambda grip: _highest(grip) <= 4, "x32010 x24432 x35553"),
    "frets MiddlePosition": (
        lambda grip: 5 <= _highest(grip) <= 12,
        "x24432 xxx555 xxx(10)(11)(11) xxx(13)(13)(13)",
    ),
    "frets UpperPosition": (lambda grip: _highest(grip) > 12, "xxx(11)(11)(11) xxx(13)(13)(13)"),
    "notes TwoNotes": (lambda grip: len(grip_of(grip).pcs()) == 2, _BY_SIZE),
    "notes ThreeNotes": (lambda grip: len(grip_of(grip).pcs()) == 3, _BY_SIZE),
    "notes FourNotes": (lambda grip: len(grip_of(grip).pcs()) == 4, _BY_SIZE),
    "notes FiveOrMore": (lambda grip: len(grip_of(grip).pcs()) > 4, _BY_SIZE),
}


def _suffix(grip: str) -> str:
    return chord_of(grip).suffix


def _highest(grip: str) -> int:
    return max(grip_of(grip).fretted)


def _passing(criterion: str, grips: str) -> list[str]:
    return list(filter(_FILTERS[criterion][0], grips.split()))


def _by_key(*, inside: bool) -> Rule:
    def kept(grips: str, key: str) -> list[str]:
        return [grip.compact for grip in grips_in(grips) if (grip.pcs() <= key_of(key).pcs) == inside]

    return Rule(kept, f"{_PLAIN}, G major", f"{_PLAIN}, D minor")


def _keys_of(grip: str) -> list[str]:
    return sorted(str(key) for key in KEYS if grip_of(grip).pcs() <= key.pcs)


def _in_key(grip: str, key: str) -> Answer:
    pcs = grip_of(grip).pcs()
    return {"inside": len(pcs & key_of(key).pcs), "outside": len(pcs - key_of(key).pcs)}


def _on_two_frets(key: str) -> list[str]:
    return usual_names(
        key_of(key).pcs & {(m + fret) % 12 for m in Tuning.parse("Ukulele").midi for fret in range(3)}
    )


def _spelled(grip: str, key: str) -> Answer:
    notes = {note.pc: str(note) for note in key_of(key).notes}
    return {"notes": [notes[midi % 12] for midi in grip_of(grip).midi()], "count": len(grip_of(grip).midi())}


def _about(criterion: str, test: Callable[[Row], object]) -> Callable[[Row], object]:
    return lambda row: criterion in row.input and test(row)


class Filters(Operations):
    """The library's filters for voicings

    A filter keeps the grips of its kind of chord, its range of frets as GA documents it, its number of notes
    or its key, and no others. A grip's keys are those that have all its notes, and a key spells them.
    """

    asks = FilterOperation
    source = f"{HANDBOOK}; the comments of VoicingFilterCriteria"
    rules = {
        "passing": Rule(_passing, *(f"{name}, {grips}" for name, (_, grips) in _FILTERS.items())),
        "diatonic": _by_key(inside=True),
        "chromatic": _by_key(inside=False),
        "keys of": Rule(_keys_of, "x32010", "x21202", "x43121", "x32110"),
        "notes in the key": Rule(_in_key, "x32310, G major", "022100, F major"),
        "first key of": Rule(
            lambda grip: " or ".join(_keys_of(grip)),
            *("320001", "x21202"),
            fits=lambda keys, key: key == keys or key in keys.split(" or "),
        ),
        "notes on two ukulele frets": Rule(_on_two_frets, "C major", "D major"),
        "spelled": Rule(_spelled, "x24432, D major", "x13331, F major", "x43121, Ab major"),
    }
    doubled = shown_in(
        "triad-filter-counts-octaves",
        "passing",
        _about("Triads", lambda row: row.actual == ["xxx010", "xxx210", "022xxx"]),
    )
    loose_drop = shown_in(
        "drop-test-too-loose", "passing", _about("Drop2", lambda row: row.actual == ["x3545x", "x32010"])
    )
    no_traits = shown_in("filters-without-data", "passing", _about("trait", lambda row: row.actual == []))
    any_key = shown_in(
        "filters-without-data", "passing", _about("key", lambda row: row.actual == _PLAIN.split())
    )
    always_c = shown_in("filters-without-data", "first key of", lambda row: row.actual == "C major")


def _parallels(grips: str) -> list[str]:
    found = []
    for start, end in pairwise(dict(played(grip)) for grip in grips_in(grips)):
        voices = {s: (STANDARD.midi[-s] + start[s], STANDARD.midi[-s] + end[s]) for s in start.keys() & end}
        pairs = combinations(sorted(voices), 2)
        found += [f"{kind} on {a} and {b}" for a, b in pairs if (kind := parallel(voices[a], voices[b]))]
    return sorted(found)


def _report(grips: str) -> Answer:
    kinds = {line.split()[0] for line in _parallels(grips)}
    return {"fifths": "fifths" in kinds, "octaves": "octaves" in kinds, "clean": not kinds}


def _is_valid(places: str) -> Answer:
    strings = [place[-1] for place in places.split()]
    return dict.fromkeys(("said", "let pass"), len(set(strings)) == len(strings))


def _shape(grip: str) -> list[int]:
    frets = grip_of(grip).fretted
    return [fret - min(frets) for fret in reversed(frets)]


def _modes_fit(chord: str, modes: Answer) -> bool:
    """Any modes will do that have the chord on their tonic."""
    steps = transpose(Chord.parse(chord).pcs, -Chord.parse(chord).root.pc)
    return modes == chord or all(any(steps <= scale for scale in scales_meant(mode)) for mode in modes)


_MOVES = (
    "133211 355433",
    "x355xx x577xx 355xxx",
    "x32010 x02210",
    "x3x5xx x5x7xx",
    "x35xxx x2xxxx",
    "x32010 x32010",
)
_CADENCES = {
    "D7 G": ("authentic", "G"),
    "Eb Bb": ("plagal", "Bb"),
    "A Bm": ("deceptive", "D"),
    "Am7 D7 Gmaj7": ("ii-v", "G"),
    "Bm7b5 E7 Am7": ("ii-v", "A"),
    "Em7 Eb7 Dmaj7": ("tritone", "D"),
    "Cm7 F7 Gmaj7": ("backdoor", "G"),
}
_TAGGED = ("C, x32010", "Bm, x24432", "E5, 022xxx", "G7, 353433", "Cm7b5, x3434x")


class GripServices(Operations):
    """Parallels, cadences and tags of grips

    Two strings that move the same way from a fifth to a fifth, or an octave to an octave, are parallel. A
    string sounds one note. A cadence is known in any key. A grip's tags have its set class, and modes that
    hold its chord; a power chord is root and fifth, and a movable grip has no open string.
    """

    asks = GripOperation
    source = 'Open Music Theory; Wikipedia, "Consecutive fifths"'
    rules = {
        "parallels": Rule(_parallels, *_MOVES, "x35xxx x1(15)xxx"),
        "report on": Rule(_report, *_MOVES[:4]),
        "one note a string": Rule(_is_valid, "3/5 2/4", "3/5 2/4 5/5"),
        "shape of": Rule(_shape, "355433", "799877"),
        "cadence": Rule(
            lambda chords: dict(zip(("kind", "tonic"), _CADENCES[chords], strict=True)), *_CADENCES
        ),
        "set class of": Rule(
            lambda chord, grip: [forte_name(Diagram.parse(grip).pcs())],
            *_TAGGED,
            fits=lambda right, tags: right == [tag.rstrip("AB") for tag in tags],
        ),
        "modes of": Rule(lambda chord, grip: chord, *_TAGGED, fits=_modes_fit),
        "power chord": Rule(lambda chord, grip: Chord.parse(chord).suffix == "5", *_TAGGED),
        "movable": Rule(lambda chord, grip: 0 not in Diagram.parse(grip).frets, *_TAGGED),
    }
    ends_in_five = shown_in(
        "flat-five-as-power-chord", "power chord", lambda row: row.actual is True and "b5," in row.input
    )
