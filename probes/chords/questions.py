"""ChordInfoSkill, asked in whole sentences."""

import re
from functools import cache

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import always, fact, facts
from probes.common.judges import graded, judge_chord, judge_chord_notes, worst
from probes.common.parsing import chord_or_none, parse_chord, pcs_of
from probes.common.reading import NOTE
from probes.ga.skills.chord_info import QuestionOnChord, QuestionOnNotes
from reference.chord_names import names_of
from reference.chords import Chord
from reference.notes import Note, pitch_classes, spell

_BY_SYMBOL = (
    *("what notes are in {}?", "spell {} for me", "tell me about {}.", "what's a {} chord", "{} notes"),
    *("give me the tones of the {} chord", "how do I build {}, please?", "is {} a chord with a seventh?"),
)
_IN_WORDS = ("what notes make up the {}?", "spell a {}")
_WORDS = (
    *(f"G {words} chord" for words in ("maj", "min", "dim", "aug", "sus", "sus2", "sus4", "add9")),
    *(f"D {words} chord" for words in ("6", "7", "9", "11", "13", "alt", "7alt")),
    *(f"{root} {words} triad" for root in ("Bb", "F#") for words in ("major", "minor", "diminished")),
    *("C augmented triad", "G chord", "F# chord", "Bb triad", "c minor chord", "f# major triad"),
    *("B flat major chord", "F sharp minor triad", "B-flat chord", "G minor seventh chord"),
)
_TYPES = ("minor triad", "major triad", "diminished triad", "dominant 7 chord", "minor 9 chord")
_FOR_A_NAME = (
    *("what chord is {}?", "Which chord contains the notes {}", "what chord has {} in it?"),
    *("which chord uses {}", "what chord has a {}?", "name the chord {}"),
)
_LISTS = ("C E G", "G, B, D and F", "F#-A-C#", "Db F Ab C")
_ODD_LISTS = (
    *("C E G C E", "E B E G# B E", "C D# G", "Gb A# Db", "c e g", "bb d f", "G C E", "Bb C E G D"),
    *("C E", "C Db D", "C E G Bb D A", "C F B"),
)
_LONGEST_NAME = 6


def _chord_at(words: list[str]) -> Chord | None:
    """The chord that the most of these words name."""
    starts = (" ".join(words[:end]) for end in range(min(len(words), _LONGEST_NAME), 0, -1))
    return next(filter(None, (chord_or_none(start[0].upper() + start[1:]) for start in starts)), None)


@cache
def _asked(sentence: str) -> tuple[Chord, bool]:
    """The chord, and whether it is only a type: "a minor triad" may be on any root."""
    words = re.findall(r"[^\s,.?!]+", sentence)
    found = [(word, chord) for at, word in enumerate(words) if (chord := _chord_at(words[at:]))]
    capitals = [pair for pair in found if pair[0][0].isupper()]
    named = capitals or [pair for pair in found if pair[0] not in ("a", "am")] or found
    if len(named) != 1 or re.search(r"\b(?:scale|key|mode)\b", sentence):
        raise ValueError("expected a question that names one chord")
    return named[0][1], named[0][0] == "a"


@cache
def _listed(sentence: str) -> tuple[Note, ...]:
    """Small letters are notes only where there are no capitals."""
    names = (re.findall(rf"(?<![\w#]){note}(?![\w#])", sentence) for note in (NOTE, "[a-g][#b]?"))
    if len(notes := next(filter(None, names), [])) < 2:
        raise ValueError("expected a question that lists notes")
    return tuple(map(Note.parse, notes))


def _spelled(chord: Chord) -> Answer:
    return {"chord": str(chord), "notes": spell(chord.notes)}


class _Question(MusicProbe):
    source = "Open Music Theory, Triads and Seventh Chords"
    axes = always(None)
    actual = facts("chord", notes=fact("notes", spell))


class ChordQuestions(_Question):
    """Asking for a chord's notes in other words

    However the question is put, the answer names its chord and spells it. A question about a type of chord,
    such as a minor triad, may be answered on any root.
    """

    asks = QuestionOnChord
    featured = ("what notes are in a minor triad?", "is Dm7 a chord with a seventh?")
    inputs = (
        *(wording.format(symbol) for wording in _BY_SYMBOL for symbol in ("Dm7", "F#m7b5", "Bbmaj7", "G7")),
        *(_BY_SYMBOL[0].format(symbol) for symbol in ("am7", "f#dim", "bbmaj7", "GMAJ7", "DMin", "C+9")),
        *(_IN_WORDS[at % 2].format(words) for at, words in enumerate(_WORDS)),
        *(f"what notes are in a {words}?" for words in _TYPES),
    )

    def expected(self, case: str) -> Answer:
        return _spelled(_asked(case)[0])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, on_any_root = _asked(case)
        chord = chord.on(parse_chord(actual["chord"]).root) if on_any_root else chord
        return worst(
            [judge_chord(str(chord), actual["chord"]), judge_chord_notes(chord, actual["notes"].split())]
        )

    @explains("chord-info-article-is-root")
    def for_the_article(self, row: Row) -> bool:
        return " a chord" in row.input and row.actual == _spelled(parse_chord("A"))

    @explains("chord-info-reads-part-of-symbol")
    def for_the_triad(self, row: Row) -> bool:
        chord = _asked(row.input)[0]
        return "+" in row.input and row.actual == _spelled(Chord.of(chord.root, "aug"))


class NameQuestions(_Question):
    """Asking for a chord's name in other words

    However the notes are listed or repeated, the chord named has just those, and its root is spelled as the
    question has it. Notes that make no chord get no name.
    """

    asks = QuestionOnNotes
    inputs = (
        *(wording.format(notes) for wording in _FOR_A_NAME for notes in _LISTS),
        *(_FOR_A_NAME[0].format(notes) for notes in _ODD_LISTS),
    )

    def expected(self, case: str) -> Answer:
        notes = _listed(case)
        named = (c.on(n) for c in names_of(pitch_classes(notes)) for n in notes if n.pc == c.root.pc)
        return next(map(_spelled, named), DECLINED)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, notes = parse_chord(actual["chord"]), _listed(case)
        name = graded(same_sound=chord.accepts(pitch_classes(notes)), same_name=chord.root in notes)
        return worst([name, judge_chord_notes(chord, actual["notes"].split())])

    @explains("chord-info-article-is-note")
    def with_an_a(self, row: Row) -> bool:
        with_a = pitch_classes((*_listed(row.input), Note("A")))
        return (
            row.answered
            and " a " in row.input
            and parse_chord(row.actual["chord"]).pcs == pcs_of(row.actual["notes"]) == with_a
        )
