"""ChordInfoSkill: the notes of a chord, the name of some notes, and the chords that hold some notes."""

import re
from collections.abc import Iterable
from functools import cached_property

from harness import Ga, UnreadableError
from probes.common.parsing import chord_or_none
from probes.common.reading import SYMBOL, the_same
from probes.ga.fields import Phrase
from probes.ga.mentions import mentions
from probes.ga.scale_text import degree_named
from probes.ga.skills.base import Skill, SkillReply, ask_skill, refused
from reference.chords import Chord
from reference.notes import Note, parse_notes, pitch_classes

SPELLED_SUFFIXES = (
    *("maj", "m", "dim", "aug", "sus2", "sus4", "add9", "6", "m6", "7", "maj7", "m7", "dim7", "m7b5"),
    *("7b5", "7#5", "7b9", "7#9", "7alt", "9", "maj9", "m9", "11", "maj11", "m11", "13", "maj13", "m13"),
)
# What ChordVocabulary knows beside those, and the forms that the skill's examples use.
KNOWN_SIGNS = (
    *("M", "M7", "min", "+", "5", "no3", "sus", "maj6", "min6", "dom7", "ma7", "Δ7", "min7", "-7", "°7"),
    *("min7b5", "ø", "ø7", "7+5", "alt", "min9", "min11", "min13", "7sus4"),
)
_KNOWN_WORDS = (
    *("major", "minor", "diminished", "augmented", "power", "dominant", "altered", "altered dominant"),
    *("diminished 7", "half-diminished", "half diminished", "minor 7 flat 5", "major 6", "minor 6"),
    *(f"{kind} {top}" for kind in ("dominant", "major", "minor") for top in (7, 9, 11, 13)),
    *(f"dominant 7 {sign} {degree}" for sign in ("flat", "sharp") for degree in (5, 9)),
    *("add 9", "diminished seventh", "major seventh", "dominant seventh"),
)
# Without "chord", only a number shows that no scale is meant.
KNOWN_PHRASES = (
    *(f"{words} chord" for words in _KNOWN_WORDS),
    *(words for words in _KNOWN_WORDS if re.search(r"\d|seventh", words)),
)
# The qualities that it tries when it is given notes.
NAMED_SUFFIXES = (
    *("", "m", "dim", "aug", "sus2", "sus4", "6", "m6", "7", "maj7", "m7", "dim7", "m7b5"),
    *("add9", "9", "maj9", "m9", "7b5", "7#5"),
)

# A spelling can need three signs. A list that goes on with something else is none.
_NOTE = r"[A-G][#b]*+"
_NOTES = rf"{_NOTE}(?:,? (?:and )?{_NOTE}(?!\w))++(?!,| and\b)"
_ALIAS = r"\bchord \((\w*\d\w*)\)"
_LISTING = r"(?i:\bchords (?:that|which|with|containing)\b|\bno common\b)"


def spelling(chord: str, notes: Iterable[str], intervals: Iterable[str]) -> dict[str, str]:
    return {"chord": chord, "notes": " ".join(notes), "degrees": " ".join(map(degree_named, intervals))}


class ChordInfo(Skill):
    """Any prompt."""

    target = "ChordInfoSkill.ExecuteAsync"
    # The chord in the skill's own words: `Bb minor 7`.
    words = Phrase(str, rf"(?<![\w#])({_NOTE} [a-z\d -]+?) chord(?: \([^()]*\))? contains\b")

    @property
    def offers_no_answer(self) -> bool:
        """Where it finds no one chord, it may list those that hold the notes."""
        return super().offers_no_answer or _LISTING in self.text

    @cached_property
    def statements(self) -> dict[str, list[str]]:
        """The `chord` and its `notes` as the sentence has them, and then as any bracket or evidence does."""
        chord = Chord.parse(self.words)
        root = self.evidence.optional(rf"^Root: ({_NOTE})$") or chord.root
        qualities = mentions(self.evidence, r"^Quality: (.+?) chord\b") + mentions(self.with_evidence, _ALIAS)
        chords = filter(None, (chord_or_none(f"{root} {words}") for words in (chord.suffix, *qualities)))
        notes = (
            self.text.fact(rf"\bchord(?: \([^()]*\))?(?<!triad or seventh chord) contains:? ({_NOTES})"),
            *mentions(self.evidence, rf"^Notes: ({_NOTES})$"),
        )
        return {
            "chord": list(dict.fromkeys(map(str, (chord, *chords)))),
            "notes": list(dict.fromkeys(" ".join(re.findall(_NOTE, listed)) for listed in notes)),
        }

    @property
    def chord(self) -> str:
        return the_same(self.statements["chord"])

    @property
    def notes(self) -> list[str]:
        return the_same(self.statements["notes"]).split()

    @property
    def pcs(self) -> list[int]:
        return [Note.parse(name).pc for name in self.notes]

    @property
    def spelling(self) -> dict[str, str]:
        """The intervals are only in the evidence."""
        return spelling(self.chord, self.notes, self.evidence.fact(r"\bIntervals: (.+)").split(", "))


