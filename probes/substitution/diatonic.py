"""The diatonic substitutes of the MCP server's ga_chord_substitutions."""

from collections.abc import Iterable, Sequence

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.judges import graded, ok_if
from probes.common.reading import NOTE, find
from probes.substitution.closure import (
    TOOL,
    InKeyProbe,
    chord_and_key,
    ranking_in,
    ranks_rightly,
    substitute_lines,
    true_ranking,
)
from reference.chords import Chord
from reference.keys import KEYS
from reference.notes import Note
from reference.substitution import diatonic_substitutes

# An interval's name by its semitones, as the tool writes a note's role in a chord.
_ROLES = ("P1", "m2", "M2", "m3", "M3", "P4", "TT", "P5", "m6", "M6", "m7", "M7")
_UNALTERED = {"m7b5": "m7", "7b9": "7", "7#5": "7", "7b5": "7", "7#9": "7"}
_WITHOUT_SEVENTH = {"9": "add9", "m9": "madd9", "maj9": "add9"}


class Ranking(InKeyProbe):
    """Diatonic substitutes, by the notes they share

    A substitute does the original chord's job, and usually keeps two of its notes. The key's other triads
    are ranked by the number of notes that they share with the chord. Chords are compared by sound, ties may
    come in any order, and the triad on the chord's own root may be listed or not.
    """

    target = TOOL
    featured = (
        *(f"{chord} in C major" for chord in ("Am", "Em", "F", "C", "G7", "Cmaj7", "Bm7b5")),
        "Dm in F major",
    )
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        for key in KEYS:
            dominants = (Chord.of(key.notes[4], suffix) for suffix in ("9", "7b9"))
            yield from (f"{chord} in {key}" for chord in (*key.triads, *key.sevenths, *dominants))

    def read(self, reply: str, case: str) -> Answer:
        return DECLINED if reply.startswith("Error:") else ranking_in(reply)

    def expected(self, case: str) -> Answer:
        return true_ranking(*chord_and_key(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(ranks_rightly(actual, *chord_and_key(case)))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        wrong = {chord_and_key(row.input)[0].suffix or "major" for row in rows if row.verdict != Verdict.OK}
        if wrong:
            yield f"The chord types with a wrong ranking are {', '.join(sorted(wrong))}."

    @explains("closure-alterations-dropped")
    def ranks_the_unaltered_chord(self, row: Row) -> bool:
        chord, key = chord_and_key(row.input)
        return ranks_rightly(row.actual, Chord.of(chord.root, _UNALTERED[chord.suffix]), key)

    @explains("closure-extension-lacks-seventh")
    def ranks_the_chord_without_its_seventh(self, row: Row) -> bool:
        chord, key = chord_and_key(row.input)
        return ranks_rightly(row.actual, Chord.of(chord.root, _WITHOUT_SEVENTH[chord.suffix]), key)


def _parts(shared: str) -> tuple[Note, str]:
    name, roles = shared.split(":")
    return Note.parse(name), roles


def _sounds(shared: Iterable[str]) -> list[tuple[int, str]]:
    return sorted((note.pc, roles) for note, roles in map(_parts, shared))


class SharedNotes(InKeyProbe):
    """The shared notes and their roles

    Beside each substitute the tool names the shared notes, each with its interval above the root of the
    chord and above the root of the substitute. A note is spelled as the key spells it.
    """

    target = TOOL
    featured = ("Am in C major",)

    def cases(self) -> Iterable[str]:
        return (f"{chord} in {key}" for key in KEYS for chord in (key.triads[0], key.triads[4]))

    def read(self, reply: str, case: str) -> Answer:
        if reply.startswith("Error:"):
            return DECLINED
        notes = (note for _, _, shared in substitute_lines(reply) for note in shared)
        return [find(rf"^({NOTE})\((\w+/\w+)\)$", note).expand(r"\1:\2") for note in notes]

    def expected(self, case: str) -> Answer:
        chord, key = chord_and_key(case)
        if chord not in key.triads:
            raise ValueError(f"{chord} is not a triad of {key}")
        return [
            f"{note}:{_ROLES[(note.pc - chord.root.pc) % 12]}/{_ROLES[(note.pc - other.chord.root.pc) % 12]}"
            for other in diatonic_substitutes(chord, key)
            for note in other.shared
        ]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return graded(
            same_sound=_sounds(expected) == _sounds(actual), same_name=sorted(expected) == sorted(actual)
        )

    @explains("closure-fixed-tonic-names")
    def names_from_one_list(self, row: Row) -> bool:
        notes = [note for note, _ in map(_parts, row.actual)]
        fixed = all(note == Note.from_pc(note.pc, flats=note.pc != 6) for note in notes)
        return row.verdict is Verdict.SPELLING and fixed
