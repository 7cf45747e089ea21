"""From notes to a chord's name."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from harness.probe import Chooser
from probes.chords import findings
from probes.chords.spelling import read_skill
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import NOTE, find
from probes.common.skills import ask_skill
from reference.chord_names import names_of_notes
from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, SPELLINGS, Note, parse_notes, pitch_classes, spell

# The qualities that the skill tries when it is given notes.
NAMED_SUFFIXES = (
    *("", "m", "dim", "aug", "sus2", "sus4", "6", "m6", "7", "maj7", "m7", "dim7", "m7b5"),
    *("add9", "9", "maj9", "m9", "7b5", "7#5"),
)


def ask_for_name(ga: Ga, notes: str) -> Any:
    return ask_skill(ga, "ChordInfoSkill", f"Which chord has {notes}?")


def single_signs(notes: str) -> frozenset[int]:
    """The pitch classes left when Unicode signs, second sharps and double-flat notes are dropped."""
    kept = [re.sub("[♯♭]|(?<=#)#", "", name) for name in notes.split() if name[1:] != "bb"]
    return pitch_classes(map(Note.parse, kept))


def notes_of_any_chord(choose: Chooser) -> str:
    """In any inversion."""
    notes = Chord.of(choose(SPELLINGS), choose(NAMED_SUFFIXES)).notes
    bass = choose(range(len(notes)))
    return spell(notes[bass:] + notes[:bass])


@cache
def _names(notes: str) -> list[Chord]:
    found = names_of_notes(parse_notes(notes))
    if not found:
        raise ValueError("these notes spell no common chord")
    return list(found)


class NameOfNotes(MusicProbe):
    """The name that ChordInfoSkill gives to notes

    The chord named has just the notes that were given, in whatever order they came. Where they have several
    names, as C6 and Am7 do, any is right.
    """

    target = "ChordInfoSkill.ExecuteAsync"
    source = "Open Music Theory, Triads and Seventh Chords"
    featured = ("C E G", "E G C", "A C E G", "C E G Bb", "C E G B♭", "D F♯ A", "C Eb Gb Bbb")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        for root in parse_notes("C E Ab B"):
            yield from (spell(Chord.of(root, suffix).notes) for suffix in NAMED_SUFFIXES)
        for root in COMMON_ROOTS:
            first, *others = Chord.of(root, "7").notes
            yield spell([*others, first])
            yield spell(Chord.of(root, "m").notes).replace("#", "♯").replace("b", "♭")

    def vary(self, case: str, choose: Chooser) -> str:
        return notes_of_any_chord(choose)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_for_name(ga, case)

    def read(self, reply: Any, case: str) -> Answer:
        answer = read_skill(reply)
        return DECLINED if answer == DECLINED else answer["chord"]

    def expected(self, case: str) -> Answer:
        return str(_names(case)[0])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Chord.parse(actual).accepts(pitch_classes(parse_notes(case))))

    def claims(self, case: str) -> bool:
        given = pitch_classes(parse_notes(case))
        known = any(chord.suffix in NAMED_SUFFIXES and chord.pcs == given for chord in _names(case))
        return known and single_signs(case) == given

    @explains(findings.CHORD_INFO_NOTE_LOSES_SIGN)
    def named_without_the_signs(self, row: Row) -> bool:
        return Chord.parse(row.actual).pcs == single_signs(row.input)


@cache
def _readings(name: str) -> tuple[frozenset[int], Chord]:
    """The usual pitch classes of a name from the recognizer, which also knows shells and stacked fourths."""
    if quartal := re.fullmatch(r"(\D+?)([79]?)\(quartal\)(/.+)?", name):
        root, size = Note.parse(quartal[1]), {"": 3, "7": 4, "9": 5}[quartal[2]]
        return frozenset((root.pc + 5 * step) % 12 for step in range(size)), Chord.parse(
            f"{root}{quartal[3] or ''}"
        )
    chord = Chord.parse(name.replace("(shell)", ""))
    return chord.pcs, chord


class _NamingQuery(MusicProbe):
    host = "GaApi"
    source = 'Wikipedia, "Chord notation"'
    tolerates = ("respelling",)

    def read(self, reply: Any, case: str) -> Answer:
        # A set class or a scale in place of a symbol says that it has no chord name to give.
        if re.match(rf"Forte \d|{NOTE}\((?:whole-tone|aug hex|oct )", reply):
            return DECLINED
        return find(rf"\A{NOTE}\S*\Z", reply)[0]

    def expected(self, case: str) -> Answer:
        return str(Chord.parse(case))

    def claims(self, case: str) -> bool:
        return Chord.parse(case).suffix in NAMED_SUFFIXES

    def has_the_notes(self, case: str, name: str) -> bool:
        pcs, named = _readings(name)
        given = Chord.parse(case).pcs
        return pcs == given if "quartal" in name else named.accepts(given)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        asked, named = Chord.parse(case), _readings(actual)[1]
        same_bass = (named.bass or named.root).pc == (asked.bass or asked.root).pc
        return ok_if(same_bass and self.has_the_notes(case, actual))


def _root_and_steps(case: str) -> tuple[str, int, list[int]]:
    chord = Chord.parse(case)
    return "chord", chord.root.pc, [tone.semitones for tone in chord.quality.tones]


class BestName(_NamingQuery):
    """chordBestName with a bass

    Given a chord's root, intervals and bass, the name has those pitch classes and that bass. Another root
    will do, as Am7/C does for C6, and so will any spelling.
    """

    target = "ChordNamingQuery.ChordBestName"
    featured = ("C", "C/E", "G7", "C6", "C6/9", "Cmaj7#11")

    def cases(self) -> Iterable[str]:
        yield from (f"C{row.suffix}" for row in QUALITIES)
        yield from (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in ("m", "7", "m7b5"))
        yield from ("C/G", "Am/C", "D/F#", "G7/B", "G7/F", "G/A", "Fmaj7/A")

    def more_cases(self) -> Iterable[str]:
        return (f"{root}{row.suffix}" for root in COMMON_ROOTS for row in QUALITIES)

    def ask(self, ga: Ga, case: str) -> Any:
        chord = Chord.parse(case)
        return ga.call(self.target, *_root_and_steps(case), (chord.bass or chord.root).pc)

    @explains(findings.SIX_NINE_NAMED_SIX)
    def ninth_unnamed(self, row: Row) -> bool:
        named = _readings(row.actual)[1]
        with_ninth = Chord.of(named.root, f"{named.suffix}/9")
        return named.suffix in ("6", "m6") and with_ninth.pcs == Chord.parse(row.input).pcs

    @explains(findings.NEAREST_PATTERN_AS_NAME)
    def one_note_off(self, row: Row) -> bool:
        asked, (pcs, named) = Chord.parse(row.input), _readings(row.actual)
        same_bass = (named.bass or named.root).pc == (asked.bass or asked.root).pc
        near = len(asked.pcs - pcs) <= 1 and len(named.required_pcs - asked.pcs) <= 1
        return same_bass and near and named.root.pc in asked.pcs and asked.suffix not in NAMED_SUFFIXES


class NameWithoutBass(_NamingQuery):
    """The naming queries without a bass

    Given only a root and intervals, the name is not that of an inversion. chordAllNames and
    chordComprehensiveNames put the same name first; their other names are not judged.
    """

    target = "ChordNamingQuery.ChordBestName"
    covers = ("ChordNamingQuery.ChordAllNames", "ChordNamingQuery.ChordComprehensiveNames")
    featured = ("C", "G", "Am", "D7")

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in ("", "m", "7"))

    def ask(self, ga: Ga, case: str) -> Any:
        chord = _root_and_steps(case)
        comprehensive = next(iter(ga.call(self.covers[1], *chord).values()))
        return [ga.call(self.target, *chord, None), ga.call(self.covers[0], *chord)[0], comprehensive]

    def read(self, reply: Any, case: str) -> Answer:
        best, first, primary = reply
        return list(dict.fromkeys(_NamingQuery.read(self, name, case) for name in (best, first, primary)))

    def expected(self, case: str) -> Answer:
        if Chord.parse(case).bass:
            raise ValueError("this probe asks without a bass")
        return [super().expected(case)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return super().judge(case, expected, actual[0]) if len(actual) == 1 else Verdict.WRONG

    @explains(findings.INVENTED_BASS)
    def over_the_note_nearest_c(self, row: Row) -> bool:
        (name,) = row.actual
        bass = Chord.parse(name).bass
        return bool(bass and bass.pc == min(Chord.parse(row.input).pcs)) and self.has_the_notes(
            row.input, name
        )
