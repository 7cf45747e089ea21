"""Every field of the records that GA keeps of a grip."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from probes.common.hooks import as_typed, with_arguments
from probes.common.pictures import grips
from probes.common.remarks import Falsehood, Remarks, grouped, says
from probes.common.set_classes import FORTE_SOURCE
from probes.ga.diagrams import played
from probes.ga.library.voicing import VoicingMeasures
from probes.ga.services.voicing_analyzer import Analysis, HarmonicAnalysis
from probes.ga.services.voicing_documents import Document
from probes.voicings.grips import DROP_VOICINGS, GRIPS, HANDBOOK, TWO_NAMED, grip_of, midi_of
from probes.voicings.harmony import Name, ShellTag
from probes.voicings.shapes import Caged
from probes.voicings.truths import false_of_grip, false_of_notes

_ODD = (*TWO_NAMED, "3x343x", "x3545x", "1342xx", "xxx5x5", "xx0x0x", "x7x9x(13)", "3xxx(10)x", "xxxxx7")


def _by_strings(grip: str) -> str:
    return "grips on strings " + " ".join(str(string) for string, _ in played(grip_of(grip)))


class _Record(Remarks):
    source = f"{HANDBOOK}; {FORTE_SOURCE}"
    featured = ("x32010", "3x343x")
    inputs = _ODD
    groups: ClassVar[Mapping[str, Sequence[str]]] = grouped(GRIPS, _by_strings)
    picture = grips
    call_for = as_typed(grip_of)

    def falsehoods(self, reply: Any, question: str) -> Iterable[Falsehood]:
        return false_of_grip(reply.said, grip_of(question))


class VoicingFields(_Record):
    """The strings and notes of a Voicing

    Its diagram, read from one side or the other, is the grip. Each position has its string's fret and note.
    """

    asks = VoicingMeasures


class AnalysisFields(_Record):
    """The rest of a grip's analysis

    The frets, strings, notes, steps, spread and interval vector are the grip's. Its set of strings and its
    tags for open and skipped strings, spacing and the thumb are true of it. Wherever the chord, the barre or
    the level is given again, it is the same, and the root, the bass, the triad and the alterations are that
    chord's. A grip with just its chord's notes is an exact match, only a chord of four notes or more has
    guide tones, and the consonance is full exactly when there is no dissonance.
    """

    asks = Analysis
    groups = grouped((*GRIPS, *Caged.inputs, *Name.inputs, *ShellTag.inputs), _by_strings)
    gapped = says("inner-four-for-any-strings", "string set: inner 4")


class DocumentFields(_Record):
    """The rest of an indexed voicing

    The fields and the text that is searched are as true of the grip as its analysis must be. The possible
    keys are the major and natural minor keys that have all its notes.
    """

    asks = Document
    gapped = says("inner-four-for-any-strings", "string set: inner 4")


class HarmonyFields(Remarks):
    """The rest of a harmonic analysis

    The spread, the number of notes and the interval vector are those of the notes. Every name is of one
    chord, and the root, the bass and the triad are that chord's. The match and the dissonance are judged as
    in a grip's analysis.
    """

    asks = HarmonicAnalysis
    source = _Record.source
    groups = grouped(DROP_VOICINGS, lambda pitches: f"drop voicings over {pitches.split()[0][:-1]}")
    call_for = with_arguments(midi_of)

    def falsehoods(self, reply: HarmonicAnalysis, question: str) -> Iterator[Falsehood]:
        return false_of_notes(reply.said, midi_of(question))
