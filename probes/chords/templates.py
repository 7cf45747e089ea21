"""The library's chords, formulas and templates, and the services that build and name them."""

from collections.abc import Callable

from harness import Answer, Row
from probes.chords.naming import first_name
from probes.common.operations import Operations, Rule, shown_in
from probes.common.parsing import chord_or_none, parse_chord, pcs_of, scale_of
from probes.common.reading import names, usual_names
from probes.common.shown import as_degrees, chord_notes
from probes.ga.library.chord_operations import ChordOperation, FormulaOperation, TemplateOperation
from probes.ga.services.chord_services import FactoryOperation, NamingOperation, TraitOperation
from reference.intervals import Interval
from reference.notes import COMMON_ROOTS, Note, spell
from reference.numerals import Numeral

SOURCE = 'Open Music Theory, Triads and Seventh Chords; Wikipedia, "Chord notation"'
_MAJOR, _MINOR = "C D E F G A B", "C D Eb F G Ab Bb"
_FORMULAS = {"Major": "C", "Minor": "Cm", "Diminished": "Cdim", "Augmented": "Caug"}
_FORMULAS |= {"Dominant7": "C7", "Major7": "Cmaj7", "Minor7": "Cm7"}
_SUSPENDED = {"Suspended2": "Csus2", "Suspended4": "Csus4"}
_EXTENSIONS = {"C": "Triad", "Cm7": "Seventh", "C9": "Ninth", "Cm11": "Eleventh", "C13": "Thirteenth"}
_EXTENSIONS |= {"C6": "Sixth", "C6/9": "SixNine", "Cadd9": "Add9", "Csus2": "Sus2", "Csus4": "Sus4"}
_FUNCTIONS = ("Tonic", "Supertonic", "Mediant", "Subdominant", "Dominant", "Submediant", "LeadingTone")


def _steps(symbol: str, *, without: int = 0) -> list[int]:
    return sorted(
        tone.semitones % 12 for tone in parse_chord(symbol).quality.tones[1:] if tone.number != without
    )


def usual_notes(*symbols: str) -> list[str]:
    return usual_names({pc for symbol in symbols for pc in parse_chord(symbol).pcs})


def alterations(symbol: str) -> list[str]:
    """The altered fifths and extensions."""
    tones = parse_chord(symbol).quality.tones
    return [tone.degree for tone in tones if tone.alteration and tone.number not in (3, 7)]


def _inverted(symbol: str, inversion: str) -> Answer:
    notes, number = names(parse_chord(symbol).notes), int(inversion)
    return {"notes": notes[number:] + notes[:number], "number": number, "is inverted": number > 0}


def _quality(symbol: str) -> str:
    chord = parse_chord(symbol)
    return "Dominant" if chord.is_dominant else chord.triad.title()


def is_named(expected: str, actual: str | None) -> bool:
    named = chord_or_none(actual or "")
    return named is not None and named.sounds_like(parse_chord(expected))


class ChordParts(Operations):
    """What the domain model's Chord knows of itself

    Its inversions, its quality, its highest extension and, made from notes, its symbol. Two symbols for one
    chord make equal chords.
    """

    asks = ChordOperation
    source = SOURCE
    tolerates = ("respelling",)
    rules = {
        "inversion": Rule(_inverted, "C, 0", "C, 1", "D, 2", "G7, 1", "G7, 2", "G7, 3"),
        "is a symbol": Rule(lambda text: chord_or_none(text) is not None, "F#m7", "Hm", "Cqq"),
        "chord of": Rule(first_name, "A C E", "G B D F", "B D F", "C E G#", "D G A", fits=is_named),
        "same chord": Rule(lambda a, b: parse_chord(a) == parse_chord(b), "Cm, Cmin", "C, Cm", "C6, Am7"),
        "quality": Rule(_quality, "C", "Cm", "Cdim", "Caug", "C7", "Cm9", "Csus2", "Csus4", "Cadd9"),
        "extension": Rule(_EXTENSIONS.get, *_EXTENSIONS),
    }


def _tones(symbol: str) -> Answer:
    quality = parse_chord(symbol).quality
    parts = {"essential": quality.required[1:], "optional": quality.optional}
    return {name: sorted(tone.semitones % 12 for tone in tones) for name, tones in parts.items()}


