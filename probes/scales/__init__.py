"""Scales and modes

GA keeps its scales in several places that do not share their data: Modes.yaml, behind the mode tools and
`ModesSkill`; Scales.yaml, behind the scale tools; two generated catalogues; and the domain's own classes. A
name is judged only where Western textbooks give it a meaning, and any of its meanings is right. Names of
maqamat, ragas and most Japanese scales are not judged. The notes of major and minor keys, and the
triads of a scale, are in the topic `keys`.
"""

SECTIONS = (
    "mode_tool",
    "mode_file",
    "skill",
    "skill_formula",
    "skill_diatonic",
    "skill_atonal",
    "skill_remarks",
    "comparison",
    "scale_tool",
    "cards",
    "catalogues",
    "entry_labels",
    "loaders",
    "navigator",
    "domain",
    "mode_classes",
    "unified",
    "library",
    "symmetry",
)
