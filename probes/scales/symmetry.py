"""What the domain and its comments say of symmetric scales."""

from collections.abc import Iterable

from harness import Answer, Probe
from probes.common.hooks import fact, of_input
from probes.common.inputs import among
from probes.common.judges import right_or
from probes.common.remarks import Falsehood, Remarks, differs
from probes.common.set_classes import forte_names
from probes.ga.library.scale_modes import (
    SCALE_OF_CLASS,
    SYMMETRIC_SCALES,
    ClassComment,
    TranspositionCount,
    classes_of,
)
from probes.ga.services.unified_mode import Description, MessiaenComment
from probes.scales.naming import meanings
from reference.scale_names import MESSIAEN_MODES, messiaen_number, transposition_count
from reference.set_relations import modes_of
from reference.sets import forte_name, from_forte_name, set_classes, set_id

_SOURCE = 'Wikipedia, "Mode of limited transposition"'


class Transpositions(Probe):
    """The transpositions of a symmetric scale

    A symmetric class of modes states how many different transpositions its scale has.
    """

    asks = TranspositionCount
    source = _SOURCE
    featured = classes_of(*SYMMETRIC_SCALES)
    actual = fact("value")

    def expected(self, case: str) -> Answer:
        return transposition_count(meanings(SCALE_OF_CLASS[case])[0])


class StatedModeCount(Probe):
    """The distinct modes that a comment counts

    A scale has as many distinct modes as it has different patterns of steps: the whole-tone scale has one. A
    class whose comment states no count is shown as (none).
    """

    asks = ClassComment
    source = _SOURCE
    featured = classes_of(*SYMMETRIC_SCALES)
    inputs = classes_of("Tritone", "Double harmonic", "Neapolitan major")
    actual = fact("mode_count")
    judge = right_or(None)

    def expected(self, case: str) -> Answer:
        return len(modes_of(meanings(SCALE_OF_CLASS[case])[0]))


class Messiaen(Probe):
    """Messiaen's modes

    The description of a set gives its number among Messiaen's seven modes, or none. Every class with fewer
    than twelve transpositions is asked, and all the others in a full run.
    """

    asks = Description
    source = _SOURCE
    featured = tuple(map(forte_name, MESSIAEN_MODES.values()))
    more_cases = of_input(forte_names)
    question = of_input(from_forte_name, set_id, Description)
    actual = fact("messiaen_number")
    expected = of_input(from_forte_name, messiaen_number)

    def cases(self) -> Iterable[str]:
        return (forte_name(prime) for prime in set_classes() if prime and transposition_count(prime) < 12)


class MessiaenSizes(Remarks):
    """The sizes in the comments on Messiaen's modes

    A comment that counts a mode's notes has Messiaen's number.
    """

    asks = MessiaenComment
    source = _SOURCE
    inputs = tuple(f"mode {number}" for number in MESSIAEN_MODES)

    def call_for(self, question: str) -> MessiaenComment:
        return MessiaenComment(among(self.inputs, question))

    def falsehoods(self, reply: MessiaenComment, question: str) -> Iterable[Falsehood]:
        right = len(MESSIAEN_MODES[int(question.removeprefix("mode "))])
        return (differs("notes", size, right) for size in reply.sizes)


class MessiaenComments(Probe):
    """The comments on Messiaen's modes

    The comments give each mode's number of transpositions and one or more sets, shown here by their classes.
    Both must be the mode's.
    """

    asks = MessiaenComment
    source = _SOURCE
    featured = tuple(f"mode {number}" for number in MESSIAEN_MODES)

    def actual(self, reply: MessiaenComment, case: str) -> Answer:
        classes = " ".join(sorted(set(map(forte_name, reply.sets))))
        return {"transpositions": reply.transpositions, "class": classes}

    def expected(self, case: str) -> Answer:
        mode = MESSIAEN_MODES[int(case.removeprefix("mode "))]
        return {"transpositions": transposition_count(mode), "class": forte_name(mode)}