class FormulaParts(Operations):
    """The domain model's chord formulas

    A formula has the tones of the chord that it is named after, shown as degrees above the root. It
    gains or loses just the tone asked for. The nearest pattern is given as the notes that it differs by.
    """

    asks = FormulaOperation
    source = SOURCE
    rules = {
        "semitones of": Rule(lambda name: _steps((_FORMULAS | _SUSPENDED)[name]), *_FORMULAS, *_SUSPENDED),
        "semitones of the common": Rule(lambda name: _steps(_FORMULAS[name]), *_FORMULAS),
        "semitones of the intervals": Rule(
            lambda text: [Interval.parse(name).semitones for name in text.split()], "m3 d5 d7"
        ),
        "with the tone": Rule(lambda s, tone: [*_steps(s), Interval.from_degree(tone).semitones], "Cm, b7"),
        "without the tone": Rule(lambda s, tone: _steps(s, without=int(tone)), "C7, 5", "C9, 3"),
        "tones": Rule(_tones, "Cm", "C13"),
        "degrees": Rule(lambda s: [tone.number for tone in parse_chord(s).quality.tones[1:]], "Cm13", "Caug"),
        "suffix": Rule(
            lambda symbol: parse_chord(symbol).suffix,
            *("Cm", "Cdim", "Caug", "C7", "Cm9", "Cm11", "C13", "Cadd9", "C6", "C6/9", "Csus2", "Csus4"),
            *("Cmaj7", "Cm7b5"),
        ),
        "same formula": Rule(lambda a, b: _steps(a) == _steps(b), "Cm, Dm", "Cm, C", "C, C7"),
        "nearest pattern": Rule({"0 4 7 10": 0, "0 1 4 7": 1}.get, "0 4 7 10", "0 1 4 7"),
    }

    def shown(self, case: str, answer: Answer) -> Answer:
        if case.startswith("tones"):
            return {name: as_degrees(self, case, steps) or None for name, steps in answer.items()}
        return as_degrees(self, case, answer) if case.startswith(("semitones", "with")) else answer

    kind_of_seventh = shown_in(
        "formula-suffix-too-coarse",
        "suffix",
        lambda row: row.actual == {"maj7": "7", "m7b5": "dim7"}.get(row.expected),
    )


def _template(symbol: str) -> Answer:
    notes = usual_names([0, *_steps(symbol)])
    return {"notes above C": notes, "count": len(notes), "from a scale": False, "degree": None}


def _above(notes: str, root: str = "C") -> list[int]:
    return sorted({(pc - Note.parse(root).pc) % 12 for pc in pcs_of(notes)} - {0})


def _lies_in(symbol: str, scale: str) -> bool:
    return parse_chord(symbol).pcs <= pcs_of(scale)


def _kept(symbol: str, *scales: str) -> Answer:
    count = sum(_lies_in(symbol, scale) for scale in scales[:-1])
    return {"scales": [count], "any": count > 0}


class TemplateParts(Operations):
    """The domain model's chord templates

    A template has the tones of its chord, on any root and in any inversion. It keeps only the scales that
    hold it; in that test the last scale is taken away again.
    """

    asks = TemplateOperation
    source = SOURCE
    rules = {
        "template": Rule(_template, "Cm", "C9"),
        "semitones above": Rule(_above, "G B D F, G", "A C E, A"),
        "semitones above C": Rule(_above, "C Eb G Bb"),
        "notes": Rule(usual_notes, "F#m7", "Bb9"),
        "inversion": Rule(lambda symbol: parse_chord(symbol).inversion, "G7", "G7/B", "G7/D", "G7/F"),
        "lies in": Rule(_lies_in, f"Cmaj7, {_MAJOR}", f"C7, {_MAJOR}", f"Cm7, {_MINOR}"),
        "other notes of": Rule(
            lambda s, scale: usual_names(pcs_of(scale) - parse_chord(s).pcs), f"Cm7, {_MINOR}"
        ),
        "function in C major": Rule(
            lambda symbol: _FUNCTIONS[parse_chord(symbol).root.step], "C", "F", "G", "Am"
        ),
        "scales kept": Rule(_kept, f"C, {_MAJOR}, {_MINOR}, C D E G A", f"Cm, {_MAJOR}, {_MINOR}"),
    }

    def shown(self, case: str, answer: Answer) -> Answer:
        if case.startswith("semitones"):
            return as_degrees(self, case, answer)
        return chord_notes(sorted(pcs_of(answer)), case) if case.startswith("notes") else answer

    as_if_on_c = shown_in(
        "template-fits-scale-on-c", "function in C major", lambda row: row.actual == "Unknown"
    )


