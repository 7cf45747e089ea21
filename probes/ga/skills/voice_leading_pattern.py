"""The private pattern and table by which VoiceLeadingSkill reads a chord."""

from probes.ga.skills.chord_pattern import ChordPattern
from probes.ga.skills.voice_leading import VOICE_LEADING_SKILL


class LeadingPattern(ChordPattern):
    target = f"{VOICE_LEADING_SKILL}.TryParseChord"
    pattern = "TwoChordPattern"
