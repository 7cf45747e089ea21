"""What stands beside each voicing in a list, and what the list says of itself."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

from probes.common.hooks import as_typed, of_input
from probes.common.inputs import two_parts
from probes.common.remarks import Falsehood, Remarks, differs, other_chord, says, unless
from probes.ga.services.api_voicings import ComfortRanking, FilteredVoicings, VoicingListing
from probes.ga.services.notation_formatter import FormattedVoicings
from probes.ga.skills.chord_voicings import ChordVoicings
from probes.ga.skills.voicing_comfort import VoicingComfort
from probes.ga.tools.voice_leading_pair import CANDIDATES, StitchedProgression, VoiceLeadingPair
from probes.voicings.chat import ChatVoicings
from probes.voicings.comfort_skill import ComfortChord
from probes.voicings.grips import HANDBOOK
from probes.voicings.services import Comfort, Filtered, filtered_call
from probes.voicings.truths import false_of_grip, false_of_hit, false_of_ranking
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.progressions import PROGRESSIONS
from reference.voice_leading import voicing_leading

_MOTION = "Dmitri Tymoczko, A Geometry of Music"
_HOME = {"major": "C", "minor": "A"}
_TEMPLATES = tuple(f"{template.name} on {_HOME[template.mode]}" for template in PROGRESSIONS)


class _OfChat(Remarks):
    source = HANDBOOK
    featured = ("Cmaj7",)
    inputs = ChatVoicings.inputs
    wording = ChatVoicings.wording
    call_for = as_typed(Chord.parse)


def _false_in_chat(reply: ChordVoicings) -> Iterator[Falsehood]:
    hits, evidence = reply.hits, reply.evidence_hits
    yield from false_of_ranking(hits, reply.count)
    for again, hit in zip(evidence, hits, strict=False):
        same = again[:3] == hit[:3] and abs((again.score or 0) - (hit.score or 0)) < 0.001
        yield unless(same, "evidence", again.grip.compact)


class ChatListing(_OfChat):
    """The rest of ChordVoicingsSkill's list

    It has as many voicings as it says, each once, the best score first. A grip that sounds a common chord is
    labelled with that chord, and the evidence repeats the first voicings.
    """

    asks = ChordVoicings

    def falsehoods(self, reply: ChordVoicings, question: str) -> Iterable[Falsehood]:
        return _false_in_chat(reply)


class ChatNotation(_OfChat):
    """The notation under every voicing

    The formatter leaves the list as true as it was, and each block of notation has the frets of the diagram
    above it. Which side the strings are counted from is another probe's matter.
    """

    asks = FormattedVoicings

    def falsehoods(self, reply: FormattedVoicings, question: str) -> Iterator[Falsehood]:
        yield from _false_in_chat(reply)
        for diagram, notation in reply.notated:
            yield unless(notation in (diagram, diagram.reversed()), f"under {diagram}", notation)


def _false_of_distance(start: Sequence[int], end: Sequence[int], said: float) -> Falsehood:
    """What a spare voice costs is another probe's matter."""
    return differs("distance", said, voicing_leading(start, end).total) if len(start) == len(end) else None


def _false_of_pairs(reply: VoiceLeadingPair) -> Iterator[Falsehood]:
    pairs = reply.pairs
    for hit in reply.hits:
        yield from false_of_hit(hit)
    yield from (_false_of_distance(pair.start.midi, pair.end.midi, pair.distance) for pair in pairs)
    for side in (reply.hits[::2], reply.hits[1::2]):
        scores = {hit.grip: hit.score for hit in side}
        yield from (differs(f"score of {hit.grip.compact}", hit.score, scores[hit.grip]) for hit in side)
    yield differs("number of pairs", reply.count, len(pairs))
    yield unless(len(set(pairs)) == len(pairs), "pairs", "one is there twice")
    yield unless(all(a.distance <= b.distance for a, b in pairwise(pairs)), "pairs", "out of order")


def _moves(chords: str) -> Iterable[str]:
    return map(" to ".join, pairwise(chords.split()))


