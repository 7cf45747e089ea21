"""The spelling of a slash chord's bass, which the chord decides even where no key does."""

from probes.common.judges import are_spelled_from
from reference.chords import Chord


def bass_is_spelled(chord: Chord) -> bool:
    """D/F#, and not D/Gb. A bass from outside the chord may have any name, and charts write B for Cb."""
    bass, above = chord.bass, chord.without_bass()
    if not bass or not bass.accidental or bass.pc not in above.pcs:
        return True
    return are_spelled_from([bass], above.notes)
