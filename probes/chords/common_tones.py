"""The notes that two chords share."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import Any

from harness import DECLINED, Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.common.judges import graded
from probes.common.reading import NOTE, find, find_all
from probes.readers.closure_chords import ClosureChordCauses, built_steps, semitones_of
from reference.chords import Chord, parse_chords
from reference.intervals import between
from reference.keys import KEYS
from reference.notes import Note

_FIXED_NAMES = ("C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
_COLOURED = ("C6", "Am7", "C9", "Gm7", "Bm7b5", "G7b9", "Dsus2", "F#dim7", "FM7", "D7sus4", "Eaug")


@cache
def _pair(case: str) -> tuple[Chord, Chord]:
    chords = parse_chords(case)
    if len(chords) != 2 or any(chord.bass for chord in chords):
        raise ValueError("it takes two chords with no slash bass")
    return chords[0], chords[1]


def _tones(case: str, actual: Answer) -> list[Note] | None:
    """The notes, if each comes once and with its true distance from both roots."""
    notes = []
    for name, *roles in map(str.split, actual):
        notes.append(Note.parse(name))
        if [(c.root.pc + semitones_of(r)) % 12 for c, r in zip(_pair(case), roles, strict=True)] != [
            notes[-1].pc
        ] * 2:
            return None
    return notes if len({note.pc for note in notes}) == len(notes) else None


class CommonTones(ClosureChordCauses):
    """Common tones

    The notes listed are those that both chords have, each with its interval above either root and under a
    name that it has in at least one of them. A ninth or eleventh that a symbol only implies may be left out,
    and a double accidental may be simplified.
    """

    target = "GaDslTool.GaCommonTones"
    covers = ("domain.commonTones",)
    source = "Open Music Theory, Triads and Seventh Chords"
    featured = ("G7 Cmaj7", "C Am", "C D", "E G#m", "Bm7b5 G7", "C6 Am7", "C9 Gm7")

    def cases(self) -> Iterable[str]:
        for key in KEYS:
            yield f"{key.triads[0]} {key.triads[2]}"
            yield f"{key.sevenths[3]} {key.sevenths[0]}"
        yield from (" ".join(pair) for pair in combinations(_COLOURED, 2))

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, *case.replace(",", " ").split())

    def read(self, reply: Any, case: str) -> Answer:
        if reply.startswith("Error:"):
            return DECLINED
        if reply.endswith(" share no common tones"):
            return []
        tones = find_all(rf"^ +({NOTE}) \((\w+) in \S+, (\w+) in \S+\)$", reply)
        if len(tones) != int(find(r"^Common tones \((\d+)\)", reply)[1]):
            raise UnreadableError("the count and the list differ")
        return [" ".join(tone.groups()) for tone in tones]

    def expected(self, case: str) -> Answer:
        first, second = _pair(case)
        return [
            f"{note} {first.degree_of(note.pc)} {second.degree_of(note.pc)}"
            for note in first.notes
            if note.pc in second.pcs
        ]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        first, second = _pair(case)
        if (notes := _tones(case, actual)) is None:
            return Verdict.WRONG
        implied = {n.pc for c in (first, second) for n in c.optional_notes if between(c.root, n).number != 5}
        pcs = {note.pc for note in notes}
        spellings = {*first.allowed_notes, *second.allowed_notes}
        doubled = {note.pc for note in spellings if abs(note.accidental) > 1}
        return graded(
            same_sound=(first.pcs & second.pcs) - implied <= pcs <= first.allowed_pcs & second.allowed_pcs,
            same_name=all(note in spellings or note.pc in doubled for note in notes),
        )

    @explains("closure-fixed-tonic-names")
    def fixed_names(self, row: Row) -> bool:
        notes = _tones(row.input, row.actual) or []
        return row.verdict is Verdict.SPELLING and all(str(note) == _FIXED_NAMES[note.pc] for note in notes)

    def misbuilt_symbols(self, row: Row) -> list[str]:
        chords = dict(zip(row.input.replace(",", " ").split(), _pair(row.input), strict=True))
        built = {s: {(chord.root.pc + step) % 12 for step in built_steps(s)} for s, chord in chords.items()}
        notes = _tones(row.input, row.actual)
        if notes is None or {note.pc for note in notes} != set.intersection(*built.values()):
            return []
        # Only a chord whose fault touches a note of the difference is to blame.
        first, second = _pair(row.input)
        differing = {note.pc for note in notes} ^ (first.pcs & second.pcs)
        return [symbol for symbol, chord in chords.items() if (built[symbol] ^ chord.pcs) & differing]