class PairListing(Remarks):
    """Every pair of ga_voice_leading_pair

    Each diagram plays the notes beside it, and one that sounds a common chord is labelled with it. Between
    voicings of one size the distance is the least total motion. The pairs differ, the closest come first, and
    there are as many as the reply says and the limit, from 1 to 20, allows. A voicing has the same score
    in every pair, and no more pairs are compared than the candidates make. It repeats the two chords.
    """

    asks = VoiceLeadingPair
    source = _MOTION
    featured = ("C to G", "C to G, 1 at most")
    inputs = (
        *_moves("Am Dm E7 Am Em F E Am F C Am G F G Am"),
        *_moves("Am7 Dm7 G7 Cmaj7 Am7 C7 C7 F7 F7 C7 G7 F7 G7 Em7 Am7"),
        *("C to F", "Bb to F#m", *(f"C to G, {limit} at most" for limit in (0, 2, 20, 21))),
    )

    def call_for(self, question: str) -> VoiceLeadingPair:
        move, _, limit = question.removesuffix(" at most").partition(", ")
        chords = [str(Chord.parse(symbol)) for symbol in two_parts(move, "to")]
        return VoiceLeadingPair(*chords, *([int(limit)] if limit else []))

    def falsehoods(self, reply: VoiceLeadingPair, question: str) -> Iterator[Falsehood]:
        start, end, *limit = self.call_for(question).arguments
        yield from _false_of_pairs(reply)
        yield from (other_chord("chord", *both) for both in zip(reply.chords, (start, end), strict=True))
        yield unless(reply.count <= reply.compared <= CANDIDATES**2, "pairs compared", reply.compared)
        if limit and 1 <= limit[0] <= 20:
            yield differs("limit", reply.count, min(limit[0], reply.compared))


class StitchedPairs(Remarks):
    """The pairs and candidates along a generated progression

    The same holds for each move of a progression. Every candidate's diagram plays its notes, and no pair
    of candidates is closer than the first pair that is offered.
    """

    asks = StitchedProgression
    source = _MOTION
    inputs = _TEMPLATES

    def call_for(self, question: str) -> StitchedProgression:
        template, root = two_parts(question, "on")
        return StitchedProgression(str(Chord.parse(root).root), template)

    def falsehoods(self, reply: StitchedProgression, question: str) -> Iterator[Falsehood]:
        for grip, midi in (voicing for found in reply.candidates for voicing in found):
            yield differs(f"notes of {grip}", list(midi), sorted(Diagram.parse(grip).midi()))
        for at, (move, sides) in enumerate(zip(reply.moves, pairwise(reply.candidates), strict=True)):
            yield from _false_of_pairs(move)
            ranks = product(*map(enumerate, sides))
            distances = [(a.midi, b.midi, reply.distance(at, i, j)) for (i, a), (j, b) in ranks]
            yield from (_false_of_distance(*each) for each in distances)
            yield differs("first distance", move.pairs[0].distance, min(each[2] for each in distances))
            yield differs("pairs compared", move.compared, len(distances))


class _OfTheApi(Remarks):
    source = HANDBOOK
    gapped = says("inner-four-for-any-strings", "string set: inner 4")

    def falsehoods(self, reply: VoicingListing, question: str) -> Iterator[Falsehood]:
        for grip, (symbol, said) in zip(reply.grips, reply.records, strict=False):
            yield other_chord("chord", symbol, question.split()[0])
            yield from false_of_grip(said, grip)
        yield unless(len(set(reply.grips)) == len(reply.grips), "voicings", "one is there twice")


class FilteredFields(_OfTheApi):
    """The fields of VoicingFilterService's voicings

    No voicing is listed twice. The first twenty bear the symbol that was asked, and their position, set of
    strings and tags are true of their frets.
    """

    asks = FilteredVoicings
    inputs = (
        *Filtered.featured,
        *Filtered.inputs,
        "Am minFret=5 maxFret=7 noOpenStrings",
        "Am maxDifficulty=2 maxFret=3",
    )
    more_inputs = Filtered.more_inputs
    call_for = of_input(filtered_call)


class ComfortFields(_OfTheApi):
    """The fields of VoicingComfortService's voicings

    As for VoicingFilterService: each voicing once, and the first twenty with true fields.
    """

    asks = ComfortRanking
    inputs = Comfort.featured
    more_inputs = Comfort.more_inputs
    call_for = as_typed(Chord.parse)


class ComfortRemarks(Remarks):
    """What VoicingComfortSkill says beside its grips

    It lists as many grips as it says, all under the chord of its heading. Each has the stretch and the
    position that stand beside it, the smallest stretch comes first, and the evidence has the same grips.
    """

    asks = VoicingComfort
    source = HANDBOOK
    inputs = ComfortChord.featured
    more_inputs = ComfortChord.more_inputs

    def falsehoods(self, reply: VoicingComfort, question: str) -> Iterator[Falsehood]:
        grips = reply.grips
        yield unless(reply.count in (None, len(grips)), "number of grips", reply.count)
        yield unless(all(a.span <= b.span for a, b in pairwise(grips)), "grips", "out of order")
        yield from (other_chord("label", label, reply.chord) for label in reply.labels)
        for entries in (reply.entries, reply.evidence_entries):
            for grip, said in zip(grips, entries, strict=False):
                yield from false_of_grip(said, grip)
