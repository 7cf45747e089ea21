"""Notes and intervals

Naming the interval between two notes, the types for notes, pitches and intervals, and the readers that
turn text into them. In an interval's name P is perfect, M major, m minor, A augmented and d diminished.
"""

from collections.abc import Iterable, Sequence

from harness import Row, Table
from probes.common.reader_tally import reader_tally

SECTIONS = (
    "naming",
    "guide",
    "values",
    "sizes",
    "arithmetic",
    "note_readers",
    "pitch_readers",
    "interval_readers",
)


def overview(rows: Sequence[Row]) -> Iterable[str | Table]:
    tool = {row.input: row.actual for row in rows if row.probe == "intervals.interval_tool"}
    twins = [row for row in rows if row.probe == "intervals.interval_skill" and row.input in tool]
    agreeing = sum(row.actual == tool[row.input] for row in twins)
    yield f"IntervalSkill and ga_interval_compute agree on {agreeing} of {len(twins)} pairs of notes."
    yield reader_tally(row for row in rows if row.probe.endswith("_reader"))
