"""The interval between two notes, from the domain, the MCP tool and the chatbot's skill."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.reading import NOTE, ascii_names, find
from probes.ga.skills.base import SkillReply, ask_skill, refused
from reference.intervals import Interval, between, readings_between
from reference.notes import SPELLINGS, Note

_PAIRS = [f"{low} to {high}" for low in SPELLINGS for high in SPELLINGS]
_SIGNED = [f"{letter}{sign}" for letter in "CDEFGAB" for sign in "♯♭"]
_UNUSUAL = [*_SIGNED, "F##", "C##", "Bbb", "Ebb"]
_UNUSUAL_PAIRS = [pair for note in _UNUSUAL for pair in (f"D to {note}", f"{note} to A")]


@cache
def _notes(case: str) -> tuple[Note, Note]:
    low, high = case.split(" to ")
    return Note.parse(low), Note.parse(high)


def _facts(interval: Interval) -> dict[str, Any]:
    return {"name": str(interval), "semitones": interval.semitones, "words": interval.long_name}


def _states(actual: Answer, facts: dict[str, Any]) -> bool:
    return all(actual.get(key) == facts.get(key) for key in {"name", "semitones", *actual})


def _is_right(actual: Answer, low: Note, high: Note) -> bool:
    return any(_states(actual, _facts(interval)) for interval in readings_between(low, high))


def _is_abbreviated(actual: Answer, low: Note, high: Note) -> bool:
    interval = between(low, high).simple
    words = f"{interval.quality} {interval.long_name.split()[-1]}"
    return len(interval.quality) == 2 and _states(actual, _facts(interval) | {"words": words})


def _is_fallback(actual: Answer, low: Note, high: Note) -> bool:
    interval = between(low, high).simple
    beyond_table = len(interval.quality) > 2 or not 0 <= interval.semitones < 12
    return beyond_table and _states(actual, _facts(Interval(interval.number)))


def _is_about(actual: Answer, low: Note, high: Note) -> bool:
    """Whether this answers for these notes, rightly or with one of the known faults of naming."""
    return any(test(actual, low, high) for test in (_is_right, _is_abbreviated, _is_fallback))


class _Between(MusicProbe):
    source = "Open Music Theory, Intervals"

    def cases(self) -> Iterable[str]:
        return [*_PAIRS, *_UNUSUAL_PAIRS]

    def axes(self, case: str) -> tuple[str, str] | None:
        low, _, high = case.partition(" to ")
        return (low, high) if case.isascii() and max(len(low), len(high)) <= 2 else None

    def expected(self, case: str) -> Answer:
        return _facts(between(*_notes(case)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if _is_right(actual, *_notes(case)):
            return Verdict.OK
        return Verdict.SPELLING if _is_abbreviated(actual, *_notes(case)) else Verdict.WRONG

    @explains("double-quality-not-in-words")
    def abbreviation_for_a_word(self, row: Row) -> bool:
        return _is_abbreviated(row.actual, *_notes(row.input))

    @explains("interval-quality-falls-back")
    def perfect_or_major_by_default(self, row: Row) -> bool:
        return _is_fallback(row.actual, *_notes(row.input))


class DomainInterval(_Between):
    """The interval between two notes

    The letters give the number and the semitones give the quality, counted upwards. On one letter a fall,
    as from C# to C, is a diminished octave or a diminished unison.
    """

    target = "NoteExtensions.GetInterval"
    featured = ("C to E", "C to F#", "C to Gb", "C# to C", "Cb to B", "B# to Fb")

    def ask(self, ga: Ga, case: str) -> Any:
        notes = [ga.invoke("Note.Accidented.Parse", str(note), None) for note in _notes(case)]
        interval = ga.invoke(self.target, *notes)
        return {"name": ga.on(interval, "Name"), "semitones": ga.on(interval, "Semitones.Value")}

    def read(self, reply: Any, case: str) -> Answer:
        return {"name": reply["name"], "semitones": reply["semitones"]}

    def expected(self, case: str) -> Answer:
        interval = between(*_notes(case))
        return {"name": str(interval), "semitones": interval.semitones}


class IntervalTool(_Between):
    """ga_interval_compute

    The short name, the semitones and the name in words are all those of the interval from the lower note up
    to the other, however their signs are written.
    """

    target = "IntervalMcpTools.IntervalCompute"
    covers = ("IntervalNaming.QualityLongName", "IntervalNaming.SizeOrdinalName")
    featured = ("E to G#", "B♭ to D", "C# to Gb", "D to F##")

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, *case.split(" to "))

    def read(self, reply: Any, case: str) -> Answer:
        if reply["Error"]:
            return DECLINED
        words = f"{reply['Quality']} {reply['Size']}"
        return {"name": reply["Name"], "semitones": reply["Semitones"], "words": words}

    @explains("note-readers-skip-the-middle")
    def double_sign_read_as_single(self, row: Row) -> bool:
        single = tuple(Note(n.letter, max(-1, min(1, n.accidental))) for n in _notes(row.input))
        return single != _notes(row.input) and _is_about(row.actual, *single)


class IntervalSkill(_Between):
    """The chatbot's interval between two notes

    The answer is judged as the tool's is. The skill may refuse double signs and signs in words, but not
    answer for other notes.
    """

    target = "IntervalSkill.ExecuteAsync"
    featured = ("C to G", "E to G#", "C to F♯", "B♭ to D", "C# to Gb", "C to E flat")

    def cases(self) -> Iterable[str]:
        return [*super().cases(), "D to F sharp", "E flat to G", "c to e", "bb to d", "g to bb"]

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "IntervalSkill", f"Which interval leads from {case}?")

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        match = find(r" is an? \*\*([\w ]+)\*\* \((\w+), (-?\d+) semitones?\)", reply["text"])
        facts = {"name": match[2], "semitones": int(match[3]), "words": match[1]}
        # The interval of other notes can be right by accident: GA calls A# to A a perfect unison.
        named = find(rf"\*\*({NOTE})\*\* to \*\*({NOTE})\*\*", reply["text"])
        pair = f"{named[1]} to {named[2]}"
        return facts if _notes(pair) == _notes(case) else facts | {"for": ascii_names(pair)}

    def claims(self, case: str) -> bool:
        return all(len(name) <= 2 for name in case.split(" to "))

    @explains("interval-skill-refuses-unicode")
    def refuses_a_sign_on_the_first_note(self, row: Row) -> bool:
        return bool(row.actual == DECLINED and row.input[1] in "♯♭")

    @explains("interval-skill-drops-accidental")
    def answers_for_the_bare_letter(self, row: Row) -> bool:
        low, high = _notes(row.input)
        lost = high.accidental != 0 and not row.input.endswith("b")
        facts = dict(row.actual)
        bare = Note(high.letter)
        return lost and facts.pop("for", None) == f"{low} to {bare}" and _is_about(facts, low, bare)
