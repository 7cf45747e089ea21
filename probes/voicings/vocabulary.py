"""ga_voicing_vocabulary against the extractor that reads a search query."""

from collections.abc import Iterable, Iterator

from harness import Answer, Ga, Probe, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact
from probes.common.inputs import among, on_roots
from probes.common.judges import ok_if
from probes.common.parsing import chord_or_none
from probes.common.shown import as_notes
from probes.common.symbols import root_first
from probes.ga.services.query_extractor import ExtractedQuery
from probes.ga.tools.voicing_vocabulary import VoicingVocabulary, vocabulary
from reference.chords import Chord

_PLAIN_WORDS = """
    the for what and with some show find give please how can you are that this any good have need want
    which from about another other more all one out over use not could would like near here there
"""


class AdvertisedChords(MusicProbe):
    """The chords of ga_voicing_vocabulary

    Every advertised quality, on every advertised root, is read by voicing search as the chord that it names.
    A default run asks each quality on three roots and each root with three qualities.
    """

    asks, target = ExtractedQuery, VoicingVocabulary.target
    source = 'Wikipedia, "Chord notation"'
    actual = fact("pcs")
    shown = as_notes

    def discover(self, ga: Ga) -> Iterator[str]:
        yield from on_roots(("C", "F#", "Bb"), vocabulary(ga).suffixes)
        yield from on_roots(vocabulary(ga).roots, ("", "m7", "7b9"))

    def expected(self, case: str) -> Answer:
        chord = Chord.parse(case)
        return root_first(chord.root.pc, chord.pcs)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual[:1] == expected[:1] and Chord.parse(case).accepts(actual))


class _Word(MusicProbe):
    source = "The description of ga_voicing_vocabulary"
    wording = "Cmaj7 {}"
    actual = fact("words")


class AdvertisedWords(_Word):
    """The modes and tags of ga_voicing_vocabulary

    Put after a chord, every advertised mode and tag is taken from the query, whole or in its pieces around
    a full stop. A tag that is also a chord symbol is not asked.
    """

    asks, target = ExtractedQuery, VoicingVocabulary.target
    tolerates = ("extra",)

    def discover(self, ga: Ga) -> Iterable[str]:
        tags = [tag for tag in vocabulary(ga).tags if not chord_or_none(tag.capitalize())]
        return (*vocabulary(ga).modes, *tags)

    def expected(self, case: str) -> Answer:
        return [case.lower()]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(expected[0] in (*actual, ".".join(actual)))

    def shown(self, case: str, answer: Answer) -> Answer:
        return " + ".join(f'"{term}"' for term in answer) or "nothing"

    @explains("two-word-mode-cut")
    def word_by_word(self, row: Row) -> bool:
        return bool(row.actual == row.input.lower().split())


class PlainWords(_Word):
    """Plain words in a search query

    An everyday word that says nothing about music is neither a mode nor a tag.
    """

    asks = ExtractedQuery
    covers = ("SymbolicTagRegistry.GetBitIndex",)
    featured = ("for", "the", "what")
    inputs = _PLAIN_WORDS.split()

    def expected(self, case: str) -> Answer:
        if case.lower() not in _PLAIN_WORDS.split():
            raise ValueError("not one of the words that are known to say nothing about music")
        return []

    @explains("plain-word-as-tag")
    def taken_for_a_tag(self, row: Row) -> bool:
        return bool(row.actual == [row.input.lower()])


class InstrumentWords(Probe):
    """The instrument in a query

    A query that names an instrument of the index is searched for that one, and any other query for all.
    """

    asks = ExtractedQuery
    source = "The description of ga_search_voicings"
    inputs = ("Am7 on guitar", "bass G7", "Ukulele Dm", "F for uke", "Cmaj7 drop2")
    actual = fact("instrument", lambda name: name or "any")

    def expected(self, case: str) -> Answer:
        words = among(self.inputs, case).lower().replace("uke", "ukulele").split()
        return next((word for word in words if word in ("guitar", "bass", "ukulele")), "any")
