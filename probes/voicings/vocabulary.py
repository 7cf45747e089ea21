"""ga_voicing_vocabulary against the extractor that reads a search query."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.parsing import chord_or_none
from probes.readers.base import root_first, whole_numbers
from reference.chords import Chord

_VOCABULARY = "VoicingVocabularyTool.GaVoicingVocabulary"
_EXTRACT = "TypedMusicalQueryExtractor.ExtractAsync"
_PLAIN_WORDS = """
    the for what and with some show find give please how can you are that this any good have need want
    which from about another other more all one out over use not could would like near here there
"""


@cache
def _vocabulary(ga: Ga) -> Any:
    return json.loads(ga.call(_VOCABULARY))


class AdvertisedChords(MusicProbe):
    """The chords of ga_voicing_vocabulary

    Every advertised quality, on every advertised root, is read by voicing search as the chord that it names.
    A default run asks each quality on three roots and each root with three qualities.
    """

    target = _VOCABULARY
    source = 'Wikipedia, "Chord notation"'

    def discover(self, ga: Ga) -> Iterator[str]:
        roots, suffixes = _vocabulary(ga)["roots"], _vocabulary(ga)["chordQualitySuffixes"]
        yield from (f"{root}{suffix}" for root in ("C", "F#", "Bb") for suffix in suffixes)
        yield from (f"{root}{suffix}" for root in roots for suffix in ("", "m7", "7b9"))

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(_EXTRACT, case)

    def read(self, reply: Any, case: str) -> Answer:
        if reply["PitchClasses"] is None:
            return DECLINED
        return root_first(reply["RootPitchClass"], whole_numbers(reply["PitchClasses"]))

    def expected(self, case: str) -> Answer:
        chord = Chord.parse(case)
        return root_first(chord.root.pc, chord.pcs)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual[:1] == expected[:1] and Chord.parse(case).accepts(actual))


class _Word(MusicProbe):
    source = "The description of ga_voicing_vocabulary"

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(_EXTRACT, f"Cmaj7 {case}")

    def read(self, reply: Any, case: str) -> Answer:
        return [word.lower() for word in (reply["ModeName"], *(reply["Tags"] or ())) if word]


class AdvertisedWords(_Word):
    """The modes and tags of ga_voicing_vocabulary

    Put after a chord, every advertised mode and tag is taken from the query, whole or in its pieces around
    a full stop. A tag that is also a chord symbol is not asked.
    """

    target = _VOCABULARY
    tolerates = ("extra",)

    def discover(self, ga: Ga) -> Iterable[str]:
        tags = [tag for tag in _vocabulary(ga)["symbolicTags"] if not chord_or_none(tag.capitalize())]
        return (*_vocabulary(ga)["modes"], *tags)

    def expected(self, case: str) -> Answer:
        return [case.lower()]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(expected[0] in (*actual, ".".join(actual)))

    @explains("two-word-mode-cut")
    def word_by_word(self, row: Row) -> bool:
        return bool(row.actual == row.input.lower().split())


class PlainWords(_Word):
    """Plain words in a search query

    An everyday word that says nothing about music is neither a mode nor a tag.
    """

    target = _EXTRACT
    covers = ("SymbolicTagRegistry.GetBitIndex",)
    featured = ("for", "the", "what")

    def cases(self) -> Iterable[str]:
        return _PLAIN_WORDS.split()

    def expected(self, case: str) -> Answer:
        if case.lower() not in _PLAIN_WORDS.split():
            raise ValueError("not one of the words that are known to say nothing about music")
        return []

    @explains("plain-word-as-tag")
    def taken_for_a_tag(self, row: Row) -> bool:
        return bool(row.actual == [row.input.lower()])
