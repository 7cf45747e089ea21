"""The tunings of Instruments.yaml. An input is the instrument's key and the tuning's, as `Guitar.DropD`."""

import re
from collections.abc import Sequence
from itertools import groupby

from harness import Answer, Probe, Row, Verdict
from probes.common.hooks import always, part_before, those_listed
from probes.common.judges import ok_if
from probes.common.shown import as_notes
from probes.fretboard.strings import HANDBOOK, midi_of, usual_pitches
from probes.ga.files.instruments import InstrumentTuning
from reference.chords import Chord
from reference.notes import spell

_PITCH = re.compile(r"[A-G][#b]?\d")
_CHORD_IN_KEY = re.compile(r"\.(?:Open)?([A-G])(Major|Minor|6)(?:V\d)?$")
# The reference's name for a tuning, and the entries that stand for it.
_ENTRIES = {
    "Standard": "Guitar.Standard GuitarBanjo.Standard",
    "DADGAD": "Guitar.DADGAD",
    "Drop D": "Guitar.DropD",
    "Double drop D": "Guitar.DoubleDropD",
    "Open C": "Guitar.OpenCMajor",
    "Open D": "Guitar.OpenDMajor",
    "Open E": "Guitar.OpenEMajorV1",
    "Open G": "Guitar.OpenGMajorV1",
    "Open G minor": "Guitar.OpenGMinorV2",
    "Open A": "Guitar.OpenAMajor",
    "Nashville": "GuitarExtendedTunings.Nashville",
    "All fourths": "GuitarExtendedTunings.AllFourths AllFourthsguitar.EADGCF",
    "Baritone": "BaritoneGuitar.Standard1",
    "Octave guitar": "OctaveGuitar.Standard SopranoGuitar.Standard",
    "Seven-string": "ElectricGuitar7.StandardB",
    "Eight-string": "ElectricGuitar8.StandardF#",
    "Bass": "BassGuitar.Standard BassGuitarExtended.FretlessStandard Mandobass.Standard",
    "Five-string bass": "BassGuitar.FiveStrings",
    "Six-string bass": "BassGuitar.SixStrings",
    "Ukulele": "Ukulele.SopranoConcertAndTenorC Ukulele.BanjoOrBanjoleteC",
    "Ukulele in D": "Ukulele.SopranoConcertAndTenorD Ukulele.BanjoOrBanjoleteD",
    "Baritone ukulele": "Ukulele.Baritone BaritoneUkulele.Standard",
    "Mandolin": "Mandolin.Standard Mandolin.Banjo Banjolin.Standard Bandolim.Standard",
    "Mandola": "Mandola.Tenor Banjo.TenorJazz TenorGuitar.Standard",
    "Octave mandolin": "OctaveMandolin.Standard Banjo.TenorIrish TenorGuitar.Irish IrishTenorBanjo.GDAE",
    "Mandocello": "Mandocello.Standard Banjo.Cello",
    "Banjo": "Banjo.Bluegrass5Strings",
}
WELL_KNOWN = {entry: name for name, entries in _ENTRIES.items() for entry in entries.split()}
_HIGH_D_BARITONE = "D4 G3 B3 E4"


def _strays(first: str, *rest: str) -> list[str]:
    strays = [item for item in (first, *rest) if not _PITCH.fullmatch(item)]
    if re.fullmatch("[A-G][69]", first):
        sounded = {midi % 12 for midi in midi_of(spell(item for item in rest if item not in strays))}
        return [first, *strays] if Chord.parse(first).pcs <= sounded else strays
    return strays


class _Entries(Probe):
    # The cure for a wrong tuning may be another key.
    family = part_before(".")


class OnlyPitches(_Entries):
    """The tunings of Instruments.yaml are lists of pitches

    Every item is a note with its octave. A first item such as C6 is a name and no string if the other strings
    sound the chord of that name. The answer lists the items that are not strings.
    """

    asks = InstrumentTuning
    source = "Scientific pitch notation, which GA's PitchCollection reads"
    discovers = True
    expected = always([])

    def actual(self, reply: InstrumentTuning, case: str) -> Answer:
        return _strays(*reply.items)

    def summary(self, rows: Sequence[Row]) -> list[str]:
        count = len({row.input.partition(".")[0] for row in rows})
        return [f"The file has {len(rows)} tunings of {count} instruments."]


class WellKnownTunings(_Entries):
    """The well-known tunings of Instruments.yaml

    Those of the guitar, bass, ukulele, mandolin and banjo families have their usual pitches, octaves
    included. A course of strings in unison counts once, and the baritone ukulele may have a high D. The
    file's other instruments are not judged.
    """

    asks = InstrumentTuning
    source = f"{HANDBOOK}, and common practice"
    tolerates = ("respelling",)
    discover = those_listed(WELL_KNOWN.get)

    def actual(self, reply: InstrumentTuning, case: str) -> Answer:
        return spell(pitch for pitch, _ in groupby(reply.items))

    def expected(self, case: str) -> Answer:
        return usual_pitches(WELL_KNOWN[case])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        others = [_HIGH_D_BARITONE] if WELL_KNOWN[case] == "Baritone ukulele" else []
        return ok_if(midi_of(actual) in map(midi_of, (expected, *others)))


def _chord_of(case: str) -> Chord:
    if not (named := _CHORD_IN_KEY.search(case)):
        raise ValueError("it is not named after a chord")
    return Chord.parse(named[1] + {"Major": "", "Minor": "m", "6": "6"}[named[2]])


class OpenTunings(_Entries):
    """The tunings of Instruments.yaml that are named after a chord

    The open strings of a tuning such as OpenDMajor or CMajor sound that chord. The answer is their notes.
    """

    asks = InstrumentTuning
    source = HANDBOOK
    discover = those_listed(_CHORD_IN_KEY.search)

    def shown(self, case: str, answer: Answer) -> Answer:
        return as_notes(self, str(_chord_of(case)), answer)

    def actual(self, reply: InstrumentTuning, case: str) -> Answer:
        return sorted({midi % 12 for midi in midi_of(spell(reply.items))})

    def expected(self, case: str) -> Answer:
        return sorted(_chord_of(case).pcs)
