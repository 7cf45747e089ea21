"""What CapoSkill says to play, and what it says will sound."""

import re
from collections.abc import Iterable, Sequence

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.finding_chords import chords_with_modes
from probes.common.inputs import two_parts
from probes.common.judges import ok_if
from probes.fretboard.strings import HANDBOOK, with_signs
from probes.ga.skills.capo import Capo, CapoFollowUp
from reference.chords import Chord
from reference.fretboard import shape_for, sounding_chord
from reference.keys import Key
from reference.notes import COMMON_ROOTS, SPELLINGS, Note

_SIGNED = ("F♯", "C♯", "B♭", "E♭")


def _asked(prompt: str) -> tuple[Chord, int]:
    fret = re.search(r"\bcapo\D*(\d+)", prompt, re.IGNORECASE)
    if not fret or len(chords := chords_with_modes(with_signs(prompt))) != 1:
        raise ValueError("expected one chord or key, and a fret for the capo")
    return chords[0], int(fret[1])


def _from_shape(shape: Chord, fret: int) -> Answer:
    return {"shape": str(shape), "capo": fret, "sounds": str(sounding_chord(shape, fret))}


def _from_key(key: Chord, fret: int) -> Answer:
    return {"shape": str(shape_for(key, fret)), "capo": fret, "sounds": str(key)}


def _same(first: Answer, second: Answer) -> bool:
    return first["capo"] == second["capo"] and all(
        Chord.parse(first[part]).sounds_like(Chord.parse(second[part])) for part in ("shape", "sounds")
    )


def _answers(row: Row, other: Answer) -> bool:
    return row.answered and _same(row.actual, other)


class _Capo(MusicProbe):
    source = HANDBOOK
    tolerates = ("respelling",)

    def actual(self, reply: Capo, case: str) -> Answer:
        shape, sounds = Chord.parse(reply.shape), Chord.parse(reply.sounds)
        return {"shape": str(shape), "capo": reply.fret, "sounds": str(sounds)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_same(expected, actual))

    @explains("capo-roots-missing", over="capo-key-wording-declined")
    def white_key_with_a_sign(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search("[CF]b|[EB]#", row.input))


class ShapeToPlay(_Capo):
    """The shape for a key

    With the capo at fret n, the shape to finger lies n semitones below the key that is to sound, and has its
    quality. A capo fixes no spelling. The reply must be about the key and the fret that were asked.
    """

    asks = Capo
    featured = (
        "the tune is in E major, capo 4: which shape?",
        "the tune is in F#, capo 2: which shape?",
        "the tune is in Em, capo 2: which shape?",
        "I sing in a choir, capo 2, and the tune is in G",
    )

    def cases(self) -> Iterable[str]:
        question = "the tune is in {}, capo {}: which shape?"
        yield from (question.format(f"{root} major", fret) for root in COMMON_ROOTS for fret in range(14))
        for root in (*SPELLINGS, *_SIGNED, "E flat", "C sharp"):
            yield from (question.format(f"{root}{quality}", 3) for quality in ("", " major", " minor"))
        for key in ("D", "Bb", "F# minor", "Am", "C#m"):
            yield from (f"with capo at 5 and the key of {key}", f"key is {key} and I put a capo on 1")
            yield from (f"which shape for {key} with capo 2?", f"in {key} with the capo on the 4th fret")
            yield from (
                f"I sing in a choir, capo 2, and the tune is in {key}",
                f"in {key}, I need a shape for capo 7",
            )

    def expected(self, case: str) -> Answer:
        return _from_key(*_asked(case))

    @explains("capo-article-is-key")
    def article(self, row: Row) -> bool:
        readings = (reading(Chord.parse("A"), _asked(row.input)[1]) for reading in (_from_shape, _from_key))
        return " a " in row.input and any(_answers(row, reading) for reading in readings)

    @explains("capo-key-cut-short")
    def beginning_of_the_key(self, row: Row) -> bool:
        key, fret = _asked(row.input)
        starts = (Chord.of(key.root), Chord.of(Note(key.root.letter, 0)))
        return key.root.accidental != 0 and any(_answers(row, _from_key(start, fret)) for start in starts)

    @explains("capo-key-wording-declined")
    def unknown_wording(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search(r"\b[A-G]b?m\b|shape for [A-G]", row.input))


class SoundingChord(_Capo):
    """What a shape sounds as

    With the capo at fret n, a shape, or the key that is fingered, sounds n semitones higher with the same
    quality. A capo fixes no spelling.
    """

    asks = Capo
    featured = ("what sounds from my C shape with capo 3?", "I finger in G with capo 5: which key sounds?")

    def cases(self) -> Iterable[str]:
        question = "what sounds from my {} shape with capo {}?"
        open_shapes = ("C", "A", "G", "E", "D", "Am", "Em", "Dm")
        yield from (question.format(shape, fret) for shape in open_shapes for fret in range(14))
        for root in (*SPELLINGS, *_SIGNED):
            yield from (question.format(f"{root}{suffix}", 2) for suffix in ("", "m"))
        for shape in ("Cmaj7", "G7", "Am7", "Dsus4", "Bdim", "D minor", "E flat"):
            yield question.format(shape, 2)
        yield from (f"capo at 4, then a {shape} shape: what sounds?" for shape in open_shapes)
        yield from (f"I finger in {key} with capo 5: which key sounds?" for key in ("C", "D", "E minor"))

    def expected(self, case: str) -> Answer:
        return _from_shape(*_asked(case))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        answers = [row.actual["sounds"] for row in rows if isinstance(row.actual, dict)]
        chords = {Chord.parse(name) for name in answers}
        rare = sorted(str(c) for c in chords if not c.suffix and not Key(c.root, "major").is_standard)
        if rare:
            yield f"These answers pass, though no key signature has their name: {', '.join(rare)}."

    @explains("capo-played-key-is-sounding")
    def taken_as_sounding(self, row: Row) -> bool:
        return "shape" not in row.input and _answers(row, _from_key(*_asked(row.input)))


class FretWordings(_Capo):
    """Other ways to name the capo's fret

    A shape sounds n semitones higher, however the question words fret n. The skill may decline a wording that
    its help does not show.
    """

    asks = Capo
    unproven = True
    inputs = tuple(
        f"what sounds from my {shape} shape with the capo {place}?"
        for shape in ("C", "G", "Em")
        for place in ("on fret 3", "at fret 10", "on the 1st fret", "on the 12th fret")
    )

    def expected(self, case: str) -> Answer:
        return _from_shape(*_asked(case))


class FollowUp(_Capo):
    """A second question about the capo

    One that names only a new shape or a new fret takes the other from the question before it.
    """

    asks = CapoFollowUp
    unproven = True
    inputs = tuple(
        f"what sounds from my {shape} shape with capo 2? then {second}"
        for shape in ("G", "Am")
        for second in ("and the D shape?", "and the Em shape?", "and with capo 5?", "and with capo 0?")
    )

    def question(self, case: str) -> CapoFollowUp:
        return CapoFollowUp(*reversed(two_parts(case, "then")))

    def expected(self, case: str) -> Answer:
        first, second = two_parts(case, "then")
        shape, fret = _asked(first)
        return _from_shape(*_asked(f"{second} {shape}" if "capo" in second else f"{second} capo {fret}"))
