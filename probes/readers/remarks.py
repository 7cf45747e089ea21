"""What a reader gives beside the notes, whichever chord it has read."""

from collections.abc import Iterable

from harness import Adapter, Probe, Verdict
from probes.common.judges import judge_spelled_chord
from probes.common.parsing import chord_or_none
from probes.common.remarks import Falsehood, Remarks, differs, unless
from probes.common.shown import note_names
from probes.ga.skills.chord_substitution import ChordToReplace
from probes.ga.skills.outside_notes import NoteOverChord
from probes.ga.tools.chord_substitution import ToolChord
from probes.readers import corpus
from probes.readers.base import Reader
from probes.readers.chatbot import OutsideNotes, Substitution, SubstitutionTool, spelled_on
from reference.chords import Chord
from reference.notes import Note

_LONE = {"lone symbols": corpus.symbols()}
_ALL = _LONE | {"symbols in sentences": corpus.sentences()}


class _AsAReader(Remarks):
    reader: type[Reader]
    source = "The reply itself"
    featured = ("Cm7",)

    def call_for(self, question: str) -> Adapter:
        (reader := self.reader(self.topic)).expected(question)
        return reader.question(question)


class OutsideNotesQuery(_AsAReader):
    """The note and the formula that OutsideNotesSkill works with

    The note is the one asked, and the root has the pitch of its name. The formula's name, letters and
    intervals are those of one chord, which is of the quality that was read if the vocabulary has it.
    """

    asks = NoteOverChord
    reader = OutsideNotes
    groups = _ALL

    def falsehoods(self, reply: NoteOverChord, question: str) -> Iterable[Falsehood]:
        yield differs("note", [reply.note, reply.note_pc], ["G", Note("G").pc])
        root, formula = Note.parse(reply.root), reply.formula
        yield differs(f"pitch class of {root}", [reply.root_pc, reply.pcs[0]], [root.pc] * 2)
        chord = Chord.of(root, formula.quality)
        said = spelled_on(root, formula)
        verdict = judge_spelled_chord(str(chord), **said)
        yield unless(verdict is Verdict.OK, f"formula of {chord}", f"{said['notes']} as {said['degrees']}")
        # The major triad stands for any quality that the vocabulary lacks, which is judged above.
        if chord.suffix:
            yield differs("quality", formula.quality, reply.quality)


def _of_name(probe: Probe, reply: ChordToReplace | ToolChord, question: str) -> Iterable[Falsehood]:
    chord = chord_or_none(reply.name)
    yield unless(chord and chord.pcs == set(reply.pcs), f"name of {note_names(reply.pcs)}", reply.name)


class SubstitutionName(_AsAReader):
    """The name that ChordSubstitutionSkill gives to what it has read

    The name heads the reply, so it must be that of the notes that the skill works with.
    """

    asks = ChordToReplace
    reader = Substitution
    groups = _ALL
    falsehoods = _of_name


class SubstitutionToolName(_AsAReader):
    """The name that the substitution tools give to what they have read

    The tools have their own copy of the reader. Its name too must be that of its notes.
    """

    asks = ToolChord
    reader = SubstitutionTool
    groups = _LONE
    falsehoods = _of_name
