"""ga_search_voicings on the voicing index."""

from collections.abc import Collection, Iterator

from harness import Answer, Row, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.finding_chords import chords_with_modes
from probes.common.hooks import of_input
from probes.common.phrasings import phrased
from probes.common.pictures import grips
from probes.common.remarks import Falsehood, Remarks, differs, other_chord, unless
from probes.ga.tools.voicing_search import VoicingSearch
from probes.voicings.grips import HANDBOOK, kinds_of_fault, notes_of, plain_grip
from probes.voicings.truths import false_of_ranking
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.grips import FIRST_CHORDS, OPEN_SEVENTHS

_MOST = 50
_FORMS = (
    "{} drop2 jazz",
    "voicings for {}",
    "how do I finger {}?",
    "{} shell on guitar",
    "some {} grips, please",
)


def _chord_in(query: str) -> Chord:
    if len(chords := chords_with_modes(query)) != 1:
        raise ValueError("expected a query with one chord")
    return chords[0]


class SearchFirst(MusicProbe):
    """The first voicing of ga_search_voicings

    Asked for a chord that lies in the first three frets, the best match sounds that chord. Only an unaltered
    fifth or, from four notes up, the root may be missing. The answers depend on the voicing index.
    """

    asks = VoicingSearch
    source = HANDBOOK
    featured = ("Cmaj7", "Am")
    inputs = (*FIRST_CHORDS, *OPEN_SEVENTHS, "Dm7", "Am7", "Em7")
    expected = of_input(_chord_in, notes_of)
    right_answer = of_input(_chord_in, plain_grip)
    judge = faultless
    picture = grips

    def question(self, case: str) -> VoicingSearch:
        return VoicingSearch(case, 10, "guitar")

    def actual(self, reply: VoicingSearch, case: str) -> Answer:
        return reply.hits[0].grip.compact

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return kinds_of_fault([Diagram.parse(actual)], _chord_in(case))

    @explains("search-first-lacks-a-tone")
    def on_fewer_of_its_notes(self, row: Row) -> bool:
        return row.answered and Diagram.parse(row.actual).pcs() < _chord_in(row.input).pcs


class SearchListing(Remarks):
    """The rest of ga_search_voicings' reply

    It reads the query's chord, with its root and notes. It has as many voicings as it says and as the limit,
    from 1 to 50, asks for: each once, the best score first. Each diagram plays the notes beside it, and one
    that sounds a common chord is labelled with it.
    """

    asks = VoicingSearch
    source = "The description of ga_search_voicings"
    featured = ("Dm7", "Dm7, 1 at most")
    inputs = (
        *SearchFirst.inputs,
        *phrased(_FORMS, ("Cmaj7", "F#m7b5", "Bb7", "Am", "Ebdim7", "Gsus4", "D9")),
        *(f"Dm7, {limit} at most" for limit in (0, 2, _MOST, _MOST + 1)),
    )

    def call_for(self, question: str) -> VoicingSearch:
        _chord_in(question)
        if question.endswith(" at most"):
            query, _, limit = question.removesuffix(" at most").rpartition(", ")
            return VoicingSearch(query, int(limit))
        return VoicingSearch(question, 10, "guitar")

    def falsehoods(self, reply: VoicingSearch, question: str) -> Iterator[Falsehood]:
        chord, limit = _chord_in(question), self.call_for(question).arguments[1]
        yield other_chord("chord", reply.symbol, chord)
        yield differs("root", reply.root, chord.root.pc)
        yield unless(chord.accepts(reply.pcs), "pitch classes", reply.pcs)
        yield unless(reply.count == min(limit, _MOST) or limit < 1, "limit", reply.count)
        yield from false_of_ranking(reply.hits, reply.count)

    def claims(self, case: str) -> bool:
        return int(self.call_for(case).arguments[1]) >= 1
