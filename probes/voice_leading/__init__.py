"""Voice leading

How the notes of one chord move to those of the next: the chatbot's VoiceLeadingSkill, the distance by which
`ga_voice_leading_pair` ranks voicings, and the tables of GA's configuration. The pairs that the tool picks
are in the report on generated progressions.
"""

SECTIONS = ("chords_read", "motion", "remarks", "distance", "tables")
