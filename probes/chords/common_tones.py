"""The notes that two chords share."""

from collections.abc import Iterable
from itertools import combinations, product

from harness import Answer, Row, Verdict, explains
from probes.common.hooks import fact, with_arguments
from probes.common.inputs import chord_pair
from probes.common.judges import are_spelled_from, graded
from probes.common.misbuilt import STOPS_EARLY, MisbuiltChords, mistaken_for
from probes.ga.closures.chord_intervals import semitones_of
from probes.ga.closures.common_tones import SharedTones
from reference.chords import Chord
from reference.intervals import between
from reference.keys import KEYS
from reference.notes import COMMON_ROOTS, Note, pitch_classes

_COLOURED = ("C6", "Am7", "C9", "Gm7", "Bm7b5", "G7b9", "Dsus2", "F#dim7", "FM7", "D7sus4", "Eaug")


def _symbols(case: str) -> list[str]:
    return case.replace(",", " ").split()


def _pair(case: str) -> tuple[Chord, Chord]:
    chords = chord_pair(" ".join(_symbols(case)))
    if any(chord.bass for chord in chords):
        raise ValueError("it takes two chords with no slash bass")
    return chords


def _tones(case: str, actual: Answer) -> list[Note] | None:
    """The notes, if each comes once and with its true distance from both roots."""
    notes = []
    for name, *roles in map(str.split, actual):
        notes.append(Note.parse(name))
        reached = {(c.root.pc + semitones_of(role)) % 12 for c, role in zip(_pair(case), roles, strict=True)}
        if reached != {notes[-1].pc}:
            return None
    return notes if len(pitch_classes(notes)) == len(notes) else None


def _misspelled(case: str, notes: list[Note]) -> list[Note]:
    spellings = {note for chord in _pair(case) for note in chord.allowed_notes}
    return [note for note in notes if not are_spelled_from([note], spellings)]


class CommonTones(MisbuiltChords):
    """Common tones

    The notes listed are those that both chords have, each with its interval above either root and under a
    name that it has in at least one of them. A ninth or eleventh that a symbol only implies may be left out,
    and a double accidental may be simplified.
    """

    asks = SharedTones
    source = "Open Music Theory, Triads and Seventh Chords"
    featured = ("G7 Cmaj7", "C Am", "C D", "E G#m", "Bm7b5 G7", "C6 Am7", "C9 Gm7")
    question = with_arguments(_symbols)
    actual = fact("tones")

    def cases(self) -> Iterable[str]:
        for key in KEYS:
            yield f"{key.triads[0]} {key.triads[2]}"
            yield f"{key.sevenths[3]} {key.sevenths[0]}"
        yield from (" ".join(pair) for pair in combinations(_COLOURED, 2))
        yield from ("C C", "G7 G7", "F# Gb", "C F#", "Csus4 F", "Caug Eaug", "Bdim G7", "Cmaj9 Em7", "C11 F")
        yield from ("C13 Am", "Db Bbm", "Ebm B", "Cm Ab")

    def expected(self, case: str) -> Answer:
        first, second = _pair(case)
        shared = (note for note in first.notes if note.pc in second.pcs)
        return [f"{note} {first.degree_of(note.pc)} {second.degree_of(note.pc)}" for note in shared]

    def shown(self, case: str, answer: Answer) -> Answer:
        return ["{} ({} of the first, {} of the second)".format(*tone.split()) for tone in answer]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        first, second = _pair(case)
        if (notes := _tones(case, actual)) is None:
            return Verdict.WRONG
        implied = {n.pc for c in (first, second) for n in c.optional_notes if between(c.root, n).number != 5}
        least, most = (first.pcs & second.pcs) - implied, first.allowed_pcs & second.allowed_pcs
        return graded(
            same_sound=least <= pitch_classes(notes) <= most, same_name=not _misspelled(case, notes)
        )

    def mistakes(self, case: str, actual: Answer) -> set[str]:
        """GA and the reference may call a tone's intervals by other names."""
        if (notes := _tones(case, actual)) is None:
            return {"a false interval"}
        first, second = _pair(case)
        wrong = pitch_classes(notes) ^ (first.pcs & second.pcs)
        return {*map(str, wrong), *(f"name of {note.pc}" for note in _misspelled(case, notes))}

    def cause(self, row: Row) -> str | None:
        """Of the fewest mistaken chords that share just the answer's notes."""
        if row.verdict is Verdict.SPELLING or (notes := _tones(row.input, row.actual)) is None:
            return None
        ones, others = ({Chord.parse(s): "", **mistaken_for(s)} for s in _symbols(row.input))
        pairs = (pair for pair in product(ones, others) if pair[0].pcs & pair[1].pcs == pitch_classes(notes))
        choices = [sorted({ones[a], others[b]} - {""}, key=self.misbuilds.index) for a, b in pairs]
        # Nearly any answer can be put down to a symbol cut short, so that comes last.
        choices.sort(
            key=lambda causes: (STOPS_EARLY in causes, len(causes), [*map(self.misbuilds.index, causes)])
        )
        return choices[0][0] if choices and choices[0] else None

    @explains("closure-fixed-tonic-names")
    def usual_names(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and set(_tones(row.input, row.actual) or ()) <= set(
            COMMON_ROOTS
        )
