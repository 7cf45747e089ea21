"""What AlternateTuningsSkill says of a tuning, given by name or by its notes."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import zip_longest

from harness import Answer, Probe, Row, explains
from probes.common.faults import faultless
from probes.common.hooks import fact, facts
from probes.common.inputs import unicode_signs
from probes.common.phrasings import form_and_subject, phrased
from probes.common.reading import NOTE, ascii_names
from probes.common.remarks import Falsehood, Remarks, differs, unless
from probes.fretboard.strings import HANDBOOK, note_pcs, with_signs
from probes.ga.skills.alternate_tunings import DESCRIBED, AlternateTunings
from reference.chords import Chord
from reference.notes import Note, spell
from reference.tunings import STANDARD, TUNINGS, Tuning

_GUITAR_TUNINGS = [t for t in TUNINGS if len(t.strings) == 6 and abs(t.midi[0] - STANDARD.midi[0]) < 6]
_UNNAMED = ("Bb Eb Ab Db F Bb", "B D G C E A", "F Bb Eb Ab C F", "Gb Gb Db Ab Ab Db")
_STRINGS = re.compile(rf"(?<![\w#♯♭]){NOTE}(?:(?:, | |-){NOTE}(?!\w)){{3,}}")


def _notes_in(prompt: str) -> str:
    if not (found := _STRINGS.search(prompt)):
        raise ValueError("it lists no open strings")
    return spell(re.findall(NOTE, ascii_names(found[0])))


def _names_of(pcs: list[int]) -> list[str]:
    return [tuning.name for tuning in TUNINGS if [note.pc for note in tuning.notes] == pcs]


def _layout(notes: str) -> Answer:
    """Each string is retuned the shorter way. Strings below the sixth have no standard to differ from."""
    pcs = note_pcs(notes)
    pairs = zip(pcs[-6:], STANDARD.midi, strict=False)
    name = next((name for name in DESCRIBED if [n.pc for n in Tuning.parse(name).notes] == pcs), None)
    return {"name": name, "notes": notes, "retune": [(pc - was + 5) % 12 - 5 for pc, was in pairs]}


def _faults(expected: Answer, actual: Answer) -> list[str]:
    """A name that the skill has learned since will do, if it is a name of these notes."""
    pcs = note_pcs(expected["notes"])
    retune = [6 if semitones == -6 else semitones for semitones in actual["retune"]]
    right, given = zip_longest(pcs, expected["retune"]), zip_longest(note_pcs(actual["notes"]), retune)
    strings = [f"string {n} of the list" for n, (a, b) in enumerate(zip_longest(right, given), 1) if a != b]
    return strings if actual["name"] in (expected["name"], *_names_of(pcs)) else [*strings, "the name"]


class _Layout(Probe):
    source = HANDBOOK
    tolerates = ("respelling",)
    judge = faultless
    actual = facts(name="tuning", notes=fact("notes", spell), retune="retuning")

    def shown(self, case: str, answer: Answer) -> Answer:
        changes = " ".join(f"{semitones:+d}" if semitones else "0" for semitones in answer["retune"])
        return f"{answer['name'] or 'no name'}: {answer['notes']} ({changes} semitones from standard)"

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return _faults(self.expected(case), actual)


def _by_name() -> Iterable[str]:
    yield from (name for tuning in _GUITAR_TUNINGS for name in (tuning.name, *tuning.aliases))
    yield from (spelled for name in DESCRIBED for spelled in (name.lower(), name.replace(" ", "-")))
    yield from ("drop C sharp", "drop D flat", "drop D♭", "E♭ standard", "D-A-D-G-A-D")
    yield from (name.replace(" ", "") for name in DESCRIBED)


class NamedTuning(_Layout):
    """A tuning by its name

    The six open strings, and the semitones by which each differs from standard tuning. The skill may decline
    a tuning that its description does not list, but must not answer with another.
    """

    asks = AlternateTunings
    wording = "show me {} tuning"
    featured = ("DADGAD", "Drop C", "Drop C#", "Drop C♯", "Open G minor")
    inputs = tuple(_by_name())

    def expected(self, case: str) -> Answer:
        return _layout(spell(Tuning.parse(with_signs(case)).notes))

    def claims(self, case: str) -> bool:
        return case.replace("-", " ").lower() in map(str.lower, DESCRIBED)

    @explains("tuning-name-cut-short")
    def beginning_of_the_name(self, row: Row) -> bool:
        start = re.sub("([♯♭]| sharp| flat| minor)$", "", row.input)
        return row.answered and not self.mistakes(start, row.actual)


def _by_notes() -> Iterable[str]:
    for notes in (spell(tuning.notes) for tuning in _GUITAR_TUNINGS):
        written = (notes, notes.replace(" ", "-"), unicode_signs(notes))
        yield from (f"which tuning is {form}?" for form in written)
    # Every name of a note, and the largest steps up and down.
    yield from (f"which tuning is {notes}?" for notes in _UNNAMED)
    yield from (f"name a tuning with {notes}" for notes in ("D G D G B D", "C G C F A D"))
    yield from (f"which tuning is {notes}?" for notes in ("B E A D G B E", "B E A D G", "E A D G"))


class TuningByNotes(_Layout):
    """A tuning by its notes

    The reply has the open strings that were given, the semitones by which each differs from standard tuning,
    and the tuning's name if the skill's description lists it. It may decline more or fewer than six strings.
    """

    asks = AlternateTunings
    featured = ("which tuning is D G D G B D?", "which tuning is D A D F# A D?", "is D G D G B D a tuning?")
    inputs = tuple(_by_notes())

    def expected(self, case: str) -> Answer:
        return _layout(_notes_in(case))

    def claims(self, case: str) -> bool:
        return len(_notes_in(case).split()) == 6

    @explains("tuning-notes-lose-signs")
    def signs_dropped(self, row: Row) -> bool:
        return row.answered and not self.mistakes(re.sub("[#♯♭]", "", row.input), row.actual)


_FORMS = (
    *("what is {} tuning?", "how do I tune to {}?", "{} tuning", "what are the notes in {}?"),
    *("I want to tune my guitar to {}", "Tune to {} please", "which strings change for {} tuning?"),
    *("explain {} tuning to a beginner", "standard vs {} tuning", "from E standard, how do I get to {}?"),
)


class TuningWordings(_Layout):
    """Other ways to ask for a tuning

    However a question names a tuning of the skill's description, the reply has that tuning's strings.
    """

    asks = AlternateTunings
    inputs = phrased(_FORMS, DESCRIBED, each=3)

    def expected(self, case: str) -> Answer:
        return _layout(spell(Tuning.parse(form_and_subject(_FORMS, case)[1]).notes))


def _remarks_on(layout: Answer) -> dict[str, object]:
    falls = dict(zip(range(6, 0, -1), (-semitones for semitones in layout["retune"]), strict=True))
    return {
        "strings": note_pcs(layout["notes"]),
        "standard": spell(STANDARD.notes),
        "all fall": falls[1] if len({*falls.values()}) == 1 else None,
        **{f"string {n} changed": bool(fall) for n, fall in falls.items()},
        **{f"string {n} falls": fall for n, fall in falls.items()},
    }


class TuningRemarks(Remarks):
    """What AlternateTuningsSkill says beside its table

    The table counts the strings from 6 to 1. The sentences are right about which strings change and by how
    much, and about the chord of the open strings. A remark may be left out.
    """

    asks = AlternateTunings
    source = HANDBOOK
    inputs = (*DESCRIBED, "All fourths")
    groups = {
        "tunings by name": [NamedTuning.wording.format(name) for name in NamedTuning.inputs],
        "tunings by their notes": (*TuningByNotes.featured, *TuningByNotes.inputs),
        "other wordings": TuningWordings.inputs,
    }

    def call_for(self, question: str) -> AlternateTunings:
        if any(question in group for group in self.groups.values()):
            return AlternateTunings(question)
        by_notes = f"which tuning is {spell(Tuning.parse(question).notes)}?"
        return AlternateTunings(NamedTuning.wording.format(question) if question in DESCRIBED else by_notes)

    def falsehoods(self, reply: AlternateTunings, question: str) -> Iterator[Falsehood]:
        """Against its own table, which the probes above judge."""
        notes = [Note.parse(name) for name in reply.notes]
        right, remarks = _remarks_on(_layout(spell(notes))), reply.remarks
        names = _names_of([note.pc for note in notes])
        yield unless((name := remarks.pop("name", None)) in (None, *names), "name", name)
        yield differs("numbers of the strings", reply.numbers, [6, 5, 4, 3, 2, 1])
        yield from (differs(subject, said, right[subject]) for subject, said in remarks.items())
        moves = {(old.pc, new.pc) for old, new in zip(STANDARD.notes, notes, strict=True) if old.pc != new.pc}
        for old, new in reply.moves:
            yield unless((Note.parse(old).pc, Note.parse(new).pc) in moves, "retuned", f"{old} to {new}")
        if chord := reply.open_chord:
            yield unless(Chord.parse(chord).accepts(note.pc for note in notes), "open strings", chord)
