"""The chatbot's fixed text on the circle of fifths."""

from collections.abc import Iterable

from harness import Answer, Probe, Verdict
from probes.common.judges import ok_if
from probes.common.parsing import key_of
from probes.common.reading import names
from probes.common.remarks import Falsehood, Remarks, differs
from probes.ga.skills.circle_of_fifths import CircleOfFifthsSkill
from probes.keys.base import SIGNATURES, EveryKey, judge_fields
from reference.intervals import Interval
from reference.keys import MAJOR_KEYS, Key


class CircleKeys(EveryKey):
    """Each key in the text on the circle of fifths

    A major key has its hour on the clock, its signature and its relative minor. Any key that the text
    equates it with sounds the same.
    """

    asks = CircleOfFifthsSkill
    wording = "Take me round the circle of fifths"
    featured = ("D major", "Cb major")
    inputs = names(MAJOR_KEYS)

    def actual(self, reply: CircleOfFifthsSkill, case: str) -> Answer:
        key = key_of(case)
        return {
            "hour": reply.hour(key),
            "signs": names(reply.signs(key)),
            "relative": str(reply.relative(key)),
            "equals": names(reply.equals(key)),
        }

    def expected(self, case: str) -> Answer:
        if (key := key_of(case)) not in MAJOR_KEYS:
            raise ValueError("the circle shows the 15 major keys")
        return {
            "hour": key.signature % 12 or 12,
            "signs": names(key.accidentals),
            "relative": str(key.relative),
            "equals": names(other for other in MAJOR_KEYS if other != key and other.sounds_like(key)),
        }

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        twins_right = set(actual["equals"]) <= set(expected["equals"])
        return judge_fields(expected, actual, "equals", ok_if(twins_right))


class OrderOfSigns(Probe):
    """The order of sharps and of flats

    Sharps enter by rising fifths from F, and flats in the reverse order.
    """

    asks = CircleOfFifthsSkill
    source = SIGNATURES
    wording = CircleKeys.wording
    inputs = ("sharps", "flats")

    def actual(self, reply: CircleOfFifthsSkill, case: str) -> Answer:
        return names(reply.order_of(case))

    def expected(self, case: str) -> Answer:
        return [note.letter for note in Key.from_signature({"sharps": 7, "flats": -7}[case]).accidentals]


class CircleRemarks(Remarks):
    """The remarks on the circle of fifths

    A count of signs beside a key is that key's. A step clockwise rises by a fifth and the other way by a
    fourth, a relative minor lies three semitones down, and the note that a modulation changes is the one
    named.
    """

    asks = CircleOfFifthsSkill
    source = SIGNATURES
    inputs = (CircleKeys.wording,)

    def falsehoods(self, reply: CircleOfFifthsSkill, question: str) -> Iterable[Falsehood]:
        yield differs("hour of C major", reply.hour(Key.parse("C")), 12)
        yield from (differs(f"signs of {key}", count, key.signature) for key, count in reply.counts)
        yield from (differs("semitones to the relative", count, 3) for count in reply.relative_distances)
        for is_clockwise, name in reply.steps:
            yield differs("a step", Interval.parse(name), Interval(5 if is_clockwise else 4))
        for start, end, notes in reply.changes:
            gone, come = set(start.notes) - set(end.notes), set(end.notes) - set(start.notes)
            yield differs(f"{start} to {end}", names(notes), names((*gone, *come)))
