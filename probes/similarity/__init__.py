"""Similar chords

An interval-class vector counts the intervals between all pairs of a chord's notes, so it is the same in every
key. Two chords are close when their vectors are: the distance is the sum of the differences (L1).
`IcvNeighborsSkill` and the MCP tool `ga_icv_neighbors` list the sets near a chord, and
`IntervalClassVectorSkill` gives the vector of one chord, scale or set.
"""

SECTIONS = ("prompts", "chords_read", "vectors", "neighbors", "tool", "remarks", "draft")
