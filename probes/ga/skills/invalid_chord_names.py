"""InvalidChordNames: the words of a request for scales that only look like chords. Later than c781df5."""

from probes.ga.skills.improvisation import ChordRun


class InvalidChordNames(ChordRun):
    target = "InvalidChordNames.Find"
