"""Similar chords

An interval-class vector (ICV) counts the intervals between all pairs of a chord's notes: semitones, whole
tones, minor thirds, major thirds, fourths and tritones, each with its inversion. C E G has a minor third, a
major third and a fifth, so its vector is `<0 0 1 1 1 0>`, in every key. Two chords are close when their
vectors are: the distance is the sum of the differences (L1). A set's transpositions and mirror images are one
set class, with a Forte name: 3-11 is the eleventh class of three notes, the major and minor triads.

`IcvNeighborsSkill` and the MCP tool `ga_icv_neighbors` list the sets near a chord, and
`IntervalClassVectorSkill` gives the vector of one chord, scale or set.
"""

SECTIONS = ("prompts", "chords_read", "vectors", "neighbors", "tool", "remarks", "embedding", "draft")
