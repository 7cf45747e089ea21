"""Set theory

Set classes and their names, the set of a chord, equivalence, and distances between interval-class vectors.
Sets are written as in `047T`, with T for 10 and E for 11.
"""

SECTIONS = (
    "catalogues",
    "hierarchy",
    "forte",
    "modal_families",
    "properties",
    "library",
    "geometry",
    "chord_sets",
    "same_class",
    "descriptions",
    "algebra",
    "equivalence",
    "deltas",
    "paths",
    "expressions",
    "knowledge_files",
)
