"""What makes an arpeggio or a scale right for a chord."""

from functools import cache

from harness import Verdict
from probes.common.judges import ok_if
from reference.chords import Chord
from reference.improvisation import chord_scales, holds, suits
from reference.intervals import Interval
from reference.qualities import ALTERED_DOMINANT
from reference.scales import Scale

ALTERED_CONVENTION = (
    'Wikipedia, "Jazz scale": the altered scale serves dominant chords with an altered fifth or ninth, '
    "though it has no perfect fifth."
)


@cache
def outlines(arpeggio: Chord, chord: Chord, up_to: int = 7) -> bool:
    """On the chord's root, with none but its tones, and with all that it needs up to that degree."""
    needed = {(chord.root + tone).pc for tone in chord.quality.required if tone.number <= up_to}
    return arpeggio.root.pc == chord.root.pc and needed <= arpeggio.pcs <= chord.allowed_pcs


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
    return ok_if(outlines(arpeggio, chord))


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


def semitones_of(intervals: str) -> tuple[int, ...]:
    """Of a list such as `R M2 m3`."""
    return tuple(
        sorted(0 if name == "R" else Interval.parse(name).semitones % 12 for name in intervals.split())
    )


def intervals_of(scale: Scale) -> str:
    return " ".join(["R", *map(str, scale.type.intervals[1:])])
