"""Stored answers as a musician reads them. A probe names one in place of a method: `shown = as_notes`."""

from collections.abc import Callable
from contextlib import suppress

from harness import Answer, Probe
from probes.common.finding_chords import chords_in
from reference.chord_names import names_of
from reference.keys import Key
from reference.notes import COMMON_ROOTS, Note, spell
from reference.scale_table import SCALE_TYPES
from reference.sets import from_id

Shown = Callable[[Probe, str, Answer], Answer]

_DEGREES = ("1", "b2", "2", "b3", "3", "4", "b5", "5", "b6", "6", "b7", "7")
_COMPACT = {"t": 10, "T": 10, "A": 10, "e": 11, "E": 11, "B": 11}


def _numbers(answer: Answer) -> list[int]:
    """Of `7`, `[10, 2, 5]` or `"10 2 5"`."""
    items = answer.split() if isinstance(answer, str) else answer if isinstance(answer, list) else [answer]
    return [int(item) for item in items]


def _spelling(case: str) -> list[Note]:
    """The notes of the key that the input is, or else of the chords that it names."""
    if case.endswith(("major", "minor")):
        with suppress(ValueError):
            return list(Key.parse(case).notes)
    return [note for _, chord in chords_in(case) for note in chord.notes]


def note_names(pcs: list[int], case: str = "") -> str:
    """Spelled as in the input's chord or key. A sorted set starts from its root, and a sequence stays."""
    own = _spelling(case)
    names = {note.pc: note for note in (*COMMON_ROOTS, *reversed(own))}
    if own and pcs == sorted(set(pcs)):
        order = [note.pc for note in own]
        in_order = order.index if set(pcs) <= set(order) else lambda pc: (pc - order[0]) % 12
        pcs = sorted(pcs, key=in_order)
    return " ".join(str(names[pc]) for pc in pcs)


def chord_notes(pcs: list[int], case: str) -> str:
    """Another chord than the input's is spelled as itself: B D# F#, though Bb7 was asked."""
    own = _spelling(case)
    if set(pcs) <= {note.pc for note in own}:
        return note_names(sorted(pcs), case)
    others = [other for other in names_of(pcs) if other.pcs == set(pcs)]
    others.sort(key=lambda other: not own or other.root.pc != own[0].pc)
    # A larger set may be a scale, which is not to be read as a thirteenth chord.
    if others and len(others[0].notes) == len(pcs) <= 4:
        return spell(others[0].notes)
    return note_names(pcs, case)


def as_chord_notes(probe: Probe, case: str, answer: Answer) -> Answer:
    """Pitch classes that may be another chord than the input's."""
    return chord_notes(_numbers(answer), case)


def as_notes(probe: Probe, case: str, answer: Answer) -> Answer:
    """Pitch classes: `[10, 2, 5, 8]` or `"10 2 5 8"` is Bb D F Ab."""
    return note_names(_numbers(answer), case)


def as_compact_notes(probe: Probe, case: str, answer: Answer) -> Answer:
    """Pitch classes of one character each: `"047T"` is C E G Bb."""
    return note_names([_COMPACT.get(sign) or int(sign) for sign in answer], case)


def as_set_id(probe: Probe, case: str, answer: Answer) -> Answer:
    """A bit for each pitch class: 145 is `145 (C E G)`."""
    return f"{answer} ({note_names(sorted(from_id(answer)))})"


def as_degrees(probe: Probe, case: str, answer: Answer) -> Answer:
    """Semitones above a root that the input does not name: `[0, 3, 7]` is 1 b3 5."""
    steps = tuple(step % 12 for step in _numbers(answer))
    # A scale has each degree once: Lydian has a #4, and no b5.
    scales = (kind.formula for kind in SCALE_TYPES if len(steps) > 5 and kind.semitones == steps)
    return next(scales, " ".join(_DEGREES[step] for step in steps))


def as_notes_above_root(probe: Probe, case: str, answer: Answer) -> Answer:
    """Semitones above the root of the input's chord: `[0, 4, 7]` for Bb is Bb D F."""
    root = _spelling(case)[0].pc
    return note_names([(root + step) % 12 for step in _numbers(answer)], case)


def as_stored(probe: Probe, case: str, answer: Answer) -> Answer:
    return answer


def in_words(wording: str) -> Shown:
    """`in_words("{} semitones")`; a dict's fields go by name: `in_words("{chord} in {key}")`."""
    return lambda probe, case, answer: wording.format(answer, **answer if isinstance(answer, dict) else {})


def yes_or_no(yes: str, no: str) -> Shown:
    return lambda probe, case, answer: yes if answer else no


def by_place(*labels: str | tuple[str, Shown]) -> Shown:
    """A list's items get labels, and helpers too: `by_place(("notes", as_compact_notes), "vector")`."""
    parts = {str(place): label for place, label in enumerate(labels)}
    return lambda probe, case, answer: fields(**parts)(probe, case, dict(zip(parts, answer, strict=True)))


def each(item: Shown, between: str = ", ") -> Shown:
    """Every item of a list: `each(as_notes, " or ")`."""
    return lambda probe, case, answer: between.join(str(item(probe, case, part)) for part in answer)


def fields(**parts: Shown | str | tuple[str, Shown]) -> Shown:
    """A dict's fields get a helper, a new label, or both: `fields(pcs=("notes", as_notes), took="read")`."""

    def shown(probe: Probe, case: str, answer: Answer) -> Answer:
        result = {}
        for name, value in answer.items():
            part = parts.get(name, name)
            label, show = (
                (part, as_stored) if isinstance(part, str) else (name, part) if callable(part) else part
            )
            result[label] = value if value is None else show(probe, case, value)
        return result

    return shown
