"""Which scale each part of GA takes a name for."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from harness import DECLINED, Ga, Row, explains
from probes.common.parsing import key_of
from probes.common.reading import find
from probes.ga.services.contextual_chords import ask_chords
from probes.ga.skills.base import ask_skill, refused
from probes.keys.base import read_tonic_and_mode
from probes.keys.chords import read_chord_list
from probes.keys.contextual import SERVICE
from probes.keys.notes import ask_scale_info, read_scale_info, read_scale_tool
from probes.keys.reader import CORPUS, KeyReader, major_by_default, meaning, minor_by_one_word, read_as
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, Note
from reference.scales import Scale
from reference.sets import from_id


class _TonicAndMode(KeyReader):
    def cases(self) -> Iterable[str]:
        return (name for name in CORPUS if " " in name and not re.search("flat|sharp", name))

    def ask(self, ga: Ga, case: str) -> Any:
        tonic, _, mode = case.partition(" ")
        return ga.call(self.target, tonic, mode)


class _Closure(_TonicAndMode):
    @explains("closure-unknown-tonic-is-c")
    def answers_for_c(self, row: Row) -> bool:
        tonic, _, mode = row.input.partition(" ")
        return not re.fullmatch("[A-Ga-g][#b]*", tonic) and row.actual == meaning(f"C {mode}")

    @explains("closure-unknown-mode-is-major")
    def answers_in_major(self, row: Row) -> bool:
        return major_by_default(row)


class DiatonicChordsReader(_Closure):
    """The key that ga_diatonic_chords understands

    The roots of its chords are the scale that was named, or the name is refused.
    """

    target = "GaDslTool.GaDiatonicChords"
    featured = ("B♭ major", "D dorian")

    def pitches(self, reply: Any) -> Sequence[int] | None:
        return (
            None if reply.startswith("Error:") else [Chord.parse(c).root.pc for c in read_chord_list(reply)]
        )


class RelativeKeyReader(_Closure):
    """The key that ga_relative_key understands

    Its answer is the relative of the key that was named, or the name is refused. Other scales are not asked.
    """

    target = "GaDslTool.GaRelativeKey"

    def cases(self) -> Iterable[str]:
        kept = ("Ionian", "Aeolian", DECLINED)
        return (name for name in super().cases() if meaning(name).endswith(kept))

    def pitches(self, reply: Any) -> Sequence[int] | None:
        if reply.startswith("Error:"):
            return None
        return [note.pc for note in key_of(read_tonic_and_mode(reply)).relative.notes]


class ScaleGetNotesReader(_TonicAndMode):
    """The key that ga_scale_get_notes understands

    Its notes are the scale that was named, or the name is refused.
    """

    target = "ScaleMcpTools.GetKeyNotes"

    def pitches(self, reply: Any) -> Sequence[int] | None:
        return None if reply["Error"] else [Note.parse(name).pc for name in reply["Notes"]]


class ScaleInfoReader(KeyReader):
    """The key that ScaleInfoSkill understands

    Its notes are the scale that the question names, or the question is refused.
    """

    target = "ScaleInfoSkill.ExecuteAsync"
    featured = ("A minor pentatonic", "a major scale on D", "a minor scale on E")

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_scale_info(ga, case)

    def pitches(self, reply: Any) -> Sequence[int] | None:
        return None if refused(reply) else [Note.parse(name).pc for name in read_scale_info(reply)]

    @explains("scale-info-reads-part")
    def answers_for_the_first_two_words(self, row: Row) -> bool:
        words = row.input.split()
        return len(words) > 2 and read_as(row, words[1])


class SignatureSkillReader(KeyReader):
    """The key that RelativeKeySkill understands

    Asked for a signature, it answers for the key or the mode that was named, or refuses. Scales that have no
    signature of their own are not asked.
    """

    target = "RelativeKeySkill.ExecuteAsync"
    featured = ("D dorian", "Em")

    def cases(self) -> Iterable[str]:
        return (name for name in CORPUS if meaning(name).endswith("ian"))

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "RelativeKeySkill", f"key signature of {case}")

    def pitches(self, reply: Any) -> Sequence[int] | None:
        if refused(reply):
            return None
        return [note.pc for note in Scale.parse(find(r"^\*\*(.+?)\*\* has ", reply["text"])[1]).notes]

    @explains("relative-skill-stops-at-letter")
    def answers_for_the_start_of_the_name(self, row: Row) -> bool:
        tonic = find("^.[#b♯♭]?", row.input)[0]
        return not re.match(" m(in|aj)", row.input[len(tonic) :]) and row.actual == meaning(f"{tonic} major")


class ScaleNotesToolReader(KeyReader):
    """The key that get_scale_notes understands

    Its pitch classes are the scale that was named, or the name is refused.
    """

    target = "ScaleTool.GetScaleNotes"

    def pitches(self, reply: Any) -> Sequence[int] | None:
        degrees = read_scale_tool(reply)
        return degrees and [degree["PitchClass"] for degree in degrees]

    @explains("scale-tool-guesses-mode")
    def answers_in_major_or_minor(self, row: Row) -> bool:
        return minor_by_one_word(row) or major_by_default(row)


class ApiScaleNotesReader(KeyReader):
    """The key that ScaleNoteService understands

    Its pitch classes are the scale that was named, or the name is refused.
    """

    target = "ScaleNoteService.GetNotes"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        return {"degrees": ga.call(self.target, case)}

    def pitches(self, reply: Any) -> Sequence[int] | None:
        return None if reply["degrees"] is None else [degree["PitchClass"] for degree in reply["degrees"]]

    @explains("api-notes-unknown-mode-is-major")
    def answers_in_major(self, row: Row) -> bool:
        return major_by_default(row)


class ApiChordsReader(KeyReader):
    """The key that ContextualChordService understands

    The roots of its chords are the scale that was named, or the name is refused.
    """

    target = f"{SERVICE}.GetChordsForKeyAsync"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_chords(ga, self.target, case)

    def pitches(self, reply: Any) -> Sequence[int] | None:
        return (
            None if reply["chords"] is None else [Note.parse(chord["Root"]).pc for chord in reply["chords"]]
        )

    @explains("contextual-key-guesses-mode")
    def answers_in_major_or_minor(self, row: Row) -> bool:
        return minor_by_one_word(row) or major_by_default(row)


class GraphqlKeyReader(KeyReader):
    """The key that the GraphQL API understands

    Its pitch classes and mode are those of the scale that was named, or the reply is null.
    """

    target = "MusicTheoryQuery.GetKey"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        return {"key": ga.call(self.target, case)}

    def pitches(self, reply: Any) -> Sequence[int] | None:
        if (key := reply["key"]) is None:
            return None
        pcs = from_id(key["PitchClassSet"]["Value"])
        (scale,) = (s for root in COMMON_ROOTS if (s := Scale.of(root, key["KeyMode"])).pcs == pcs)
        return [note.pc for note in scale.notes]

    @explains("note-readers-skip-the-middle")
    def double_sign_read_as_single(self, row: Row) -> bool:
        return row.input[1:3] in ("##", "bb") and row.actual == meaning(row.input[0] + row.input[2:])

    @explains("graphql-unknown-mode-is-major")
    def answers_in_major(self, row: Row) -> bool:
        return major_by_default(row)
