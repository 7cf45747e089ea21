"""The MCP server's instrument tools, against the file that they are to serve."""

import re
from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from harness.model.answers import error_answer
from probes.common.judges import ok_if
from probes.fretboard.instrument_file import FILE, WELL_KNOWN, instruments
from probes.fretboard.strings import midi_of
from probes.ga.files.base import config_file
from reference.notes import spell
from reference.tunings import Tuning

_NULL_REFERENCE = error_answer("NullReferenceException")
_NO_INSTRUMENT = "Kazoo"


def _offered(names: Iterable[str], key: str, entry: dict[str, Any]) -> str | None:
    """The tool's name for an entry of the file: its key or its display name, however spaced."""

    def plain(name: str) -> str:
        return re.sub(r"[^\w#]", "", name).lower()

    own = (plain(key), plain(entry.get("DisplayName", key)))
    return next((name for name in names if plain(name) in own), None)


def _coverage(names: list[str], entries: dict[str, Any]) -> dict[str, int]:
    found = [_offered(names, key, entry) for key, entry in entries.items()]
    return {
        "in the file": len(entries),
        "missing": found.count(None),
        "foreign": len(set(names) - set(found)),
    }


def _offers_only(row: Row, count: int) -> bool:
    return (row.actual["in the file"] - row.actual["missing"], row.actual["foreign"]) == (count, 0)


class _Tool(Probe):
    source = "GA's Instruments.yaml"
    refuses_with = ("InvalidOperationException",)

    @explains("instrument-unknown-null-reference")
    def no_such_instrument(self, row: Row) -> bool:
        return bool((row.expected, row.actual) == (DECLINED, _NULL_REFERENCE))


class _Listing(_Tool):
    def read(self, reply: dict[str, int], case: str) -> Answer:
        return {count: reply[count] for count in ("in the file", "missing", "foreign")}

    def expected(self, case: str) -> Answer:
        return DECLINED if case == _NO_INSTRUMENT else {"missing": 0, "foreign": 0}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(expected == {count: actual[count] for count in ("missing", "foreign")})

    def right_answer(self, case: str) -> Answer:
        return DECLINED if case == _NO_INSTRUMENT else {"in the file": 1, **self.expected(case)}


class Instruments(_Listing):
    """The instruments on offer

    The tool lists the instruments of Instruments.yaml, by key or by display name. The answer counts those
    in the file, those of them that the list lacks, and those listed that the file does not have.
    """

    target = "InstrumentTool.GetAvailableInstruments"
    featured = ("all",)

    def ask(self, ga: Ga, case: str) -> Any:
        return _coverage(ga.call(self.target), config_file(ga, FILE))

    @explains("instruments-file-never-loaded")
    def one_guitar(self, row: Row) -> bool:
        return _offers_only(row, 1)


class TuningsOfInstrument(_Listing):
    """The tunings on offer

    For an instrument of Instruments.yaml, the tool lists that file's tunings. It refuses any other instrument
    with its own message.
    """

    target = "InstrumentTool.GetAvailableTunings"
    featured = ("Guitar", "Banjo", "Ukulele", "Mandolin", _NO_INSTRUMENT)

    def ask(self, ga: Ga, case: str) -> Any:
        return _coverage(ga.call(self.target, case), instruments(ga).get(case, {}))

    @explains("instruments-file-never-loaded")
    def two_guitar_tunings(self, row: Row) -> bool:
        if row.input == "Guitar":
            return _offers_only(row, 2)
        return bool(row.expected != DECLINED and row.actual == _NULL_REFERENCE)


class OpenStrings(_Tool):
    """The open strings from get_tuning

    Asked for a well-known tuning that Instruments.yaml has, the tool gives its usual pitches. It refuses an
    unknown instrument or tuning with its own message.
    """

    target = "InstrumentTool.GetTuning"
    featured = (
        *("Guitar.Standard", "Guitar.DropD", "Guitar.DADGAD", "Guitar.OpenGMajorV1"),
        *("Banjo.Bluegrass5Strings", "Banjo.TenorJazz", "Guitar.Unheard", f"{_NO_INSTRUMENT}.Standard"),
    )
    tolerates = ("respelling",)

    def ask(self, ga: Ga, case: str) -> Any:
        instrument, key = case.split(".")
        names = ga.call("InstrumentTool.GetAvailableTunings", instrument)
        entry = instruments(ga).get(instrument, {}).get(key, {})
        return ga.call(self.target, instrument, _offered(names, key, entry) or key)

    def read(self, reply: str, case: str) -> Answer:
        return spell(Tuning.parse(reply).strings)

    def expected(self, case: str) -> Answer:
        if case.startswith(f"{_NO_INSTRUMENT}.") or case.endswith(".Unheard"):
            return DECLINED
        return spell(Tuning.parse(WELL_KNOWN[case]).strings)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(expected != DECLINED and midi_of(actual) == midi_of(expected))

    @explains("instruments-file-never-loaded")
    def not_built_in(self, row: Row) -> bool:
        built_in = row.input in ("Guitar.Standard", "Guitar.DropD")
        failure = DECLINED if row.input.startswith("Guitar.") else _NULL_REFERENCE
        return row.expected != DECLINED and not built_in and row.actual == failure
