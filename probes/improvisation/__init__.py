"""Arpeggios, chord-scales and outside notes

What to play over a chord. GA answers in three places: the MCP tool `ga_arpeggio_suggestions`, which works
from a key; `ImprovisationSkill`, which suggests what to solo with; and `OutsideNotesSkill`, which names the
role of a single note. A scale fits a chord when it holds the chord's notes, and where
teachers differ, as between Ionian and Lydian on a major chord, both answers are right.

Intervals count from the chord's root, R: M is major, m minor, P perfect, A augmented and d diminished.
Degrees such as b3 or #11 count along the root's major scale. A tension is a note beyond the chord that may be
held over it, and an avoid note one that clashes if it is.
"""

SECTIONS = (
    "degrees",
    "tool",
    "tool_key",
    "chord_scales",
    "progressions",
    "non_chords",
    "examples",
    "note_roles",
    "note_questions",
    "phrasings",
    "remarks",
    "blues",
)
