"""ga_voice_leading_pair: pairs of voicings for two chords, the closest first."""

from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from harness import Adapter, Fields, Ga, UnreadableError
from probes.ga.base import JsonTool
from probes.ga.fields import Field, at_least_one, each
from probes.ga.grip_facts import Hit, hit_of
from probes.ga.tools.generate_progression import COMPOSITION_TOOLS, GenerateProgression, generated
from probes.ga.voicing_index import TIME_LIMIT, use_voicing_index
from reference.fretboard import Diagram

# The tool's default.
CANDIDATES = 15
_DIAGRAM, _NOTES = "Diagram", "MidiNotes"


class Voicing(NamedTuple):
    # From the low string up.
    grip: str
    midi: tuple[int, ...]


class Pair(NamedTuple):
    start: Voicing
    end: Voicing
    distance: float


def _voicing(fields: Fields) -> Voicing:
    """An index may be written from either side; its notes tell which."""
    diagram, midi = Diagram.parse(fields[_DIAGRAM]), sorted(fields[_NOTES])
    return Voicing(str((diagram if sorted(diagram.midi()) == midi else diagram.reversed()).compact), (*midi,))


def semitones(distance: Any) -> float:
    """A whole number where it is one."""
    if not isinstance(distance, int | float):
        raise UnreadableError("not a number")
    return int(distance) if distance == int(distance) else distance


def _pair(fields: Fields) -> Pair:
    return Pair(_voicing(fields["from"]), _voicing(fields["to"]), semitones(fields["distance"]))


class VoicingDistance(Adapter):
    """The tool's measure. The arguments are two lists of MIDI notes."""

    target = f"{COMPOSITION_TOOLS}.VoiceLeadingDistance"
    distance = Field(semitones)


class VoiceLeadingPair(JsonTool):
    """The arguments are two chord symbols, and optionally a limit."""

    target = f"{COMPOSITION_TOOLS}.GaVoiceLeadingPair"
    time_limit = TIME_LIMIT
    seconds_per_case = 0.03

    count = Field(int, "pairCount")
    compared = Field(int, "totalCandidatesEvaluated")
    pairs = Field(at_least_one(_pair, "neither pairs nor an error"), "pairs")

    def call(self, ga: Ga) -> Any:
        return _pairs(ga, *self.arguments)

    @property
    def chords(self) -> list[str]:
        return [self.data["fromChord"], self.data["toChord"]]

    @property
    def hits(self) -> list[Hit]:
        return [hit_of(pair[side]) for pair in self.data["pairs"] for side in ("from", "to")]


class StitchedProgression(Adapter):
    """The progression for a root and a template, and the pairs for each of its moves."""

    target = VoiceLeadingPair.target
    covers = (GenerateProgression.target,)
    refuses_with = VoiceLeadingPair.refuses_with
    time_limit = TIME_LIMIT
    seconds_per_case = 0.1
    progression = Field(GenerateProgression().given, "generated")
    moves = Field(each(VoiceLeadingPair().given), "moves")
    # For each chord, the voicings among which the tool chooses.
    candidates = Field(each(each(_voicing)), "candidates")

    def call(self, ga: Ga) -> Any:
        progression = generated(ga, *self.arguments)
        chords = [] if progression.refused else progression.symbols
        return {
            "generated": progression.reply,
            "moves": [_pairs(ga, *move) for move in pairwise(chords)],
            "candidates": [_candidates(ga, chord) for chord in chords],
            "distances": [_distances(ga, *move) for move in pairwise(chords)],
        }

    @property
    def says_no(self) -> bool:
        return self.progression.refused or any(move.refused for move in self.moves)

    def distance(self, move: int, start: int, end: int) -> float:
        """Between the candidates of those ranks."""
        return semitones(self.reply["distances"][move][start][end])


@cache
def _pairs(ga: Ga, start: str, end: str, *limit: int) -> Any:
    use_voicing_index(ga)
    return ga.call(
        VoiceLeadingPair.target, start, end, *limit, instrument="guitar", candidatesPerChord=CANDIDATES
    )


@cache
def _candidates(ga: Ga, chord: str) -> list[dict[str, Any]]:
    found = ga.invoke(f"{COMPOSITION_TOOLS}.SearchByChordAsync", chord, CANDIDATES, "guitar")
    documents = [ga.on(hit, "Document") for hit in ga.items(ga.on(found, "Hits"))]
    return [{name: ga.plain(ga.on(document, name)) for name in (_DIAGRAM, _NOTES)} for document in documents]


@cache
def _distances(ga: Ga, start: str, end: str) -> list[list[float]]:
    starts, ends = ([voicing[_NOTES] for voicing in _candidates(ga, chord)] for chord in (start, end))
    return [[ga.call(VoicingDistance.target, a, b) for b in ends] for a in starts]
