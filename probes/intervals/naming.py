"""The interval between two notes, from the domain, the MCP tool and the chatbot's skill."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, ClassVar

from harness import DECLINED, Answer, Probe, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.finding_chords import chords_in
from probes.common.hooks import fact, of_input, with_arguments
from probes.common.inputs import among, on_roots, two_parts
from probes.common.judges import graded
from probes.common.reading import NOTE, names
from probes.common.repeats import SaysOneThing
from probes.ga.library.intervals import IntervalBetween
from probes.ga.skills.interval import IntervalChat, IntervalQuestion
from probes.ga.tools.interval import IntervalCompute
from probes.intervals.hooks import INTERVAL_SOURCE
from reference.intervals import Interval, between, readings_between
from reference.notes import SPELLINGS, Note

_UNUSUAL = (*on_roots("CDEFGAB", "♯♭"), "F##", "C##", "Bbb", "Ebb")
_PAIRS = (
    *(f"{low} to {high}" for low in SPELLINGS for high in SPELLINGS),
    *(pair for note in _UNUSUAL for pair in (f"D to {note}", f"{note} to A")),
)


_WORDINGS = (
    *("what's the interval between {} and {}?", "how many semitones from {} to {}", "{} to {} interval"),
    *("distance from {} to {}, please", "name the interval {} to {}.", "how far is it from {} up to {}?"),
    *("what is the interval between a {} and a {}?", "interval from the {} to the {}"),
    "I play {} and {} together, what interval is that?",
)
_IN_A_SENTENCE = re.compile(rf"(?<![\w#])({NOTE}) (?:to|up to|and) (?:an? |the )?({NOTE})(?![\w#♯♭])")


@cache
def _notes(case: str) -> tuple[Note, Note]:
    low, high = map(Note.parse, two_parts(case, "to"))
    return low, high


def _rising(case: str) -> Interval:
    return between(*_notes(case))


def _pair_in(sentence: str) -> str:
    found = _IN_A_SENTENCE.search(sentence)
    if not found or len(list(chords_in(sentence))) != 2 or re.search("down|below|sharp|flat", sentence):
        raise ValueError("expected a rising interval between two notes in capitals, such as C to Eb")
    return f"{found[1]} to {found[2]}"


def _facts(interval: Interval) -> dict[str, Any]:
    return {"name": str(interval), "semitones": interval.semitones, "words": interval.long_name}


def _stated(reply: IntervalChat | IntervalCompute, case: str) -> dict[str, Any]:
    """The interval of other notes can be right by accident: GA calls A# to A a perfect unison."""
    words, pair = re.sub(r"\b(doubl|tripl)[ey][ -]", r"\1y ", reply.words), " to ".join(reply.notes)
    facts = {"name": reply.symbol, "semitones": reply.semitones, "words": words}
    return facts | ({} if _notes(pair) == _notes(case) else {"for": pair})


def _in_words(probe: Probe, case: str, answer: Answer) -> Answer:
    name = f"{answer['words']} ({answer['name']})" if "words" in answer else answer["name"]
    size = f"{answer['semitones']} semitone{'' if answer['semitones'] == 1 else 's'}"
    return f"{name}, {size}" + (f", but for {answer['for']}" if "for" in answer else "")


def _abbreviated(actual: Answer) -> bool:
    """As in `dd fifth`."""
    return bool(actual.get("words", "").partition(" ")[0] == actual["name"].rstrip("0123456789"))


def _faults(actual: Answer, low: Note, high: Note) -> Collection[str]:
    """The facts that differ from the nearest right reading. An answer for other notes has none right."""
    if "for" in actual:
        return list(actual)
    rights = [_facts(interval) for interval in readings_between(low, high)]
    if _abbreviated(actual):
        actual = actual | {"words": actual["words"].split()[-1]}
        rights = [right | {"words": right["words"].split()[-1]} for right in rights]
    return min(([key for key in actual if actual[key] != right[key]] for right in rights), key=len)


def _is_default(actual: Answer, low: Note, high: Note) -> bool:
    """Perfect or major, for an interval that is triply altered or crosses the octave."""
    interval = between(low, high).simple
    rare = len(interval.quality) > 2 or not 0 <= interval.semitones < 12
    return rare and actual.items() <= _facts(Interval(interval.number)).items()


def _is_about(actual: Answer, low: Note, high: Note) -> bool:
    return not _faults(actual, low, high) or _is_default(actual, low, high)


def _is_up_to_letter(row: Row, low: Note, letter: str) -> bool:
    """The answer says that it is for `low` and that bare letter, and is their interval."""
    facts = dict(row.actual) if row.answered else {}
    return facts.pop("for", "") == f"{low} to {letter}" and _is_about(facts, low, Note(letter))


@explains("double-quality-not-in-words")
def _abbreviation_for_a_word(probe: Probe, row: Row) -> bool:
    return row.verdict is Verdict.SPELLING


