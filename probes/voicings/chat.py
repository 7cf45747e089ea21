"""ChordVoicingsSkill on the voicing index, and the notation that the chatbot adds to its reply."""

from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import find, find_all
from probes.ga.voicing_index import TIME_LIMIT, use_voicing_index
from probes.voicings.grips import HANDBOOK, chord_named, plain_grip
from probes.voicings.vextab import read_string_first
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.grips import FIRST_CHORDS, OPEN_SEVENTHS

_LOGGING = "Microsoft.Extensions.Logging.Abstractions"
_HIT = r"^- \*\*(\S+)\*\* `(\S+)`"
_NO_HITS = "no matches"


@cache
def _voicings_skill(ga: Ga) -> Any:
    use_voicing_index(ga)
    index = ga.on(ga.invoke("VoicingSearchTool.Strategy"), "Value")
    search = ga.new("EnhancedVoicingSearchService", ga.service("VoicingIndexingService"), index)
    silent = ga.system.Type.GetType(f"{_LOGGING}.NullLogger`1, {_LOGGING}")
    logger = ga.system.Activator.CreateInstance(silent.MakeGenericType([ga.types.one("ChordVoicingsSkill")]))
    extractor, encoder = ga.service("TypedMusicalQueryExtractor"), ga.service("MusicalQueryEncoder")
    return ga.new("ChordVoicingsSkill", logger, search, extractor, encoder)


@cache
def _reply(ga: Ga, chord: str) -> str:
    return str(ga.on(ga.on(_voicings_skill(ga), "ExecuteAsync", f"{chord} guitar voicings"), "Result"))


def _hit(pair: list[str]) -> tuple[Chord, Diagram]:
    label, grip = pair
    return Chord.parse(label), Diagram.parse(grip)


def _within(grip: Diagram, chord: Chord) -> bool:
    return grip.pcs() <= chord.allowed_pcs


class _OnTheIndex(MusicProbe):
    source = HANDBOOK
    time_limit = TIME_LIMIT
    seconds_per_case = 0.03

    def cases(self) -> tuple[str, ...]:
        # Any index has these; for a chord that a small one lacks, a near miss is not the skill's fault.
        return (*FIRST_CHORDS, *OPEN_SEVENTHS)

    def expected(self, case: str) -> Answer:
        return [str(note) for note in Chord.parse(case).notes]


class ChatVoicings(_OnTheIndex):
    """The voicings of ChordVoicingsSkill

    Read from one side or the other, every voicing listed sounds the chord that was asked. The answer has
    GA's labels, and the grips from the low string up. The ranking is not judged, and the answers depend
    on the voicing index.
    """

    target = "ChordVoicingsSkill.ExecuteAsync"
    featured = ("Cmaj7", "Am")
    tolerates = ("dropped", "respelling")

    def ask(self, ga: Ga, case: str) -> Any:
        return _reply(ga, case)

    def read(self, reply: str, case: str) -> Answer:
        if isinstance(reply, str) and _NO_HITS in reply:
            return DECLINED
        hits = [(chord_named(hit[1]), Diagram.parse(hit[2])) for hit in find_all(_HIT, reply)]
        if sum(_within(d.reversed(), label) - _within(d, label) for label, d in hits) > 0:
            hits = [(label, diagram.reversed()) for label, diagram in hits]
        return [[str(label), diagram.compact] for label, diagram in hits]

    def right_answer(self, case: str) -> Answer:
        return [[case, plain_grip(Chord.parse(case))]]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(all(grip.sounds(Chord.parse(case), rootless=True) for _, grip in map(_hit, actual)))

    @explains("name-filter-by-bass")
    def other_chords_over_the_root(self, row: Row) -> bool:
        hits = list(map(_hit, row.actual))
        # An index names a voicing by the nearest chord, so a label may leave out an added note.
        labelled = all(_within(grip, label) or label.pcs < grip.pcs() for label, grip in hits)
        return labelled and {min(grip.midi()) % 12 for _, grip in hits} == {Chord.parse(row.input).root.pc}


class ChatTab(_OnTheIndex):
    """The chatbot's notation for a voicing from the index

    The chatbot passes the reply of ChordVoicingsSkill through its formatter. The notation under the first
    voicing has only notes of the chord that the voicing is labelled with.
    """

    target = "PlayableNotationFormatter.AugmentMarkdownWithVexTabFences"
    featured = ("Cmaj7",)
    tolerates = ("respelling",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.on(ga.invoke(self.target, _reply(ga, case)), "Text")

    def read(self, reply: str, case: str) -> Answer:
        if isinstance(reply, str) and _NO_HITS in reply:
            return DECLINED
        label, _, notation = find(rf"{_HIT}.*\n```vextab\n(.+)", reply).groups()
        return {"label": str(chord_named(label)), "grip": read_string_first(notation)}

    def right_answer(self, case: str) -> Answer:
        return {"label": case, "grip": plain_grip(Chord.parse(case))}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_within(Diagram.parse(actual["grip"]), Chord.parse(actual["label"])))

    @explains("chat-tab-reversed")
    def right_from_the_other_side(self, row: Row) -> bool:
        return _within(Diagram.parse(row.actual["grip"]).reversed(), Chord.parse(row.actual["label"]))
