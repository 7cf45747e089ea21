"""Tunings, capo and fretboard

The open strings of named tunings and instruments, the capo, the span of a grip, and the notes on the neck.
Strings are listed as in a chord diagram, from the highest-numbered to the first.
"""

SECTIONS = (
    "capo",
    "tuning_skill",
    "span",
    "neck",
    "arithmetic",
    "navigation",
    "instrument_tools",
    "instrument_file",
    "tuning_files",
)
