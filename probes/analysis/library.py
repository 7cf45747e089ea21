"""The library's own finders of keys and cadences."""

from collections.abc import Iterable
from statistics import mean

from harness import Adapter, Answer, Verdict
from probes.analysis.corpus import CLOSES, KEY_SOURCE, NUMERAL_SOURCE, by_key, keys_for, played
from probes.analysis.fitting import has_root, sounds_among
from probes.common.base import MusicProbe
from probes.common.hooks import always, fact, first_expected, of_input
from probes.common.judges import ok_if
from probes.common.parsing import key_of
from probes.common.remarks import Falsehood, Remarks, differs, unless
from probes.ga.services.key_probability import DetectedCadence, KeyProbabilities
from reference.notes import COMMON_ROOTS, Note
from reference.numerals import Numeral

_LINES = tuple(line for key in ("C major", "Eb major", "A minor", "F# minor") for line in by_key(CLOSES)[key])


class ProbableKey(MusicProbe):
    """The key of KeyProbabilityAnalyzer

    The most probable key is one that a musician might name for the chords, in any spelling.
    """

    asks = KeyProbabilities
    source = KEY_SOURCE
    inputs = _LINES
    tolerates = ("respelling",)
    actual = fact("key")
    expected = of_input(keys_for)
    right_answer = first_expected

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(sounds_among(actual, expected))


class ProbabilityRemarks(Remarks):
    """The rest of KeyProbabilityAnalyzer's result

    Each key's diatonic score is the mean share of a chord's notes that it holds. In the key that is named,
    right or not, the tonic and dominant chords are counted, and each progression found is there by its roots.
    """

    asks = KeyProbabilities
    source = NUMERAL_SOURCE
    inputs = _LINES

    def call_for(self, question: str) -> Adapter:
        return KeyProbabilities(" ".join(map(str, played(question))))

    def falsehoods(self, reply: KeyProbabilities, question: str) -> Iterable[Falsehood]:
        chords, key = played(question), key_of(reply.key)
        for name, share in reply.shares.items():
            right = mean(len(chord.pcs & key_of(name).pcs) / len(chord.pcs) for chord in chords)
            yield unless(abs(share - right) < 0.001, f"share in {name}", share)
        roots = bytes(chord.root.pc for chord in chords)
        for function, count in reply.counts.items():
            yield differs(
                f"{function} chords", count, roots.count(key.notes[0 if function == "tonic" else 4].pc)
            )
        for numerals in reply.progressions:
            line = bytes(key.notes[Numeral.parse(numeral).degree - 1].pc for numeral in numerals)
            yield unless(line in roots, f"progression in {key}", numerals)


class CadenceFound(MusicProbe):
    """The cadences that CadenceDetector finds

    The numerals of the cadence that it names have the roots of the last chords, in the key that it names.
    Either way of counting degrees in minor is right. It may find none.
    """

    asks = DetectedCadence
    source = KEY_SOURCE
    inputs = (
        "G C",
        "A7 D",
        "Bb F",
        "Em7 A7 Dmaj7",
        "Fm C",
        "D Em",
        "Eb7 Dmaj7",
        "F7 G",
        "C F#",
        "Dm7b5 G7 Cm",
    )
    tolerates = ("respelling",)
    claims = always(False)

    def actual(self, reply: DetectedCadence, case: str) -> Answer:
        return {"numerals": reply.numerals, "tonic": str(COMMON_ROOTS[reply.tonic])}

    def expected(self, case: str) -> Answer:
        return f"numerals that lead to {played(case)[-1].root}"

    def right_answer(self, case: str) -> Answer:
        return {"numerals": ["I"], "tonic": str(played(case)[-1].root)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        numerals, key = actual["numerals"], f"{Note.parse(actual['tonic'])} minor"
        chords = played(case)[-len(numerals) :]
        fits = (has_root(numeral, key, chord) for numeral, chord in zip(numerals, chords, strict=False))
        return ok_if(len(numerals) == len(chords) and all(fits))
