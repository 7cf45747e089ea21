"""What the interval probes find in GA."""

from reference.notes import SPELLINGS


def test_the_skill_loses_the_sharp_of_every_second_note(rows_of):
    rows = rows_of("intervals.interval_skill")
    causes = {rows[f"{low} to {letter}#"].finding for low in SPELLINGS for letter in "CDEFGAB"}
    assert causes == {"interval-skill-drops-accidental"}
