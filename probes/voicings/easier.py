"""ga_easier_voicings: its table of grips, and what it picks from it."""

from collections.abc import Collection, Iterator

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import one_family
from probes.common.judges import judge_chord_notes, ok_if, worst
from probes.common.pictures import grips
from probes.ga.tools.easier_voicings import NO_BARRE, OPEN, SPAN, EasierGrip, EasierVoicings
from probes.voicings.grips import HANDBOOK, notes_of, plain_grip, wrong_notes
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.grips import needs_barre
from reference.notes import COMMON_ROOTS, Note

_UNFIT = "against the constraint"


class EasierGrips(MusicProbe):
    """The grips of ga_easier_voicings

    Each grip that the tool offers sounds the chord that it is labelled with, and the notes listed beside it
    are that chord's. The input is the label.
    """

    asks = EasierGrip
    source = HANDBOOK
    discovers = True
    family = one_family
    picture = grips

    def actual(self, reply: EasierGrip, case: str) -> Answer:
        return {"grip": Diagram.parse(reply.grip).compact, "notes": reply.notes}

    def expected(self, case: str) -> Answer:
        return {"notes": notes_of(Chord.parse(case))}

    def right_answer(self, case: str) -> Answer:
        return self.expected(case) | {"grip": plain_grip(Chord.parse(case))}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = Chord.parse(case)
        sounded = ok_if(Diagram.parse(actual["grip"]).sounds(chord))
        return worst([sounded, judge_chord_notes(chord, actual["notes"])])

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        listed = set(actual["notes"]) ^ set(self.expected(case)["notes"])
        return [*wrong_notes(actual["grip"], Chord.parse(case)), *(f"{note} in the list" for note in listed)]


def chord_and_constraint(case: str) -> tuple[Chord, str]:
    symbol, _, constraint = case.partition(" ")
    if constraint not in (NO_BARRE, OPEN) and not constraint.removeprefix(SPAN).isdigit():
        raise ValueError(f"expected a chord and one of {NO_BARRE}, {OPEN} and {SPAN}N")
    return Chord.parse(symbol), constraint


def _meets(grip: str, constraint: str) -> bool:
    diagram = Diagram.parse(grip)
    if constraint == NO_BARRE:
        return not needs_barre(diagram)
    return 0 in diagram.frets if constraint == OPEN else diagram.span <= int(constraint.removeprefix(SPAN))


def _can_stand_for(other: Chord, chord: Chord) -> bool:
    if other.root.pc != chord.root.pc:
        return len(other.pcs & chord.pcs) >= 2
    return not any(
        mine.number == theirs.number and mine != theirs
        for mine in chord.quality.tones
        for theirs in other.quality.tones
    )


def _all_on(root: Note, row: Row) -> bool:
    roots = {Chord.parse(label).root.pc for label in row.actual["chords"]} if row.answered else set()
    return roots == {root.pc} and not row.actual[_UNFIT]


def _requests() -> Iterator[str]:
    for root in COMMON_ROOTS:
        for suffix in ("", "m", "7", "m7", "maj7", "dim"):
            yield from (f"{root}{suffix} {limit}" for limit in (NO_BARRE, OPEN, f"{SPAN}1"))
    yield from (f"{root} {NO_BARRE}" for root in ("E♭", "F♯m", "A#", "Gb", "C#m"))


class EasierChoices(MusicProbe):
    """The alternatives of ga_easier_voicings

    An alternative may add tones to the chord, or drop or suspend some, as Fmaj7 and Fsus2 do for F. It may
    not contradict the chord's third, fifth or seventh, and one on another root shares two notes with it. Each
    grip meets the constraint. A major or minor triad gets at least one alternative without a barre.
    """

    asks = EasierVoicings
    source = "The description of ga_easier_voicings"
    featured = ("F no-barre", "Bm no-barre", "Bb no-barre", "B♭ no-barre")
    tolerates = ("respelling", "dropped")
    judge = faultless
    inputs = tuple(_requests())

    def question(self, case: str) -> EasierVoicings:
        return EasierVoicings(*case.split(" ", 1))

    def actual(self, reply: EasierVoicings, case: str) -> Answer:
        unfit = [grip for grip in reply.grips.values() if not _meets(grip, chord_and_constraint(case)[1])]
        return {"chords": list(reply.grips), _UNFIT: unfit}

    def expected(self, case: str) -> Answer:
        return f"nothing that contradicts {chord_and_constraint(case)[0]}"

    def right_answer(self, case: str) -> Answer:
        return {"chords": [str(chord_and_constraint(case)[0])], _UNFIT: []}

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        others = (
            label
            for label in actual["chords"]
            if not _can_stand_for(Chord.parse(label), chord_and_constraint(case)[0])
        )
        return [*others, *actual[_UNFIT]]

    @explains("easier-table-too-small")
    def nothing_on_this_root(self, row: Row) -> bool:
        return row.actual == DECLINED and chord_and_constraint(row.input)[0].root.accidental != 0

    @explains("easier-ignores-quality")
    def anything_on_the_root(self, row: Row) -> bool:
        return _all_on(chord_and_constraint(row.input)[0].root, row)

    @explains("easier-drops-sign")
    def on_the_bare_letter(self, row: Row) -> bool:
        return row.input[1] in "♭♯" and _all_on(Note.parse(row.input[0]), row)
