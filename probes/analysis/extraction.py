"""From a question to its chords and their key: the path behind ga_key_identify."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, combinations
from typing import Any

from harness import DECLINED, Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.analysis.corpus import CLOSES, KEY_SOURCE, in_every_key, same_triad, sounds_among
from probes.common.base import MusicProbe, chords_in
from probes.common.judges import ok_if
from probes.common.parsing import key_of
from probes.common.reading import names
from reference.cadences import plausible_keys
from reference.chords import Chord
from reference.keys import KEYS, Key
from reference.progressions import is_diatonic

IDENTIFY_KEY = "KeyIdentificationMcpTools.IdentifyKey"
_ROOTS = ("C", "E", "Bb", "Ab", "F#", "C#", "B♭", "F♯")
_SUFFIXES = (
    "",
    "m",
    "dim",
    "aug",
    "maj",
    "min",
    "7",
    "m7",
    "maj7",
    "M7",
    "Δ7",
    "m7b5",
    "ø7",
    "dim7",
    "°",
    "6",
    "9",
)
_PLAIN_TRIAD = re.compile(r"[A-G][#b]?(m|dim|aug|maj)?")


@cache
def _written(text: str) -> dict[str, Chord]:
    if not (found := {word[0]: chord for word, chord in chords_in(text)}):
        raise ValueError("expected some chord symbols")
    return found


def _triads(chords: Iterable[Chord]) -> set[tuple[int, str]]:
    return {(chord.root.pc, chord.triad) for chord in chords}


def _slip(word: str, chord: Chord) -> tuple[str | None, list[str]]:
    """The finding that can touch a written chord, and what then stands for it."""
    if chord.bass:
        return "key-service-bass-as-chord", word.split("/")
    if re.match(r".(?:[♭♯]|#(?!\w))", word):
        return "key-service-drops-accidentals", [word[0]]
    if _PLAIN_TRIAD.fullmatch(word):
        return None, [word]
    root = str(chord.root)
    return "key-service-skips-suffixes", [root] if "#" in root or word[len(root)] == "°" else []


def _causes(text: str, read: list[str]) -> set[str]:
    """The fewest findings that turn the text's chords into exactly these; none if no choice does."""
    slips = {word: _slip(word, chord) for word, chord in _written(text).items()}
    possible = list(dict.fromkeys(cause for cause, _ in slips.values() if cause))
    for count in range(1, len(possible) + 1):
        for causes in combinations(possible, count):
            parts = (symbols if cause in causes else [word] for word, (cause, symbols) in slips.items())
            if list(dict.fromkeys(chain.from_iterable(parts))) == read:
                return set(causes)
    return set()


class _Extracting(MusicProbe):
    def causes(self, row: Row) -> set[str]:
        raise NotImplementedError

    @explains("key-service-skips-suffixes")
    def chord_skipped_or_cut_to_its_root(self, row: Row) -> bool:
        return "key-service-skips-suffixes" in self.causes(row)

    @explains("key-service-drops-accidentals")
    def bare_letter(self, row: Row) -> bool:
        return "key-service-drops-accidentals" in self.causes(row)

    @explains("key-service-bass-as-chord")
    def bass_listed_as_a_chord(self, row: Row) -> bool:
        return "key-service-bass-as-chord" in self.causes(row)


class ExtractedChords(_Extracting):
    """The chords in a question about the key

    Every chord of the question must be found, and nothing else. Keys are matched on triads, so a chord may
    come back as its triad.
    """

    target = "KeyIdentificationService.ExtractChords"
    source = "Mark Levine, The Jazz Theory Book"
    featured = ("Name the key of G, Em, C", "Name the key of G#m7 C#7 F#maj7", "B♭ Gm", "F# Gm", "C/E Gm")
    tolerates = ("respelling",)

    def cases(self) -> Iterator[str]:
        yield from (f"{root}{suffix} Gm" for root in _ROOTS for suffix in _SUFFIXES)
        yield from (f"{chord} Gm" for chord in ("D/A", "Am/E", "F/C", "Eb/Bb"))

    def ask(self, ga: Ga, case: str) -> Any:
        return {"chords": ga.call(self.target, case)}

    def read(self, reply: Any, case: str) -> Answer:
        return list(reply["chords"])

    def expected(self, case: str) -> Answer:
        return list(_written(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_triads(map(Chord.parse, actual)) == _triads(_written(case).values()))

    def axes(self, case: str) -> tuple[str, str] | None:
        word = next(iter(_written(case)))
        root = 2 if word[1:2] in ("#", "b", "♯", "♭") else 1
        return (word[:root], word[root:] or "major") if case == f"{word} Gm" and "/" not in word else None

    def causes(self, row: Row) -> set[str]:
        return _causes(row.input, row.actual)


class TopCandidates(_Extracting):
    """The top candidates of ga_key_identify

    The tool gives every key that ties for first place. One of them must be a key that a musician would name,
    in any spelling, and each must hold as many of the chords that the tool read as any other. A chord that is
    misread fails here only when it costs the key.
    """

    target = IDENTIFY_KEY
    source = KEY_SOURCE
    featured = ("G C D G", "Dm7 G7 Cmaj7", "B E F# B", "Am Dm E7 Am", "F#m7 B7 Emaj7")
    tolerates = ("respelling", "dropped")

    def cases(self) -> Iterable[str]:
        return in_every_key(CLOSES)

    def read(self, reply: Any, case: str) -> Answer:
        if reply["Error"]:
            return DECLINED
        if not reply["TopCandidates"]:
            raise UnreadableError("neither candidates nor an error")
        return {"read": reply["RecognizedChords"], "keys": names(c["Key"] for c in reply["TopCandidates"])}

    def expected(self, case: str) -> Answer:
        return [str(key) for key in plausible_keys(tuple(chord for _, chord in chords_in(case)))]

    def right_answer(self, case: str) -> Answer:
        return {"read": list(_written(case)), "keys": self.expected(case)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(any(sounds_among(key, expected) for key in actual["keys"]) and _are_the_best(actual))

    def causes(self, row: Row) -> set[str]:
        if row.actual == DECLINED:
            return _causes(row.input, [])
        return _causes(row.input, row.actual["read"]) if _are_the_best(row.actual) else set()


@cache
def _keys_with(symbol: str, raised: bool) -> list[Key]:
    chord = Chord.parse(symbol)
    if raised:
        return [key for key in KEYS if is_diatonic(chord, key)]
    return [key for key in KEYS if any(same_triad(chord, triad) for triad in key.triads)]


def _are_the_best(answer: Answer) -> bool:
    """By triads of the natural scale, or by whole chords with the raised degrees of minor keys."""
    for raised in (False, True):
        counts = Counter(key for symbol in answer["read"] for key in _keys_with(symbol, raised))
        if {counts[key_of(key)] for key in answer["keys"]} == {max(counts.values(), default=None)}:
            return True
    return False
