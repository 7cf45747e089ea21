"""Joining a generated progression with ga_voice_leading_pair, as its reply advises."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Table, UnreadableError, Verdict, explains, show
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.ga.voicing_index import TIME_LIMIT, use_voicing_index
from probes.progressions.generator import forms, generate, judge_forms, split, symbols_of, template_and_key
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import Pitch
from reference.progressions import PROGRESSIONS
from reference.voice_leading import least_joined_path, voicing_leading

_PAIR = "CompositionTools.GaVoiceLeadingPair"
# The tool's default.
_CANDIDATES = 15
_HOME = {"major": "C major", "minor": "A minor"}
_TEMPLATES = tuple(f"{template.name} in {_HOME[template.mode]}" for template in PROGRESSIONS)


@cache
def _ask_pairs(ga: Ga, start: str, end: str) -> str:
    use_voicing_index(ga)
    return str(ga.call(_PAIR, start, end, instrument="guitar", candidatesPerChord=_CANDIDATES))


@cache
def _candidates(ga: Ga, chord: str) -> list[dict[str, Any]]:
    """The voicings among which the tool chooses, from its own search."""
    found = ga.invoke("CompositionTools.SearchByChordAsync", chord, _CANDIDATES, "guitar")
    documents = [ga.on(hit, "Document") for hit in ga.items(ga.on(found, "Hits"))]
    return [{"diagram": ga.on(d, "Diagram"), "midiNotes": ga.plain(ga.on(d, "MidiNotes"))} for d in documents]


@cache
def _distances(ga: Ga, start: str, end: str) -> list[list[float]]:
    starts, ends = ([voicing["midiNotes"] for voicing in _candidates(ga, chord)] for chord in (start, end))
    return [[ga.call("CompositionTools.VoiceLeadingDistance", a, b) for b in ends] for a in starts]


def _pairs_of(reply: str) -> list[dict[str, Any]] | None:
    """None for a refusal."""
    answer = json.loads(reply)
    if "error" not in answer and not answer["pairs"]:
        raise UnreadableError("neither pairs nor an error")
    return None if "error" in answer else list(answer["pairs"])


def _grip(voicing: dict[str, Any]) -> str:
    """From the low string up. An index may be written from either side; its notes tell which."""
    diagram = Diagram.parse(voicing["diagram"])
    if sorted(diagram.midi()) != sorted(voicing["midiNotes"]):
        diagram = diagram.reversed()
    return str(diagram.compact)


def _whole(distance: float) -> float:
    return int(distance) if distance == int(distance) else distance


def _can_join(moves: list[list[dict[str, Any]]]) -> bool:
    """Whether one pair can be taken from each move so that each starts where the last one ended."""
    reached = {pair["from"]["diagram"] for pair in moves[0]}
    for pairs in moves:
        reached = {pair["to"]["diagram"] for pair in pairs if pair["from"]["diagram"] in reached}
    return bool(reached)


def _chords(case: str) -> tuple[Chord, Chord]:
    start, _, end = case.partition(" to ")
    return Chord.parse(start), Chord.parse(end)


def _midi(notes: Sequence[str]) -> list[int]:
    return [Pitch.parse(note).midi for note in notes]


class _Searching(MusicProbe):
    time_limit = TIME_LIMIT
    seconds_per_case = 0.03


class FirstPair(_Searching):
    """The first pair for one move

    `ga_voice_leading_pair` ranks pairs of voicings for two chords. Both voicings of the first pair must sound
    their chords: root and fifth may be missing, a third or seventh may not, and no note may be foreign. Each
    diagram must play the notes given with it. The pairs must be sorted, and between voicings of one size the
    distance is the least total motion. Diagrams are shown from the low string up. The answers depend on the
    voicing index, which the head of this report names.
    """

    target = _PAIR
    source = "Dmitri Tymoczko, A Geometry of Music"
    featured = ("C to G", "G to Am", "Am to F")
    tolerates = ("respelling",)

    def cases(self) -> Iterator[str]:
        for template, key in map(template_and_key, _TEMPLATES):
            yield from (f"{start} to {end}" for start, end in pairwise(forms(template, key.tonic)[0]))

    def ask(self, ga: Ga, case: str) -> str:
        start, _, end = case.partition(" to ")
        return _ask_pairs(ga, start, end)

    def read(self, reply: str, case: str) -> Answer:
        if (pairs := _pairs_of(reply)) is None:
            return DECLINED
        first, distances = pairs[0], [pair["distance"] for pair in pairs]
        notes = {
            side: [str(Pitch.from_midi(midi)) for midi in sorted(first[side]["midiNotes"])]
            for side in ("from", "to")
        }
        answer = {"grips": [_grip(first["from"]), _grip(first["to"])], **notes}
        return answer | {"distance": _whole(distances[0]), "sorted": distances == sorted(distances)}

    def expected(self, case: str) -> Answer:
        return {side: list(map(str, c.notes)) for side, c in zip(("from", "to"), _chords(case), strict=True)}

    def right_answer(self, case: str) -> Answer:
        grips = [_plain_grip(chord) for chord in _chords(case)]
        start, end = (sorted(grip.midi()) for grip in grips)
        return {
            "grips": [grip.compact for grip in grips],
            "from": [str(Pitch.from_midi(midi)) for midi in start],
            "to": [str(Pitch.from_midi(midi)) for midi in end],
            "distance": voicing_leading(start, end).total,
            "sorted": True,
        }

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        sides = zip(_chords(case), (actual["from"], actual["to"]), strict=True)
        sounded = all(chord.is_sounded_by(_midi(notes), rootless=True) for chord, notes in sides)
        return ok_if(sounded and self._is_consistent(actual))

    def _is_consistent(self, actual: Answer) -> bool:
        start, end = _midi(actual["from"]), _midi(actual["to"])
        played = [sorted(Diagram.parse(grip).midi()) for grip in actual["grips"]]
        measured = len(start) != len(end) or actual["distance"] == voicing_leading(start, end).total
        return played == [start, end] and measured and bool(actual["sorted"])

    @explains("voicing-pair-of-other-chords")
    def only_the_chord_is_amiss(self, row: Row) -> bool:
        return self._is_consistent(row.actual)


def _plain_grip(chord: Chord) -> Diagram:
    """One note of the chord on each string, however far apart."""
    notes = [*chord.required_notes, *chord.notes, *chord.notes]
    return Diagram(
        tuple((note.pc - midi) % 12 for note, midi in zip(notes, Diagram((0,) * 6).midi(), strict=False))
    )


class Stitching(_Searching):
    """Stitching the progression

    The generator's reply advises joining its chords with `ga_voice_leading_pair`. For that, the five pairs
    that it offers by default for each move must join into a path with one voicing per chord; any of them will
    do, not only the first. The rest is measured and not judged: how often a move's first pair starts where
    the last one ended (`meet`), and the length of the shortest joined path (`least`) through the tool's own
    15 candidates per chord, by the tool's own distance.
    """

    target = _PAIR
    covers = ("CompositionTools.GaGenerateProgression",)
    source = "The note in the reply of ga_generate_progression"
    featured = _TEMPLATES
    tolerates = ("respelling",)
    seconds_per_case = 0.1

    def ask(self, ga: Ga, case: str) -> Any:
        if (chords := symbols_of(generated := generate(ga, case))) == DECLINED:
            return {"generated": generated}
        return {
            "generated": generated,
            "moves": [_ask_pairs(ga, *move) for move in pairwise(chords)],
            "candidates": [_candidates(ga, chord) for chord in chords],
            "distances": [_distances(ga, *move) for move in pairwise(chords)],
        }

    def read(self, reply: Any, case: str) -> Answer:
        if (chords := symbols_of(reply["generated"])) == DECLINED:
            return DECLINED
        moves = [pairs for pairs in map(_pairs_of, reply["moves"]) if pairs]
        if len(moves) < len(reply["moves"]):
            return DECLINED
        voicings, distances = reply["candidates"], reply["distances"]
        places = [[(chord, rank) for rank in range(len(found))] for chord, found in enumerate(voicings)]
        least = least_joined_path(places, lambda a, b: distances[a[0]][a[1]][b[1]])
        return {
            "joins": _can_join(moves),
            "chords": chords,
            "meet": sum(a[0]["to"]["diagram"] == b[0]["from"]["diagram"] for a, b in pairwise(moves)),
            "first pairs": _whole(sum(pairs[0]["distance"] for pairs in moves)),
            "least": _whole(least.total),
            "path": [_grip(voicings[chord][rank]) for chord, rank in least.voicings],
        }

    def expected(self, case: str) -> Answer:
        template, key = template_and_key(case)
        return {"joins": True, "chords": forms(template, key.tonic)[0]}

    def right_answer(self, case: str) -> Answer:
        expected = self.expected(case)
        return expected | {"path": [_plain_grip(Chord.parse(chord)).compact for chord in expected["chords"]]}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["joins"] and self._covers_the_template(case, actual))

    def _covers_the_template(self, case: str, actual: Answer) -> bool:
        template, key = template_and_key(case)
        right_chords = judge_forms(template, key.tonic, actual["chords"]) is not Verdict.WRONG
        return right_chords and len(actual["path"]) == len(actual["chords"])

    def summary(self, rows: Sequence[Row]) -> Iterable[str | Table]:
        by_input = {row.input: row.actual for row in rows if isinstance(row.actual, dict)}
        answers = {split(case)[0]: by_input[case] for case in self.featured if case in by_input}
        columns = ["template", "chords", "meetings", "first pairs, added up", "best joined path"]
        lines = [
            (name, len(a["chords"]), f"{a['meet']} of {len(a['chords']) - 2}", a["first pairs"], a["least"])
            for name, a in answers.items()
        ]
        yield Table(columns, lines)
        found = answers.values()
        yield (
            f"First pairs meet at {sum(a['meet'] for a in found)} of"
            f" {sum(len(a['chords']) - 2 for a in found)} places. In"
            f" {sum(a['least'] == a['first pairs'] for a in found)} of {len(found)} templates the best joined"
            " path is no longer than the first pairs' total."
        )
        if example := answers.get("I-V-vi-IV"):
            yield f"The least joined path for {show(example['chords'])} is {show(example['path'])}."

    @explains("progression-pairs-do-not-join")
    def a_jump_between_two_voicings(self, row: Row) -> bool:
        jumps = row.actual["meet"] < len(row.actual["chords"]) - 2
        return jumps and not row.actual["joins"] and self._covers_the_template(row.input, row.actual)
