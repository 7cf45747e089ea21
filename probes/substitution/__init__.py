"""Chord substitution

Which chord can take another's place.
"""

SECTIONS = ("tritone",)
