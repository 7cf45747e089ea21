"""The triads of a key, a scale and a mode, from the API's ContextualChordService."""

from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.parsing import key_of
from probes.common.reading import names
from probes.ga.services.contextual_chords import ask_chords
from probes.keys.base import EveryKey
from probes.keys.contextual import SERVICE, ContextualTriads, triads_in_sharps
from reference.keys import KEYS, MAJOR_KEYS
from reference.notes import COMMON_ROOTS
from reference.scales import Scale

_FUNCTIONS = ("Tonic", "Supertonic", "Mediant", "Subdominant", "Dominant", "Submediant")


class ApiKeyChords(ContextualTriads):
    """The API's triads of a key

    Each degree's triad has its symbol, numeral and notes, spelled as in the key.
    """

    target = f"{SERVICE}.GetChordsForKeyAsync"
    featured = ("G major", "F major")

    def cases(self) -> Iterable[str]:
        return names(KEYS)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_chords(ga, self.target, case)


class ApiFunctions(EveryKey):
    """The API's names for the degrees of a key

    The degrees run from tonic to submediant. The seventh is the leading tone where it lies a semitone below
    the tonic, and the subtonic where it lies a whole tone below, as in natural minor.
    """

    target = f"{SERVICE}.GetChordsForKeyAsync"
    host = "GaApi"
    source = "Open Music Theory, Minor Scales, Scale Degrees, and Key Signatures"
    convention = (
        "British books, such as Eric Taylor's The AB Guide to Music Theory, call the seventh degree the"
        " leading note in major and minor keys alike."
    )
    featured = ("C major", "A minor")

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_chords(ga, self.target, case)

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply["chords"] is None else [chord["Function"] for chord in reply["chords"]]

    def expected(self, case: str) -> Answer:
        return [*_FUNCTIONS, "LeadingTone" if key_of(case).mode == "major" else "Subtonic"]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        named_as_in_major = actual != expected and actual == [*_FUNCTIONS, "LeadingTone"]
        return Verdict.CONVENTION if named_as_in_major else super().judge(case, expected, actual)


class _NamedScale(ContextualTriads):
    def ask(self, ga: Ga, case: str) -> Any:
        tonic, _, name = case.partition(" ")
        return ask_chords(ga, self.target, name, tonic)


class ApiModeChords(_NamedScale):
    """The API's triads of a mode

    Each of the seven modes of each major scale has that scale's triads, from its own tonic up and numbered
    from it.
    """

    target = f"{SERVICE}.GetChordsForModeAsync"
    featured = ("D dorian", "C dorian")

    def cases(self) -> Iterable[str]:
        modes = (key.scale.mode(degree) for key in MAJOR_KEYS for degree in range(1, 8))
        return (f"{mode.tonic} {str(mode.type).lower()}" for mode in modes)


class ApiScaleChords(_NamedScale):
    """The API's triads of a scale

    The triads are those of the scale named. The description of get_scale_chords, which passes its arguments
    on, offers the harmonic minor; any other scale but major and natural minor may be refused.
    """

    target = f"{SERVICE}.GetChordsForScaleAsync"
    featured = ("G major", "A harmonic minor")

    def cases(self) -> Iterable[str]:
        yield from names(KEYS)
        for name in ("natural minor", "harmonic minor", "melodic minor", "harmonic major", "dorian"):
            yield from (f"{tonic} {name}" for tonic in COMMON_ROOTS[::2])

    def claims(self, case: str) -> bool:
        return case.partition(" ")[2] in ("major", "minor", "natural minor", "harmonic minor")

    @explains("contextual-scale-by-one-word")
    def answers_for_the_last_word(self, row: Row) -> bool:
        tonic, *_, word = row.input.split()
        return row.verdict is Verdict.WRONG and row.actual == triads_in_sharps(Scale.parse(f"{tonic} {word}"))
