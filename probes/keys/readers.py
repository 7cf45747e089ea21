"""Which scale each part of GA takes a name for."""

from harness import DECLINED, Answer, Row, explains
from probes.common.hooks import fact, shown_by
from probes.common.parsing import scale_of
from probes.ga.closures.keys import DiatonicChordsClosure, RelativeKeyClosure
from probes.ga.services.contextual_chords import ChordsForKey
from probes.ga.services.music_theory_query import KeyQuery
from probes.ga.services.scale_notes import ScaleNoteService
from probes.ga.skills.relative_key import RelativeKeySkill
from probes.ga.skills.scale_info import ScaleInfoSkill
from probes.ga.tools.scale import ScaleNotes
from probes.ga.tools.scale_mcp_tools import ScaleGetNotesTool
from probes.keys.notes import NOTES_OF
from probes.keys.reader import (
    CORPUS,
    TONIC_AND_MODE,
    KeyReader,
    major_by_default,
    meaning,
    sound_of,
    sound_of_roots,
)
from reference.notes import COMMON_ROOTS
from reference.scales import Scale


class DiatonicChordsReader(KeyReader):
    """The key that ga_diatonic_chords understands

    The roots of its chords are the scale that was named, or the name is refused.
    """

    asks = DiatonicChordsClosure
    featured = ("B♭ major", "D dorian")
    inputs = TONIC_AND_MODE
    actual = fact("chords", sound_of_roots)
    answers_in_major = shown_by("closure-unknown-mode-is-major", major_by_default)


class RelativeKeyReader(KeyReader):
    """The key that ga_relative_key understands

    Its answer is the relative of the key that was named, or the name is refused. Other scales are not asked.
    """

    asks = RelativeKeyClosure
    inputs = tuple(name for name in TONIC_AND_MODE if meaning(name).endswith(("Ionian", "Aeolian", DECLINED)))
    answers_in_major = shown_by("closure-unknown-mode-is-major", major_by_default)
    actual = fact("key.relative.notes", sound_of)


class ScaleGetNotesReader(KeyReader):
    """The key that ga_scale_get_notes understands

    Its notes are the scale that was named, or the name is refused.
    """

    asks = ScaleGetNotesTool
    inputs = TONIC_AND_MODE
    actual = fact("notes", sound_of)


class ScaleInfoReader(KeyReader):
    """The key that ScaleInfoSkill understands

    Its notes are the scale that the question names, or the question is refused.
    """

    asks = ScaleInfoSkill
    wording = NOTES_OF
    featured = ("A minor pentatonic", "a major scale on D", "a minor scale on E")
    actual = fact("notes", sound_of)

    @explains("scale-info-reads-part")
    def answers_for_the_first_two_words(self, row: Row) -> bool:
        return row.answered and row.actual == meaning(" ".join(row.input.split()[:2]))


class SignatureSkillReader(KeyReader):
    """The key that RelativeKeySkill understands

    Asked for a signature, it answers for the key or the mode that was named, or refuses. Scales that have no
    signature of their own are not asked.
    """

    asks = RelativeKeySkill
    wording = "key signature of {}"
    featured = ("D dorian", "Em")
    inputs = tuple(name for name in CORPUS if meaning(name).endswith("ian"))
    answers_in_major = shown_by("relative-skill-stops-at-letter", major_by_default)

    def actual(self, reply: RelativeKeySkill, case: str) -> Answer:
        return sound_of(scale_of(reply.subject).notes)


class ScaleNotesToolReader(KeyReader):
    """The key that get_scale_notes understands

    Its pitch classes are the scale that was named, or the name is refused.
    """

    asks = ScaleNotes
    actual = fact("pcs", sound_of)
    answers_in_major = shown_by("scale-tool-guesses-mode", major_by_default)


class ApiScaleNotesReader(KeyReader):
    """The key that ScaleNoteService understands

    Its pitch classes are the scale that was named, or the name is refused.
    """

    asks = ScaleNoteService
    actual = fact("pcs", sound_of)
    answers_in_major = shown_by("api-notes-unknown-mode-is-major", major_by_default)


class ApiChordsReader(KeyReader):
    """The key that ContextualChordService understands

    The roots of its chords are the scale that was named, or the name is refused.
    """

    asks = ChordsForKey
    actual = fact("chords", sound_of_roots)
    answers_in_major = shown_by("contextual-key-guesses-mode", major_by_default)


class GraphqlKeyReader(KeyReader):
    """The key that the GraphQL API understands

    Its pitch classes and mode are those of the scale that was named, or the reply is null.
    """

    asks = KeyQuery
    answers_in_major = shown_by("graphql-unknown-mode-is-major", major_by_default)

    def actual(self, reply: KeyQuery, case: str) -> Answer:
        (scale,) = (s for root in COMMON_ROOTS if (s := Scale.of(root, reply.mode)).pcs == reply.pcs)
        return sound_of(scale.notes)
