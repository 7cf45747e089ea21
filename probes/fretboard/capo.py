"""What CapoSkill says to play, and what it says will sound."""

import re
from collections.abc import Iterable, Iterator

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.finding_chords import chords_with_modes
from probes.common.hooks import as_typed
from probes.common.inputs import two_parts
from probes.common.judges import graded
from probes.common.remarks import Falsehood, Remarks, differs, other_chord
from probes.common.shown import in_words
from probes.fretboard.strings import HANDBOOK, with_signs
from probes.ga.skills.capo import Capo, CapoFollowUp
from reference.chords import Chord
from reference.fretboard import shape_for, sounding_chord
from reference.keys import Key
from reference.notes import COMMON_ROOTS, SPELLINGS, Note

_SIGNED = ("F♯", "C♯", "B♭", "E♭")
_BEFORE_A_KEY = ("song in", "song is in", "key is", "key of", "key", "in")
_BEFORE_A_FRET = ("on", "at", "fret")
_FOR_KEY = "the tune is in {}, capo {}: which shape?"
_FOR_SHAPE = "what sounds from my {} shape with capo {}?"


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


def _is_unwritten(symbol: str) -> bool:
    """No key signature has this name, as with A# major."""
    chord = Chord.parse(symbol)
    return not Key(chord.root, "minor" if chord.triad == "minor" else "major").is_standard


def _misspelled(case: str, actual: Answer) -> list[str]:
    """The reply may repeat a name of the question."""
    typed = list(map(str, chords_with_modes(with_signs(case))))
    return [name for name in (actual["shape"], actual["sounds"]) if name not in typed and _is_unwritten(name)]


