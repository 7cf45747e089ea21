"""The formulas in the chatbot's fixed text on genres."""

from harness import Answer, Probe, Verdict
from probes.common.inputs import among
from probes.common.judges import ok_if
from probes.common.parsing import key_of, parse_chord
from probes.common.reading import names
from probes.ga.skills.genre_essentials import GenreEssentialsSkill
from reference.progressions import progression, realize
from reference.scales import scale_type

_C = key_of("C major")
# The mode that each is heard against: it differs from it in one degree.
_PLAIN_MODE = {"Dorian": "Aeolian", "Lydian": "Ionian", "Phrygian": "Aeolian"}


class GenreProgressions(Probe):
    """The progressions in the text on genres

    The numerals of the twelve-bar blues and of the axis progression, played in C, give those progressions in
    one of their usual forms.
    """

    asks = GenreEssentialsSkill
    source = "Open Music Theory, Blues Harmony and Four-Chord Schemas"
    wording = "Tell me what marks each genre"
    inputs = ("12-bar-blues", "I-V-vi-IV")

    def actual(self, reply: GenreEssentialsSkill, case: str) -> Answer:
        return names(realize(" ".join(reply.numerals(case)), _C))

    def expected(self, case: str) -> Answer:
        among(self.inputs, case)
        return names(progression(case).chords(_C))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(tuple(map(parse_chord, actual)) in progression(case).variants(_C))


class GenreScales(Probe):
    """The scales in the text on genres

    The blues scale has its six degrees. A mode's telling degree is the one in which it differs from the major
    or the natural minor scale.
    """

    asks = GenreEssentialsSkill
    source = "Open Music Theory, Diatonic Modes and Blues Melodies and the Blues Scale"
    wording = GenreProgressions.wording
    inputs = ("blues", *_PLAIN_MODE)

    def actual(self, reply: GenreEssentialsSkill, case: str) -> Answer:
        return [reply.telling_degree(case)] if case in _PLAIN_MODE else reply.blues_scale

    def expected(self, case: str) -> Answer:
        among(self.inputs, case)
        shared = scale_type(_PLAIN_MODE[case]).intervals if case in _PLAIN_MODE else ()
        return [interval.degree for interval in scale_type(case).intervals if interval not in shared]
