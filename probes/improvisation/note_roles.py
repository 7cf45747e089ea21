"""What OutsideNotesSkill calls a note over a chord."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Table, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord, scale_of
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.improvisation.chord_scales import ask_scales, read_scales
from probes.improvisation.replies import note_verdict
from reference.chords import Chord
from reference.improvisation import Role, clashes, roles
from reference.intervals import Interval, degrees
from reference.notes import COMMON_ROOTS, Note

# The usual name of each number of semitones above the root, for a note that is no chord tone.
_DEGREES = ("1", "b9", "9", "#9", "3", "11", "#11", "5", "b13", "13", "b7", "7")
_ALTERED = frozenset(interval.semitones % 12 for interval in degrees("b9 #9 #11 b13"))
_SEVENTHS = ("maj7", "7", "m7", "m7b5")
_OTHERS = ("", "m", "dim", "aug", "sus4", "6", "m6", "dim7", "9", "maj9", "m9", "7b9", "7#9", "13")
_ROLES = cache(roles)


def ask_note(ga: Ga, case: str) -> SkillReply:
    return ask_skill(ga, "OutsideNotesSkill", f"tell me the role of {case}")


@cache
def _question(case: str) -> tuple[int, Chord]:
    """The note's semitones above the root, and the chord."""
    note, _, symbol = case.partition(" over ")
    chord = parse_chord(symbol)
    return (Note.parse(note).pc - chord.root.pc) % 12, chord


def _twelve_notes(symbol: str) -> Iterator[str]:
    root = parse_chord(symbol).root.pc
    return (f"{COMMON_ROOTS[(root + step) % 12]} over {symbol}" for step in range(12))


class _NoteOverChord(MusicProbe):
    source = 'Wikipedia, "Avoid note" and "Jazz scale"'

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_note(ga, case)

    def axes(self, case: str) -> tuple[str, str] | None:
        step, chord = _question(case)
        return str(chord), _DEGREES[step]


class RoleProbe(_NoteOverChord):
    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        verdict = note_verdict(reply)
        return {"role": verdict.role, "degree": verdict.degree}

    def expected(self, case: str) -> Answer:
        step, chord = _question(case)
        pc = (chord.root.pc + step) % 12
        tone = chord.degree_of(pc)
        return {"role": " or ".join(_ROLES(pc, chord)), "degree": tone.degree if tone else _DEGREES[step]}

    def right_answer(self, case: str) -> Answer:
        expected = self.expected(case)
        return expected | {"role": expected["role"].split(" or ")[0]}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        step, chord = _question(case)
        optional = actual["role"] == Role.CHORD_TONE and (chord.root.pc + step) % 12 in chord.allowed_pcs
        right_role = optional or actual["role"] in expected["role"].split(" or ")
        return ok_if(right_role and Interval.from_degree(actual["degree"]).semitones % 12 == step)

    @explains("outside-notes-foreign-note-is-tension")
    def foreign_note_as_tension(self, row: Row) -> bool:
        step, chord = _question(row.input)
        foreign = row.expected["role"] == Role.OUTSIDE and not clashes(chord.root.pc + step, chord)
        return foreign and row.actual == {"role": Role.TENSION, "degree": _DEGREES[step]}

    @explains("outside-notes-sharp-eleven-avoided")
    def sharp_eleven_of_a_thirteenth(self, row: Row) -> bool:
        thirteenth = _question(row.input)[1].suffix in ("13", "maj13")
        return thirteenth and row.actual == {"role": Role.AVOID, "degree": "#11"}


class NoteRole(RoleProbe):
    """Twelve notes over a chord

    A note is a chord tone; or it belongs to a scale that teachers pair with the chord, and is then an avoid
    note if it lies a semitone above a chord tone and a tension if not; or it is outside all those scales. An
    outside note that clashes may be called an avoid note, but none is an available tension. The degree is
    judged by its sound.
    """

    target = "OutsideNotesSkill.ExecuteAsync"
    covers = ("OutsideNotesSkill.Classify",)
    featured = (
        *("F over Cmaj7", "A over Cmaj7", "Eb over Cmaj7", "Bb over Cmaj7", "Db over C7", "Ab over C7"),
        *("B over C7", "F# over Cm7", "A over Cm7b5", "E over CM7", "B over CM7"),
    )

    def cases(self) -> Iterable[str]:
        symbols = [f"{root}{suffix}" for root in COMMON_ROOTS for suffix in _SEVENTHS]
        return (
            case
            for symbol in (*symbols, *(f"C{other}" for other in _OTHERS))
            for case in _twelve_notes(symbol)
        )

    def summary(self, rows: Sequence[Row]) -> Iterable[str | Table]:
        by_input = {row.input: row for row in rows}
        symbols = [f"C{suffix}" for suffix in _SEVENTHS]
        lines = [
            [str(note), *(_cell(by_input[f"{note} over {s}"]) for s in symbols)] for note in COMMON_ROOTS
        ]
        yield Table(["note", *symbols], lines, "What GA calls each note over four chords on C:")


