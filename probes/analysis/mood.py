"""ProgressionMoodSkill: advice for making a progression darker or brighter."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import graded, ok_if
from probes.common.reading import ascii_names, find, find_all
from probes.ga.skills.base import SkillReply, ask_skill, example_prompts, prompt_of, refused, skill_of_example
from reference.chords import Chord
from reference.keys import Key
from reference.mixture import source_modes
from reference.notes import Note
from reference.numerals import numeral_of
from reference.scales import Scale

_SKILL = "ProgressionMoodSkill"
_WORDS = {"brighten": r"bright|lift|happ|cheer", "darken": r"dark|sad|moodier|melanchol|gloom|minor-sounding"}
_PROMPTS = {"brighten": "I want these changes brighter", "darken": "I want these changes darker"}
_MODES = {
    "Aeolian": "darken",
    "Phrygian": "darken",
    "Dorian": "darken",
    "Lydian": "brighten",
    "Mixolydian": "brighten",
}
_NUMERAL = r"[b#]?[IViv]+°?(?!\w)"
_HOME = Key(Note("C"))


def _direction_asked(prompt: str) -> str:
    asked = [direction for direction, words in _WORDS.items() if re.search(words, prompt, re.IGNORECASE)]
    if len(asked) != 1:
        raise ValueError("the prompt must ask plainly for brighter or for darker")
    return asked[0]


class MoodDirection(Probe):
    """Darker or brighter

    A request to brighten must get advice for brightening, and one to darken advice for darkening. What a
    prompt asks is told from its words. The skill's own example prompts are among the inputs.
    """

    target = f"{_SKILL}.ExecuteAsync"
    source = "The skill's description"
    featured = (*_PROMPTS.values(), "Please brighten my chorus")

    def cases(self) -> Iterator[str]:
        moods = ("happier", "more cheerful", "more uplifting", "bright", "sadder", "gloomier", "dark")
        yield from (f"My verse should be {mood}" for mood in moods)
        yield from (f"{verb} Am F C G for me" for verb in ("Brighten", "Darken"))

    def discover(self, ga: Ga) -> Iterable[str]:
        return example_prompts(ga, _SKILL)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, _SKILL, prompt_of(ga, case))

    def quote(self, reply: SkillReply, case: str) -> str | None:
        return str(reply["prompt"]) if skill_of_example(case) else None

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        advice = find(r"\A.*\bways to (brighten|darken)\b", reply["text"])[1]
        return {"asked": _direction_asked(reply["prompt"]), "advice": advice}

    def expected(self, case: str) -> Answer:
        return "advice as asked" if skill_of_example(case) else {"advice": _direction_asked(case)}

    def right_answer(self, case: str) -> Answer:
        return dict.fromkeys(
            ("asked", "advice"), "darken" if skill_of_example(case) else _direction_asked(case)
        )

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["asked"] == actual["advice"])

    def summary(self, rows: Sequence[Row]) -> Iterator[str]:
        own = [row.actual for row in rows if skill_of_example(row.input) and isinstance(row.actual, dict)]
        advice = [answer["advice"] for answer in own if answer["asked"] == "brighten"]
        yield f"Of its {len(advice)} examples of brightening, {advice.count('darken')} get the opposite."

    @explains("mood-brighten-gets-darken")
    def darkens_by_default(self, row: Row) -> bool:
        return bool(row.actual == {"asked": "brighten", "advice": "darken"})


def _flat_last(symbol: str) -> str:
    return re.sub(r"^b([A-G])", r"\1b", symbol)


class MoodChords(Probe):
    """The chords in the advice

    The advice for darkening gives progressions in C. Each of their chords must be a chord symbol, and belong
    to C major or to one of its parallel modes.
    """

    target = f"{_SKILL}.ExecuteAsync"
    source = "Open Music Theory, Modal Mixture"
    featured = ("darken",)
    tolerates = ("dropped",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, _SKILL, _PROMPTS[case])

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        lines = find_all(r"`(b?[A-G][^`]*)`", ascii_names(reply["text"]))
        return list(dict.fromkeys(symbol for line in lines for symbol in line[1].split()))

    def expected(self, case: str) -> Answer:
        if case != "darken":
            raise ValueError("only the advice for darkening has chord symbols")
        return "chords of the modes of C"

    def right_answer(self, case: str) -> Answer:
        return ["C", "Fm", "Ab"]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chords = [Chord.parse(_flat_last(symbol)) for symbol in actual]
        belong = all(chord in _HOME.triads or source_modes(chord, _HOME) for chord in chords)
        return graded(same_sound=belong, same_name=list(map(_flat_last, actual)) == actual)

    @explains("mood-flat-before-letter")
    def flat_before_the_letter(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING


class MoodNumerals(Probe):
    """The chords that the advice borrows from each mode

    Where the advice borrows from a mode, the numerals that it brings in must be triads of that mode. Where it
    corrects a numeral in parentheses, the correction counts.
    """

    target = f"{_SKILL}.ExecuteAsync"
    source = "Open Music Theory, Modal Mixture"
    featured = tuple(_MODES)
    tolerates = ("dropped",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, _SKILL, _PROMPTS[_MODES[case]])

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        line = find(rf"\*\*Borrow from {case}\b.*", ascii_names(reply["text"]))[0]
        line = re.sub(rf"{_NUMERAL} \(({_NUMERAL})[^)]*\)", r"\1", line)
        brought_in = find_all(rf"(?:(?<=→ )|(?<=\s)(?=[b#])){_NUMERAL}", line)
        return list(dict.fromkeys(numeral[0] for numeral in brought_in))

    def expected(self, case: str) -> Answer:
        if case not in _MODES:
            raise ValueError(f"expected one of {', '.join(_MODES)}")
        return [str(numeral_of(triad, _HOME)) for triad in Scale.of(_HOME.tonic, case).triads]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(bool(actual) and set(actual) <= set(expected))