class _Between(MusicProbe):
    source = INTERVAL_SOURCE
    inputs: ClassVar[Sequence[str]] = _PAIRS
    actual = of_input(_stated)
    shown = _in_words
    expected = of_input(_rising, _facts)

    def axes(self, case: str) -> tuple[str, str] | None:
        low, _, high = case.partition(" to ")
        return (low, high) if case.isascii() and max(len(low), len(high)) <= 2 else None

    def claims(self, case: str) -> bool:
        """Beyond doubly augmented or diminished, an interval has no name in common use."""
        return super().claims(case) and len(_rising(case).quality) <= 2

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return _faults(actual, *_notes(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return graded(same_sound=not self.mistakes(case, actual), same_name=not _abbreviated(actual))

    @explains("interval-quality-falls-back")
    def perfect_or_major_by_default(self, row: Row) -> bool:
        return row.answered and _is_default(row.actual, *_notes(row.input))


class DomainInterval(_Between):
    """The interval between two notes

    The letters give the number and the semitones give the quality, counted upwards. On one letter a fall,
    as from C# to C, is a diminished octave or a diminished unison.
    """

    asks = IntervalBetween
    featured = ("C to E", "C to F#", "C to Gb", "C# to C", "Cb to B", "B# to Fb")
    actual = fact("value")
    question = of_input(_notes, names, IntervalBetween)

    def expected(self, case: str) -> Answer:
        interval = _rising(case)
        return {"name": str(interval), "semitones": interval.semitones}


class IntervalTool(_Between):
    """ga_interval_compute

    The short name, the semitones and the name in words are all those of the interval from the lower note up
    to the other, however their signs are written.
    """

    asks = IntervalCompute
    featured = ("E to G#", "B♭ to D", "C# to Gb", "D to F##")
    inputs = (*_PAIRS, "c to e", "bb to d", "f# to b", "b to eb")
    symptom = _abbreviation_for_a_word

    question = with_arguments(lambda case: two_parts(case, "to"))

    @explains("note-readers-skip-the-middle", over="interval-quality-falls-back")
    def double_sign_read_as_single(self, row: Row) -> bool:
        single = tuple(Note(n.letter, max(-1, min(1, n.accidental))) for n in _notes(row.input))
        return row.answered and single != _notes(row.input) and _is_about(row.actual, *single)


class ToolRefusals(Probe):
    """ga_interval_compute on what is no note

    If either argument is no note, the tool refuses and names no interval.
    """

    asks = IntervalCompute
    source = INTERVAL_SOURCE
    featured = ("C to G",)
    inputs = ("H to C", "C to H", "C to 4", "Am to E", "E to G major")
    question = IntervalTool.question
    actual = fact("symbol")

    def expected(self, case: str) -> Answer:
        two_parts(case, "to")
        try:
            _notes(case)
        except ValueError:
            return DECLINED
        return str(_rising(among(self.featured, case)))


class IntervalSkill(_Between):
    """The chatbot's interval between two notes

    The answer is judged as the tool's is. The skill may refuse double signs and signs in words, but not
    answer for other notes.
    """

    asks = IntervalChat
    wording = "Which interval leads from {}?"
    featured = ("C to G", "E to G#", "C to F♯", "B♭ to D", "C# to Gb", "C to E flat")
    inputs = (*_PAIRS, "D to F sharp", "E flat to G", "c to e", "bb to d", "g to bb")
    symptom = _abbreviation_for_a_word

    @explains("interval-skill-refuses-unicode")
    def refuses_a_sign_on_the_first_note(self, row: Row) -> bool:
        return bool(row.actual == DECLINED and row.input[1] in "♯♭")

    @explains("interval-skill-drops-accidental")
    def answers_for_the_bare_letter(self, row: Row) -> bool:
        low, high = _notes(row.input)
        return _is_up_to_letter(row, low, high.letter)


class IntervalQuestions(MusicProbe):
    """Asking for an interval in other words

    However the question is put, the answer is the interval from its first note up to its second.
    """

    asks = IntervalQuestion
    source = INTERVAL_SOURCE
    inputs = tuple(
        wording.format(*pair.split()) for wording in _WORDINGS for pair in ("C G", "F# D", "D Bb", "Eb A")
    )
    shown = _in_words
    expected = of_input(_pair_in, _rising, _facts)
    judge = _Between.judge

    def actual(self, reply: IntervalQuestion, case: str) -> Answer:
        return _stated(reply, _pair_in(case))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return _faults(actual, *_notes(_pair_in(case)))

    @explains("interval-skill-article-is-note")
    def up_to_the_article(self, row: Row) -> bool:
        return " a " in row.input and _is_up_to_letter(row, _notes(_pair_in(row.input))[0], "A")


class IntervalEvidence(SaysOneThing):
    """The evidence beside an interval

    Where the skill's evidence repeats the notes, the name or the semitones, it says what the sentence says.
    """

    asks = IntervalChat
    wording = IntervalSkill.wording
    inputs = ("C to G", "E to C", "Bb to D", "F# to C", "D to D", "A to Gb")

    def right_answer(self, case: str) -> Answer:
        return {"lower": [str(_notes(case)[0])]}
