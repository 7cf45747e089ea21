"""ProgressionMoodSkill: advice for making a progression darker or brighter."""

import re
from collections.abc import Iterator, Sequence

from harness import Answer, Row, Verdict
from probes.common.base import MusicProbe
from probes.common.faults import failing, faultless, unmet
from probes.common.hooks import always, fact, shown_as
from probes.common.inputs import among
from probes.common.judges import graded
from probes.common.remarks import Falsehood, Remarks, differs, other_chord, unless
from probes.ga.skills.base import skill_of_example
from probes.ga.skills.progression_mood import ProgressionMood
from reference.chords import Chord
from reference.keys import Key
from reference.mixture import source_modes
from reference.notes import Note
from reference.numerals import Numeral, numeral_of
from reference.scales import Scale

_SOURCE = "Open Music Theory, Modal Mixture"
_MOODS = ("happier", "more cheerful", "more uplifting", "bright", "sadder", "gloomier", "dark")
_WORDS = {"brighten": r"bright|lift|happ|cheer", "darken": r"dark|sad|moodier|melanchol|gloom|minor-sounding"}
_PROMPTS = {"brighten": "I want these changes brighter", "darken": "I want these changes darker"}
_MODES = dict.fromkeys(("Aeolian", "Phrygian", "Dorian"), "darken")
_MODES |= dict.fromkeys(("Lydian", "Mixolydian"), "brighten")
_HOME = Key(Note("C"))


def _direction_asked(prompt: str) -> str:
    asked = [direction for direction, words in _WORDS.items() if re.search(words, prompt, re.IGNORECASE)]
    if len(asked) != 1:
        raise ValueError("the prompt must ask plainly for brighter or for darker")
    return asked[0]


class MoodDirection(MusicProbe):
    """Darker or brighter

    A request to brighten must get advice for brightening, and one to darken advice for darkening. What a
    prompt asks is told from its words. The skill's own example prompts are among the inputs.
    """

    asks = ProgressionMood
    source = "The skill's description"
    featured = (*_PROMPTS.values(), "Please brighten my chorus")
    inputs = (
        *(f"My verse should be {mood}" for mood in _MOODS),
        *(f"{verb} Am F C G for me" for verb in ("Brighten", "Darken")),
    )
    discovers = True
    judge = faultless
    darkens_by_default = shown_as("mood-brighten-gets-darken", {"asked": "brighten", "advice": "darken"})

    def actual(self, reply: ProgressionMood, case: str) -> Answer:
        return {"asked": _direction_asked(reply.prompt), "advice": reply.direction}

    def expected(self, case: str) -> Answer:
        return "advice as asked" if skill_of_example(case) else {"advice": _direction_asked(case)}

    def right_answer(self, case: str) -> Answer:
        direction = "darken" if skill_of_example(case) else _direction_asked(case)
        return {"asked": direction, "advice": direction}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return unmet({"direction": actual["asked"] == actual["advice"]})

    def summary(self, rows: Sequence[Row]) -> Iterator[str]:
        own = [row.actual for row in rows if skill_of_example(row.input) and isinstance(row.actual, dict)]
        advice = [answer["advice"] for answer in own if answer["asked"] == "brighten"]
        yield f"Of its {len(advice)} examples of brightening, {advice.count('darken')} get the opposite."


def _flat_last(symbol: str) -> str:
    return re.sub(r"^b([A-G])", r"\1b", symbol)


def _verdict(symbol: str) -> Verdict:
    chord = Chord.parse(_flat_last(symbol))
    belongs = chord in _HOME.triads or bool(source_modes(chord, _HOME))
    return graded(same_sound=belongs, same_name=_flat_last(symbol) == symbol)


class MoodChords(MusicProbe):
    """The chords in the advice

    The advice for darkening gives progressions in C. Each of their chords must be a chord symbol, and belong
    to C major or to one of its parallel modes.
    """

    asks = ProgressionMood
    source = _SOURCE
    featured = ("darken",)
    tolerates = ("dropped",)
    actual = fact("chords")
    right_answer = always(["C", "Fm", "Ab"])
    judge = faultless

    def question(self, case: str) -> ProgressionMood:
        return ProgressionMood(_PROMPTS[case])

    def expected(self, case: str) -> Answer:
        if case != "darken":
            raise ValueError("only the advice for darkening has chord symbols")
        return "chords of the modes of C"

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return failing((symbol, _verdict(symbol)) for symbol in actual)


class MoodNumerals(MusicProbe):
    """The chords that the advice borrows from each mode

    Where the advice borrows from a mode, the numerals that it brings in must be triads of that mode. Where it
    corrects a numeral in parentheses, the correction counts.
    """

    asks = ProgressionMood
    source = _SOURCE
    featured = tuple(_MODES)
    tolerates = ("dropped",)
    judge = faultless

    def question(self, case: str) -> ProgressionMood:
        return ProgressionMood(_PROMPTS[_MODES[case]])

    def actual(self, reply: ProgressionMood, case: str) -> Answer:
        return reply.borrowed_from(case)

    def expected(self, case: str) -> Answer:
        among(_MODES, case)
        return [str(numeral_of(triad, _HOME)) for triad in Scale.of(_HOME.tonic, case).triads]

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [numeral for numeral in actual if numeral not in self.expected(case)] if actual else ["none"]


def _in_c(word: str) -> Chord:
    return Chord.parse(word) if word[0] in "ABCDEFG" else Numeral.parse(word).chord(_HOME)


class MoodRemarks(Remarks):
    """The rest of the advice

    The ways are counted rightly. In the text and the evidence, a swap keeps its degree and leads to a triad
    of the mode named, an example is its numeral's chord, and a mode has the degrees that it is said to have.
    """

    asks = ProgressionMood
    source = _SOURCE
    inputs = tuple(_PROMPTS)

    def call_for(self, question: str) -> ProgressionMood:
        return ProgressionMood(_PROMPTS[among(_PROMPTS, question)])

    def falsehoods(self, reply: ProgressionMood, question: str) -> Iterator[Falsehood]:
        yield differs("direction", reply.direction, question)
        said, named = reply.counts
        yield from (differs("ways", count, named) for count in said if named)
        for mode, old, new in reply.swaps:
            before, after = _in_c(old), _in_c(new)
            scale = Scale.of(before.root if old[0] in "ABCDEFG" else _HOME.tonic, mode)
            holds = after in scale.triads and before != after and before.root.letter == after.root.letter
            yield unless(holds, f"{old} in {mode}", new)
        for numeral, symbol, key in reply.examples:
            yield other_chord(f"{numeral} of {key}", symbol, Numeral.parse(numeral).chord(Key.parse(key)))
        for mode, degree in reply.mode_degrees:
            scale = Scale.of(_HOME.tonic, mode)
            holds = (
                degree in scale.type.formula.split() if degree.isdigit() else _in_c(degree) in scale.triads
            )
            yield unless(holds, f"degree of {mode}", degree)
