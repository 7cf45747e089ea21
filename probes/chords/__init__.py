"""Spelling and naming chords

From a chord's name to its notes and parts, from notes back to a name, and the chords that GA's own tables
define.
"""

SECTIONS = (
    *("spelling", "naming", "questions", "guides", "recognizer", "closures", "common_tones", "model"),
    *("templates", "builder", "catalog", "iconic"),
)
