"""What the sources of ready-made grips say beside them."""

from collections.abc import Iterator

from probes.common.hooks import of_input
from probes.common.parsing import key_of
from probes.common.remarks import Falsehood, Remarks, differs, grouped, other_chord, unless
from probes.ga.closures.tab import ChordScaffold, ParsedVexTab
from probes.ga.skills.beginner_chords import BeginnerChord
from probes.ga.tools.dsl_eval import Evaluated
from probes.ga.tools.easier_voicings import EasierVoicings
from probes.voicings.easier import EasierChoices, chord_and_constraint
from probes.voicings.grips import HANDBOOK, grips_in
from probes.voicings.vextab import Scaffold, VexTabRoundTrip
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.grips import needs_barre
from reference.notes import Note, spell
from reference.tunings import STANDARD


def _false_of_hints(reply: EasierVoicings, chord: Chord) -> Iterator[Falsehood]:
    """Only for chords that the closure reads rightly: other probes show how it misreads the rest."""
    if not (hints := reply.hints) or chord.suffix not in ("", "m", "7", "m7", "maj7", "dim"):
        return
    yield from (other_chord("chord of the hint", symbol, chord) for symbol in hints.chords_named)
    key = key_of(hints.key)
    places = []
    for symbol, count in map(str.split, hints.ranking):
        other = Chord.parse(symbol)
        yield unless(other.pcs <= key.pcs, f"triad of {key}", symbol)
        shared = sorted(chord.pcs & other.pcs)
        yield differs(f"notes shared with {symbol}", int(count), len(shared))
        places += [(pc, (pc - chord.root.pc) % 12, (pc - other.root.pc) % 12) for pc in shared]
    said = [(Note.parse(name).pc, mine, theirs) for name, mine, theirs in hints.shared_notes]
    yield unless(sorted(said) == sorted(places), "shared notes", [name for name, *_ in hints.shared_notes])


class EasierRemarks(Remarks):
    """What ga_easier_voicings says beside its grips

    It repeats the chord and the constraint. Each alternative is there once, with its chord's notes, and the
    easiest come first. One with five fingered strings has a barre, and one with a barre is not very easy.
    A grip sounds the notes beside it. The hint is about the chord that was asked, and its substitutes are in
    its key and share the notes that it names.
    """

    asks = EasierVoicings
    source = HANDBOOK
    groups = grouped(
        (case for case in EasierChoices.inputs if case.isascii()),
        lambda case: f"chords on {Chord.parse(case.split()[0]).root}",
    )

    def call_for(self, question: str) -> EasierVoicings:
        chord_and_constraint(question)
        return EasierVoicings(*question.split(" ", 1))

    def falsehoods(self, reply: EasierVoicings, question: str) -> Iterator[Falsehood]:
        symbol, constraint = question.split()
        yield other_chord("chord", reply.chord, symbol)
        yield differs("constraint", reply.constraint, constraint)
        for label, grip, notes, has_barre, level in reply.offers:
            yield unless(Chord.parse(label).accepts_spelling(map(Note.parse, notes)), label, spell(notes))
            yield unless(Diagram.parse(grip).sounds(Chord.parse(label)), f"grip of {label}", grip)
            yield unless(has_barre or not needs_barre(Diagram.parse(grip)), label, "no barre")
            yield unless(level != 0 or not has_barre, label, "very easy, with a barre")
        levels = [offer.level for offer in reply.offers if offer.level is not None]
        yield unless(levels == sorted(levels), "alternatives", "out of order")
        yield unless(len(reply.grips) == len(reply.offers), "alternatives", "one is there twice")
        yield from _false_of_hints(reply, Chord.parse(symbol))


class BeginnerRemarks(Remarks):
    """What BeginnerChordsSkill says beside its diagrams

    The evidence has the same diagrams. The number of chords, the strings of standard tuning and the chords of
    the exercise agree with the list.
    """

    asks = BeginnerChord
    source = HANDBOOK
    inputs = ("C",)
    call_for = of_input(Chord.parse, str, BeginnerChord)

    def falsehoods(self, reply: BeginnerChord, question: str) -> Iterator[Falsehood]:
        grips = reply.grips
        yield from (differs(name, grip, grips.get(name)) for name, grip in reply.evidence_grips.items())
        yield from (differs("number of chords", count, len(grips)) for count in reply.counts)
        yield from (differs("strings", said, spell(STANDARD.notes)) for said in reply.tunings)
        yield from (unless(symbol in grips, "exercise", symbol) for symbol in reply.exercise)


class TabResults(Remarks):
    """The two copies of a tablature closure's result

    ga_dsl_eval gives a result as it is and as JSON, and both say the same. The input is a chord for
    tab.generateChord, or grips for tab.parseVexTab.
    """

    asks = ChordScaffold
    covers = (ParsedVexTab.target,)
    source = "The names of the two fields"
    groups = {"scaffolds": Scaffold.inputs, "VexTab": (*VexTabRoundTrip.featured, *VexTabRoundTrip.inputs)}

    def call_for(self, question: str) -> Evaluated:
        if question[:1].isupper() and question[0] != "X":
            return ChordScaffold(str(Chord.parse(question)))
        grips_in(question)
        return ParsedVexTab(question)

    def falsehoods(self, reply: ChordScaffold | ParsedVexTab, question: str) -> Iterator[Falsehood]:
        yield unless(reply.result == reply.plain_result, "result", "two that differ")
