"""What OutsideNotesSkill calls a note over a chord."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Adapter, Answer, Row, Table, Verdict, explains, show
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import facts, if_askable, shown_by_mistakes
from probes.common.inputs import on_roots, two_parts
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord, scale_of
from probes.common.reading import names
from probes.ga.skills.improvisation import ClassScales
from probes.ga.skills.outside_notes import CLASSIFY, ROLE_QUESTION, OutsideNotes
from probes.improvisation.rules import step_of
from reference.chords import Chord
from reference.improvisation import Role, clashes, roles
from reference.intervals import Interval
from reference.notes import COMMON_ROOTS, Note

# The usual name of each number of semitones above the root, for a note that is no chord tone.
_DEGREES = ("1", "b9", "9", "#9", "3", "11", "#11", "5", "b13", "13", "b7", "7")
_ALTERED = frozenset(map(step_of, ("b9", "#9", "#11", "b13")))
_SEVENTHS = ("maj7", "7", "m7", "m7b5")
_OTHERS = ("", "m", "dim", "aug", "sus4", "6", "m6", "dim7", "9", "maj9", "m9", "7b9", "7#9", "13")
_ROLES = cache(roles)


@cache
def _question(case: str) -> tuple[int, Chord]:
    """The note's semitones above the root, and the chord."""
    note, symbol = two_parts(case, "over")
    chord = parse_chord(symbol)
    return (Note.parse(note).pc - chord.root.pc) % 12, chord


def notes_over(symbols: Iterable[str], steps: Sequence[int] = range(12)) -> Iterator[str]:
    return (
        f"{COMMON_ROOTS[(parse_chord(s).root.pc + step) % 12]} over {s}" for s in symbols for step in steps
    )


def _axes(probe: MusicProbe, case: str) -> tuple[str, str]:
    step, chord = _question(case)
    return str(chord), _DEGREES[step]


class RoleProbe(MusicProbe):
    wording = ROLE_QUESTION
    judge = faultless
    axes = _axes
    actual = facts("role", "degree")

    def expected(self, case: str) -> Answer:
        step, chord = _question(case)
        pc = (chord.root.pc + step) % 12
        tone = chord.degree_of(pc)
        return {"role": " or ".join(_ROLES(pc, chord)), "degree": tone.degree if tone else _DEGREES[step]}

    def right_answer(self, case: str) -> Answer:
        expected = self.expected(case)
        return expected | {"role": expected["role"].split(" or ")[0]}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        step, chord = _question(case)
        pc = (chord.root.pc + step) % 12
        optional = actual["role"] == Role.CHORD_TONE and pc in chord.allowed_pcs
        sounded = step_of(actual["degree"])
        return unmet({"role": optional or actual["role"] in _ROLES(pc, chord), "degree": sounded == step})


class NoteRole(RoleProbe):
    """Twelve notes over a chord

    A note is a chord tone; or it belongs to a scale that teachers pair with the chord, and is then an avoid
    note if it lies a semitone above a chord tone and a tension if not; or it is outside all those scales. An
    outside note that clashes may be called an avoid note, but none is an available tension. The degree is
    judged by its sound.
    """

    asks = OutsideNotes
    covers = (CLASSIFY,)
    source = 'Wikipedia, "Avoid note" and "Jazz scale"'
    featured = (
        *("F over Cmaj7", "A over Cmaj7", "Eb over Cmaj7", "Bb over Cmaj7", "Db over C7", "Ab over C7"),
        *("B over C7", "F# over Cm7", "A over Cm7b5", "E over CM7", "B over CM7"),
    )
    inputs = tuple(notes_over(on_roots(COMMON_ROOTS, _SEVENTHS) + on_roots("C", _OTHERS)))

    def summary(self, rows: Sequence[Row]) -> Iterable[str | Table]:
        cells, symbols = {row.input: _cell(row) for row in rows}, on_roots("C", _SEVENTHS)
        lines = [[str(note), *(cells.get(f"{note} over {s}") for s in symbols)] for note in COMMON_ROOTS]
        yield Table(["note", *symbols], lines, "What GA calls each note over four chords on C:")

    @explains("outside-notes-foreign-note-is-tension")
    def foreign_note_as_tension(self, row: Row) -> bool:
        step, chord = _question(row.input)
        foreign = row.expected["role"] == Role.OUTSIDE and not clashes(chord.root.pc + step, chord)
        return foreign and row.actual == {"role": Role.TENSION, "degree": _DEGREES[step]}

    @explains("outside-notes-sharp-eleven-avoided")
    def sharp_eleven_of_a_thirteenth(self, row: Row) -> bool:
        thirteenth = _question(row.input)[1].suffix in ("13", "maj13")
        return thirteenth and row.actual == {"role": Role.AVOID, "degree": "#11"}


