"""The tunings of Instruments.yaml. An input is the instrument's key and the tuning's, as `Guitar.DropD`."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.file_entries import FileEntries
from probes.common.judges import ok_if
from probes.fretboard.strings import midi_of
from probes.ga.files.base import config_file
from reference.chords import Chord
from reference.notes import spell
from reference.tunings import Tuning

FILE = "Instruments.yaml"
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


def instruments(ga: Ga) -> dict[str, dict[str, Any]]:
    """Each instrument's tunings by key, without its display name and icon."""
    return {
        name: {key: entry for key, entry in fields.items() if isinstance(entry, dict) and "Tuning" in entry}
        for name, fields in config_file(ga, FILE).items()
    }


def _tunings(ga: Ga) -> dict[str, str]:
    found = instruments(ga).items()
    return {f"{name}.{key}": entry["Tuning"] for name, tunings in found for key, entry in tunings.items()}


def _strays(tuning: str) -> list[str]:
    first, *rest = tuning.split()
    strays = [item for item in (first, *rest) if not _PITCH.fullmatch(item)]
    if re.fullmatch("[A-G][69]", first):
        sounded = {midi % 12 for midi in midi_of(spell(item for item in rest if item not in strays))}
        return [first, *strays] if Chord.parse(first).pcs <= sounded else strays
    return strays


def _right_pitches(entry: str) -> list[list[int]]:
    usual = list(Tuning.parse(WELL_KNOWN[entry]).midi)
    return [usual, midi_of(_HIGH_D_BARITONE)] if WELL_KNOWN[entry] == "Baritone ukulele" else [usual]


class OnlyPitches(FileEntries):
    """The tunings of Instruments.yaml are lists of pitches

    Every item is a note with its octave. A first item such as C6 is a name and no string if the other strings
    sound the chord of that name. The answer lists the items that are not strings.
    """

    target = FILE
    source = "Scientific pitch notation, which GA's PitchCollection reads"

    def entries(self, ga: Ga) -> dict[str, Any]:
        return _tunings(ga)

    def read(self, reply: dict[str, str], case: str) -> Answer:
        return _strays(reply["entry"])

    def expected(self, case: str) -> Answer:
        return []

    def summary(self, rows: Sequence[Row]) -> list[str]:
        count = len({row.input.partition(".")[0] for row in rows})
        return [f"The file has {len(rows)} tunings of {count} instruments."]

    @explains("instruments-file-bar-among-strings")
    def bar(self, row: Row) -> bool:
        return bool(row.actual == ["|"])

    @explains("instruments-file-name-among-strings")
    def name_of_the_tuning(self, row: Row) -> bool:
        names = {
            "Ukulele": ("C6", "D6"),
            "Charangon": ("F6", "G6"),
            "Walaycho": ("F6", "G6"),
            "PedalSteelGuitar": ("C6 2", "E9 3"),
            "Dulcimer": ("Bb",),
            "Huapanguera": ("Huapanguera",),
            "Saz": ("Tuning",),
        }
        return spell(row.actual) in names[row.input.partition(".")[0]]


class WellKnownTunings(FileEntries):
    """The well-known tunings of Instruments.yaml

    Those of the guitar, bass, ukulele, mandolin and banjo families have their usual pitches, octaves
    included. A course of strings in unison counts once, and the baritone ukulele may have a high D. The
    file's other instruments are not judged.
    """

    target = FILE
    source = "Ralph Denyer, The Guitar Handbook, and common practice"
    tolerates = ("respelling",)

    def entries(self, ga: Ga) -> dict[str, Any]:
        return {name: tuning for name, tuning in _tunings(ga).items() if name in WELL_KNOWN}

    def read(self, reply: dict[str, str], case: str) -> Answer:
        return spell(pitch for pitch, _ in groupby(reply["entry"].split()))

    def expected(self, case: str) -> Answer:
        return spell(Tuning.parse(WELL_KNOWN[case]).strings)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(midi_of(actual) in _right_pitches(case))

    @explains("instruments-file-name-among-strings")
    def name_first(self, row: Row) -> bool:
        return bool(row.actual == spell([*_strays(row.actual), row.expected]))

    @explains("instruments-file-octave-slip")
    def one_string_an_octave_off(self, row: Row) -> bool:
        given = midi_of(row.actual)
        return any(
            [abs(a - b) for a, b in zip(given, right, strict=True) if a != b] == [12]
            for right in _right_pitches(row.input)
        )


class OpenTunings(FileEntries):
    """The tunings of Instruments.yaml that are named after a chord

    The open strings of a tuning such as OpenDMajor or CMajor sound that chord. The answer is their pitch
    classes.
    """

    target = FILE
    source = "Ralph Denyer, The Guitar Handbook"

    def entries(self, ga: Ga) -> dict[str, Any]:
        return {name: tuning for name, tuning in _tunings(ga).items() if _CHORD_IN_KEY.search(name)}

    def read(self, reply: dict[str, str], case: str) -> Answer:
        return sorted({midi % 12 for midi in midi_of(reply["entry"])})

    def expected(self, case: str) -> Answer:
        if not (named := _CHORD_IN_KEY.search(case)):
            raise ValueError("it is not named after a chord")
        return sorted(Chord.parse(named[1] + {"Major": "", "Minor": "m", "6": "6"}[named[2]]).pcs)

    @explains("instruments-file-minor-called-major")
    def minor(self, row: Row) -> bool:
        return row.input == "Guitar.OpenEMajorV2" and row.actual == sorted(Chord.parse("Em").pcs)
