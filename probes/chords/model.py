"""What the domain model's Chord says of itself."""

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact, facts, of_chord, the_chord_asked
from probes.common.inputs import on_roots
from probes.common.judges import by_input, judge_spelled_from, passes_if
from probes.common.reading import names
from probes.common.shown import as_notes_above_root, fields
from probes.common.symbols import names_chord, steps_of
from probes.ga.library.chord_model import SUFFIXES, ChordNotes, Inverted, Unnamed
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, Note

_SOURCE = "Open Music Theory, Triads and Seventh Chords"


class ModelNotes(MusicProbe):
    """The notes of the domain model's Chord

    Each note has the letter of its degree. A double accidental may be simplified.
    """

    asks = ChordNotes
    source = _SOURCE
    featured = ("D", "Cm", "Bb7")
    inputs = on_roots(COMMON_ROOTS, ("", "m", "7"))
    actual = fact("notes")
    judge = by_input(judge_spelled_from)
    expected = of_chord("notes", names)

    @explains("chord-notes-all-sharp")
    def sharps_above_the_root(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and all(
            n == Note.from_pc(n.pc) for n in map(Note.parse, row.actual[1:])
        )


class GeneratedSymbol(MusicProbe):
    """The symbol that the domain model generates

    A Chord made from a root and a formula, with no symbol given, has a symbol that names those notes.
    """

    asks = Unnamed
    source = _SOURCE
    featured = ("C7", "Cmaj7", "Cdim7", "Cm7b5")
    inputs = on_roots(("C", "Eb"), SUFFIXES)
    tolerates = ("respelling",)
    actual = fact("symbol")
    expected = the_chord_asked
    # A diminished triad with a sixth sounds like a diminished seventh, and some charts write it so.
    judge = passes_if(names_chord)

    @explains("generated-symbol-too-coarse")
    def triad_and_extension_only(self, row: Row) -> bool:
        chord = Chord.parse(row.input)
        coarse = {"m7b5": "dim7", "6/9": ""}.get(chord.suffix, chord.suffix.removeprefix("maj"))
        return bool(row.actual == f"{chord.root}{coarse}")


def _inversion(case: str) -> tuple[Chord, int]:
    chord = Chord.parse(case)
    inversion = chord.inversion if chord.bass else 1
    if inversion is None or not inversion < len(chord.notes) <= 4:
        raise ValueError(
            "it takes a chord of up to four notes, alone or over its root, third, fifth or seventh"
        )
    return chord.without_bass(), inversion


class Inversion(MusicProbe):
    """An inversion in the domain model

    An inverted chord has the right tone in the bass, and its formula still has every tone above the root. A
    symbol with no slash is asked in first inversion.
    """

    asks = Inverted
    source = _SOURCE
    featured = ("C", "Cm", "G7", "F#dim", "Bbmaj7", "C/C", "G7/G")
    shown = fields(bass=as_notes_above_root, formula=("tones above the root", as_notes_above_root))
    actual = facts(bass="bass_step", formula="formula")

    def question(self, case: str) -> Inverted:
        chord, inversion = _inversion(case)
        return Inverted(str(chord), inversion)

    def expected(self, case: str) -> Answer:
        chord, inversion = _inversion(case)
        steps = [step % 12 for step in steps_of(chord)]
        return {"bass": steps[inversion], "formula": sorted(steps[1:])}

    @explains("inversion-loses-its-bass")
    def formula_without_the_bass(self, row: Row) -> bool:
        bass = row.expected["bass"]
        return bool(
            row.actual == {"bass": bass, "formula": [s for s in row.expected["formula"] if s != bass]}
        )
