"""All that the two skills say beside the scale and the role."""

from collections.abc import Iterable

from harness import Adapter
from probes.common.inputs import chords_of, on_roots, two_parts
from probes.common.parsing import key_of, parse_chord, pcs_of
from probes.common.remarks import Falsehood, Remarks, differs, grouped, other_chord, shown_in, unless
from probes.ga.skills.improvisation import Improvisation, Offer
from probes.ga.skills.outside_notes import PLAIN_SUFFIXES, ROLE_QUESTION, OutsideNotes
from probes.improvisation.chord_scales import OfferedScales
from probes.improvisation.note_roles import notes_over
from probes.improvisation.progressions import ProgressionChords, in_every_key
from probes.improvisation.rules import outline_mistakes, scale_mistakes
from reference.chords import Chord
from reference.improvisation import clashes
from reference.intervals import Interval
from reference.notes import SPELLINGS, Note
from reference.numerals import Numeral
from reference.scale_names import scales_meant, transposition_count, types_named
from reference.scales import Scale
from reference.set_relations import modes_of
from reference.sets import transpose

_SOURCE = 'Wikipedia, "Chord-scale system" and "Jazz scale"'
_ROOTS = ("C", "F#", "Bb")
# A chord of each class that the skill has scales for.
_CLASSES = (
    "",
    "m",
    "dim",
    "aug",
    "maj7",
    "maj7#11",
    "m7",
    "mMaj7",
    "7",
    "7sus4",
    "7b9",
    "7alt",
    "m7b5",
    "dim7",
)
_OTHER_DEGREE = "mode of another degree"


def _step(degree: str) -> int:
    return Interval.from_degree(degree).semitones % 12


def _is_mode_on(numeral: str, mode: str | None, steps: frozenset[int]) -> bool:
    key = key_of(f"C {mode or ('major' if numeral.isupper() else 'minor')}")
    degree = Numeral.parse(numeral).degree
    return any(transpose(scale.pcs, -scale.degree(degree).pc) == steps for scale in key.scales)


def _of_offer(offer: Offer, chord: Chord) -> Iterable[Falsehood]:
    """A name that the reference lacks is judged with the first scales."""
    if not types_named(name := offer.name):
        return
    scale = Scale.of(chord.root, name)
    steps = frozenset(scale.type.semitones)
    yield unless(not scale_mistakes(chord, scale), f"scale for {chord}", name)
    yield from (unless(steps in scales_meant(gloss), f"other name of {name}", gloss) for gloss in offer.names)
    yield from (unless(_step(degree) in steps, f"degree of {name}", degree) for degree in offer.degrees)
    for number in offer.raised:
        sharp, natural, flat = (_step(f"{sign}{number}") in steps for sign in ("#", "", "b"))
        holds = sharp and not natural if number in (4, 5) else natural and not flat
        yield unless(holds, f"raised degree of {name}", number)
    for parent in offer.parents:
        yield unless(any(steps in modes_of(one) for one in scales_meant(parent)), f"parent of {name}", parent)
    yield unless(not offer.is_symmetric or transposition_count(steps) < 12, "symmetric", name)
    for suffix in offer.suffixes:
        yield unless(not scale_mistakes(Chord.of(chord.root, suffix), scale), f"chord for {name}", suffix)
    for numeral, mode in offer.numerals:
        yield unless(
            _is_mode_on(numeral, mode, steps), _OTHER_DEGREE, f"{name} for {numeral} in {mode or 'a key'}"
        )


class ScaleRemarks(Remarks):
    """The rest of the reply on one chord

    The heading repeats the chord and names its class. Every scale, in the text, the evidence and the advice,
    stands on the chord's root and suits the chord. What is said of it is true: its other name, its degrees,
    its parent scale, its symmetry, and the chords and the degree of a key that it serves.
    """

    asks = Improvisation
    wording = OfferedScales.wording
    source = _SOURCE
    inputs = on_roots(_ROOTS, _CLASSES)

    def call_for(self, question: str) -> Adapter:
        if parse_chord(question).suffix not in _CLASSES or question != str(
            parse_chord(question).without_bass()
        ):
            raise ValueError(f"expected a root with one of: {' '.join(_CLASSES)}")
        return super().call_for(question)

    def falsehoods(self, reply: Improvisation, question: str) -> Iterable[Falsehood]:
        chord = parse_chord(question)
        yield from (other_chord("heading", said, chord) for said, _ in reply.scales_by_chord)
        for words in reply.classes:
            named = Chord.of(chord.root, words)
            yield unless(named.suffix == "7alt" and chord.suffix == "7b9" or named == chord, "class", words)
        for _, tonic, offer in reply.offers:
            yield unless(Note.parse(tonic).pc == chord.root.pc, f"tonic of {offer.name}", tonic)
            yield from _of_offer(offer, chord)
        for name in reply.advised:
            yield unless(not scale_mistakes(chord, Scale.of(chord.root, name)), "advice", name)

    aeolian_for_ii = shown_in("improvisation-aeolian-for-ii", _OTHER_DEGREE)


