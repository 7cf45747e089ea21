"""Joining a generated progression with ga_voice_leading_pair, as its reply advises."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from harness import Answer, Row, Table, Verdict, show
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import shown_by_mistakes
from probes.common.inputs import chord_to_chord, two_parts
from probes.common.reading import names
from probes.ga.tools.voice_leading_pair import Pair, StitchedProgression, VoiceLeadingPair, semitones
from probes.progressions.generator import (
    judge_template,
    root_and_template,
    usual_chords,
)
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import Pitch
from reference.progressions import PROGRESSIONS
from reference.tunings import STANDARD
from reference.voice_leading import least_joined_path, voicing_leading

_HOME = {"major": "C major", "minor": "A minor"}
_TEMPLATES = tuple(f"{template.name} in {_HOME[template.mode]}" for template in PROGRESSIONS)


def _can_join(moves: list[list[Pair]]) -> bool:
    """Whether one pair can be taken from each move so that each starts where the last one ended."""
    reached = {pair.start for pair in moves[0]}
    for pairs in moves:
        reached = {pair.end for pair in pairs if pair.start in reached}
    return bool(reached)


def _voicings(grips: Sequence[object], start: Sequence[int], end: Sequence[int]) -> Answer:
    notes = ([str(Pitch.from_midi(midi)) for midi in side] for side in (start, end))
    return {"grips": list(grips)} | dict(zip(("from", "to"), notes, strict=True))


def _amiss(chord: Chord, notes: Sequence[str]) -> str:
    midi = [Pitch.parse(note).midi for note in notes]
    pcs = {pitch % 12 for pitch in midi}
    if chord.is_sounded_by(midi, rootless=True):
        return ""
    if foreign := [note for note in notes if Pitch.parse(note).midi % 12 not in chord.allowed_pcs]:
        return f"{chord} has no {show(foreign)}"
    return f"{chord} needs its {show([str(note) for note in chord.required_notes[1:] if note.pc not in pcs])}"


class FirstPair(MusicProbe):
    """The first pair for one move

    `ga_voice_leading_pair` ranks pairs of voicings for two chords. Both voicings of the first pair must sound
    their chords: root and fifth may be missing, a third or seventh may not, and no note may be foreign. Each
    diagram must play the notes given with it. The pairs must be sorted, and between voicings of one size the
    distance is the least total motion. A diagram gives the frets from the low string up, with x for a muted
    string. The answers depend on the voicing index, which the reports' README names.
    """

    asks = VoiceLeadingPair
    source = "Dmitri Tymoczko, A Geometry of Music"
    featured = ("C to G", "G to Am", "Am to F")
    tolerates = ("respelling",)
    judge = faultless

    def cases(self) -> Iterator[str]:
        for chords in map(usual_chords, _TEMPLATES):
            yield from (f"{start} to {end}" for start, end in pairwise(chords))

    def question(self, case: str) -> VoiceLeadingPair:
        return VoiceLeadingPair(*two_parts(case, "to"))

    def actual(self, reply: VoiceLeadingPair, case: str) -> Answer:
        (start, end, distance), distances = reply.pairs[0], [pair.distance for pair in reply.pairs]
        answer = _voicings((start.grip, end.grip), start.midi, end.midi)
        return answer | {"distance": distance, "sorted": distances == sorted(distances)}

    def expected(self, case: str) -> Answer:
        return {side: names(c.notes) for side, c in zip(("from", "to"), chord_to_chord(case), strict=True)}

    def shown(self, case: str, answer: Answer) -> Answer:
        start, end = (show(answer[side]) for side in ("from", "to"))
        if "grips" not in answer:
            return f"{start} to {end}"
        (first, second), order = answer["grips"], "" if answer["sorted"] else "; the pairs are not sorted"
        sides = zip(chord_to_chord(case), (answer["from"], answer["to"]), strict=True)
        amiss = "".join(f"; {_amiss(chord, notes)}" for chord, notes in sides if _amiss(chord, notes))
        return f"{start} ({first}) to {end} ({second}), {answer['distance']} semitones{amiss}{order}"

    def right_answer(self, case: str) -> Answer:
        grips = [_plain_grip(chord) for chord in chord_to_chord(case)]
        start, end = (sorted(grip.midi()) for grip in grips)
        answer = _voicings([grip.compact for grip in grips], start, end)
        return answer | {"distance": voicing_leading(start, end).total, "sorted": True}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        start, end = sides = [[Pitch.parse(note).midi for note in actual[side]] for side in ("from", "to")]
        voiced = zip(chord_to_chord(case), sides, strict=True)
        return unmet(
            {
                "chords": all(chord.is_sounded_by(midi, rootless=True) for chord, midi in voiced),
                "diagrams": [sorted(Diagram.parse(grip).midi()) for grip in actual["grips"]] == sides,
                "distance": len(start) != len(end) or actual["distance"] == voicing_leading(start, end).total,
                "order": actual["sorted"],
            }
        )

    only_the_chord_is_amiss = shown_by_mistakes("voicing-pair-of-other-chords", "chords")


def _plain_grip(chord: Chord) -> Diagram:
    """One note of the chord on each string, however far apart."""
    notes = [*chord.required_notes, *chord.notes, *chord.notes]
    return Diagram(tuple((note.pc - midi) % 12 for note, midi in zip(notes, STANDARD.midi, strict=False)))


class Stitching(MusicProbe):
    """Stitching the progression

    The generator's reply advises joining its chords with `ga_voice_leading_pair`. For that, the five pairs
    that it offers by default for each move must join into a path with one voicing per chord; any of them will
    do, not only the first. The second table is measured and not judged: how often a move's first pair starts
    where the last one ended (meetings), and the length of the shortest joined path through the tool's own 15
    candidates per chord, by the tool's own distance.
    """

    asks = StitchedProgression
    source = "The note in the reply of ga_generate_progression"
    featured = _TEMPLATES
    tolerates = ("respelling",)
    judge = faultless

    def question(self, case: str) -> StitchedProgression:
        return StitchedProgression(*root_and_template(case))

    def actual(self, reply: StitchedProgression, case: str) -> Answer:
        moves, voicings = [move.pairs for move in reply.moves], reply.candidates
        places = [[(chord, rank) for rank in range(len(found))] for chord, found in enumerate(voicings)]
        least = least_joined_path(places, lambda a, b: reply.distance(*a, b[1]))
        return {
            "joins": _can_join(moves),
            "chords": reply.progression.symbols,
            "meet": sum(a[0].end == b[0].start for a, b in pairwise(moves)),
            "first pairs": semitones(sum(pairs[0].distance for pairs in moves)),
            "least": semitones(least.total),
            "path": [voicings[chord][rank].grip for chord, rank in least.voicings],
        }

    def expected(self, case: str) -> Answer:
        return {"joins": True, "chords": usual_chords(case)}

    def shown(self, case: str, answer: Answer) -> Answer:
        return f"{show(answer['chords'])}: the pairs {'join' if answer['joins'] else 'do not join'}"

    def right_answer(self, case: str) -> Answer:
        expected = self.expected(case)
        return expected | {"path": [_plain_grip(Chord.parse(chord)).compact for chord in expected["chords"]]}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        chords = judge_template(case, actual["chords"]) is not Verdict.WRONG
        return unmet(
            {"joins": actual["joins"], "chords": chords, "path": len(actual["path"]) == len(actual["chords"])}
        )

    def summary(self, rows: Sequence[Row]) -> Iterable[str | Table]:
        by_input = {row.input: row.actual for row in rows if isinstance(row.actual, dict)}
        answers = {two_parts(case)[0]: by_input[case] for case in self.featured if case in by_input}
        columns = [
            "template",
            "chords",
            "meetings",
            "semitones in the first pairs",
            "in the best joined path",
        ]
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
            grips = (
                f"{chord} ({grip})" for chord, grip in zip(example["chords"], example["path"], strict=False)
            )
            yield f"The best joined path for I-V-vi-IV is {' → '.join(grips)}."

    a_jump_between_two_voicings = shown_by_mistakes("progression-pairs-do-not-join", "joins")
