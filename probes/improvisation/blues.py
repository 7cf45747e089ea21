"""What the course module GAA-003, Improvisation Foundations, teaches, put to GA; and GA's own entries."""

from harness import DECLINED, Answer, Probe, Verdict
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import always, facts, for_own_inputs
from probes.common.inputs import on_roots
from probes.common.judges import by, judge_notes
from probes.common.parsing import parse_chord, scale_of
from probes.common.reading import names
from probes.common.shown import as_degrees
from probes.ga.library.chord_vocabulary import Formula
from probes.ga.library.knowledge_loader import KnowledgeFile
from probes.ga.library.scale_modes import ModesOf, items_of
from probes.ga.skills.outside_notes import OutsideNotes
from probes.improvisation.degrees import intervals_in, semitones_in
from probes.improvisation.note_roles import RoleProbe
from reference.notes import COMMON_ROOTS
from reference.scale_table import DIATONIC_MODES
from reference.scales import scale_type
from reference.tunings import STANDARD

_MODULE = "Streeling, GAA-003, Improvisation Foundations"


class PentatonicOverChords(RoleProbe):
    """A minor pentatonic over Am7 and A7

    The course module Improvisation Foundations teaches that no note of the scale clashes with Am7, while over
    A7 its C and its D lie a semitone from the third. The last three notes pull Dorian, Mixolydian and Lydian
    away from their sound; the question names no mode, so GA may call them avoid notes. The rule is that of
    the twelve notes above, where these questions are asked on every root.
    """

    asks = OutsideNotes
    source = _MODULE
    featured = (
        *(f"{note} over {chord}" for chord in ("Am7", "A7") for note in "ACDEG"),
        *("F over Am7", "G# over A7", "D over Amaj7"),
    )


class BluesTargets(MusicProbe):
    """The target notes of a blues

    Over each dominant chord of a blues the module aims for the third. The second tone of GA's formula for a
    dominant seventh, counted from the root in letters and semitones, must be that note.
    """

    asks = Formula
    wording = "dominant 7"
    source = _MODULE
    featured = ("A7", "D7", "E7")
    inputs = on_roots(COMMON_ROOTS, "7")

    def actual(self, reply: Formula, case: str) -> Answer:
        return str(parse_chord(case).root + reply.intervals[1])

    def expected(self, case: str) -> Answer:
        if parse_chord(case).suffix != "7":
            raise ValueError(f"{case} is not a dominant seventh chord")
        return str(parse_chord(case).notes[1])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_notes([expected], [actual])


class PentatonicBox(Probe):
    """Box 1 of the minor pentatonic

    The input gives the frets on each string in standard tuning, from the lowest. Counted in semitones from
    its first note, the box must sound GA's minor pentatonic, the fifth mode of its major pentatonic.
    """

    asks = ModesOf
    shown = as_degrees
    wording = "Major pentatonic"
    (target,) = items_of(wording)
    source = _MODULE
    featured = ("5-8 5-7 5-7 5-7 5-8 5-8",)

    def actual(self, reply: ModesOf, case: str) -> Answer:
        return semitones_in(reply, "Minor pentatonic")

    def expected(self, case: str) -> Answer:
        strings = zip(STANDARD.midi, case.split(), strict=True)
        pitches = [string + int(fret) for string, frets in strings for fret in frets.split("-")]
        sounded = sorted({(pitch - pitches[0]) % 12 for pitch in pitches})
        if tuple(sounded) != scale_type("Minor pentatonic").semitones:
            raise ValueError("these frets are not a minor pentatonic scale from their first note")
        return sounded


class ModesSpelled(MusicProbe):
    """The modes, spelled on A

    The module spells Dorian, Mixolydian and Lydian on A. GA keeps each mode on one tonic; moved to the tonic
    asked, letter by letter, its notes must be the textbook's.
    """

    asks = ModesOf
    wording = "Major"
    source = _MODULE
    featured = ("A Dorian", "A Mixolydian", "A Lydian")
    inputs = tuple(f"A {mode}" for mode in DIATONIC_MODES)
    judge = by(judge_notes)

    def actual(self, reply: ModesOf, case: str) -> Answer:
        scale = scale_of(case)
        return names(scale.tonic + step for step in intervals_in(reply, scale.type.name)) or DECLINED

    def expected(self, case: str) -> Answer:
        if scale_of(case).type not in DIATONIC_MODES:
            raise ValueError(f"{case} is not a mode of the major scale")
        return names(scale_of(case).notes)


class Concepts(Probe):
    """GA's improvisation entries

    Each named concept of the file must come out of the knowledge loader as one entry, tagged with the file's
    name and holding more than its own name. The concepts are advice and state no notes, so their text is not
    judged.
    """

    asks = KnowledgeFile
    wording = "{}.yaml"
    source = "the file itself"
    featured = ("ImprovisationConcepts",)
    seconds_per_case = 1.0
    right_answer = always({"written": 1, "loaded": 1})
    judge = faultless
    actual = facts(written="named", loaded="loaded_whole")
    expected = for_own_inputs("as many loaded as written")

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return unmet(
            {"all loaded": actual["written"] == actual["loaded"], "some loaded": actual["loaded"] > 0}
        )
