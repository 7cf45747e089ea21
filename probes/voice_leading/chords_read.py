"""Which chords VoiceLeadingSkill leads, and how it names their notes."""

from collections.abc import Iterable
from itertools import pairwise

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import always
from probes.common.inputs import chord_to_chord, on_roots, two_parts
from probes.common.judges import has_one_sign, judge_spelled_from, ok_if, worst
from probes.common.parsing import chord_or_none, pcs_of
from probes.common.reading import names
from probes.common.symbols import small_m, split_root
from probes.ga.skills.voice_leading import SUFFIXES, VoiceLeading, lists_symbol
from probes.voice_leading.moves import WORDING
from reference.chords import Chord
from reference.keys import KEYS, Key
from reference.notes import COMMON_ROOTS, SPELLINGS, Note
from reference.progressions import realize

_CHORDS = (
    *on_roots((*SPELLINGS, "B♭", "E♭", "F♯", "C♯"), ("", "m", "7")),
    *on_roots(("C", "Eb", "A"), (*SUFFIXES, "13", "add9", "7b9", "7sus4")),
)
_CADENCES = {"major": "vi ii7 V7 Imaj7", "minor": "i iv iiø7 V7 i"}


def _has(symbol: str, notes: Iterable[str]) -> bool:
    return (chord := chord_or_none(symbol)) is not None and chord.accepts(pcs_of(notes))


def _leads(actual: Answer, start: str, end: str) -> bool:
    return _has(start, actual["from"]) and _has(end, actual["to"])


class _Notes(MusicProbe):
    source = "Mark Levine, The Jazz Theory Book"
    wording = WORDING

    def actual(self, reply: VoiceLeading, case: str) -> Answer:
        starts, _, ends = zip(*reply.voices, strict=True)
        return {"from": list(dict.fromkeys(starts)), "to": list(dict.fromkeys(ends))}

    def expected(self, case: str) -> Answer:
        start, end = chord_to_chord(case)
        return {"from": names(start.notes), "to": names(end.notes)}

    def claims(self, case: str) -> bool:
        return all(map(lists_symbol, two_parts(case, "to")))


class ChordsRead(_Notes):
    """The chords that are led

    The voices must start on the notes of the first chord and end on those of the second. Each symbol is tried
    in both places. The skill may refuse a suffix that it does not list, and the roots Cb, Fb, E# and B#.
    Spelling is judged in the next section.
    """

    asks = VoiceLeading
    featured = ("G7 to Em", "G to F#", "G to B°", "G to C minor", "Cø7 to G", "CM7 to G")
    tolerates = ("respelling",)
    inputs = tuple(move for chord in _CHORDS for move in (f"{chord} to G", f"G to {chord}"))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_leads(actual, *two_parts(case, "to")))

    @explains("voice-leading-capital-m-is-minor")
    def minor_chord_for_a_capital_m(self, row: Row) -> bool:
        return row.answered and _leads(row.actual, *map(small_m, two_parts(row.input, "to")))

    @explains("voice-leading-drops-last-sign", over="voice-leading-pattern-lacks-symbols")
    def second_chord_without_its_last_sign(self, row: Row) -> bool:
        start, end = two_parts(row.input, "to")
        return row.answered and end[-1] in "#♯♭°" and _leads(row.actual, start, end[:-1])

    @explains("voice-leading-pattern-lacks-symbols")
    def refused_or_cut_to_a_major_triad(self, row: Row) -> bool:
        start, end = two_parts(row.input, "to")
        return row.actual == DECLINED or (row.answered and _leads(row.actual, start, split_root(end)[0]))


class NoteNames(_Notes):
    """The names of the notes

    A note is spelled as its own chord spells it: the third of Gm is Bb. Where that takes a double accidental,
    any name will do. The moves are taken from the common cadences of every key.
    """

    asks = VoiceLeading
    featured = ("A7 to Dmaj7", "F7 to Bbmaj7", "D7 to Gm", "C#7 to F#m")
    inputs = tuple(f"{a} to {b}" for key in KEYS for a, b in pairwise(realize(_CADENCES[key.mode], key)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return worst(map(judge_spelled_from, two_parts(case, "to"), (actual["from"], actual["to"])))

    @explains("voice-leading-one-sign-for-all")
    def sharps_only_or_flats_only(self, row: Row) -> bool:
        notes = row.actual["from"] + row.actual["to"] if row.verdict is Verdict.SPELLING else ()
        return bool(notes) and has_one_sign(map(Note.parse, notes))


class ThreeChords(MusicProbe):
    """More than two chords

    The skill claims only two chords, so it may refuse three. But an answer must not pass over a chord in
    silence: it has to name each of them. The answers list the chords of the question that the reply names.
    Two questions with two chords show that these are named.
    """

    asks = VoiceLeading
    source = "The skill's description"
    featured = ("Dm7 to G7 to Cmaj7", "Dm7 to G7", "G7 to Cmaj7")
    inputs = tuple(" to ".join(names(realize("ii7 V7 Imaj7", Key(root)))) for root in COMMON_ROOTS)
    wording = WORDING
    claims = always(False)

    def actual(self, reply: VoiceLeading, case: str) -> Answer:
        return list(filter(reply.mentions, self.expected(case)))

    def expected(self, case: str) -> Answer:
        for symbol in (symbols := case.split(" to ")):
            Chord.parse(symbol)
        return names(symbols)

    @explains("voice-leading-first-move-only")
    def only_the_first_two(self, row: Row) -> bool:
        return bool(row.actual == row.expected[:2])
