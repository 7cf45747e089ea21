"""From notes to a chord's name, or to the chords that hold them, by ChordInfoSkill."""

from collections.abc import Iterable
from functools import cache

from harness import Answer, Row, Verdict, explains
from harness.model.probe import Chooser
from probes.common.base import MusicProbe
from probes.common.hooks import fact, of_input
from probes.common.inputs import unicode_signs
from probes.common.judges import judge_chord_notes, ok_if, worst
from probes.common.note_sets import notes_of_any_chord, single_signs
from probes.common.parsing import parse_chord, pcs_of
from probes.ga.skills.chord_info import NAMED_SUFFIXES, ChordOfNotes, ChordsHolding
from reference.chord_names import names_of_notes
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, parse_notes, spell

_SOURCE = "Open Music Theory, Triads and Seventh Chords"


@cache
def first_name(notes: str) -> str:
    if not (found := names_of_notes(parse_notes(notes))):
        raise ValueError("these notes spell no common chord")
    return str(found[0])


class NameOfNotes(MusicProbe):
    """The name that ChordInfoSkill gives to notes

    The chord named has just the notes that were given, in whatever order they came. Where they have several
    names, as C6 and Am7 do, any is right.
    """

    asks = ChordOfNotes
    source = _SOURCE
    featured = ("C E G", "E G C", "A C E G", "C E G Bb", "C E G B♭", "D F♯ A", "C Eb Gb Bbb")
    tolerates = ("respelling",)
    actual = fact("chord")
    expected = of_input(first_name)

    def cases(self) -> Iterable[str]:
        for root in parse_notes("C E Ab B"):
            yield from (spell(Chord.of(root, suffix).notes) for suffix in NAMED_SUFFIXES)
        for root in COMMON_ROOTS:
            first, *others = Chord.of(root, "7").notes
            yield spell([*others, first])
            yield unicode_signs(spell(Chord.of(root, "m").notes))

    def vary(self, case: str, choose: Chooser) -> str:
        return notes_of_any_chord(choose)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Chord.parse(actual).accepts(pcs_of(case)))

    @explains("chord-info-note-loses-sign")
    def named_without_the_signs(self, row: Row) -> bool:
        return row.answered and Chord.parse(row.actual).pcs == single_signs(row.input)


def _faults(notes: str, listed: dict[str, list[str]]) -> dict[str, Verdict]:
    given, chords = pcs_of(notes), [parse_chord(symbol) for symbol in listed]
    faults = {
        str(chord): judge_chord_notes(chord, tones)
        for chord, tones in zip(chords, listed.values(), strict=True)
    }
    faults |= {f"{chord} listed": Verdict.WRONG for chord in chords if not given <= chord.pcs}
    missing = (chord for chord in _chords_holding(notes) if not any(map(chord.sounds_like, chords)))
    faults |= {f"{chord} missing": Verdict.WRONG for chord in missing}
    return {name: verdict for name, verdict in faults.items() if verdict is not Verdict.OK}


def _chords_holding(notes: str) -> list[Chord]:
    chords = (Chord.of(root, suffix) for suffix in ("", "m", "7", "maj7", "m7") for root in COMMON_ROOTS)
    return [chord for chord in chords if pcs_of(notes) <= chord.pcs]


class ChordsWithNotes(MusicProbe):
    """The chords that hold some notes

    Each chord that ChordInfoSkill lists holds all the notes, and is spelled right. No major or minor triad
    and no dominant, major or minor seventh that holds them is missing.
    """

    asks = ChordsHolding
    source = _SOURCE
    unproven = True
    inputs = ("C E", "E G#", "Bb D", "F B", "D A", "C E G", "F# A C", "C Db D")
    actual = fact("chords")
    mistakes = of_input(_faults)

    def expected(self, case: str) -> Answer:
        return {str(chord): spell(chord.notes).split() for chord in _chords_holding(case)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return worst(_faults(case, actual).values())
