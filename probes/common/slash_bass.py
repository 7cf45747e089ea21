"""The spelling of a slash chord's bass, which the chord decides even where no key does."""

from probes.common.judges import are_spelled_from
from reference.chords import Chord


def bass_is_spelled(chord: Chord) -> bool:
    """D/F#, and not D/Gb. A bass from outside the chord may have any name."""
    above = chord.without_bass()
    return not chord.bass or chord.bass.pc not in above.pcs or are_spelled_from([chord.bass], above.notes)