def _cell(row: Row) -> str:
    said = row.actual if row.actual == DECLINED else f"{row.actual['role']}: {row.actual['degree']}"
    return str(said) if row.verdict is Verdict.OK else f"{said} ({row.verdict})"


class TensionsWithoutScale(MusicProbe):
    """Tensions that no offered scale holds

    A note that OutsideNotesSkill calls an available tension should be in one of the scales that
    ImprovisationSkill offers for the same chord. The answer lists those that are in none, by degree.
    """

    target = "OutsideNotesSkill.ExecuteAsync"
    source = 'Wikipedia, "Jazz scale"'
    convention = 'Wikipedia, "Jazz improvisation": a dominant chord may take altered extensions.'
    featured = tuple(f"C{suffix}" for suffix in _SEVENTHS)
    seconds_per_case = 0.005

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in _SEVENTHS)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_scales(ga, case) | {"notes": [ask_note(ga, question) for question in _twelve_notes(case)]}

    def read(self, reply: Any, case: str) -> Answer:
        offered = frozenset().union(*(scale_of(name).pcs for name in read_scales(reply)))
        if any(map(refused, reply["notes"])):
            return DECLINED
        tensions = [one for one in map(note_verdict, reply["notes"]) if one.role is Role.TENSION]
        return [one.degree for one in tensions if Note.parse(one.note).pc not in offered]

    def expected(self, case: str) -> Answer:
        parse_chord(case)
        return []

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        steps = {Interval.from_degree(degree).semitones % 12 for degree in actual}
        if steps and parse_chord(case).is_dominant and steps <= _ALTERED:
            return Verdict.CONVENTION
        return ok_if(not steps)

    @explains("outside-notes-foreign-note-is-tension")
    def notes_below_a_chord_tone(self, row: Row) -> bool:
        known = {"maj7": ["#9", "b7"], "m7": ["#11"], "m7b5": ["13"]}
        return bool(row.actual == known[parse_chord(row.input).suffix])


class DominantAdvice(_NoteOverChord):
    """The advice on a dominant chord

    The altered tensions of a dominant chord are its b9, #9, #11 and b13. No other note may be recommended as
    one, and a reply that recommends a note as one must not also call it an avoid note. Which role the note
    gets is judged above.
    """

    target = "OutsideNotesSkill.ExecuteAsync"
    source = 'Wikipedia, "Jazz improvisation"'
    featured = tuple(f"{note} over C7" for note in ("Db", "Eb", "F", "F#", "Ab", "B"))

    def cases(self) -> Iterable[str]:
        for root in COMMON_ROOTS:
            yield from (
                case for case in _twelve_notes(f"{root}7") if _question(case)[0] in {*_ALTERED, 5, 11}
            )

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        verdict = note_verdict(reply)
        return {"role": verdict.role, "altered tension": verdict.called_altered}

    def expected(self, case: str) -> Answer:
        step, chord = _question(case)
        if not chord.is_dominant:
            raise ValueError(f"{chord} is not a dominant chord")
        role = _ROLES((chord.root.pc + step) % 12, chord)[0]
        return {"role": role, "altered tension": step in _ALTERED and role is Role.TENSION}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        avoided = Role(actual["role"]) is Role.AVOID
        return ok_if(not actual["altered tension"] or (_question(case)[0] in _ALTERED and not avoided))

    @explains("outside-notes-altered-tension-avoided")
    def both_verdicts(self, row: Row) -> bool:
        return _question(row.input)[0] in (1, 8) and row.actual["role"] == Role.AVOID

    @explains("outside-notes-avoid-note-recommended")
    def avoid_note_recommended(self, row: Row) -> bool:
        return _question(row.input)[0] in (5, 11) and row.actual["role"] == Role.AVOID
