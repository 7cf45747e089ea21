"""The readers whose answer is the chord symbols that they found in a text."""

import re

from harness import DECLINED, Answer, Row, explains
from probes.common.reading import NOTE
from probes.ga.services.key_identification import ExtractChords
from probes.ga.skills import capo
from probes.ga.skills.improvisation import ChordRun
from probes.readers.base import SENTENCE, Reader
from probes.readers.corpus import symbol_of
from probes.readers.shapes import TRIAD_WORDS, WORDS
from probes.readers.symptoms import Misreading, has_small_m, is_the_bass, symptom


def _is_the_start(read: Misreading) -> bool:
    return len(read.actual) == 1 and read.symbol.startswith(read.actual[0])


def _is_the_bare_letter(read: Misreading) -> bool:
    """The root has a sign, and was found without it."""
    return len(read.root) > 1 and read.actual == [read.root[0]]


def _lacks_final_sharp(read: Misreading) -> bool:
    return read.symbol[1:] == "#" and _is_the_bare_letter(read)


def _ends_with_the_bass(read: Misreading) -> bool:
    """With or without its sign, and after no more than the start of the chord above it."""
    above, _, bass = read.symbol.partition("/")
    is_bass = bool(re.fullmatch(NOTE, bass)) and read.actual[-1:] in ([bass], [bass[0]])
    return is_bass and len(read.actual) <= 2 and all(map(above.startswith, read.actual[:-1]))


class KeyIdentification(Reader):
    """KeyIdentificationService

    One symbol in the text gives one chord. Since keys are matched on triads, its triad will do.
    """

    asks = ExtractChords
    shape = TRIAD_WORDS
    sentence = SENTENCE
    tolerates = ("respelling",)
    bass_as_a_chord = symptom("key-service-bass-as-chord", _ends_with_the_bass)
    bare_letter = symptom(
        "key-service-drops-accidentals", _is_the_bare_letter, over="key-service-skips-suffixes"
    )
    cut_short = symptom("key-service-skips-suffixes", _is_the_start)

    @explains("key-service-skips-suffixes")
    def skipped(self, row: Row) -> bool:
        return row.actual == DECLINED and symbol_of(row.input).endswith("7")


class Capo(Reader):
    """CapoSkill

    With the capo at the twelfth fret, a shape sounds as the chord that names it. Its triad will do.
    """

    asks = capo.Capo
    shape = TRIAD_WORDS
    wording = "{} shape, capo 12"
    sentence = "What do I hear from my {} shape with capo 12 tonight?"
    claimed = ("", "m")
    tolerates = ("respelling",)
    the_bass = symptom("capo-shape-is-bass", is_the_bass)
    minor_for_major = symptom("capo-capital-m-is-minor", has_small_m)

    def actual(self, reply: capo.Capo, case: str) -> Answer:
        return [reply.sounds]


class Improvisation(Reader):
    """ImprovisationSkill

    In a run of chords, one symbol gives one chord, read to its end. How the skill then classes its quality
    is judged with the scales that it offers.
    """

    asks = ChordRun
    shape = WORDS
    sentence = SENTENCE
    tolerates = ("respelling",)
    bass_as_a_chord = symptom("improvisation-run-splits-slash", _ends_with_the_bass)
    bare_letter = symptom(
        "improvisation-run-loses-sharp", _lacks_final_sharp, over="improvisation-run-cuts-symbol"
    )
    cut_short = symptom("improvisation-run-cuts-symbol", _is_the_start)