# The degrees above the root that each kind of chord takes from a scale.
_DEGREES = {
    "triad": (3, 5),
    "7": (3, 5, 7),
    "9": (3, 5, 7, 9),
    "11": (3, 5, 7, 9, 11),
    "13": (3, 5, 7, 9, 11, 13),
}
_DEGREES |= {"6": (3, 5, 6), "add9": (3, 5, 9), "add11": (3, 5, 11), "sus2": (2, 5), "sus4": (4, 5)}
_STACKED = {"seconds": 1, "thirds": 2, "fourths": 3, "fifths": 4}
_SCALES = ("major", "harmonic minor", "melodic minor")


def _degrees(kind: str, interval: str = "thirds") -> list[int]:
    if interval == "thirds":
        return [(degree - 1) % 7 + 1 for degree in _DEGREES[kind]]
    return [_STACKED[interval] * (at + 1) % 7 + 1 for at in range(len(_DEGREES[kind]))]


def _chords(scale: str, kind: str, interval: str = "thirds") -> list[str]:
    pcs = [note.pc for note in scale_of(f"C {scale}").notes]
    stacks = (
        [(pcs[(at + degree - 1) % 7] - pcs[at]) % 12 for degree in _degrees(kind, interval)]
        for at in range(7)
    )
    return [spell(sorted(stack)) for stack in stacks]


def _numerals(scale: str, kind: str) -> list[str]:
    """Counted on the scale's own degrees, so with no sign before them."""
    chords = scale_of(f"C {scale}").triads if kind == "triad" else scale_of(f"C {scale}").sevenths
    return names(Numeral(degree, 0, chord.quality) for degree, chord in enumerate(chords, 1))


class TemplateFactory(Operations):
    """The chords that the template factory builds on a scale

    On each degree, a chord takes every second note of the scale, or every third or fourth for fourths and
    fifths. Each is shown by its notes, in the scale on C. A search finds only the chords asked for.
    """

    asks = FactoryOperation
    source = 'Open Music Theory, Roman Numerals; Wikipedia, "Quartal and quintal harmony"'
    rules = {
        "triads of": Rule(lambda scale: _chords(scale, "triad"), *_SCALES),
        "sevenths of": Rule(lambda scale: _chords(scale, "7"), *_SCALES),
        "chords of": Rule(_chords, *(f"major, {kind}" for kind in _DEGREES)),
        "stacks of": Rule(_chords, *(f"major, 7, {interval}" for interval in _STACKED)),
        "chord on degree": Rule(
            lambda n: {"degree": int(n), "function": _FUNCTIONS[int(n) - 1], "mode": "Ionian"}, *"1257"
        ),
        "found for the intervals of": Rule(lambda symbol: [spell(_steps(symbol))], "Cm7b5"),
        "found as": Rule(lambda *_: [spell(_steps("Caug"))], "Augmented, triad, 3"),
        "numerals of": Rule(_numerals, "major, triad", "harmonic minor, triad", "major, 7"),
        "degrees of": Rule(
            _degrees,
            *(f"{kind}, {interval}" for kind in ("triad", "7") for interval in list(_STACKED)[1:]),
            "9, thirds",
        ),
    }

    def shown(self, case: str, answer: Answer) -> Answer:
        name, _, arguments = case.partition(": ")
        if name.startswith("found"):
            return [chord_notes([0, *map(int, steps.split())], "") for steps in answer]
        if name not in ("triads of", "sevenths of", "chords of", "stacks of"):
            return answer
        notes = scale_of(f"C {arguments.partition(',')[0]}").notes
        own = {note.pc: note for note in (*COMMON_ROOTS, *notes)}
        stacks = zip(notes, (f"0 {steps}".split() for steps in answer), strict=True)
        return [spell(own[(root.pc + int(step)) % 12] for step in steps) for root, steps in stacks]

    two_rings = shown_in(
        "modal-numeral-doubles-ring",
        "numerals of",
        lambda row: row.actual == [n.replace("ø", "°ø") for n in row.expected],
    )
    seventh_again = shown_in(
        "stacking-repeats-seventh",
        "degrees of",
        lambda row: len(row.expected) > 3 and row.actual == [*row.expected[:3], row.expected[2]],
    )


