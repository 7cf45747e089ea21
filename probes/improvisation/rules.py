"""What makes an arpeggio or a scale right for a chord."""

from collections.abc import Iterable
from functools import cache

from harness import Verdict
from probes.common.faults import unmet
from probes.common.judges import graded, ok_if, worst
from reference.chords import Chord
from reference.improvisation import chord_scales, holds, missing_notes, suits
from reference.intervals import Interval
from reference.notes import COMMON_ROOTS, Note, spell
from reference.qualities import ALTERED_DOMINANT
from reference.scales import Scale

ALTERED_CONVENTION = (
    'Wikipedia, "Jazz scale": the altered scale serves dominant chords with an altered fifth or ninth, '
    "though it has no perfect fifth."
)


def note_mistakes(pcs: Iterable[int]) -> list[str]:
    return [f"the note {COMMON_ROOTS[pc]}" for pc in sorted(pcs)]


def outline_mistakes(chord: Chord, arpeggio: Chord, up_to: int = 7) -> list[str]:
    """It is on the chord's root, with none but its tones, and with all that it needs up to that degree."""
    needed = {(chord.root + tone).pc for tone in chord.quality.required if tone.number <= up_to}
    lacking, foreign = needed - arpeggio.pcs, arpeggio.pcs - chord.allowed_pcs
    return unmet({"root": arpeggio.root.pc == chord.root.pc}) + note_mistakes(lacking | foreign)


def scale_mistakes(chord: Chord, scale: Scale) -> list[str]:
    if judge_scale(chord, scale) is not Verdict.WRONG:
        return []
    return unmet({"tonic": scale.tonic.pc == chord.root.pc}) + [
        f"lacks {n}" for n in missing_notes(scale, chord)
    ]


def is_altered_dominant(chord: Chord) -> bool:
    return chord.is_dominant and any(
        tone.number in (5, 9) and tone.alteration for tone in chord.quality.tones
    )


@cache
def takes_altered_scale(chord: Chord) -> bool:
    return is_altered_dominant(chord) and suits(Scale.of(chord.root, "Altered"), chord)


@cache
def judge_arpeggio(chord: Chord, arpeggio: Chord) -> Verdict:
    if arpeggio.quality == ALTERED_DOMINANT != chord.quality:
        allowed = arpeggio.root.pc == chord.root.pc and takes_altered_scale(chord)
        return Verdict.CONVENTION if allowed else Verdict.WRONG
    return ok_if(not outline_mistakes(chord, arpeggio))


@cache
def judge_scale(chord: Chord, scale: Scale) -> Verdict:
    if scale.tonic.pc != chord.root.pc:
        return Verdict.WRONG
    if holds(scale, chord):
        return Verdict.OK
    if scale.type.name == "Altered":
        return Verdict.CONVENTION if takes_altered_scale(chord) else Verdict.WRONG
    return ok_if(suits(scale, chord))


@cache
def usual_scale(chord: Chord) -> Scale:
    return chord_scales(chord)[0]


def with_lacking(chord: Chord, scale: str) -> str:
    """`C Dorian (lacks E B)`."""
    lacking = missing_notes(Scale.parse(scale), chord)
    return f"{scale} (lacks {spell(lacking)})" if lacking else scale


def with_root_spelled(verdict: Verdict, chord: Chord, roots: Iterable[Note]) -> Verdict:
    """What is played over Bb7 starts on Bb, and not on A#."""
    return worst([verdict, graded(same_sound=True, same_name=set(roots) <= {chord.root})])


def step_of(degree: str) -> int:
    """The semitones above the root, within the octave: 1 for b9."""
    return Interval.from_degree(degree).semitones % 12


def semitones_of(intervals: str) -> tuple[int, ...]:
    """Of a list such as `R M2 m3`."""
    return tuple(
        sorted(0 if name == "R" else Interval.parse(name).semitones % 12 for name in intervals.split())
    )


def intervals_of(scale: Scale) -> str:
    return " ".join(["R", *map(str, scale.type.intervals[1:])])
