"""The worked examples of KeyModulationTechniques.yaml."""

from collections.abc import Collection

from harness import Answer, Verdict
from probes.common.entries import EveryEntry
from probes.common.hooks import fact, first_expected
from probes.common.inputs import chord_and_key, two_parts
from probes.common.judges import by, ok_if, one_of, same_sounding_key
from probes.common.parsing import key_of, parse_chord, scale_of
from probes.common.reading import names
from probes.common.shown import in_words
from probes.ga.files import key_modulation_techniques as file
from reference.intervals import between
from reference.numerals import Numeral, numeral_of

_SOURCE = "Open Music Theory, Extended Tonicization and Modulation to Closely Related Keys"


class Pivots(EveryEntry):
    """The pivot chords of KeyModulationTechniques.yaml

    In each of its two keys, a pivot chord has the numeral that the file gives it.
    """

    asks = file.PivotNumerals
    source = _SOURCE

    def expected(self, case: str) -> Answer:
        return [str(numeral_of(*chord_and_key(case), against="key"))]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, key = chord_and_key(case)
        return ok_if(bool(actual) and all(chord in Numeral.parse(each).readings(key) for each in actual))


class KeyChanges(EveryEntry):
    """The key changes of KeyModulationTechniques.yaml

    The new tonic lies as many semitones above the old one as the interval that the file names.
    """

    asks = file.KeyChange
    source = _SOURCE
    actual = fact("semitones_up")
    shown = in_words("up {} semitone(s)")

    def expected(self, case: str) -> Answer:
        return between(*(key_of(name).tonic for name in two_parts(case, "to"))).semitones


class CommonTones(EveryEntry):
    """The common tones of KeyModulationTechniques.yaml

    The note that joins two keys is in both of their tonic triads.
    """

    asks = file.CommonTone
    source = _SOURCE
    right_answer = first_expected
    judge = by(one_of)

    def expected(self, case: str) -> Answer:
        start, goal = (key_of(name).triads[0].notes for name in two_parts(case, "to"))
        return names(note for note in start if note in goal)


class BorrowedChords(EveryEntry):
    """The borrowed chords of KeyModulationTechniques.yaml

    A chord that is borrowed from a scale is one of that scale's triads.
    """

    asks = file.LentChords
    source = _SOURCE
    tolerates = ("dropped",)

    def expected(self, case: str) -> Answer:
        return names(scale_of(case).triads)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(bool(actual) and not self.mistakes(case, actual))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return set(names(map(parse_chord, actual))) - set(self.expected(case))


class GermanSixths(EveryEntry):
    """The enharmonic modulation of KeyModulationTechniques.yaml

    A key's German sixth stands on its lowered sixth degree and sounds as a dominant seventh. The answer is
    the tonic that it then leads to, a semitone above the old one, under either name.
    """

    asks = file.GermanSixthGoal
    source = "Open Music Theory, Reinterpreting Augmented Sixth Chords"
    tolerates = ("respelling",)
    judge = by(same_sounding_key)

    def expected(self, case: str) -> Answer:
        return str(Numeral.parse("bII").chord(key_of(case)).root)
