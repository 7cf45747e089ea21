"""GA's own ways of asking the two ICV skills, read from the running revision."""

import re
from collections.abc import Iterable, Sequence

from harness import Answer, Row, Verdict
from probes.common.base import MusicProbe
from probes.common.example_prompts import ExamplePrompts
from probes.common.faults import faultless, unmet
from probes.common.finding_chords import chords_with_modes
from probes.common.hooks import always, fact, facts
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord
from probes.common.reading import find
from probes.common.vectors import vector_of
from probes.ga.services.routing_hints import NeighborHints
from probes.ga.skills.icv_neighbors import IcvNeighbors, OtherPhrasing
from probes.ga.skills.interval_class_vector import IntervalClassVector
from probes.similarity.neighbors import braces
from reference.scales import scale_type
from reference.sets import PcSet, parse_set

_NEAR = (
    *("ICV neighbor of", "ICV neighbors of", "neighbor to", "nearby", "close to", "near", "adjacent to"),
    *("harmonically close to", "harmonically near", "harmonic adjacent to"),
)
_SYMBOLS = ("Cmaj", "Cmin", "Cm", "Cdim", "Caug", "Csus", "Cmin7b5", "Cm7♭5", "C9", "E♭6", "F♯m7")


def _subject(prompt: str) -> str | None:
    """The set, scale or chord that a question is about."""
    if members := re.search(r"[\[{][\d, ]+[\]}]", prompt):
        return braces(parse_set(members[0]))
    if scale := re.search(r"\bthe ([a-z -]+) (?:scale|mode)$", re.split(" of | for ", prompt)[-1]):
        return f"{scale_type(scale[1])} scale"
    return next(map(str, chords_with_modes(prompt)), None)


def _chord_type(prompt: str) -> str:
    """`a minor triad`, on C. A question about something else is unreadable, since its answer may be right."""
    words = find(r"\b(?:an?|the) ((?:[a-z\d-]+ ){1,2})(?:triad|chord)\W*$", prompt)[1]
    return str(parse_chord(f"C {words.strip()}"))


def _members(subject: str | None) -> PcSet | None:
    if subject is None or subject.startswith("{"):
        return parse_set(subject) if subject else None
    return (
        frozenset(scale_type(subject).semitones) if subject.endswith(" scale") else parse_chord(subject).pcs
    )


class _NeighborPrompts(ExamplePrompts):
    seconds_per_case = 0.05
    tolerates = ("respelling",)
    actual = facts(asked=fact("prompt", _subject), answered="chord")
    expected = always("neighbours of the chord asked")
    right_answer = always({"asked": "Cm", "answered": "Cm"})
    judge = faultless

    def shown(self, case: str, answer: Answer) -> Answer:
        if isinstance(answer, str):
            return answer
        named = answer["answered"]
        return f"neighbours of {named}" + (f", the chord {named.capitalize()}" if named[0].islower() else "")

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        answered = actual["answered"][0].upper() + actual["answered"][1:]
        return unmet({"chord": _members(actual["asked"]) == _members(answered)})


class NeighborExamples(_NeighborPrompts):
    """IcvNeighborsSkill's example prompts

    The router sends the skill the questions that resemble its example prompts, so these are the questions
    that it is likeliest to get. It must answer each, for the chord that the prompt names.
    """

    asks = IcvNeighbors
    # The two kinds of wording that it does answer, beside which the examples are shown.
    inputs = ("find the neighbors of Cm7", "list Cm7 neighbors")


class NeighborWordings(_NeighborPrompts):
    """Other ways to ask for neighbours

    With a word for nearness before the chord or after it, the skill answers for that chord. It may decline
    a wording or a symbol, but what it once answered it must go on answering.
    """

    asks = IcvNeighbors
    source = "The skill's description"
    discovers = False
    inputs = (
        *(f"sets {words} Cm7" for words in _NEAR),
        *(f"Cm7, what is {words} it?" for words in _NEAR),
        *(wording.format(symbol) for wording in ("neighbors of {}", "{} neighbors") for symbol in _SYMBOLS),
    )
    seconds_per_case = 0.01
    claims = always(False)


class NeighborPhrasings(_NeighborPrompts):
    """GA's other phrasings

    The skill must also answer the questions of its doc comment and those that its refusal suggests. It may
    decline those of the parked draft, which were written for the MCP tool, but it must not answer for a chord
    that the question does not name.
    """

    asks = OtherPhrasing
    source = "the skill's doc comment, its refusal, and the draft icv-neighbors"


class RoutingHints(MusicProbe):
    """The routing hints for these questions

    A hint adds a fixed boost to the router's score for a skill. A question about neighbours needs none, but
    it must not be pushed towards another skill unless the neighbours skill gets the boost too. The answer
    lists the boosted skills by the router's names for them.
    """

    asks = NeighborHints
    source = "the skill's example prompts, its doc comment, its refusal, and the draft icv-neighbors"
    discovers = True
    tolerates = ("dropped", "extra")
    actual = fact("boosted")
    expected = always(f"{NeighborHints.intent}, or no hint")
    right_answer = always([])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(not actual or NeighborHints.intent in actual)

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        examples = [row for row in rows if self.family(row.input) in IcvNeighbors.name().split("|")]
        hinted = sum(row.answered and NeighborHints.intent in row.actual for row in examples)
        yield f"{hinted} of the skill's {len(examples)} example prompts get a hint towards it."


class VectorExamples(ExamplePrompts):
    """IntervalClassVectorSkill's example prompts

    The sister skill must answer each of its own example prompts with the vector of the chord, the scale or
    the set that the prompt names.
    """

    asks = IntervalClassVector
    tolerates = ("respelling",)
    expected = always("the vector of what is asked")
    right_answer = always({"vector": vector_of({0, 4, 7}), "of": "C"})
    judge = faultless

    def actual(self, reply: IntervalClassVector, case: str) -> Answer:
        return {"vector": reply.vector, "of": _subject(reply.prompt) or _chord_type(reply.prompt)}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        members = _members(actual["of"])
        return unmet({"vector": members is not None and actual["vector"] == vector_of(members)})


class VectorWordings(VectorExamples):
    """Other ways to ask for a vector

    Under each of its names, the vector of a chord, a scale or a set is that of the thing named.
    """

    asks = IntervalClassVector
    source = "The skill's description"
    discovers = False
    inputs = (
        *(
            f"{name} {subject}"
            for name in ("ICV", "interval vector", "interval-class vector", "Interval Class Vector")
            for subject in ("of Gm6", "for Ebaug", "Ddim7", "of the lydian mode", "for [0, 2, 11]")
        ),
        *(f"ICV of {symbol}" for symbol in (*_SYMBOLS, "C#m", "D#dim", "Gb7", "G#m7", "A#m")),
    )