class NotesOfChord(ChordInfo):
    """A chord, in signs or in words."""

    def __init__(self, chord: str) -> None:
        super().__init__(f"Which notes belong to {chord}?")
        self.quality = re.sub(r"^[A-G][#b]? ?", "", chord)

    @property
    def claimed(self) -> bool:
        return self.quality in (*SPELLED_SUFFIXES, *KNOWN_SIGNS, *KNOWN_PHRASES)


class QuestionOnChord(ChordInfo):
    """A sentence that names a chord."""

    @property
    def claimed(self) -> bool:
        """As its examples do: by a symbol, or by a root and words before "chord" or "triad"."""
        signs, words = ("|".join(map(re.escape, known)) for known in (SPELLED_SUFFIXES, _KNOWN_WORDS))
        named = rf"(?<![\w#])[A-G][#b]?(?:(?:{signs})(?![\w#/(])| (?:{words}) (?:chord|triad)\b)"
        return re.search(named, self.arguments[0]) is not None


class QuestionOnNotes(ChordInfo):
    """A sentence that asks for the name of some notes."""

    @property
    def claimed(self) -> bool:
        """As its examples do: with a plain list at the end."""
        asked = rf"(?i:wh(?:at|ich) chord (?:is|contains)(?: the notes)?) ((?:{_NOTE} )+{_NOTE})\??"
        found = re.fullmatch(asked, self.arguments[0])
        return found is not None and len(set(found[1].split())) < 6 and ChordOfNotes(found[1]).claimed


class ChordOfNotes(ChordInfo):
    """Notes, with spaces between them."""

    def __init__(self, notes: str) -> None:
        super().__init__(f"Which chord has {notes}?")
        self.given_notes = notes

    @property
    def claimed(self) -> bool:
        """Each note has one ASCII sign at most."""
        notes = set(parse_notes(self.given_notes))
        chords = (Chord.of(root, suffix) for root in notes for suffix in NAMED_SUFFIXES)
        is_plain = self.given_notes.isascii() and all(abs(note.accidental) < 2 for note in notes)
        return is_plain and any(chord.pcs == pitch_classes(notes) for chord in chords)


class NamedAndSpelled(ChordOfNotes):
    """The skill names the notes, and is then asked for the notes of that name."""

    def call(self, ga: Ga) -> SkillReply:
        named = self.given(super().call(ga))
        if named.refused or named.offers_no_answer:
            return dict(named.reply)
        return ask_skill(ga, self.name(), f"Which notes belong to the {named.words} chord?")


class ChordsHolding(ChordInfo):
    """Notes, with spaces between them. Revisions before October 2026 cannot list chords."""

    def __init__(self, notes: str) -> None:
        super().__init__(f"Which chords contain {' and '.join(notes.split())}?")

    def call(self, ga: Ga) -> SkillReply:
        ga.resolve(f"{self.name()}.ListChordsContaining")
        return super().call(ga)

    @property
    def chords(self) -> dict[str, list[str]]:
        """Each symbol with its notes."""
        listed = {m[1]: re.findall(_NOTE, m[2]) for m in self.text.all(rf"({SYMBOL}) \(({_NOTES})\)")}
        if not listed and r"(?i)\bno common\b" not in self.text:
            raise UnreadableError("no list of chords")
        return listed

    @property
    def offers_no_answer(self) -> bool:
        return self.text.pleads_inability


class AnsweredExample(ChordInfo):
    """It lists the example prompts that the skill answers."""

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return [name for name in super().listed(ga) if not refused(cls(name).call(ga))]
