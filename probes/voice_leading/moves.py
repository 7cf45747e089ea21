"""The question for an input such as `G7 to C`, and the source of the rules on motion."""

WORDING = "lead the voices from {}"
MOTION_SOURCE = "Dmitri Tymoczko, A Geometry of Music"
