"""All that the two skills and the tool say beside the scale and the role."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from harness import Adapter, Row, Verdict, explains
from probes.common.hooks import as_typed, of_input, of_reply
from probes.common.inputs import chords_of, on_roots, two_parts
from probes.common.parsing import chord_or_none, key_of, parse_chord, pcs_of
from probes.common.remarks import (
    Falsehood,
    Remarks,
    differs,
    grouped,
    other_chord,
    other_key,
    unless,
)
from probes.ga.skills.improvisation import ChordClass, ClassScales, Improvisation, Offer
from probes.ga.skills.outside_notes import PLAIN_SUFFIXES, ROLE_QUESTION, OutsideNotes
from probes.ga.tools.arpeggio_suggestions import (
    FOREIGN_LABELS,
    ArpeggioSuggestions,
    InferredArpeggios,
    Suggestion,
)
from probes.improvisation.chord_scales import FirstScale, OfferedScales, Quality
from probes.improvisation.note_roles import NoteRole
from probes.improvisation.phrasings import SoloQuestions, chart_of
from probes.improvisation.progressions import ProgressionChords, chords_answered, with_any_chords
from probes.improvisation.rules import intervals_of, judge_arpeggio, scale_mistakes, step_of
from probes.improvisation.tool import in_every_key
from reference.chords import Chord
from reference.improvisation import clashes
from reference.intervals import Interval
from reference.keys import KEYS, Key
from reference.notes import COMMON_ROOTS, SPELLINGS, Note, spell, split_note
from reference.numerals import Numeral
from reference.progressions import realize
from reference.scale_names import scales_meant, transposition_count, types_named
from reference.scales import Scale
from reference.set_relations import modes_of
from reference.sets import transpose

_SOURCE = 'Wikipedia, "Chord-scale system" and "Jazz scale"'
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
_ONE_BY_ONE = tuple(in_every_key(sevenths=True))


def _is_mode_on(numeral: str, mode: str | None, steps: frozenset[int]) -> bool:
    key = key_of(f"C {mode or ('major' if numeral.isupper() else 'minor')}")
    degree = Numeral.parse(numeral).degree
    return any(transpose(scale.pcs, -scale.degree(degree).pc) == steps for scale in key.scales)


def _of_comment(offer: Offer) -> Iterable[Falsehood]:
    scale, name = Scale.of(Note("C"), offer.name), offer.name
    steps = frozenset(scale.type.semitones)
    yield from (unless(steps in scales_meant(gloss), f"other name of {name}", gloss) for gloss in offer.names)
    yield from (unless(step_of(degree) in steps, f"degree of {name}", degree) for degree in offer.degrees)
    for number in offer.raised:
        sharp, natural, flat = (step_of(f"{sign}{number}") in steps for sign in ("#", "", "b"))
        holds = sharp and not natural if number in (4, 5) else natural and not flat
        yield unless(holds, f"raised degree of {name}", number)
    for parent in offer.parents:
        yield unless(any(steps in modes_of(one) for one in scales_meant(parent)), f"parent of {name}", parent)
    yield unless(not offer.is_symmetric or transposition_count(steps) < 12, "symmetric", name)
    for suffix in offer.suffixes:
        yield unless(not scale_mistakes(Chord.of(scale.tonic, suffix), scale), f"chord for {name}", suffix)
    for numeral, mode in offer.numerals:
        yield unless(
            _is_mode_on(numeral, mode, steps), _OTHER_DEGREE, f"{name} for {numeral} in {mode or 'a key'}"
        )


@cache
def _of_offer(offer: Offer, chord: Chord | None) -> tuple[Falsehood, ...]:
    """A name that the reference lacks is judged with the first scales."""
    if not types_named(offer.name):
        return ()
    suits = chord is None or not scale_mistakes(chord, Scale.of(chord.root, offer.name))
    return (unless(suits, f"scale for {chord}", offer.name), *_of_comment(offer))


def _if_of_a_class(symbol: str) -> Chord | None:
    """What the skill makes of any other symbol is judged above."""
    chord = parse_chord(symbol)
    return chord if chord.suffix in _CLASSES and symbol == str(chord.without_bass()) else None


def _wording_group(question: str) -> str:
    first, *others = chart_of(question)
    return f"other wordings on {'progressions' if others else first}"


def _by_suffix(symbols: Iterable[str]) -> dict[str, list[str]]:
    return grouped(symbols, lambda symbol: f"{split_note(symbol)[1] or 'major'} chords")


def _of_lists(reply: Improvisation) -> Iterable[Falsehood]:
    for text, evidence in pairwise(reply.lists):
        yield differs("scales of the evidence", *([one.name for one in side] for side in (evidence, text)))
        for one, other in zip(text, evidence, strict=False):
            for said, again in ((one.degrees, other.degrees), (one.parents, other.parents)):
                yield differs(f"evidence on {one.name}", again, said) if said and again else None
    offered = [scales_meant(one.name) for some in reply.lists[:1] for one in some]
    for offer in reply.advised if offered and all(offered) else ():
        yield unless(scales_meant(offer.name) in offered, "advised, but not listed", offer.name)


def _of_one_chord(reply: Improvisation, chord: Chord | None) -> Iterable[Falsehood]:
    """Without a chord, the scales are held to the class that the reply names."""
    said = reply.scales_by_chord[0][0]
    root = split_note(said)[0]
    named = [chord_or_none(f"{root} {words}") for words in reply.classes]
    if chord:
        yield other_chord("heading", said, chord)
        kinds = (chord.suffix, chord.suffix.replace("7b9", "7alt"))
        yield from (unless(Chord.of(root, words).suffix in kinds, "class", words) for words in reply.classes)
    yield unless(not (any(named) and reply.assumes_unknown_quality), "assumption", "an unknown quality")
    for _, tonic, offer in reply.offers:
        yield unless(Note.parse(tonic).pc == root.pc, f"tonic of {offer.name}", tonic)
    suited = chord or next((one for one in named if one and one.suffix != "7alt"), None)
    for offer in (*(offer for *_, offer in reply.offers), *reply.advised):
        yield from _of_offer(offer, suited)
    yield from _of_lists(reply)


def _of_progression(reply: Improvisation) -> Iterable[Falsehood]:
    chords = chords_answered(reply)
    yield from (differs("heading", heading, chords) for heading in reply.headings)
    for symbol, arpeggio in reply.arpeggios:
        chord = _if_of_a_class(symbol)
        holds = symbol in chords and not (
            chord and judge_arpeggio(chord, parse_chord(arpeggio)) is Verdict.WRONG
        )
        yield unless(
            holds and split_note(arpeggio)[0] == split_note(symbol)[0], f"arpeggio of {symbol}", arpeggio
        )
    for named, tonic, offer in reply.offers:
        symbol = named or chords[0]
        yield unless(Note.parse(tonic).pc == split_note(symbol)[0].pc, f"tonic for {symbol}", tonic)
        yield from _of_offer(offer, _if_of_a_class(symbol))
    for symbol, (played, *_) in reply.scales_by_chord:
        ranked = [
            f"{tonic} {it.name}" for named, tonic, it in reply.offers if named == symbol and not it.comment
        ]
        yield from (differs(f"first scale for {symbol}", first, played) for first in ranked[:1])


class ScaleRemarks(Remarks):
    """The rest of the reply on one chord

    Every scale, in the text and the evidence, stands on the chord's root. What is said of it is true: its
    other name, its degrees, its parent scale, its symmetry, and the chords and the degree of a key that it
    serves. The evidence has the text's scales, and the closing advice names only those. Every scale suits the
    class that the reply names, which for the plain symbol of a class is that one. A group is a suffix on
    three roots, or a chord in several wordings.
    """

    asks = Improvisation
    wording = OfferedScales.wording
    source = _SOURCE
    featured = ("C7", "Cm7")
    groups = _by_suffix(OfferedScales.inputs) | grouped(SoloQuestions.inputs, _wording_group)

    def call_for(self, question: str) -> Adapter:
        if question in SoloQuestions.inputs:
            return Improvisation(question)
        parse_chord(question)
        return super().call_for(question)

    def falsehoods(self, reply: Improvisation, question: str) -> Iterable[Falsehood]:
        (said, _), *others = reply.scales_by_chord
        if others:
            return _of_progression(reply)
        return _of_one_chord(reply, _if_of_a_class(said if question in SoloQuestions.inputs else question))

    @explains("improvisation-aeolian-for-ii")
    def aeolian_for_ii(self, row: Row) -> bool:
        said = f"{_OTHER_DEGREE}: Aeolian for ii in minor"
        asked = [f"{question}: {said}" for question in self.groups.get(row.input, ())] or [said]
        return row.answered and bool(row.actual) and set(row.actual) <= set(asked)


class ScaleTableRemarks(Remarks):
    """Every scale of the skill's table

    The same rules for the scales as the table gives them. A group is a suffix on all roots.
    """

    asks = ClassScales
    source = _SOURCE
    groups = _by_suffix(FirstScale.inputs)
    call_for = as_typed(parse_chord)

    def falsehoods(self, reply: ClassScales, question: str) -> Iterable[Falsehood]:
        return (fault for offer in reply.offers for fault in _of_offer(offer, _if_of_a_class(question)))


class ClassRemarks(Remarks):
    """The advice that goes with a class

    Each mode that it names suits the chord of that class, and one that it gives for a degree of a key is the
    mode of that degree.
    """

    asks = ChordClass
    source = _SOURCE
    featured = ("C7",)
    groups = {"every symbol": (*Quality.featured, *Quality.inputs)}
    call_for = as_typed(parse_chord)

    def falsehoods(self, reply: ChordClass, question: str) -> Iterable[Falsehood]:
        chord = parse_chord(reply.chord)
        return (fault for offer in reply.advised for fault in _of_offer(offer, chord))


class ProgressionRemarks(Remarks):
    """The rest of the reply on a progression

    The heading lists the chords that are answered for, right or not. Each arpeggio outlines its chord, and
    each scale is held to the rules above, in the text and in the evidence.
    """

    asks = Improvisation
    wording = ProgressionChords.wording
    source = _SOURCE
    featured = ("Am F C G",)
    groups = grouped(with_any_chords(), lambda question: f"from {parse_chord(question.split()[0]).root}")
    call_for = as_typed(chords_of)
    falsehoods = of_reply(_of_progression)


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
        (*NoteRole.inputs, *(f"D over {symbol}" for symbol in on_roots(SPELLINGS, PLAIN_SUFFIXES))),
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
            yield unless(step_of(degree) == step and is_tone, "degree", degree)
        for below in reply.tones_below:
            yield unless(
                step_of(below) == (step - 1) % 12 and (pc - 1) % 12 in chord.allowed_pcs,
                "a semitone above",
                below,
            )
        yield unless(not (reply.denies_clash and clashes(pc, chord)), "clash", "none")


def _arpeggios(question: str) -> ArpeggioSuggestions:
    """`Am F in C major`, `triads in C major`, or chords alone."""
    symbols, key = two_parts(question) if " in " in question else (question, None)
    if key is None:
        return InferredArpeggios(spell(chords_of(symbols)))
    chords = on_roots(COMMON_ROOTS, ("", "m")) if symbols == "triads" else symbols.split()
    chords_of(spell(chords))
    return ArpeggioSuggestions(list(chords), str(key_of(key)))


def _of_suggestion(said: Suggestion, chord: Chord, key: Key) -> Iterable[Falsehood]:
    yield other_chord("chord", said.chord, chord)
    yield unless(split_note(said.arpeggio)[0].pc == chord.root.pc, f"arpeggio of {chord}", said.arpeggio)
    if said.numeral not in FOREIGN_LABELS:
        roots = {meant.root.pc for meant in Numeral.parse(said.numeral).readings(key)}
        yield unless(chord.root.pc in roots, f"numeral of {chord}", said.numeral)
    for name in said.mode_names if chord.triad != "suspended" else ():
        scale = Scale.of(chord.root, name)
        yield differs(f"intervals of {name}", said.intervals, intervals_of(scale))
        yield unless(scale.pcs == key.pcs or not chord.pcs <= key.pcs, f"mode of {chord} in {key}", name)


class ArpeggioRemarks(Remarks):
    """The rest of ga_arpeggio_suggestions' reply

    The chords are repeated in order, and so is a key that was given. Each arpeggio and numeral stands on its
    chord's root, and the intervals are the mode's under both its names. A chord of the stated key, whether
    given or inferred, gets a mode of that key.
    """

    asks = ArpeggioSuggestions
    source = _SOURCE
    featured = ("Am F C G",)
    groups = {
        str(key): [
            f"triads in {key}",
            *(case for case in _ONE_BY_ONE if case.endswith(f" in {key}")),
            spell(realize("I IV V I" if key.mode == "major" else "i bVI bIII bVII", key)),
        ]
        for key in KEYS
    }
    call_for = of_input(_arpeggios)

    def falsehoods(self, reply: ArpeggioSuggestions, question: str) -> Iterable[Falsehood]:
        asked, *keys = reply.arguments
        chords = chords_of(asked if isinstance(asked, str) else spell(asked))
        yield differs("suggestions", len(reply.suggestions), len(chords))
        yield from (other_key("key", reply.stated_key, key) for key in keys)
        for said, chord in zip(reply.suggestions, chords, strict=False):
            yield from _of_suggestion(said, chord, key_of(reply.stated_key))
