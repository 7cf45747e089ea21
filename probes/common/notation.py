"""Which words of a reply are music, for noticing a change where no probe looks."""

import re
from functools import lru_cache

from harness import Notation, Spellings
from probes.common.reading import NOTE
from probes.ga.prose import plain
from reference.accidentals import ascii_accidentals
from reference.chord_table import QUALITIES

_SUFFIX = r"(?:maj|Maj|min|dim|aug|sus|add|alt|dom|no|[mMo+°øΔ△]|[#b]?\d+|-(?=\d)|\([#b\w,]{1,12}\))*"
_MODES = "major|minor|ionian|dorian|phrygian|lydian|mixolydian|aeolian|locrian|harmonic|melodic"
_WORDS = (
    f"{_MODES}|pentatonic|blues|bebop|altered|chromatic|whole[- ]tone|half[- ]whole|whole[- ]half"
    "|perfect|augmented|(?:half[- ])?diminished|dominant|suspended|sharps?|flats?|natural"
    "|root|unison|second|third|fourth|fifth|sixth|seventh|octave|ninth|eleventh|thirteenth|tritone"
    "|tonic|supertonic|mediant|subdominant|submediant|subtonic|relative|parallel"
    "|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|easy|moderate|challenging|difficult|beginner|intermediate|advanced"
)
# The article and the pronoun.
_ENGLISH = rf"[AI](?:'| (?!(?:{_WORDS})\b)[a-z])"
FACT = re.compile(
    rf"(?<![\w#])(?:(?!{_ENGLISH})(?:{NOTE}|[b#]?(?:VII|VI|IV|V|I{{1,3}}|vii|vi|iv|v|i{{1,3}})){_SUFFIX}"
    rf"|(?P<word>(?i:{_WORDS}))|TT|[xX](?=[-, ]?[\dxX])|(?<=[\dx][-, ])x)(?![\w#])"
    r"|(?:(?<![\w#])(?:[b#]+|[PMmAd]|[-+]))?[xX]*\d+(?:\.\d+)?[xX]*"
)
_PART = re.compile(rf"{NOTE} (?:{_MODES})\b|[^\s,;<>{{}}\[\]]+")
_CHORD = re.compile(rf"({NOTE})({_SUFFIX})(/{NOTE})?")


# Replies are made from templates, so most lines and labels come again.
@lru_cache(1 << 15)
def _facts_of_line(line: str) -> tuple[str, ...]:
    return tuple(found[0].lower() if found["word"] else found[0] for found in FACT.finditer(line))


class MusicNotation(Notation):
    def facts(self, text: str) -> list[str]:
        return [fact for line in plain(text).split("\n") for fact in _facts_of_line(line)]

    def parts(self, text: str) -> list[str]:
        """A key is one fact. A lone chord symbol or note is three: its root, its type and its bass."""
        if chord := _CHORD.fullmatch(text):
            return list(chord.groups(""))
        return _PART.findall(text)

    def spellings(self) -> Spellings:
        signs = {sign: ascii_accidentals(sign) for sign in "♯♭𝄪𝄫＃"} | {
            "△": "Δ",
            "∆": "Δ",
            "Ø": "ø",
            "º": "°",
        }
        endings = tuple((quality.suffix, *quality.aliases) for quality in QUALITIES)
        return Spellings(signs, "[A-G](?:##?|bb?)?", endings)
