"""The stretch of a grip, from the chatbot's skill and from its tool."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from harness import Adapter, Answer, Probe, Row, explains
from probes.common.agreement import Agreement
from probes.common.faults import faultless, unmet
from probes.common.hooks import always, as_typed, fact, facts, of_input
from probes.common.inputs import two_parts
from probes.common.phrasings import form_and_subject, phrased
from probes.common.remarks import Falsehood, Remarks, differs, unless
from probes.fretboard.strings import HANDBOOK
from probes.ga.skills.fret_span import DIFFICULTIES, FretSpan
from probes.ga.tools.fret_span import FretSpanTool
from reference.fretboard import Diagram

_GRIPS = ("x32010", "320003", "xx0232", "022100", "133211", "x24432", "X02220", "5x555x", "xxxxx7", "000000")
_WIDER = ("x-x-2-2-2-1-5", "x-x-0-2-3-2-7", "x-x-7-7-7-7-10")

_WORDING = "can I reach {} with 4 fingers?"
_BY_SPAN = tuple(f"x-{low}-{low + span}-{low}-0-x" for low in (1, 9) for span in range(7))


def _measures(diagram: Diagram) -> Answer:
    fingered = diagram.fretted or (0,)
    return {"diagram": str(diagram), "from": min(fingered), "to": max(fingered), "span": diagram.span}


def _grips() -> Iterable[str]:
    for grip in _GRIPS:
        yield from (grip, "-".join(grip), " ".join(grip))
    # The widest reach passes over every string, beside an open and a muted one.
    for low in (1, 5, 9, 12, 17):
        for span in range(8):
            frets = (low + span, low, 0, None, low + span // 2, low)
            yield str(Diagram(frets[span % 6 :] + frets[: span % 6]))
    yield from (*_WIDER, "8(10)(10)988", "10-12-12-11-10-10", "0-2-2-1")


class _Span(Probe):
    source = HANDBOOK
    featured = ("x32010", "8-10-10-9-8-8", "0-7-9-9-0-0", _WIDER[0])
    inputs = tuple(_grips())
    expected = of_input(Diagram.parse, _measures)

    @explains("diagram-extra-strings-dropped")
    def first_six(self, row: Row) -> bool:
        return bool(row.actual == _measures(Diagram(Diagram.parse(row.input).frets[:6])))


def _measured(grip: str) -> Callable[..., Answer]:
    """An `actual`, given the adapter's name for the grip that it has read."""
    ends = {"from": "lowest", "to": "highest"}
    return facts(diagram=fact(grip, str), **ends, span="span")


class SpanInChat(_Span):
    """The span of a grip, in the chatbot

    The diagram as it was read, its lowest and highest fingered fret, and their difference. Open and muted
    strings do not count.
    """

    asks = FretSpan
    wording = _WORDING
    actual = _measured("diagram")


_FORMS = (
    *("{}", "what is the fret span of {}?", "Is {} hard to play?", "how far do I stretch for ({})"),
    *(
        "fret span: {}.",
        "playability of `{}`",
        "at fret 5, is {} too wide?",
        "I have 4 fingers and {} to play",
    ),
    *("How difficult is the chord {}, honestly?", "my 6-string has {} in bar 12"),
)


class SpanWordings(Probe):
    """Other ways to ask for a span

    The grip is found among other numbers, and inside brackets or punctuation.
    """

    asks = FretSpan
    source = HANDBOOK
    actual = _measured("diagram")
    inputs = phrased(_FORMS, ("x32010", "8-10-10-9-8-8", "X-X-0-2-3-2", "133211", "x-12-14-14-13-12"))

    def expected(self, case: str) -> Answer:
        return _measures(Diagram.parse(form_and_subject(_FORMS, case)[1]))


class SpanTool(_Span):
    """The span of a grip, from ga_fret_span

    The frets as they were read, the lowest and the highest that is fingered, and their difference. Open and
    muted strings do not count.
    """

    asks = FretSpanTool
    actual = _measured("frets")


def _false_of(said: Mapping[str, object], spans: Iterable[int], grip: Diagram) -> Iterator[Falsehood]:
    right = _measures(grip) | {"fingered": sorted(grip.fretted), "frets": str(grip)}
    right |= {"strings": str(len(grip.frets)), "lowest string": "E"}
    yield from (differs(name, value, right[name]) for name, value in said.items())
    yield from (differs("span", span, grip.span) for span in spans)


