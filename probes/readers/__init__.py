"""The chord readers side by side

GA has many separate readers of chord symbols. Each is given the same symbols: 21 root spellings, with ASCII
and Unicode signs, the qualities and aliases of the reference's table, slash chords, and words that are no
chords. A reader of text gets each symbol at the end of its shortest question, and some again in the middle of
a longer one. A reading is right if it has every required tone and no foreign one. A slash bass may be
left out unless the answer is about all the notes. To refuse a symbol is a defect only for the plain triads
and sevenths that the reader says it handles. To answer for another chord always is.

A default run has every suffix on C and a few on every root. `--full` has every suffix on every root.
"""

from collections.abc import Iterator, Sequence

from harness import DECLINED, Row, Table, Verdict
from harness.model.answers import PASSING, UNJUDGED
from probes.readers.corpus import IN_A_SENTENCE

SECTIONS = ("domain", "dsl", "progressions", "search", "chatbot", "finders", "skill_patterns", "remarks")
# They judge what a reader gives beside its reading.
_NO_READINGS = tuple(
    f"readers.{name}"
    for name in ("vocabulary_formula", "outside_notes_query", "substitution_name", "substitution_tool_name")
)


def _counts(rows: Sequence[Row]) -> list[int | str]:
    """Read right, refused, misread. To refuse a word that is no chord is to read it right."""
    if not rows:
        return ["-"] * 3
    refused = sum(row.actual == DECLINED != row.expected for row in rows)
    misread = sum(row.verdict is Verdict.WRONG for row in rows)
    right = sum(row.verdict in PASSING and not row.actual == DECLINED != row.expected for row in rows)
    return [right, refused, misread]


def overview(rows: Sequence[Row]) -> Iterator[str | Table]:
    by_target: dict[str, list[Row]] = {}
    for row in rows:
        if row.verdict not in UNJUDGED and row.probe not in _NO_READINGS:
            by_target.setdefault(row.target, []).append(row)
    lines = [
        [
            target,
            *_counts([row for row in own if not row.input.endswith(IN_A_SENTENCE)]),
            *_counts([row for row in own if row.input.endswith(IN_A_SENTENCE)]),
        ]
        for target, own in by_target.items()
    ]
    faultless = sum(all(row.verdict is not Verdict.WRONG for row in own) for own in by_target.values())
    yield f"{faultless} of {len(by_target)} readers never answer for another chord than the one asked."
    outcomes = ("read right", "refused", "silently misread")
    yield Table(
        ["reader", *outcomes, *(f"in a sentence: {outcome}" for outcome in outcomes)],
        sorted(lines, key=lambda line: (line[3], line[2], line[0])),
        "The same symbols through every reader, the fewest misreadings first.",
    )
