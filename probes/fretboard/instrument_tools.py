"""The MCP server's instrument tools, against the file that they are to serve."""

from collections.abc import Collection

from harness import DECLINED, Answer, Probe, Verdict
from probes.common.hooks import fact, one_call
from probes.common.judges import ok_if
from probes.fretboard.instrument_file import WELL_KNOWN
from probes.fretboard.strings import midi_of, usual_pitches
from probes.ga.tools.instrument import InstrumentList, ToolTuning, TuningList
from reference.notes import spell

_NO_INSTRUMENT = "Kazoo"
_FILE = "GA's Instruments.yaml"


class _Listing(Probe):
    source = _FILE

    def actual(self, reply: InstrumentList, case: str) -> Answer:
        found = reply.file_entries
        foreign = set(reply.offered) - set(found)
        return {"in the file": len(found), "missing": found.count(None), "foreign": len(foreign)}

    def expected(self, case: str) -> Answer:
        return DECLINED if case == _NO_INSTRUMENT else {"missing": 0, "foreign": 0}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(expected != DECLINED and not self.mistakes(case, actual))

    def right_answer(self, case: str) -> Answer:
        return DECLINED if case == _NO_INSTRUMENT else {"in the file": 1, **self.expected(case)}

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return [count for count in ("missing", "foreign") if actual[count]]


class Instruments(_Listing):
    """The instruments on offer

    The tool lists the instruments of Instruments.yaml, by key or by display name. The answer counts those
    in the file, those of them that the list lacks, and those listed that the file does not have.
    """

    asks = InstrumentList
    featured = ("all",)
    question = one_call


class TuningsOfInstrument(_Listing):
    """The tunings on offer

    For an instrument of Instruments.yaml, the tool lists that file's tunings. It refuses any other instrument
    with its own message. An input such as `Guitar.DropD` asks whether that one tuning is in the list.
    """

    asks = TuningList
    featured = ("Guitar", "Banjo", "Ukulele", "Mandolin", _NO_INSTRUMENT)
    inputs = ("Guitar.Standard", "Guitar.DropD")

    def question(self, case: str) -> TuningList:
        return TuningList(case.partition(".")[0])

    def actual(self, reply: InstrumentList, case: str) -> Answer:
        if not (key := case.partition(".")[2]):
            return super().actual(reply, case)
        return super().actual(reply, case) | {"in the file": 1, "missing": int(not reply.offers(key))}


class OpenStrings(Probe):
    """The open strings from get_tuning

    Asked for a well-known tuning that Instruments.yaml has, the tool gives its usual pitches. It refuses an
    unknown instrument or tuning with its own message.
    """

    asks = ToolTuning
    source = _FILE
    featured = (
        *("Guitar.Standard", "Guitar.DropD", "Guitar.DADGAD", "Guitar.OpenGMajorV1"),
        *("Banjo.Bluegrass5Strings", "Banjo.TenorJazz", "Guitar.Unheard", f"{_NO_INSTRUMENT}.Standard"),
    )
    tolerates = ("respelling",)
    actual = fact("strings", spell)

    def question(self, case: str) -> ToolTuning:
        return ToolTuning(*case.split("."))

    def expected(self, case: str) -> Answer:
        if case.startswith(f"{_NO_INSTRUMENT}.") or case.endswith(".Unheard"):
            return DECLINED
        return usual_pitches(WELL_KNOWN[case])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(expected != DECLINED and midi_of(actual) == midi_of(expected))
