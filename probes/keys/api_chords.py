"""The triads of a key, a scale and a mode, from the API's ContextualChordService."""

from collections.abc import Iterable
from functools import cache

from harness import Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import of_input
from probes.common.inputs import KEY_NAMES
from probes.common.judges import judge_chords, judge_notes, ok_if, worst
from probes.common.parsing import key_of, parse_chord, scale_of
from probes.common.reading import names
from probes.ga.services.contextual_chords import ChordsForKey, ChordsForMode, ChordsForScale, ContextualChords
from probes.keys.base import FUNCTIONS, MINOR_SIGNATURES, NUMERALS, EveryKey, numerals
from reference.keys import MAJOR_KEYS
from reference.notes import COMMON_ROOTS, spell

_OTHER_SCALES = ("natural minor", "harmonic minor", "melodic minor", "harmonic major", "dorian")


@cache
def _triads_of(scale: str) -> Answer:
    triads = scale_of(scale).triads
    return {"chords": names(triads), "numerals": numerals(triads), "notes": [spell(t.notes) for t in triads]}


class _Triads(MusicProbe):
    source = NUMERALS
    seconds_per_case = 0.005
    expected = of_input(_triads_of)

    def actual(self, reply: ContextualChords, case: str) -> Answer:
        return {
            "chords": names(parse_chord(chord.symbol) for chord in reply.chords),
            "numerals": [chord.numeral.lstrip("b#") for chord in reply.chords],
            "notes": [spell(chord.notes) for chord in reply.chords],
        }

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        notes = judge_notes(*(" ".join(answer["notes"]).split() for answer in (expected, actual)))
        chords = judge_chords(expected["chords"], actual["chords"])
        return worst((chords, notes, ok_if(actual["numerals"] == expected["numerals"])))

    def axes(self, case: str) -> tuple[str, str] | None:
        tonic, _, name = case.partition(" ")
        return tonic, name


class ApiKeyChords(_Triads):
    """The API's triads of a key

    Each degree's triad has its symbol, numeral and notes, spelled as in the key.
    """

    asks = ChordsForKey
    featured = ("G major", "F major")
    inputs = KEY_NAMES


class ApiFunctions(EveryKey):
    """The API's names for the degrees of a key

    The degrees run from tonic to submediant. The seventh is the leading tone where it lies a semitone below
    the tonic, and the subtonic where it lies a whole tone below, as in natural minor.
    """

    asks = ChordsForKey
    source = MINOR_SIGNATURES
    convention = (
        "British books, such as Eric Taylor's The AB Guide to Music Theory, call the seventh degree the"
        " leading note in major and minor keys alike."
    )
    featured = ("C major", "A minor")

    def actual(self, reply: ChordsForKey, case: str) -> Answer:
        return [chord.function for chord in reply.chords]

    def expected(self, case: str) -> Answer:
        return [*FUNCTIONS, "LeadingTone" if key_of(case).mode == "major" else "Subtonic"]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        named_as_in_major = actual != expected and actual == [*FUNCTIONS, "LeadingTone"]
        return Verdict.CONVENTION if named_as_in_major else ok_if(actual == expected)


class ApiModeChords(_Triads):
    """The API's triads of a mode

    Each of the seven modes of each major scale has that scale's triads, from its own tonic up and numbered
    from it.
    """

    asks = ChordsForMode
    featured = ("D dorian", "C dorian")

    def cases(self) -> Iterable[str]:
        modes = (key.scale.mode(degree) for key in MAJOR_KEYS for degree in range(1, 8))
        return (f"{mode.tonic} {str(mode.type).lower()}" for mode in modes)


class ApiScaleChords(_Triads):
    """The API's triads of a scale

    The triads are those of the scale named. The description of get_scale_chords, which passes its arguments
    on, offers the harmonic minor; any other scale but major and natural minor may be refused.
    """

    asks = ChordsForScale
    featured = ("G major", "A harmonic minor")
    inputs = (*KEY_NAMES, *(f"{tonic} {name}" for name in _OTHER_SCALES for tonic in COMMON_ROOTS[::2]))
