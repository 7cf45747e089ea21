"""ChordSubstitutionSkill, asked as people ask."""

import re

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import always, fact
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord
from probes.common.phrasings import form_and_subject, phrased
from probes.common.reading import names
from probes.ga.skills.chord_substitution import ChordSubstitution
from reference.chords import Chord

_FOR_ONE = (
    *(
        "what could I play instead of {}?",
        "I'm bored of {}. Ideas?",
        "{} substitutes",
        "any stand-ins for ({})?",
    ),
    *(
        "A substitute for {}, please",
        "reharmonise {} for me",
        "replace the {} in my ii-V-I",
        "subs for a {} chord",
    ),
)
_FOR_TWO = ("are {} interchangeable?", "compare {}", "what links {}?", "{}: same function?")
_PAIRS = (
    "G7 and Db7",
    "Db7 and G7",
    "C#7 and Db7",
    "Am and Am",
    "Bb7 vs. C",
    "F#m7b5, D7",
    "D7-G",
    "G-C",
    "E7 → Am",
)


class Phrasings(MusicProbe):
    """Asking for substitutes in other words

    However the question is put, the skill answers about the chord or the two chords that it names, in their
    order, or declines.
    """

    asks = ChordSubstitution
    source = 'Wikipedia, "Chord notation"'
    inputs = (*phrased(_FOR_ONE, ("G7", "Dm7", "Bb"), 2), *phrased(_FOR_TWO, _PAIRS, 5))
    seconds_per_case = 0.005
    tolerates = ("respelling",)
    claims = always(False)
    actual = fact("chords")

    def expected(self, case: str) -> Answer:
        subject = form_and_subject((*_FOR_ONE, *_FOR_TWO), case)[1]
        return names(map(parse_chord, re.split(r" and | vs\. |, |-| → ", subject)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        right, read = (list(map(parse_chord, side)) for side in (expected, actual))
        return ok_if(len(right) == len(read) and all(map(Chord.sounds_like, right, read)))

    @explains("substitution-article-is-chord")
    def a_major_first(self, row: Row) -> bool:
        return row.input.startswith("A ") and row.actual == ["A", *row.expected]
