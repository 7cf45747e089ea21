"""Keys

The notes, signatures, chords and relatives of the 30 keys, from every part of GA that states them, and how
each part reads a key's name.
"""

from collections.abc import Iterable, Sequence

from harness import Row, Table
from probes.common.reader_tally import reader_tally

SECTIONS = (
    "key_tool",
    "key_relations",
    "key_type",
    "library",
    "notes",
    "chords",
    "api_chords",
    "api_routes",
    "relative_skill",
    "wordings",
    "circle",
    "signatures",
    "readers",
)


def overview(rows: Sequence[Row]) -> Iterable[str | Table]:
    yield reader_tally(row for row in rows if row.probe.endswith("_reader"))
