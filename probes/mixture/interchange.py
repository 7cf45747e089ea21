"""ModalInterchange.yaml, as GA's knowledge loader hands it on."""

from collections.abc import Iterable, Sequence

from harness import Answer, Row, Verdict
from probes.common.entries import EveryEntry
from probes.common.hooks import fact
from probes.common.inputs import two_parts
from probes.common.judges import by, judge_chord
from probes.common.parsing import key_of, parse_chord
from probes.ga.library.knowledge_loader import InterchangeChord, InterchangeNumeral
from probes.mixture.borrowed import SOURCE
from reference.chords import Chord
from reference.keys import Key
from reference.notes import spell
from reference.numerals import Numeral, numeral_of
from reference.scales import Scale

_C_MAJOR = key_of("C major")


def _chord_of_mode(statement: str, key: Key) -> Chord:
    """For `bVI from Aeolian`, the mode's own chord on that degree; a seventh chord if the numeral is one."""
    numeral, mode = two_parts(statement, "from")
    scale = Scale.of(key.tonic, mode)
    return (scale.sevenths if "7" in numeral else scale.triads)[Numeral.parse(numeral).degree - 1]


class _Statements(EveryEntry):
    source = SOURCE

    def family(self, case: str) -> str:
        """A fix changes the numeral's sign or quality, and leaves its degree and its mode."""
        numeral, _, mode = case.partition(" from ")
        return f"{numeral.strip('b#°ø+7').upper()} from {mode}"

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        wrong = sum(row.verdict is not Verdict.OK for row in rows)
        yield f"{wrong} of these {len(rows)} are wrong in the text that the loader makes of the file."


class YamlChords(_Statements):
    """The chords in ModalInterchange.yaml

    The file gives a numeral, the mode that lends it, and the chord in C major or A minor. That chord must be
    the mode's triad on the numeral's degree.
    """

    asks = InterchangeChord
    judge = by(judge_chord)
    actual = fact("entry", parse_chord, str)

    def expected(self, case: str) -> Answer:
        statement, key = two_parts(case)
        return str(_chord_of_mode(statement, key_of(key)))


class YamlNumerals(_Statements):
    """The chromatic numerals in ModalInterchange.yaml

    For harmonic and melodic minor the file gives numerals alone. Read on C, each must be the chord on that
    degree of the scale.
    """

    asks = InterchangeNumeral

    def actual(self, reply: InterchangeNumeral, case: str) -> Answer:
        return [reply.entry, str(Numeral.parse(reply.entry).chord(_C_MAJOR))]

    def expected(self, case: str) -> Answer:
        chord = _chord_of_mode(case, _C_MAJOR)
        return [str(numeral_of(chord, _C_MAJOR)), str(chord)]

    def shown(self, case: str, answer: Answer) -> Answer:
        return f"{answer[0]} ({answer[1]}: {spell(parse_chord(answer[1]).notes)})"

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        same_numeral = len(actual) == 2 and Numeral.parse(actual[0]) == Numeral.parse(expected[0])
        return judge_chord(expected[1], actual[1]) if same_numeral else Verdict.WRONG