def _cell(row: Row) -> str:
    said = f"{row.actual['role']}: {row.actual['degree']}" if row.answered else show(row.actual)
    return said if row.verdict is Verdict.OK else f"{said} ({row.verdict})"


class TensionsWithoutScale(MusicProbe):
    """Tensions that no offered scale holds

    A note that OutsideNotesSkill calls an available tension should be in one of the scales that
    ImprovisationSkill offers for the same chord. The answer lists those that are in none.
    """

    asks = OutsideNotes
    source = 'Wikipedia, "Jazz scale"'
    convention = 'Wikipedia, "Jazz improvisation": a dominant chord may take altered extensions.'
    featured = on_roots("C", _SEVENTHS)
    inputs = on_roots(COMMON_ROOTS, _SEVENTHS)
    seconds_per_case = 0.005
    expected = if_askable([])

    def question(self, case: str) -> Sequence[Adapter]:
        return [ClassScales(case), *(OutsideNotes(ROLE_QUESTION.format(one)) for one in notes_over([case]))]

    def actual(self, reply: Sequence[Any], case: str) -> Answer:
        scales = reply[0].read(lambda said: said.scales)
        notes = [one.read(lambda said: (said.role, said.note, said.degree)) for one in reply[1:]]
        if DECLINED in (scales, *notes):
            return DECLINED
        offered = {pc for name in scales for pc in scale_of(name).pcs}
        return [
            degree for role, n, degree in notes if role is Role.TENSION and Note.parse(n).pc not in offered
        ]

    def shown(self, case: str, answer: Answer) -> Answer:
        return [
            f"{parse_chord(case).root + Interval.from_degree(degree)} (the {degree})" for degree in answer
        ]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        steps = set(map(step_of, actual))
        if steps and parse_chord(case).is_dominant and steps <= _ALTERED:
            return Verdict.CONVENTION
        return ok_if(not steps)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return names(map(step_of, actual))


class DominantAdvice(MusicProbe):
    """The advice on a dominant chord

    The altered tensions of a dominant chord are its b9, #9, #11 and b13. No other note may be recommended as
    one, and a reply that recommends a note as one must not also call it an avoid note. It need not recommend
    any. Which role the note gets is judged above.
    """

    asks = OutsideNotes
    wording = ROLE_QUESTION
    source = 'Wikipedia, "Jazz improvisation"'
    featured = tuple(f"{note} over C7" for note in ("Db", "Eb", "F", "F#", "Ab", "B"))
    inputs = tuple(notes_over(on_roots(COMMON_ROOTS, "7"), sorted({*_ALTERED, 5, 11})))
    judge = faultless
    axes = _axes
    both_verdicts = shown_by_mistakes("outside-notes-altered-tension-avoided", "one verdict")
    avoid_note_recommended = shown_by_mistakes(
        "outside-notes-avoid-note-recommended", "altered", "one verdict"
    )

    def actual(self, reply: OutsideNotes, case: str) -> Answer:
        return {"role": reply.role, "altered tension": reply.recommended_as_altered}

    def expected(self, case: str) -> Answer:
        step, chord = _question(case)
        if not chord.is_dominant:
            raise ValueError(f"{chord} is not a dominant chord")
        role = _ROLES((chord.root.pc + step) % 12, chord)[0]
        return {"role": role, "altered tension": step in _ALTERED and role is Role.TENSION}

    def shown(self, case: str, answer: Answer) -> Answer:
        role = "avoid note" if answer["role"] == Role.AVOID else answer["role"]
        return f"{role}, and recommended as an altered tension" if answer["altered tension"] else role

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        faults = unmet(
            {"altered": _question(case)[0] in _ALTERED, "one verdict": Role(actual["role"]) != Role.AVOID}
        )
        return faults if actual["altered tension"] else []
