"""Chords

Their notes.
"""

from harness import Probe, explains
from probes.common.judges import judge_chord_notes
from reference.chords import Chord
from spelling_probes.ga import Speller


class Notes(Probe):
    """Notes

    A chord has the notes of its symbol.
    """

    asks = Speller
    inputs = ("C", "C9", "G9", "C9b5", "C7alt")

    def actual(self, reply, case):
        return reply.notes

    def expected(self, case):
        return [str(note) for note in Chord.parse(case).notes]

    def judge(self, case, expected, actual):
        return judge_chord_notes(Chord.parse(case), actual)

    @explains("no-seventh")
    def only_the_seventh_lacks(self, row):
        return row.actual == row.expected[:3] + row.expected[4:]

    @explains("all-on-c")
    def starts_on_c(self, row):
        return row.input[0] != "C" and row.actual[0] == "C"


class Examples(Probe):
    """Examples

    The listed examples are about C major.
    """

    asks = Speller
    discovers = True

    def actual(self, reply, case):
        return reply.key

    def expected(self, case):
        return "C major"


class Untried(Examples):
    """Untried

    A probe that has yet to meet the code.
    """

    asks = Speller
    discovers = False
    unproven = True
    inputs = ("C",)