class _Capo(MusicProbe):
    source = HANDBOOK
    tolerates = ("respelling",)
    shown = in_words("{shape} shape, capo {capo}, sounds {sounds}")

    def actual(self, reply: Capo, case: str) -> Answer:
        shape, sounds = Chord.parse(reply.shape), Chord.parse(reply.sounds)
        return {"shape": str(shape), "capo": reply.fret, "sounds": str(sounds)}

    def expected(self, case: str) -> Answer:
        return _from_shape(*_asked(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return graded(same_sound=_same(expected, actual), same_name=not _misspelled(case, actual))

    def right_answer(self, case: str) -> Answer:
        right = self.expected(case)
        twins = {name: Chord.parse(name) for name in _misspelled(case, right)}
        twins = {name: chord.on(chord.root.enharmonics[0]) for name, chord in twins.items()}
        return right | {part: str(twins[name]) for part, name in right.items() if name in twins}

    @explains("capo-spells-by-sign", over="capo-key-cut-short")
    def sharps_unless_a_flat_was_typed(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING

    @explains("capo-roots-missing", over="capo-key-wording-declined")
    def white_key_with_a_sign(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search("[CF]b|[EB]#", row.input))


def _keys() -> Iterable[str]:
    yield from (f"{start} {key}, capo 2" for start in _BEFORE_A_KEY for key in ("D", "Bb major", "E min"))
    yield from (f"capo 5, {start} {key}" for start in _BEFORE_A_KEY for key in ("G maj", "A minor"))
    yield from (f"in D, capo {word} 7" for word in _BEFORE_A_FRET)
    yield from (f"capo {word} 7, in Eb min" for word in _BEFORE_A_FRET)
    yield from (_FOR_KEY.format(f"{root} major", fret) for root in COMMON_ROOTS for fret in range(14))
    for root in (*SPELLINGS, *_SIGNED, "E flat", "C sharp"):
        yield from (_FOR_KEY.format(f"{root}{quality}", 3) for quality in ("", " major", " minor"))
    for key in ("D", "Bb", "F# minor", "Am", "C#m"):
        yield from (f"with capo at 5 and the key of {key}", f"key is {key} and I put a capo on 1")
        yield from (f"which shape for {key} with capo 2?", f"in {key} with the capo on the 4th fret")
        yield from (
            f"I sing in a choir, capo 2, and the tune is in {key}",
            f"in {key}, I need a shape for capo 7",
        )


class ShapeToPlay(_Capo):
    """The shape for a key

    With the capo at fret n, the shape to finger lies n semitones below the key that is to sound, and has its
    quality. Its name is that of a key: Bb, and not A#. The reply must be about the key and the fret that
    were asked.
    """

    asks = Capo
    featured = (
        "the tune is in E major, capo 4: which shape?",
        "the tune is in F#, capo 2: which shape?",
        "the tune is in Em, capo 2: which shape?",
        "I sing in a choir, capo 2, and the tune is in G",
    )
    inputs = tuple(_keys())
    more_inputs = tuple(_FOR_KEY.format(f"{root} minor", fret) for root in COMMON_ROOTS for fret in range(13))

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


def _shapes() -> Iterable[str]:
    open_shapes = ("C", "A", "G", "E", "D", "Am", "Em", "Dm")
    yield from (_FOR_SHAPE.format(shape, fret) for shape in open_shapes for fret in range(14))
    for root in (*SPELLINGS, *_SIGNED):
        yield from (_FOR_SHAPE.format(f"{root}{suffix}", 2) for suffix in ("", "m"))
    for shape in ("Cmaj7", "G7", "Am7", "Dsus4", "Bdim", "D minor", "E flat"):
        yield _FOR_SHAPE.format(shape, 2)
    yield from (f"capo at 4, then a {shape} shape: what sounds?" for shape in open_shapes)
    yield from (f"I finger in {key} with capo 5: which key sounds?" for key in ("C", "D", "E minor"))


class SoundingChord(_Capo):
    """What a shape sounds as

    With the capo at fret n, a shape, or the key that is fingered, sounds n semitones higher with the same
    quality, and has the name of a key: Bb, and not A#.
    """

    asks = Capo
    featured = ("what sounds from my C shape with capo 3?", "I finger in G with capo 5: which key sounds?")
    inputs = tuple(_shapes())
    more_inputs = tuple(_FOR_SHAPE.format(root, fret) for root in COMMON_ROOTS for fret in range(13))

    @explains("capo-played-key-is-sounding")
    def taken_as_sounding(self, row: Row) -> bool:
        return "shape" not in row.input and _answers(row, _from_key(*_asked(row.input)))


class FretWordings(_Capo):
    """Other ways to name the capo's fret

    A shape sounds n semitones higher, however the question words fret n. The skill may decline a wording that
    neither its help nor its own replies show.
    """

    asks = Capo
    featured = ("I play a D shape with a capo on fret 3", "I play a D shape with a capo on 3")
    inputs = (
        *(
            f"what sounds from my {shape} shape with the capo {place}?"
            for shape in ("C", "G", "Em")
            for place in ("on fret 3", "at fret 10", "on the 1st fret", "on the 12th fret")
        ),
        *(f"I am playing an Am shape, capo {word} 10" for word in _BEFORE_A_FRET),
        *(f"Capo {word} 11 and I play an E♭m shape" for word in (*_BEFORE_A_FRET, "on fret")),
        *(f"I am playing {shape} shape, capo at 1" for shape in ("an A", "an Fb")),
    )

    @explains("capo-on-fret-declined")
    def two_words_before_the_number(self, row: Row) -> bool:
        return row.actual == DECLINED and "on fret" in row.input


class CapoRemarks(Remarks):
    """What CapoSkill adds to its answer

    Each sum in the explanation, the example of another shape, and the evidence are true for the fret that was
    asked, and every amount is that fret. A remark may be left out.
    """

    asks = Capo
    source = HANDBOOK
    featured = ("what sounds from my G shape with capo 2?", "the tune is in E major, capo 4: which shape?")
    inputs = (
        *(_FOR_SHAPE.format(s, n) for s in ("C", "Em") for n in (0, 1, 5, 11, 12)),
        *(_FOR_KEY.format(f"{k} major", n) for k in ("D", "Bb") for n in (0, 1, 5, 11, 12)),
        *(_FOR_KEY.format(f"{root} minor", 3) for root in ("B", "F#", "Eb")),
    )
    groups = {
        "an octave up": [
            f"{root}{third} shape, capo 12" for root in ("C♯", "B♭", "E") for third in ("", "m")
        ],
        "keys": (*ShapeToPlay.featured, *ShapeToPlay.inputs),
        "shapes": (*SoundingChord.featured, *SoundingChord.inputs, *FretWordings.inputs),
    }
    call_for = as_typed(_asked)

    def falsehoods(self, reply: Capo, question: str) -> Iterator[Falsehood]:
        fret = _asked(question)[1]
        yield from (differs("raised by", amount, fret) for amount in reply.amounts)
        for shape, sounds in ((reply.shape, reply.sounds), *reply.sums):
            yield other_chord(f"{shape} sounds", sounds, sounding_chord(Chord.parse(shape), fret))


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