_SIX_STRINGS = [grip for grip in (*_Span.featured, *_grips()) if len(Diagram.parse(grip).frets) == 6]
_HIGHER = tuple(f"x-{low}-{low + span}-{low}-0-x" for low in (7, 12) for span in range(7))


def _sounded(grip: str) -> tuple[int, ...]:
    """Raises ValueError unless it has six strings."""
    return Diagram.parse(grip).midi()


class SpanRemarks(Remarks):
    """What FretSpanSkill adds to the span

    The evidence has the grip that was asked, with its fingered frets. Wherever the span is given again, it is
    the same, and the guitar that it assumes has the grip's strings, from a low E. A remark may be left out.
    """

    asks = FretSpan
    source = HANDBOOK
    featured = ("x32010",)
    inputs = _BY_SPAN
    groups = {"the grips above": [*_SIX_STRINGS, *_HIGHER]}
    wording = _WORDING
    call_for = as_typed(_sounded)

    def falsehoods(self, reply: FretSpan, question: str) -> Iterator[Falsehood]:
        return _false_of(reply.restated, reply.spans, Diagram.parse(question))


class SpanToolRemarks(Remarks):
    """What ga_fret_span adds to the span

    It repeats the grip that was asked with its lowest and highest fret, its label gives the same span, and
    its score lies between 1 and 10.
    """

    asks = FretSpanTool
    source = HANDBOOK
    groups = {"the grips above": [*_SIX_STRINGS, *_BY_SPAN, *_HIGHER]}
    call_for = as_typed(_sounded)

    def falsehoods(self, reply: FretSpanTool, question: str) -> Iterator[Falsehood]:
        said = {"diagram": str(reply.diagram), "frets": str(reply.frets)}
        ends = {"from": reply.lowest, "to": reply.highest}
        yield from _false_of(said | ends, reply.spans, Diagram.parse(question))
        yield unless(1 <= reply.score <= 10, "score", reply.score)


class DifficultyTwins(Agreement):
    """The difficulty of a grip, in the chatbot and from ga_fret_span

    Both give a grip the same label and the same score.
    """

    asks = FretSpanTool
    inputs = (*_BY_SPAN, *(grip for grip in _SIX_STRINGS if "-" in grip and Diagram.parse(grip).fretted))

    def facts(self, reply: FretSpan | FretSpanTool, case: str) -> Answer:
        return f"{reply.difficulty}, {reply.score} of 10"

    def question(self, case: str) -> Sequence[Adapter]:
        Diagram.parse(case)
        return FretSpan(_WORDING.format(case)), FretSpanTool(case)


class WiderIsHarder(Probe):
    """A wider grip is no easier

    The labels run from very easy to very wide, and the score from 1 to 10. Of two grips that start at one
    fret, the wider has no easier label, and a higher score unless that is 10. Where one label ends and the
    next begins is GA's choice.
    """

    asks = FretSpanTool
    source = "The guide to ga_fret_span"
    inputs = tuple(f"{a} and {b}" for a, b in pairwise(_BY_SPAN) if Diagram.parse(b).span)
    right_answer = always({"labels": ["easy", "moderate"], "scores": [1, 2]})
    tolerates = ("semitone",)
    judge = faultless

    def question(self, case: str) -> Sequence[Adapter]:
        return [FretSpanTool(grip) for grip in two_parts(case, "and")]

    def actual(self, reply: Sequence[FretSpanTool], case: str) -> Answer:
        return {"labels": [side.difficulty for side in reply], "scores": [side.score for side in reply]}

    def expected(self, case: str) -> Answer:
        narrow, wide = (_measures(Diagram.parse(grip)) for grip in two_parts(case, "and"))
        if not 0 < narrow["from"] == wide["from"] or narrow["span"] >= wide["span"]:
            raise ValueError("expected a grip, and a wider one with the same lowest fingered fret")
        return "the second is no easier"

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        labels, scores = actual["labels"], actual["scores"]
        ordered = {*labels} <= {*DIFFICULTIES} and labels == sorted(labels, key=DIFFICULTIES.index)
        rising = len(scores) == 2 and (1 <= scores[0] < scores[1] <= 10 or scores == [10, 10])
        return unmet({"labels": len(labels) == 2 and ordered, "scores": rising})
