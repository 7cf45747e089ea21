"""Keys and analysis of progressions

Which key a list of chords is in, what its numerals are, and how it might go on. GA answers these in several
places, each with its own code. Where musicians would differ, as between a key and its relative, both answers
are right.
"""

SECTIONS = (
    "keys",
    "extraction",
    "identification",
    "candidates",
    "gates",
    "closest_key",
    "numerals",
    "completion",
    "cadence_names",
    "remarks",
    "guides",
    "mood",
    "catalogs",
    "library",
    "services",
)