class ProgressionRemarks(Remarks):
    """The rest of the reply on a progression

    The heading lists the chords that are answered for, right or not. Each arpeggio outlines its chord, and
    each scale is held to the rules above, in the text and in the evidence.
    """

    asks = Improvisation
    wording = ProgressionChords.wording
    source = _SOURCE
    featured = ("Am F C G",)
    groups = grouped(in_every_key(), lambda question: f"from {parse_chord(question.split()[0]).root}")

    def call_for(self, question: str) -> Adapter:
        if len(chords := chords_of(question)) < 2 or any(chord.suffix not in _CLASSES for chord in chords):
            raise ValueError(f"expected two chords or more, with the suffixes {' '.join(_CLASSES)}")
        return super().call_for(question)

    def falsehoods(self, reply: Improvisation, question: str) -> Iterable[Falsehood]:
        chords = [chord for chord, _ in reply.scales_by_chord]
        yield from (differs("heading", heading, chords) for heading in reply.headings)
        for symbol, arpeggio in reply.arpeggios:
            holds = symbol in chords and not outline_mistakes(parse_chord(symbol), parse_chord(arpeggio))
            yield unless(holds, f"arpeggio of {symbol}", arpeggio)
        for named, tonic, offer in reply.offers:
            chord = parse_chord(named or chords[0])
            yield unless(Note.parse(tonic).pc == chord.root.pc, f"tonic for {chord}", tonic)
            yield from _of_offer(offer, chord)


class RoleRemarks(Remarks):
    """The rest of the reply on a note

    The headline and the evidence repeat the note and the chord, and agree on the role. Every mention of the
    degree, in figures or in words, is the note's, and that of a chord tone is spelled as in the chord. A
    tone that the note is said to lie a semitone above is in the chord, and lies there.
    """

    asks = OutsideNotes
    wording = ROLE_QUESTION
    source = 'Wikipedia, "Avoid note"'
    featured = ("F over Cmaj7",)
    groups = grouped(
        (
            *notes_over(on_roots(_ROOTS, ("maj7", "7", "m7", "m7b5"))),
            *notes_over(on_roots("C", (*PLAIN_SUFFIXES, "sus4", "6", "m6", "9", "maj9", "m9", "7b9", "7#9"))),
            *(f"D over {symbol}" for symbol in on_roots(SPELLINGS, ("", "m", "7"))),
        ),
        lambda question: f"notes over {parse_chord(two_parts(question, 'over')[1]).suffix or 'major'} chords",
    )

    def call_for(self, question: str) -> Adapter:
        note, symbol = two_parts(question, "over")
        return super().call_for(f"{Note.parse(note)} over {parse_chord(symbol)}")

    def falsehoods(self, reply: OutsideNotes, question: str) -> Iterable[Falsehood]:
        note, symbol = two_parts(question, "over")
        pc, chord = Note.parse(note).pc, parse_chord(symbol)
        step, tone = (pc - chord.root.pc) % 12, chord.degree_of(pc)
        yield unless(Note.parse(reply.note).pc == pc, "note", reply.note)
        yield from (unless(Note.parse(n).pc == pc == k, "note", [n, k]) for n, k in reply.evidenced_notes)
        yield from (other_chord("chord", said, chord) for said in (reply.chord, *reply.evidenced_chords))
        yield unless(chord.accepts(pcs_of(reply.chord_tones)), "tones", reply.chord_tones)
        yield from (differs("role", str(role), str(reply.role)) for role in reply.evidenced_roles)
        for degree in (reply.degree, *reply.degrees_named):
            is_tone = tone is None or Interval.from_degree(degree).simple == tone.simple
            yield unless(_step(degree) == step and is_tone, "degree", degree)
        for below in reply.tones_below:
            yield unless(_step(below) == (step - 1) % 12 and clashes(pc, chord), "a semitone above", below)
        yield unless(not (reply.denies_clash and clashes(pc, chord)), "clash", "none")
