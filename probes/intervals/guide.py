"""What IntervalSkill's guide and description tell a language model."""

from harness import Answer, Verdict
from probes.common.entries import EveryEntry
from probes.common.inputs import two_parts
from probes.common.judges import ok_if
from probes.ga.files.chord_guides import QuotedInterval
from probes.intervals.hooks import INTERVAL_SOURCE
from reference.intervals import between
from reference.notes import Note


class QuotedIntervals(EveryEntry):
    """The worked examples of IntervalSkill's guide and description

    Whatever an example gives of the words, the short name and the semitones is right for its two notes.
    """

    asks = QuotedInterval
    source = INTERVAL_SOURCE
    featured = ("guide: C to G",)
    tolerates = ("dropped",)

    def expected(self, case: str) -> Answer:
        interval = between(*map(Note.parse, two_parts(case.partition(": ")[2], "to")))
        return [interval.long_name, str(interval), str(interval.semitones)]

    def shown(self, case: str, answer: Answer) -> Answer:
        return ", ".join(f"{fact} semitones" if fact.isdigit() else fact for fact in answer)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(set(actual) <= set(expected))
