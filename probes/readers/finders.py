"""The readers whose answer is the chord symbols that they found in a text."""

import re
from typing import Any

from harness import DECLINED, Answer, Ga, Row, UnreadableError, explains
from probes.common.parsing import chord_or_none
from probes.common.reading import NOTE, find
from probes.common.symbols import names_chord, split_root
from probes.ga.skills.base import ask_skill, refused
from probes.readers.base import TextReader
from probes.readers.corpus import symbol_of
from reference.chords import Chord


class _WordFinder(TextReader):
    tolerates = ("respelling",)

    def read(self, reply: Any, case: str) -> Answer:
        if not (isinstance(reply, list) and all(isinstance(word, str) for word in reply)):
            raise UnreadableError("not a list of words")
        return reply or DECLINED

    def reading(self, symbol: str) -> Answer:
        return [str(Chord.parse(symbol).without_bass())]

    def fits(self, symbol: str, actual: Answer) -> bool:
        return len(actual) == 1 and names_chord(symbol, actual[0])

    def is_the_start(self, row: Row) -> bool:
        (word,) = row.actual
        return symbol_of(row.input).startswith(word)

    def is_the_bare_letter(self, row: Row, signs: str) -> bool:
        """The root has one of the signs, and was found without it."""
        root = split_root(symbol_of(row.input))[0]
        return root[-1] in signs and row.actual == [root[0]]

    def ends_with_the_bass(self, row: Row) -> bool:
        """With or without its sign, and after no more than the start of the chord above it."""
        above, _, bass = symbol_of(row.input).partition("/")
        *others, last = row.actual
        is_bass = bool(re.fullmatch(NOTE, bass)) and last in (bass, bass[0])
        return is_bass and len(others) <= 1 and all(above.startswith(word) for word in others)


class _TriadFinder(_WordFinder):
    """Its user needs only the triad, so a reading may stop there."""

    def fits(self, symbol: str, actual: Answer) -> bool:
        if super().fits(symbol, actual):
            return True
        chord, found = chord_or_none(symbol), chord_or_none(actual[0])
        if chord is None or found is None or len(actual) > 1:
            return False
        return found.root.pc == chord.root.pc and len(found.pcs) == 3 and found.pcs <= chord.allowed_pcs


class KeyIdentification(_TriadFinder):
    """KeyIdentificationService

    One symbol in the text gives one chord. Since keys are matched on triads, its triad will do.
    """

    target = "KeyIdentificationService.ExtractChords"

    @explains("key-service-bass-as-chord")
    def bass_as_a_chord(self, row: Row) -> bool:
        return self.ends_with_the_bass(row)

    @explains("key-service-drops-accidentals")
    def bare_letter(self, row: Row) -> bool:
        return self.is_the_bare_letter(row, "#♯♭")

    @explains("key-service-skips-suffixes")
    def skipped_or_cut_short(self, row: Row) -> bool:
        if row.actual == DECLINED:
            return symbol_of(row.input).endswith("7")
        return self.is_the_start(row)


class Capo(_TriadFinder):
    """CapoSkill

    With the capo at the twelfth fret, a shape sounds as the chord that names it. Its triad will do.
    """

    target = "CapoSkill.ExecuteAsync"
    alone = "{} shape, capo 12"
    sentence = "What do I hear from my {} shape with capo 12 tonight?"
    claimed = ("", "m")

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "CapoSkill", self.prompt(case))

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if refused(reply) else [find(rf"sounds as \*\*({NOTE}m?)\*\*", reply["text"])[1]]

    @explains("capo-shape-is-bass")
    def the_bass(self, row: Row) -> bool:
        return self.is_the_bass(row)

    @explains("capo-capital-m-is-minor")
    def minor_for_major(self, row: Row) -> bool:
        return self.is_read_with_small_m(row)


class Improvisation(_WordFinder):
    """ImprovisationSkill

    In a run of chords, one symbol gives one chord, read to its end. How the skill then classes its quality
    is judged with the scales that it offers.
    """

    target = "ImprovisationSkill.ExtractChordRun"

    @explains("improvisation-run-splits-slash")
    def bass_as_a_chord(self, row: Row) -> bool:
        return self.ends_with_the_bass(row)

    @explains("improvisation-run-loses-sharp")
    def bare_letter(self, row: Row) -> bool:
        return self.is_the_bare_letter(row, "#") and not split_root(symbol_of(row.input))[1]

    @explains("improvisation-run-cuts-symbol")
    def cut_short(self, row: Row) -> bool:
        return self.is_the_start(row)
