"""What the analyzer says about a voicing's chord, its spacing and its tones."""

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact, facts, shown_as, with_arguments
from probes.common.judges import graded, ok_if
from probes.common.pictures import grips
from probes.common.slash_bass import bass_is_spelled
from probes.ga.services.voicing_analyzer import PHYSICAL_TAGS, Analysis, HarmonicAnalysis
from probes.voicings.grips import (
    DROP_VOICINGS,
    GRIPS,
    SEVENTHS,
    SHELLS,
    TWO_NAMED,
    chord_of,
    chords_of,
    grip_of,
    is_plain,
    midi_of,
    names_for,
    up_the_neck,
)
from reference.chords import Chord
from reference.grips import drop_name

_VOICING = 'Wikipedia, "Voicing (music)"'
_OCTAVE = 12
_RICHER = ("x32030", "x3233x", "x3243x", "x7678x", "3x345x", "x32233", "x3435x", "00xxx0")


def _spread(grip: str) -> int:
    notes = grip_of(grip).midi()
    return max(notes) - min(notes)


def _is_seventh(grip: str) -> bool:
    return any(chord.suffix in SEVENTHS for chord in chords_of(grip))


class Name(MusicProbe):
    """The chord that the analyzer finds in a grip

    The name has the grip's notes and its bass. Any of several right names will do, on either name of the
    root, but a bass from the chord is spelled as in it: D/F#, not D/Gb. A power chord over its fifth needs no
    slash.
    """

    asks = Analysis
    source = 'Wikipedia, "Chord notation"'
    featured = ("x32010", "032010", "3x34xx")
    inputs = (*GRIPS, *TWO_NAMED, *_RICHER)
    more_inputs = up_the_neck(("032010", "2x0232"), range(12))
    tolerates = ("respelling",)
    picture = grips
    actual = fact("chord", str)

    def expected(self, case: str) -> Answer:
        return str(names_for(case)[0])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        named, notes = Chord.parse(actual), grip_of(case).midi()
        bare_fifth = named.suffix == "5" and not named.bass
        has_bass = bare_fifth or (named.bass or named.root).pc == min(notes) % _OCTAVE
        return graded(same_sound=named.accepts(notes) and has_bass, same_name=bass_is_spelled(named))

    @explains("recognizer-bass-as-flat")
    def flat_for_a_sharp(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and row.actual.endswith("b")

    @explains("six-nine-named-six", over="nearest-pattern-as-name")
    def ninth_unnamed(self, row: Row) -> bool:
        if not row.answered or (named := Chord.parse(row.actual)).suffix not in ("6", "m6"):
            return False
        return Chord.of(named.root, f"{named.suffix}/9").pcs == grip_of(row.input).pcs()

    @explains("nearest-pattern-as-name")
    def a_note_off_a_rare_chord(self, row: Row) -> bool:
        if not row.answered or is_plain(names_for(row.input)[0]):
            return False
        named, pcs = Chord.parse(row.actual), grip_of(row.input).pcs()
        near = len(pcs - named.pcs) <= 1 and len(named.required_pcs - pcs) <= 1
        return near and named.root.pc in pcs and not named.accepts(pcs)


class Drop(MusicProbe):
    """Drop voicings

    A drop-2 voicing is a close chord of four notes with the second from the top an octave lower; drop-3 and
    drop-2-and-4 lower those voices. A close chord is no drop voicing. GA's filters name all three kinds.
    """

    asks = HarmonicAnalysis
    source = _VOICING
    featured = ("C5 E5 G5 B5", "G4 C5 E5 B5", "E4 C5 G5 B5", "C4 G4 E5 B5")
    inputs = DROP_VOICINGS
    question = with_arguments(midi_of)

    def actual(self, reply: HarmonicAnalysis, case: str) -> Answer:
        return "drop-" + "-and-".join(reply.dropped_voices) if reply.dropped_voices else None

    def expected(self, case: str) -> Answer:
        name = drop_name(midi_of(case))
        return None if name == "close" else name

    @explains("drop-test-too-loose")
    def close_once_the_bass_is_raised(self, row: Row) -> bool:
        return row.actual == "drop-2" and row.expected in (None, "drop-3")

    @explains("drop-2-and-4-unknown")
    def not_recognised(self, row: Row) -> bool:
        return row.actual is None and row.expected == "drop-2-and-4"


class OpenAndRootless(MusicProbe):
    """Open and rootless voicings

    A voicing is open when it spans more than an octave; one of exactly an octave may be called either. Every
    grip asked has the root of its chord, so none is rootless.
    """

    asks = Analysis
    source = f"{_VOICING}; the definitions in GA's SemanticNomenclature.yaml"
    featured = ("x32010", "xxx010")
    inputs = GRIPS
    actual = facts(open="is_open", rootless="is_rootless")

    def expected(self, case: str) -> Answer:
        chord_of(case)
        return {"open": _spread(case) > _OCTAVE, "rootless": False}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        spaced = actual["open"] == expected["open"] or _spread(case) == _OCTAVE
        return ok_if(spaced and not actual["rootless"])

    @explains("open-and-rootless-swapped")
    def each_has_the_others_value(self, row: Row) -> bool:
        return bool(row.actual == {"open": False, "rootless": row.expected["open"]})


class Tones(MusicProbe):
    """The tones of a seventh chord

    The inventory lists as many different tones as the grip sounds. With the third and the seventh among them,
    it has its guide tones.
    """

    asks = Analysis
    source = "Mark Levine, The Jazz Theory Book"
    featured = ("3x34xx",)
    inputs = tuple(filter(_is_seventh, GRIPS))
    empty = shown_as("tone-inventory-empty", {"tones": 0, "guide tones": False})

    def actual(self, reply: Analysis, case: str) -> Answer:
        return {"tones": len(reply.tones), "guide tones": reply.has_guide_tones}

    def expected(self, case: str) -> Answer:
        if not _is_seventh(case):
            raise ValueError("expected a seventh chord")
        return {"tones": len(grip_of(case).pcs()), "guide tones": True}


class ShellTag(MusicProbe):
    """The tag for shell voicings

    Root, third and seventh alone are a shell voicing. A chord without a seventh is none. Fuller seventh
    chords are not asked.
    """

    asks, target = Analysis, PHYSICAL_TAGS
    source = "Mark Levine, The Jazz Piano Book; the definition in GA's SemanticNomenclature.yaml"
    featured = ("3x34xx", "xx0232", "022xxx")
    inputs = (*up_the_neck(SHELLS, range(10)), *(grip for grip in GRIPS if not _is_seventh(grip)))
    actual = fact("is_shell")
    picture = grips

    def expected(self, case: str) -> Answer:
        if _is_seventh(case) and len(grip_of(case).midi()) > 3:
            raise ValueError("expected three notes of a seventh chord, or a chord without a seventh")
        return _is_seventh(case)
