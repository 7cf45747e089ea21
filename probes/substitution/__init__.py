"""Chord substitution

Which chord can take another's place. GA answers in three ways. The MCP server's `ga_chord_substitutions`
ranks a key's triads by the notes that they share with the chord. The chatbot's skill ranks all sets by the
distance between interval-class vectors, and labels pairs of chords. The web API serves the skill's logic as
a second `ga_chord_substitutions` and as `ga_chord_compare`.

An interval-class vector is six counts, of the semitones, whole tones, minor thirds, major thirds, fourths and
tritones between all pairs of a chord's notes. The distance between two chords (L1) is the sum of the
differences between their counts. Chords of one set class, which are transpositions or mirror images of each
other, as major and minor triads are, have one vector.
"""

SECTIONS = (
    "diatonic",
    "defaults",
    "tritone",
    "prompts",
    "phrasings",
    "pairs",
    "lists",
    "vectors",
    "twins",
    "remarks",
)
