"""Other ways to ask VoiceLeadingSkill, and what it says round its table."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

from harness import Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.finding_chords import chords_with_modes
from probes.common.hooks import always, fact, of_input, of_reply, shown_as
from probes.common.judges import ok_if
from probes.common.reading import ascii_names
from probes.common.remarks import Falsehood, Remarks, differs, grouped, unless
from probes.ga.skills.voice_leading import VoiceLeading
from probes.voice_leading.chords_read import ChordsRead, NoteNames, ThreeChords
from probes.voice_leading.motion import Smoothest
from probes.voice_leading.moves import MOTION_SOURCE, WORDING, moves_from
from reference.chords import Chord
from reference.notes import Note
from reference.voice_leading import minimal_leading, pc_distance


def _two_chords(case: str) -> list[Chord]:
    chords = chords_with_modes(case)
    if len(chords) != 2 or len(chords[0].pcs) != len(chords[1].pcs):
        raise ValueError("expected two chords with equally many notes")
    return chords


def _against_itself(reply: VoiceLeading) -> Iterator[Falsehood]:
    for subject, said in reply.restated.items():
        yield differs(subject, said, reply.total if subject == "cost" else " to ".join(reply.chords))
    yield differs("voices", reply.numbers, list(range(1, len(reply.voices) + 1)))
    yield differs("sum of the moves", sum(abs(voice.move) for voice in reply.voices), reply.total)
    for start, move, end in reply.voices:
        yield unless((Note.parse(start).pc + move) % 12 == Note.parse(end).pc, f"{start} to {end}", move)


class LeadingRemarks(Remarks):
    """What VoiceLeadingSkill says round its table

    However the move is worded, the heading, the closing sentence and the evidence name its two chords and its
    least total, and the voices are counted from 1. A remark may be left out.
    """

    asks = VoiceLeading
    source = MOTION_SOURCE
    featured = ("smooth voice leading Dm7 → G7",)
    inputs = tuple(
        wording.format(*move)
        for wording in ("{} to {}", "how do I get from {} → {}?", "connect {} -> {} smoothly", "lead {} > {}")
        for move in (("C", "Am"), ("Bbmaj7", "Eb7"), ("F#m7b5", "B7"), ("E♭m", "B♭dim"), ("D9", "Gmaj9"))
    )

    groups = grouped(map(WORDING.format, Smoothest.inputs), lambda move: f"moves from {move.split()[-3]}")

    def call_for(self, question: str) -> VoiceLeading:
        if len(chords_with_modes(question)) != 2:
            raise ValueError("expected two chords")
        return VoiceLeading(question)

    def falsehoods(self, reply: VoiceLeading, question: str) -> Iterator[Falsehood]:
        start, end = chords_with_modes(question)
        yield differs("heading", " to ".join(reply.chords), ascii_names(f"{start} to {end}"))
        yield from _against_itself(reply)
        if len(start.pcs) == len(end.pcs):
            yield differs("total", reply.total, minimal_leading(start.pcs, end.pcs).total)


class LeadingSums(Remarks):
    """Whether VoiceLeadingSkill agrees with itself

    Even where it has misread a chord, each move reaches its note and the moves add up to the total. The
    closing sentence and the evidence have the heading's chords and that total.
    """

    asks = VoiceLeading
    source = MOTION_SOURCE
    wording = WORDING
    groups = {
        "chord symbols": (*ChordsRead.featured, *ChordsRead.inputs),
        "cadences": (*NoteNames.featured, *NoteNames.inputs),
        "three chords": ThreeChords.inputs,
    }
    falsehoods = of_reply(_against_itself)


@cache
def _smoothest_ways(case: str) -> int:
    start, end = _two_chords(case)
    if len(start.pcs) > 5:
        raise ValueError("expected chords of five notes at most")
    totals = [sum(map(pc_distance, start.pcs, order)) for order in permutations(end.pcs)]
    return totals.count(min(totals))


_TRIAD_MOVES = moves_from(("C", "Am"), ("", "m", "dim"))


class OnlySmoothest(MusicProbe):
    """Whether the smoothest leading is the only one

    The skill may say that every other leading moves more only if no other has the same total.
    """

    asks = VoiceLeading
    source = MOTION_SOURCE
    wording = WORDING
    featured = ("C to Am", "C to Gb")
    inputs = (*(move for move in _TRIAD_MOVES if _smoothest_ways(move) > 1), "C to F")
    actual = fact("claims_the_only_one")
    right_answer = always(False)
    expected = of_input(_smoothest_ways)
    says_so_of_a_tie = shown_as("voice-leading-ties-denied", True)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(expected == 1 or not actual)

    def shown(self, case: str, answer: Answer) -> Answer:
        if isinstance(answer, bool):
            return "calls it the only one" if answer else "makes no such claim"
        return "one leading is the smoothest" if answer == 1 else f"{answer} leadings tie"
