"""The diatonic substitutes of the MCP server's ga_chord_substitutions."""

import re
from collections.abc import Iterable, Sequence

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import failing, faultless
from probes.common.hooks import fact, of_input
from probes.common.inputs import chord_and_key, two_parts
from probes.common.judges import graded, has_one_sign, judge_chord
from probes.common.misbuilt import ALTERATIONS_DROPPED, LACKS_SEVENTH, MisbuiltChords
from probes.ga.closures.substitutions import Substitutions
from probes.substitution.rules import ranking_for, ranking_mistakes, with_counts
from reference.chords import Chord
from reference.keys import KEYS
from reference.notes import Note
from reference.substitution import diatonic_substitutes

# An interval's name by its semitones.
_ROLES = ("P1", "m2", "M2", "m3", "M3", "P4", "TT", "P5", "m6", "M6", "m7", "M7")
ON_EVERY_DEGREE = tuple(
    f"{chord} in {key}"
    for key in KEYS
    for chord in (*key.triads, *key.sevenths, *(Chord.of(key.notes[4], suffix) for suffix in ("9", "7b9")))
)


class _InKey(MusicProbe):
    source = "Wikipedia, Chord substitution"

    def question(self, case: str) -> Substitutions:
        key = chord_and_key(case)[1]
        return Substitutions(two_parts(case)[0], str(key.tonic), key.mode)

    def axes(self, case: str) -> tuple[str, str]:
        chord, key = chord_and_key(case)
        return str(key), chord.suffix or "major"


class Ranking(_InKey, MisbuiltChords):
    """Diatonic substitutes, by the notes they share

    A substitute does the original chord's job, and usually keeps two of its notes. The key's other triads
    are ranked by the number of notes that they share with the chord. Chords are compared by sound, ties may
    come in any order, and the triad on the chord's own root may be listed or not.
    """

    asks = Substitutions
    shown = with_counts
    featured = (*(f"{c} in C major" for c in ("Am", "Em", "F", "C", "G7", "Cmaj7", "Bm7b5")), "Dm in F major")
    inputs = ON_EVERY_DEGREE
    tolerates = ("respelling",)
    misbuilds = (ALTERATIONS_DROPPED, LACKS_SEVENTH)
    actual = fact("ranking")
    judge = faultless
    expected = of_input(ranking_for)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return ranking_mistakes(actual, *chord_and_key(case))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        wrong = {chord_and_key(row.input)[0].suffix or "major" for row in rows if row.verdict != Verdict.OK}
        if wrong:
            yield f"The chord types with a wrong ranking are {', '.join(sorted(wrong))}."

    def symbol(self, case: str) -> str:
        return two_parts(case)[0]

    def is_answer_for(self, row: Row, chord: Chord) -> bool:
        return not ranking_mistakes(row.actual, chord, chord_and_key(row.input)[1])


def _symbols(ranking: Iterable[str]) -> list[str]:
    return [entry.split()[0] for entry in ranking]


def _triads_by_root(case: str) -> dict[int, str]:
    return {triad.root.pc: str(triad) for triad in chord_and_key(case)[1].triads}


class Names(_InKey):
    """The names of the substitutes

    A triad of the key is spelled as the key spells it: the third chord of Ab minor is Cb, not B.
    """

    asks = Substitutions
    featured = ("C in C major", "Dm in D minor", "Gb in Gb major")
    inputs = tuple(f"{key.triads[0]} in {key}" for key in KEYS)
    # Which triads are listed is judged above.
    tolerates = ("dropped",)
    judge = faultless
    actual = fact("ranking", _symbols)
    expected = of_input(ranking_for, _symbols)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        triads = _triads_by_root(case)
        rights = [triads.get(Chord.parse(name).root.pc) for name in actual]
        pairs = zip(rights, actual, strict=True)
        return failing((it or name, judge_chord(it, name) if it else Verdict.WRONG) for it, name in pairs)

    @explains("closure-key-from-twelve-names")
    def sharps_only_or_flats_only(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and has_one_sign(Chord.parse(name).root for name in row.actual)


def _shared(note: object, mine: int, theirs: int) -> str:
    return f"{note}:{_ROLES[mine % 12]}/{_ROLES[theirs % 12]}"


def _sounds(shared: Iterable[str]) -> list[tuple[int, str]]:
    return sorted((Note.parse(name).pc, roles) for name, roles in (one.split(":") for one in shared))


class SharedNotes(_InKey):
    """The shared notes and their roles

    Beside each substitute the tool names the shared notes, each with its interval above the root of the chord
    and then above the root of the substitute: P1 is the root itself, m3 a minor third, M3 a major third, P5 a
    perfect fifth and TT a tritone. A note is spelled as the key spells it.
    """

    asks = Substitutions
    featured = ("Am in C major",)

    def cases(self) -> Iterable[str]:
        return (f"{chord} in {key}" for key in KEYS for chord in (key.triads[0], key.triads[4]))

    def actual(self, reply: Substitutions, case: str) -> Answer:
        return [_shared(*note) for note in reply.shared_notes]

    def expected(self, case: str) -> Answer:
        chord, key = chord_and_key(case)
        if chord not in key.triads:
            raise ValueError(f"{chord} is not a triad of {key}")
        return [
            _shared(note, note.pc - chord.root.pc, note.pc - other.chord.root.pc)
            for other in diatonic_substitutes(chord, key)
            for note in other.shared
        ]

    def shown(self, case: str, answer: Answer) -> Answer:
        triads = _triads_by_root(case)
        notes: dict[str, list[str]] = {}
        for note, mine, theirs in (re.split("[:/]", one) for one in answer):
            other = triads[(Note.parse(note).pc - _ROLES.index(theirs)) % 12]
            notes.setdefault(f"with {other}", []).append(f"{note} ({mine} → {theirs})")
        return {other: " and ".join(shared) for other, shared in notes.items()}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return graded(
            same_sound=_sounds(expected) == _sounds(actual), same_name=sorted(expected) == sorted(actual)
        )
