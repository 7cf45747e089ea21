"""Which scale each part of GA takes a name for, on one corpus of names that people type."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.skills import refused
from probes.intervals.findings import NOTE_READERS_SKIP_THE_MIDDLE
from probes.keys import findings
from probes.keys.base import key_of, read_tonic_and_mode
from probes.keys.chords import read_chord_list
from probes.keys.contextual import SERVICE, ask_chords
from probes.keys.notes import ask_scale_info, read_scale_info, read_scale_tool
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, Note, split_note
from reference.scales import Scale, scale_types_of
from reference.sets import from_id

_CORPUS = (
    *("D major", "E minor", "F# minor", "Bb major", "B major", "B minor", "G# major", "Db minor"),
    *("B♭ major", "E♭ minor", "F♯ minor", "C♯ major", "e minor", "bb major", "E Minor", "E MAJOR"),
    *("E min", "E maj", "Em", "F#m", "E m", "E natural minor", "E aeolian", "E flat major", "F sharp minor"),
    *("D dorian", "E phrygian", "G mixolydian", "A harmonic minor", "A melodic minor"),
    *(
        "A minor pentatonic",
        "G major pentatonic",
        "A blues",
        "F## minor",
        "Bbb major",
        "H major",
        "E nonsense",
    ),
)


def _label(pcs: Sequence[int]) -> str:
    """The scale on the first of these pitch classes, under one name for each sound."""
    return f"{COMMON_ROOTS[pcs[0]]} {scale_types_of(pcs, pcs[0])[0]}"


def _scale_label(scale: Scale) -> str:
    return _label([note.pc for note in scale.notes])


@cache
def _meaning(name: str) -> str:
    name = re.sub(r"^an? (.+) scale on (\S+)$", r"\2 \1", name)
    with suppress(ValueError):
        return _scale_label(key_of(name).scale)
    with suppress(ValueError):
        return _scale_label(Scale.parse(name))
    return DECLINED


def _read_as(row: Row, mode: str) -> bool:
    """Whether the answer is that mode on the tonic that the name's first word gives."""
    tonic = split_note(row.input.split()[0])[0]
    return bool(row.actual == _scale_label(Scale.of(tonic, mode)))


def _major_by_default(row: Row) -> bool:
    return row.input.partition(" ")[2].lower() != "minor" and _read_as(row, "major")


def _minor_by_one_word(row: Row) -> bool:
    return " minor " in row.input and _read_as(row, "minor")


class _KeyReader(Probe):
    """An answer is the scale that the reply's pitches make. Spelling has its own probes."""

    source = "Open Music Theory, Diatonic Modes"
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        return _CORPUS

    def pitches(self, reply: Any) -> Sequence[int] | None:
        """The pitch classes in the reply from the tonic up; None for a refusal."""
        raise NotImplementedError

    def read(self, reply: Any, case: str) -> Answer:
        pcs = self.pitches(reply)
        return DECLINED if pcs is None else _label(pcs)

    def expected(self, case: str) -> Answer:
        return _meaning(case)

    def claims(self, case: str) -> bool:
        return bool(re.fullmatch("[A-G] (major|minor)", case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(expected != DECLINED and _meaning(actual) == expected)


class _TonicAndMode(_KeyReader):
    def cases(self) -> Iterable[str]:
        return (name for name in _CORPUS if " " in name and not re.search("flat|sharp", name))

    def ask(self, ga: Ga, case: str) -> Any:
        tonic, _, mode = case.partition(" ")
        return ga.call(self.target, tonic, mode)


class _Closure(_TonicAndMode):
    @explains(findings.CLOSURE_UNKNOWN_TONIC_IS_C)
    def answers_for_c(self, row: Row) -> bool:
        tonic, _, mode = row.input.partition(" ")
        return not re.fullmatch("[A-Ga-g][#b]*", tonic) and row.actual == _meaning(f"C {mode}")

    @explains(findings.CLOSURE_UNKNOWN_MODE_IS_MAJOR)
    def answers_in_major(self, row: Row) -> bool:
        return _major_by_default(row)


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
        return (name for name in super().cases() if _meaning(name).endswith(kept))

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


class ScaleInfoReader(_KeyReader):
    """The key that ScaleInfoSkill understands

    Its notes are the scale that the question names, or the question is refused.
    """

    target = "ScaleInfoSkill.ExecuteAsync"
    featured = ("A minor pentatonic", "a major scale on D", "a minor scale on E")

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_scale_info(ga, case)

    def pitches(self, reply: Any) -> Sequence[int] | None:
        return None if refused(reply) else [Note.parse(name).pc for name in read_scale_info(reply)]

    @explains(findings.SCALE_INFO_READS_PART)
    def answers_for_the_first_two_words(self, row: Row) -> bool:
        words = row.input.split()
        return len(words) > 2 and _read_as(row, words[1])


class ScaleNotesToolReader(_KeyReader):
    """The key that get_scale_notes understands

    Its pitch classes are the scale that was named, or the name is refused.
    """

    target = "ScaleTool.GetScaleNotes"

    def pitches(self, reply: Any) -> Sequence[int] | None:
        degrees = read_scale_tool(reply)
        return degrees and [degree["PitchClass"] for degree in degrees]

    @explains(findings.SCALE_TOOL_GUESSES_MODE)
    def answers_in_major_or_minor(self, row: Row) -> bool:
        return _minor_by_one_word(row) or _major_by_default(row)


class ApiScaleNotesReader(_KeyReader):
    """The key that ScaleNoteService understands

    Its pitch classes are the scale that was named, or the name is refused.
    """

    target = "ScaleNoteService.GetNotes"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        return {"degrees": ga.call(self.target, case)}

    def pitches(self, reply: Any) -> Sequence[int] | None:
        return None if reply["degrees"] is None else [degree["PitchClass"] for degree in reply["degrees"]]

    @explains(findings.API_NOTES_UNKNOWN_MODE_IS_MAJOR)
    def answers_in_major(self, row: Row) -> bool:
        return _major_by_default(row)


class ApiChordsReader(_KeyReader):
    """The key that ContextualChordService understands

    The roots of its chords are the scale that was named, or the name is refused.
    """

    target = f"{SERVICE}.GetChordsForKeyAsync"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_chords(ga, "GetChordsForKeyAsync", case)

    def pitches(self, reply: Any) -> Sequence[int] | None:
        return (
            None if reply["chords"] is None else [Note.parse(chord["Root"]).pc for chord in reply["chords"]]
        )

    @explains(findings.CONTEXTUAL_KEY_GUESSES_MODE)
    def answers_in_major_or_minor(self, row: Row) -> bool:
        return _minor_by_one_word(row) or _major_by_default(row)


class GraphqlKeyReader(_KeyReader):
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

    @explains(NOTE_READERS_SKIP_THE_MIDDLE)
    def double_sign_read_as_single(self, row: Row) -> bool:
        return row.input[1:3] in ("##", "bb") and row.actual == _meaning(row.input[0] + row.input[2:])

    @explains(findings.GRAPHQL_UNKNOWN_MODE_IS_MAJOR)
    def answers_in_major(self, row: Row) -> bool:
        return _major_by_default(row)
