"""ModesSkill on the modes of the major scale: on a tonic that the question names, and two side by side."""

from itertools import combinations

from harness import DECLINED, Answer, Probe, Row, Verdict, explains
from probes.common.hooks import always
from probes.common.inputs import two_parts
from probes.common.judges import by, judge_notes
from probes.common.parsing import scale_of
from probes.common.phrasings import form_and_subject, phrased
from probes.common.reading import names
from probes.ga.skills.modes import Modes
from probes.scales.naming import judge_name, meanings, sound_of
from reference.accidentals import ascii_accidentals
from reference.notes import Note, spell
from reference.scale_table import DIATONIC_MODES
from reference.scales import Scale, scale_type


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


_FORMS = (
    *("{}", "{}?", "what is {}", "what's {} exactly", "notes of {}", "what notes are in {}?", "spell {}"),
    *("show me the {} scale", "explain the {} mode", "how do I play {} on guitar", "{} scale notes please"),
    *("what is the formula for {}?", "I want to learn {}", "can you tell me about {}"),
)
_BARE = ("dorian", "MIXOLYDIAN", "Lydian dominant", "phrygian", "harmonic minor", "Locrian", "melodic minor")
_ROOTED = ("E mixolydian", "C Dorian", "A dorian", "Bb Lydian", "F♯ Phrygian", "C lydian", "D harmonic minor")


def _scale_asked(case: str) -> tuple[Note | None, str]:
    """The tonic, if one matters, and the scale's name."""
    form, subject = form_and_subject(_FORMS, case)
    if meanings(subject := ascii_accidentals(subject)):
        return None, subject
    tonic = scale_of(subject).tonic
    return None if "formula" in form else tonic, subject.partition(" ")[2]


class ModePhrasings(Probe):
    """Ways to ask for a mode

    However a mode is asked for, the reply must give its notes: on the tonic that the question names, or on
    any if it names none or asks for the formula.
    """

    asks = Modes
    source = _Diatonic.source
    featured = ("E mixolydian",)
    inputs = (*phrased(_FORMS, _BARE), *phrased(_FORMS, _ROOTED))

    def actual(self, reply: Modes, case: str) -> Answer:
        return reply.modes[0].notes

    def expected(self, case: str) -> Answer:
        tonic, name = _scale_asked(case)
        return spell(Scale.of(tonic or Note.parse("C"), name).notes)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        tonic, name = _scale_asked(case)
        is_elsewhere = tonic is not None and Note.parse(actual.split()[0]).pc != tonic.pc
        return Verdict.WRONG if is_elsewhere else judge_name(name, actual)

    @explains("modes-skill-ignores-tonic")
    def the_same_mode_on_c(self, row: Row) -> bool:
        return row.answered and row.actual.startswith("C ") and sound_of(row.actual) == sound_of(row.expected)
