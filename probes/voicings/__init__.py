"""Voicings and chord diagrams

A diagram must sound its chord, and what GA says about a grip must be true of it. Diagrams in this report are
written as chord charts are, from the low E string to the high one: `x32010` is C major. Frets above 9 are in
parentheses. GA's own `Voicing` lists its strings the other way round, and is given them in that order.
"""

SECTIONS = (
    "beginner",
    "easier",
    "services",
    "comfort_skill",
    "hand",
    "shapes",
    "harmony",
    "documents",
    "records",
    "embedding",
    "generator",
    "library",
    "graph",
    "vocabulary",
    "tablature",
    "ascii_tab",
    "vextab",
    "chat",
    "search",
    "listings",
    "offers",
    "config",
)
