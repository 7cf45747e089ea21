"""What the course module GAA-003, Improvisation Foundations, teaches, put to GA; and GA's own entries."""

import re
from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Verdict
from probes.common.base import MusicProbe
from probes.common.judges import judge_notes, ok_if
from probes.common.parsing import parse_chord, scale_of
from probes.improvisation.degrees import ask_modes, notes_of_mode, semitones_above_first
from probes.improvisation.note_roles import RoleProbe
from reference.intervals import Interval, between
from reference.notes import COMMON_ROOTS
from reference.scale_table import DIATONIC_MODES
from reference.scales import scale_type
from reference.tunings import STANDARD

_MODULE = "Streeling, GAA-003, Improvisation Foundations"


class PentatonicOverChords(RoleProbe):
    """A minor pentatonic over Am7 and A7

    The module teaches that no note of the scale clashes with Am7, while over A7 its C and its D lie a
    semitone from the third. The last three notes pull Dorian, Mixolydian and Lydian away from their sound;
    the question names no mode, so GA may call them avoid notes. The rule is that of the twelve notes above,
    where these questions are asked on every root.
    """

    target = "OutsideNotesSkill.ExecuteAsync"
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

    target = "ChordVocabulary.GetFormula"
    source = _MODULE
    featured = ("A7", "D7", "E7")

    def cases(self) -> Iterable[str]:
        return (f"{root}7" for root in COMMON_ROOTS)

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, "dominant 7")

    def read(self, reply: Any, case: str) -> Answer:
        return str(parse_chord(case).root + Interval.spanning(reply["LetterSteps"][1], reply["Intervals"][1]))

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

    target = "MajorPentatonicMode.Items"
    source = _MODULE
    featured = ("5-8 5-7 5-7 5-7 5-8 5-8",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_modes(ga, ["MajorPentatonicMode"])

    def read(self, reply: Any, case: str) -> Answer:
        notes = notes_of_mode(reply, scale_type("Minor pentatonic"))
        return semitones_above_first(notes) if notes else DECLINED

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

    target = "MajorScaleMode.Items"
    source = _MODULE
    featured = ("A Dorian", "A Mixolydian", "A Lydian")

    def cases(self) -> Iterable[str]:
        return (f"A {mode}" for mode in DIATONIC_MODES)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_modes(ga, ["MajorScaleMode"])

    def read(self, reply: Any, case: str) -> Answer:
        scale = scale_of(case)
        notes = notes_of_mode(reply, scale.type)
        return [str(scale.tonic + between(notes[0], note)) for note in notes] if notes else DECLINED

    def expected(self, case: str) -> Answer:
        if scale_of(case).type not in DIATONIC_MODES:
            raise ValueError(f"{case} is not a mode of the major scale")
        return [str(note) for note in scale_of(case).notes]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_notes(expected, actual)


class Concepts(Probe):
    """GA's improvisation entries

    Each named concept of the file must come out of the knowledge loader as one entry, tagged with the file's
    name and holding more than its own name. The concepts are advice and state no notes, so their text is not
    judged.
    """

    target = "YamlKnowledgeLoader.LoadAllKnowledgeEntries"
    source = "the file itself"
    featured = ("ImprovisationConcepts",)
    seconds_per_case = 1.0

    def ask(self, ga: Ga, case: str) -> Any:
        entries = [one for one in ga.items(ga.invoke(self.target)) if ga.on(one, "SourceFile") == case]
        return {
            "file": ga.file(f"Common/GA.Business.Config/{case}.yaml"),
            "entries": [ga.plain(entry) for entry in entries],
        }

    def read(self, reply: Any, case: str) -> Answer:
        whole = [one for one in reply["entries"] if case in one["Tags"] and one["Content"] != one["Name"]]
        return {"written": len(re.findall(r"(?m)^ *- Name:", reply["file"])), "loaded": len(whole)}

    def expected(self, case: str) -> Answer:
        if case not in self.featured:
            raise ValueError("this probe knows one file")
        return "as many loaded as written"

    def right_answer(self, case: str) -> Answer:
        return {"written": 1, "loaded": 1}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["written"] == actual["loaded"] > 0)
