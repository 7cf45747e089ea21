"""The orchestrator's two shortcuts: the voicing guard, and the algebra service."""

import re

from harness import Answer, Probe, Row, Verdict, explains
from probes.common.hooks import shown_as
from probes.common.judges import ok_if
from probes.examples.base import EverySkill
from probes.ga.services.front_door import Shortcuts, VoicingGuard
from probes.ga.skills.roster import skill_in

_ROUTER, _AGENT = "the router", "the voicing agent"
_VECTOR, _SUMMARY = "algebra: interval-class-vector", "algebra: set-class-summary"
# The shortcut that does a skill's own job.
_SAME_JOB = {
    "ChordVoicingsSkill": _AGENT,
    "ModesSkill": "algebra: forte-lookup",
    "IntervalClassVectorSkill": _VECTOR,
}

_GRIPS = (
    *(
        f"show {words} for Dm7"
        for words in ("a voicing", "voicings", "a chord shape", "a fingering", "a grip")
    ),
    *(f"{kind} Dm7 please" for kind in ("drop 2", "Drop2", "drop 3", "drop3", "rootless", "shell")),
    "help with fretting Dm7",
    *(f"show {chord} shapes" for chord in ("F#", "Bb", "Gmaj7", "Amin", "Em", "Bdim", "Caug", "Dsus4")),
    *(f"show the {chord} shape" for chord in ("Cadd9", "Gdom7", "E7#9", "Bm7b5", "C/G", "D/F#", "Eb/Bb")),
)
_THEORY = (
    *("which notes are in Dm7?", "what shapes a melody?", "how do I tune to drop D?", "is C7 a dominant?"),
    *("remember that I like rootless voicings", "in a nutshell, what is a mode?"),
    *("help me get to grips with the circle of fifths", "what key is Michelle in?"),
    *("what does an E shape sound like with capo 3?", "an Am shape with capo 5"),
)


class FrontDoor(EverySkill):
    """An example gets as far as the router

    Before it routes a question, the orchestrator hands it to the voicing agent if it has one of a few words,
    and to the algebra service if it seems to hold a set. A skill never sees an example that is taken so.
    """

    asks = Shortcuts
    right = _ROUTER
    featured = ("CapoSkill: a D shape with capo 2", "IntervalSkill: the interval from D to A")
    convention = "The orchestrator's comments: these two serve requests for voicings and for Forte names."
    to_the_agent = shown_as("voicing-guard-takes-other-questions", _AGENT)

    def actual(self, reply: Shortcuts, case: str) -> Answer:
        return _AGENT if reply.guarded else f"algebra: {reply.algebra}" if reply.algebra else _ROUTER

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        same_job = (skill_in(case), actual) in _SAME_JOB.items()
        return Verdict.CONVENTION if same_job else ok_if(actual == _ROUTER)

    @explains("algebra-vector-is-set")
    def a_vector_of_a_vector(self, row: Row) -> bool:
        return (skill_in(row.input), row.actual) == ("ModesSkill", _VECTOR)

    @explains("algebra-summary-for-comparison")
    def summary_of_one_set(self, row: Row) -> bool:
        return (skill_in(row.input), row.actual) == ("SetTheoryEquivalenceSkill", _SUMMARY)


class Guard(Probe):
    """The voicing guard takes requests for voicings, and nothing else

    A request for a voicing, a grip or a chord's shapes goes straight to the voicing agent. A question on
    theory, on the capo or on what to remember must go on to the router, since that agent cannot answer it.
    """

    asks = VoicingGuard
    source = "The orchestrator's comment on the guard, by which it fires only where there is no ambiguity"
    featured = (_GRIPS[0], *_THEORY[-2:], _THEORY[5])
    inputs = (*_GRIPS, *_THEORY)

    def actual(self, reply: VoicingGuard, case: str) -> Answer:
        return _AGENT if reply.taken else _ROUTER

    def expected(self, case: str) -> Answer:
        if case not in self.inputs:
            raise ValueError("only the listed questions are known to be about voicings, or not")
        return _AGENT if case in _GRIPS else _ROUTER

    @explains("voicing-guard-takes-other-questions")
    def a_word_in_another_sense(self, row: Row) -> bool:
        return row.actual == _AGENT and bool(re.search("shell|grip| shape", row.input))
