"""ModesSkill on the modes of the major scale: on a tonic that the question names, and two side by side."""

from itertools import combinations

from harness import DECLINED, Answer, Probe
from probes.common.hooks import always
from probes.common.inputs import two_parts
from probes.common.judges import by, judge_notes
from probes.common.parsing import scale_of
from probes.common.reading import names
from probes.ga.skills.modes import Modes
from reference.scale_table import DIATONIC_MODES
from reference.scales import scale_type


class _Diatonic(Probe):
    source = "Open Music Theory, Diatonic Modes"
    unproven = True
    claims = always(False)


class ModeOnTonic(_Diatonic):
    """A mode on a named tonic

    Where the skill answers on the tonic that was asked, the notes must be that mode's, each on a letter of
    its own. An answer that says it is on another tonic counts as a refusal.
    """

    asks = Modes
    wording = "spell {} for me"
    featured = ("D Mixolydian", "Eb Dorian", "F# Lydian")
    inputs = tuple(f"{tonic} {mode}" for tonic in ("D", "Eb", "F#", "Bb", "B") for mode in DIATONIC_MODES)
    judge = by(judge_notes)

    def actual(self, reply: Modes, case: str) -> Answer:
        mode = reply.modes[0]
        return mode.notes.split() if mode.tonic == str(scale_of(case).tonic) else DECLINED

    def expected(self, case: str) -> Answer:
        return names(scale_of(case).notes)


class ComparedModes(_Diatonic):
    """Two modes side by side

    Where the skill compares two modes, it must name exactly the degrees at which they differ. An answer about
    one of them, or about their family, counts as a refusal.
    """

    asks = Modes
    wording = "contrast {}"
    featured = ("Dorian with Phrygian",)
    inputs = tuple(f"{first} with {second}" for first, second in combinations(DIATONIC_MODES, 2))

    def actual(self, reply: Modes, case: str) -> Answer:
        return DECLINED if reply.family or len(reply.modes) < 2 else reply.differing_degrees

    def expected(self, case: str) -> Answer:
        first, second = (scale_type(name).intervals for name in two_parts(case, "with"))
        return sorted({degree.number for degree in set(first) ^ set(second)})
