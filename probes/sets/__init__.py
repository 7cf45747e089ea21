"""Set theory

Set classes and their names, the set of a chord, equivalence, and distances between interval-class vectors.

An input or a prime form is written in semitones above C, with T for 10 and E for 11: `047T` is C E G Bb. The
prime form stands for all transpositions and inversions of a set, so `037` is every major and minor triad, and
3-11 is Forte's name for that class. A vector such as `<0 0 1 1 1 0>` counts the pairs of notes that lie
1 to 6 semitones apart, which GA calls interval classes 1 to 6.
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
