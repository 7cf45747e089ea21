"""The main fact of each skill's reply to its own examples."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import hypot
from typing import Any

from harness import DECLINED, Answer, Ga
from probes.common.example_prompts import ExamplePrompts
from probes.common.finding_chords import chords_in
from probes.common.hooks import always
from probes.common.parsing import key_of, parse_chord
from probes.common.reading import names
from probes.common.remarks import Falsehood, Remarks, differs, other_chord, unless
from probes.common.vectors import vector_of
from probes.examples.base import skill_and_prompt
from probes.examples.own_subject import agreeing, of_own_chords, of_scale
from probes.ga.skills.alternate_tunings import AlternateTunings
from probes.ga.skills.any_skill import AnySkill
from probes.ga.skills.base import Skill
from probes.ga.skills.capo import Capo
from probes.ga.skills.chord_substitution import ChordSubstitution
from probes.ga.skills.grothendieck_delta import GrothendieckDelta
from probes.ga.skills.improvisation import Improvisation
from probes.ga.skills.interval import IntervalChat
from probes.ga.skills.modes import Modes, SuggestedQuestion
from probes.ga.skills.relative_key import RelativeKeySkill
from probes.ga.skills.roster import prompt_in, skill_in
from probes.ga.skills.scale_info import ScaleInfoSkill
from probes.ga.skills.set_theory_equivalence import SetTheoryEquivalence
from probes.ga.skills.theory_comparison import TheoryComparison
from probes.ga.skills.voice_leading import VoiceLeading
from reference import sets
from reference.chords import Chord
from reference.errors import TheoryError
from reference.improvisation import suits
from reference.intervals import between
from reference.keys import Key
from reference.notes import Note, parse_notes, pitch_classes, spell
from reference.scale_names import scales_meant
from reference.scales import Scale, scale_type
from reference.tunings import STANDARD, Tuning
from reference.voice_leading import minimal_leading

Found = Iterator[Falsehood]


def _phrases(prompt: str) -> list[str]:
    """Every run of words, the longest first."""
    words = re.findall(r"[\w#]+", prompt)
    runs = (words[start:end] for start in range(len(words)) for end in range(start + 1, len(words) + 1))
    return [" ".join(run) for run in sorted(runs, key=len, reverse=True)]


def _chords(prompt: str) -> list[Chord]:
    return [chord for _, chord in chords_in(prompt)]


def _two_chords(prompt: str) -> list[Chord] | None:
    return chords if len(chords := _chords(prompt)) == 2 and not re.search("m(aj|in)or", prompt) else None


def _key(prompt: str) -> Key | None:
    found = re.search(
        r"(?<![\w#])[A-Ga-g](?:[#b]| flat| sharp)? m(?:aj|in)or\b(?! \w+(?:ic|th|rd)\b)", prompt
    )
    return key_of(found[0]) if found else None


def _tuning(prompt: str) -> Tuning | None:
    for phrase in _phrases(prompt):
        with suppress(TheoryError):
            return Tuning.parse(phrase) if phrase != "standard" else None
    return None


def _capo_question(prompt: str) -> tuple[Chord, int, bool] | None:
    """The chord, the fret, and whether the chord is the one fingered."""
    chords, frets = _chords(prompt), re.findall(r"\b\d+\b", prompt)
    if len(chords) != 1 or len(frets) != 1 or re.search("m(aj|in)or", prompt):
        return None
    return chords[0], int(frets[0]), bool(re.search(r"\bsound(?:ing| like)", prompt))


def _two_sets(prompt: str) -> list[sets.PcSet] | None:
    found = re.findall(r"\d[\d,]*\d", prompt)
    return list(map(sets.parse_set, found)) if len(found) == 2 else None


def _scale_names(prompt: str) -> list[str] | None:
    """Empty for a question that names no scale. None for one about a vector or a Forte number."""
    found: list[str] = []
    for phrase in _phrases(re.sub(r"(?i)\b(?:in|major \d\w+|modes?|scale|the)\b", "", prompt)):
        if scales_meant(phrase) and not any(phrase in longer for longer in found):
            found.append(phrase)
    return None if re.search(r"<|\d-", prompt) else found


def _tuned(reply: AlternateTunings, tuning: Tuning) -> Found:
    yield differs(
        "strings", [Note.parse(note).pc for note in reply.notes], [note.pc for note in tuning.notes]
    )
    yield differs("retuning", reply.retuning, list(tuning.offsets_from(STANDARD)))
    yield differs("numbers of the strings", reply.numbers, list(range(len(tuning.notes), 0, -1)))
    moves = {(old.pc, new.pc) for old, new in zip(STANDARD.notes, tuning.notes, strict=True)}
    for old, new in reply.moves:
        yield unless((Note.parse(old).pc, Note.parse(new).pc) in moves, f"retuning of {old}", new)


def _capoed(reply: Capo, question: tuple[Chord, int, bool]) -> Found:
    chord, fret, is_fingered = question
    other = chord.on(Note.from_pc((chord.root.pc + (fret if is_fingered else -fret)) % 12))
    shape, sounds = (chord, other) if is_fingered else (other, chord)
    yield from (differs("fret", amount, fret) for amount in reply.amounts)
    yield other_chord("shape", reply.shape, shape)
    yield other_chord("sound", reply.sounds, sounds)
    for fingered, sounding in reply.sums:
        rise = (parse_chord(sounding).root.pc - parse_chord(fingered).root.pc) % 12
        yield differs(f"from {fingered} to {sounding}", rise, fret % 12)


def _measured(reply: GrothendieckDelta, chords: list[Chord]) -> Found:
    yield differs("vectors", reply.vectors, [vector_of(chord.pcs) for chord in chords])
    yield differs("delta", reply.delta, list(sets.vector_delta(*(chord.pcs for chord in chords))))
    yield differs("distance", reply.l1, sum(map(abs, reply.delta)))
    yield unless(abs(reply.l2 - hypot(*reply.delta)) < 0.01, "length", reply.l2)
    yield from agreeing(reply.statements)
    for weight in reply.statements["weight"]:
        yield unless(abs(reply.cost - reply.l1 * float(str(weight))) < 0.01, "cost", reply.cost)


def _improvised(reply: Improvisation, chords: list[Chord]) -> Found:
    offers = reply.scales_by_chord
    yield differs("chords", names(parse_chord(symbol) for symbol, _ in offers), names(chords))
    for symbol, (first, *_) in offers:
        yield unless(suits(Scale.parse(first), parse_chord(symbol)), f"scale for {symbol}", first)
    roots = {chord.root for chord in chords}
    for owner, tonic, _ in reply.offers:
        yield unless(Note.parse(tonic) in ({parse_chord(owner).root} if owner else roots), "tonic", tonic)


def _spanned(reply: IntervalChat, chords: list[Chord]) -> Found:
    interval = between(chords[0].root, chords[1].root)
    yield differs("notes", list(reply.notes), names(chord.root for chord in chords))
    yield differs("interval", [reply.symbol, reply.words], [str(interval), interval.long_name])
    yield differs("semitones", reply.semitones, interval.semitones)


def _described(reply: Modes, scales: list[str]) -> Found:
    if not scales:
        is_asked = re.search(r"(?<!non-)diatonic", reply.prompt)
        yield unless(is_asked or not reply.lists_major_modes, "answer", "the modes of the major scale")
        return
    written = (parse_notes(mode.notes) for mode in reply.modes)
    sounds = {sets.transpose(pitch_classes(notes), -notes[0].pc) for notes in written}
    yield from (unless(sounds & set(scales_meant(name)), "left out", name) for name in scales)
    yield from agreeing(reply.repeated)


def _related(reply: RelativeKeySkill, key: Key) -> Found:
    if relation := re.search("relative|parallel", reply.prompt.lower()):
        yield differs("keys", names(reply.related), names((key, getattr(key, relation[0]))))
    else:
        yield differs("signature", reply.signatures.get(str(key)), key.signature)


def _compared(reply: SetTheoryEquivalence, two: list[sets.PcSet]) -> Found:
    # "Under inversion" is inversion with any transposition.
    relations = {
        "under transposition": sets.transpositions_between,
        "under inversion": sets.inversions_between,
    }
    test = next((test for words, test in relations.items() if words in reply.prompt), sets.same_set_class)
    yield differs("equivalent", reply.equivalent, bool(test(*two)))
    yield differs("vectors", [vector for _, vector in reply.classes], list(map(vector_of, two)))
    yield from agreeing(reply.statements)


def _contrasted(reply: TheoryComparison, asked: object) -> Found:
    for name in ("Major", "Minor", "Natural minor", "Harmonic minor", "Melodic minor"):
        yield differs(f"degrees of {name}", reply.degrees_of(name), scale_type(name).formula)
        if " " not in name:
            yield differs(f"steps of {name}", reply.steps_of(name), spell(scale_type(name).steps))


def _led(reply: VoiceLeading, chords: list[Chord]) -> Found:
    yield differs("chords", reply.chords, names(chords))
    for side, chord in zip(("start", "end"), chords, strict=True):
        pcs = {Note.parse(getattr(voice, side)).pc for voice in reply.voices}
        yield differs(side, sorted(pcs), sorted(chord.pcs))
    for start, move, end in reply.voices:
        yield differs(f"from {start} to {end}", move % 12, (Note.parse(end).pc - Note.parse(start).pc) % 12)
    yield differs("total", reply.total, minimal_leading(chords[0].pcs, chords[1].pcs).total)
    yield differs("voices", reply.numbers, list(range(1, len(reply.voices) + 1)))
    for label, said in reply.restated.items():
        yield differs(label, said, reply.total if label == "cost" else " to ".join(reply.chords))


# Each skill's adapter, what a prompt asks (None if the rule cannot tell), and the rule.
_TABLE: tuple[tuple[type[Skill], Callable[[str], Any], Callable[[Any, Any], Iterable[Falsehood]]], ...] = (
    (AlternateTunings, _tuning, _tuned),
    (Capo, _capo_question, _capoed),
    (ChordSubstitution, lambda prompt: _chords(prompt) or None, lambda reply, _: of_own_chords(reply)),
    (GrothendieckDelta, _two_chords, _measured),
    (Improvisation, lambda prompt: _chords(prompt) or None, _improvised),
    (IntervalChat, _two_chords, _spanned),
    (Modes, _scale_names, _described),
    (RelativeKeySkill, _key, _related),
    (ScaleInfoSkill, _key, of_scale),
    (SetTheoryEquivalence, _two_sets, _compared),
    (TheoryComparison, lambda prompt: re.search("(?i)major.*minor|minor.*major", prompt), _contrasted),
    (VoiceLeading, _two_chords, _led),
)
_RULES = {kind.name().partition("|")[0]: (kind, read, rule) for kind, read, rule in _TABLE}


class RightAnswers(Remarks):
    """The answer to an example is the right one

    The chords, keys, scales, frets or sets of the example are read, and the reply's main facts must follow
    from them, by sound; what it repeats is the same. Twelve skills are asked here; their topics judge the
    examples of five more. An example that the rule cannot read is left out, and one that the skill declines
    is counted in the section above.
    """

    asks = AnySkill
    source = ExamplePrompts.source
    seconds_per_case = 0.002
    featured = ("CapoSkill: capo 2, what does a D shape sound like",)
    quote = skill_and_prompt

    def discover(self, ga: Ga) -> Iterable[str]:
        known = (case for case in AnySkill.listed(ga) if skill_in(case) in _RULES)
        return [case for case in known if _RULES[skill_in(case)][1](prompt_in(ga, case)) is not None]

    def call_for(self, question: str) -> AnySkill:
        skill, _, prompt = question.partition(": ")
        if (rule := _RULES.get(skill_in(question))) is None or (prompt and rule[1](prompt) is None):
            raise ValueError(f"expected a question like the examples of one of {', '.join(_RULES)}")
        return AnySkill(question)

    def actual(self, reply: AnySkill, case: str) -> Answer:
        return super().actual(reply, case) if reply.answers else DECLINED

    def falsehoods(self, reply: AnySkill, question: str) -> Iterable[Falsehood]:
        kind, read, rule = _RULES[skill_in(question)]
        return rule(kind().given(reply.reply), read(reply.reply["prompt"]))


class ModeSuggestions(Remarks):
    """ModesSkill answers the questions that it suggests

    Each question that a reply puts in quotes is asked back. It must be answered, about the scale that it
    names, and not with the modes of the major scale.
    """

    asks = SuggestedQuestion
    source = "the skill's own replies"
    featured = ("tell me more about the Dorian mode",)
    discovers = True
    claims = always(True)

    def falsehoods(self, reply: SuggestedQuestion, question: str) -> Found:
        return _described(reply, _scale_names(reply.prompt) or [])