_NAMED = ("C", "Dm", "Ebdim", "Eaug", "F7", "F#maj7", "Gm7", "Abdim7", "A9", "Bbmaj9", "Bm9", "Db11", "Cm11")
_NAMED_TOO = ("Cmaj11", "C13", "Cm13", "Cmaj13", "C6", "C6/9", "Cadd9", "Csus2", "Csus4", "Cm6", "Cm7b5")


def _has_suffix(**in_place_of: str) -> Callable[[Row], bool]:
    def test(row: Row) -> bool:
        chord = parse_chord(row.expected)
        given = in_place_of.get(chord.suffix)
        return given is not None and row.actual == row.expected.replace(chord.suffix, given, 1)

    return test


class TemplateNames(Operations):
    """The names that the library gives a template

    A template is made from a symbol's tones and named again. The name is that chord, in any spelling.
    """

    asks = NamingOperation
    source = SOURCE
    tolerates = ("respelling",)
    rules = {
        "plain name": Rule(str, *_NAMED, *_NAMED_TOO, fits=is_named),
        "best name": Rule(str, "C", "Dm", "F7", "F#maj7", "Gm7", "A9", "E7#9", "Csus4", fits=is_named),
        "best name of the formula": Rule(str, "Dm", "F7", fits=is_named),
        "best name of the tones": Rule(str, "Gm7", fits=is_named),
        "first of all names": Rule(str, "Db6", "G7/B", fits=is_named),
        "slash name": Rule(str, "Am/C", "Eb/G", fits=is_named),
        "tonal name": Rule(str, "Dm", "Bbmaj7", fits=is_named),
        "altered name": Rule(str, "Dm7", "Cm7#5", fits=is_named),
        "short slash name": Rule(str, "C/E", "F#/A#", "Am/C", fits=is_named),
        "registered name": Rule(first_name, "C E G", "C Eb G", fits=is_named),
    }
    coarse = shown_in("template-name-too-coarse", "plain name", _has_suffix(m6="6", dim7="6", m7b5="dim7"))
    no_sharp_ninth = shown_in("best-name-loses-sharp-ninth", "best name", _has_suffix(**{"7#9": "7"}))
    no_quality = shown_in("slash-name-lacks-quality", "short slash name", _has_suffix(m=""))
    number = shown_in("registry-names-by-number", "registered name", lambda row: row.actual == "0")


def _extension(symbol: str) -> str:
    return parse_chord(symbol).suffix.removeprefix("maj").removeprefix("m") or "triad"


class TemplateTraits(Operations):
    """What the library says of a template

    Its altered tones, its highest extension, whether its bass makes an inversion, and whether it is built in
    fourths. A ninth chord needs a seventh, of either kind.
    """

    asks = TraitOperation
    source = SOURCE
    rules = {
        "alterations": Rule(
            alterations, "C7", "Cm7", "C7b9", "C7#9", "C7b5", "C7#5", "C7#11", "C7b13", "C7b5b9"
        ),
        "highest extension": Rule(_extension, "C", "Cmaj7", "C9", "Cm11", "C13", "Cadd9", "Csus4", "C6"),
        "has the extension": Rule(
            lambda s, kind: _extension(s) == kind, "Cm7, 7", "Cm, 7", "Csus2, sus2", "C7, 7"
        ),
        "may have the extension": Rule(
            lambda s, _: "7" in parse_chord(s).quality.formula, "C9, 9", "Cadd9, 9"
        ),
        "is an inversion": Rule(lambda s: parse_chord(s).inversion is not None, "C/E", "Cm/Eb", "C/G", "C/D"),
        "is a slash chord": Rule(lambda symbol: parse_chord(symbol).bass is not None, "C/E", "C"),
        "is in fourths": Rule(lambda symbol: _steps(symbol) == [5, 10], "C7sus4(no5)", "Cm7", "C"),
        "analysed as": Rule(lambda _: "Tonal", "C", "Cm7", "C6/9"),
    }
    as_thirteenth = shown_in(
        "sixth-counts-as-thirteenth",
        "highest extension",
        lambda row: (row.expected, row.actual) == ("6", "13"),
    )
    only_minor = shown_in(
        "extension-needs-minor-third", "has the extension", lambda row: row.expected and "Cm" not in row.input
    )
