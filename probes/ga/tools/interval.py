"""ga_interval_compute, and the helper that it shares with IntervalSkill."""

from probes.ga.base import RecordTool
from probes.ga.fields import Field
from probes.ga.library.members import TryParse
from probes.ga.library.notes import ANY_NOTE
from probes.ga.prose import plain

_NAMING = "IntervalNaming"


class IntervalCompute(RecordTool):
    """The lower note and the upper one. Its facts are those of `IntervalChat`."""

    target = "IntervalMcpTools.IntervalCompute"
    covers = (f"{_NAMING}.QualityLongName", f"{_NAMING}.SizeOrdinalName")
    symbol = Field(plain, "Name")
    semitones = Field(int, "Semitones")

    @property
    def notes(self) -> tuple[str, str]:
        return plain(self.reply["LowerNote"]), plain(self.reply["UpperNote"])

    @property
    def words(self) -> str:
        return f"{self.reply['Quality']} {self.reply['Size']}"


class ToolNoteParser(TryParse):
    target = f"{_NAMING}.TryParseNote"
    takes = ANY_NOTE
    further_arguments = ()
