"""Which chords VoiceLeadingSkill leads, and how it names their notes."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.judges import graded, ok_if
from probes.common.reading import ascii_names, find_all, names
from probes.voice_leading.skill import TARGET, SkillProbe, symbols, two_chords
from reference.chords import Chord
from reference.keys import KEYS, Key
from reference.notes import COMMON_ROOTS, SPELLINGS, Note, parse_notes
from reference.progressions import realize

_SYMBOL_SOURCE = "Mark Levine, The Jazz Theory Book"
# The suffixes that the skill's table or pattern names, and the two words that it is asked with.
_PLAIN = ("", "maj", "m", "min", "dim", "°", "aug", "7", "m7", "min7", "maj7", "M7", "m7b5", "min7b5", "dim7")
_COLOURED = ("sus", "sus2", "sus4", "6", "m6", "min6", "9", "maj9", "m9", "min9")
_UNMATCHED = (
    *("major", "minor", " major", " minor", "major7", "half-dim", "dom7"),
    *("-", "-7", "+", "o", "o7", "°7", "Δ", "Δ7", "ø", "ø7"),
)
_CLAIMED = (*_PLAIN, *_COLOURED, *_UNMATCHED)
_RARE_ROOTS = parse_notes("Cb Fb E# B#")
_ROOT = re.compile(r"[A-G][#b♯♭]?")


def _suffix(symbol: str) -> str:
    return _ROOT.sub("", symbol, count=1)


def _has(chord: Chord, notes: Iterable[str]) -> bool:
    return chord.accepts(Note.parse(note).pc for note in notes)


def _leads(actual: Answer, start: str, end: str) -> bool:
    return _has(Chord.parse(start), actual["from"]) and _has(Chord.parse(end), actual["to"])


class _Claiming(SkillProbe):
    def claims(self, case: str) -> bool:
        plain_roots = not any(
            chord.root in _RARE_ROOTS or abs(chord.root.accidental) > 1 for chord in two_chords(case)
        )
        return plain_roots and all(_suffix(symbol) in _CLAIMED for symbol in symbols(case))


class ChordsRead(_Claiming):
    """The chords that are led

    The voices must start on the notes of the first chord and end on those of the second. Each symbol is tried
    in both places. The skill may refuse a suffix that it does not list, and the roots Cb, Fb, E# and B#.
    Spelling is judged in the next section.
    """

    target = TARGET
    source = _SYMBOL_SOURCE
    featured = ("G7 to Em", "G to F#", "G to B°", "G to C minor", "Cø7 to G", "CM7 to G")
    tolerates = ("respelling",)

    def cases(self) -> Iterator[str]:
        roots = [*names(SPELLINGS), "B♭", "E♭", "F♯", "C♯"]
        chords = [root + suffix for root in roots for suffix in ("", "m", "7")]
        chords += [
            root + suffix for root in ("C", "Eb", "A") for suffix in (*_CLAIMED, "13", "add9", "7b9", "7sus4")
        ]
        for chord in chords:
            yield from (f"{chord} to G", f"G to {chord}")

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_leads(actual, *symbols(case)))

    @explains("voice-leading-capital-m-is-minor")
    def minor_chord_for_a_capital_m(self, row: Row) -> bool:
        return "M" in row.input and _leads(row.actual, *symbols(row.input.replace("M", "m")))

    @explains("voice-leading-drops-last-sign")
    def second_chord_without_its_last_sign(self, row: Row) -> bool:
        start, end = symbols(row.input)
        return end[-1] in "#♯♭°" and _leads(row.actual, start, end[:-1])

    @explains("voice-leading-pattern-lacks-symbols")
    def refused_or_cut_to_a_major_triad(self, row: Row) -> bool:
        start, end = symbols(row.input)
        if row.actual == DECLINED:
            return _suffix(start) in _UNMATCHED or _suffix(end) in _UNMATCHED
        cut = end.removesuffix(_suffix(end))
        shorter = [cut, cut + "°"] if _suffix(end) == "°7" else [cut]
        return _suffix(end) in _UNMATCHED and any(_leads(row.actual, start, symbol) for symbol in shorter)


class NoteNames(_Claiming):
    """The names of the notes

    A note is spelled as its own chord spells it: the third of Gm is Bb. Where that takes a double accidental,
    any name will do. The moves are taken from the common cadences of every key.
    """

    target = TARGET
    source = _SYMBOL_SOURCE
    featured = ("A7 to Dmaj7", "F7 to Bbmaj7", "D7 to Gm", "C#7 to F#m")

    def cases(self) -> Iterator[str]:
        lines = {"major": "vi ii7 V7 Imaj7", "minor": "i iv iiø7 V7 i"}
        for key in KEYS:
            for start, end in pairwise(realize(lines[key.mode], key)):
                yield f"{start} to {end}"

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return graded(same_sound=_leads(actual, *symbols(case)), same_name=not _misnamed(case, actual))

    @explains("voice-leading-one-sign-for-all")
    def sharps_only_or_flats_only(self, row: Row) -> bool:
        signs = {Note.parse(note).accidental for note in row.actual["from"] + row.actual["to"]}
        return row.verdict is Verdict.SPELLING and (signs <= {0, 1} or signs <= {0, -1})


def _misnamed(case: str, actual: Answer) -> bool:
    for chord, side in zip(two_chords(case), ("from", "to"), strict=True):
        free = {note.pc for note in chord.allowed_notes if abs(note.accidental) > 1}
        notes = map(Note.parse, actual[side])
        if any(note not in chord.allowed_notes and note.pc not in free for note in notes):
            return True
    return False


class ThreeChords(SkillProbe):
    """More than two chords

    The skill claims only two chords, so it may refuse three. But an answer must not pass over a chord in
    silence: it has to name each of them. The answers list the chords of the question that the reply names.
    """

    target = TARGET
    source = "The skill's description"
    featured = ("Dm7 to G7 to Cmaj7",)

    def cases(self) -> Iterator[str]:
        for root in COMMON_ROOTS:
            yield " to ".join(names(realize("ii7 V7 Imaj7", Key(root))))

    def read_answer(self, text: str, case: str) -> Answer:
        find_all(r"^\| \d+ \|", text)
        prose = ascii_names(re.sub(r"(?m)^\|.*$", "", text))
        return [
            chord for chord in self.expected(case) if re.search(rf"(?<!\w){re.escape(chord)}(?![\w#])", prose)
        ]

    def expected(self, case: str) -> Answer:
        for symbol in symbols(case):
            Chord.parse(symbol)
        return names(symbols(case))

    def claims(self, case: str) -> bool:
        return False

    @explains("voice-leading-first-move-only")
    def only_the_first_two(self, row: Row) -> bool:
        return bool(row.actual == row.expected[:2])
