"""Mistakes in the knowledge files and fixed texts."""

from harness import Finding, Severity
from probes.common.config_files import CONFIG_FOLDER

_MODULATIONS = f"{CONFIG_FOLDER}/KeyModulationTechniques.yaml"

GERMAN_SIXTH_LEADS_ELSEWHERE = Finding(
    name="modulation-yaml-german-sixth",
    title="KeyModulationTechniques.yaml takes the German sixth of C for the dominant of F#",
    cause="The German sixth of C is Ab C Eb F#, which sounds as Ab7, the dominant of Db. The example's "
    "progression fits the reverse: D7, the dominant of the dominant in C, is the German sixth of F#.",
    severity=Severity.DOCS,
    file=_MODULATIONS,
    symbol="Enharmonic Modulation",
)

DORIAN_LENDS_MINOR_SIXTH_CHORD = Finding(
    name="modulation-yaml-dorian-chord",
    title="KeyModulationTechniques.yaml borrows F#m from A Dorian",
    cause="A Dorian has C, not C#: its triad on F# is diminished.",
    severity=Severity.DOCS,
    file=_MODULATIONS,
    symbol="A Dorian",
)

SKIPS_ARE_NO_SIXTHS = Finding(
    name="technique-yaml-skips-are-no-sixths",
    title="The string-skipping example of GuitarTechniques.yaml has none of the sixths that it promises",
    cause="Its frets sound E5, A4, G5 and C5: two fifths and a minor seventh.",
    severity=Severity.DOCS,
    file=f"{CONFIG_FOLDER}/GuitarTechniques.yaml",
    symbol="String Skipping",
)

SPARE_SCALES_WRONG_NOTES = Finding(
    name="spare-scales-wrong-notes",
    title="MissingModes.yaml and ImportantMissingModes.yaml give scales the notes of other scales",
    cause="The major pentatonic is C D E F# A in one, and the diminished triad C D# G in the other. The "
    "files are part of GA.Business.Config, but no tool answers from them.",
    severity=Severity.DOCS,
    file=f"{CONFIG_FOLDER}/MissingModes.yaml",
    symbol="ThreeNote_Diminished",
)

SPARE_SCALES_WRONG_VECTORS = Finding(
    name="spare-scales-wrong-vectors",
    title="MissingModes.yaml and ImportantMissingModes.yaml give vectors that their notes do not have",
    cause="C E G has <0 2 0 1 0 0>, for <0 0 1 1 1 0>. The files are part of GA.Business.Config, but no tool "
    "answers from them.",
    severity=Severity.DOCS,
    file=f"{CONFIG_FOLDER}/MissingModes.yaml",
    symbol="IntervalClassVector",
)

DIATONIC_GUIDE_FOREIGN_CHORD = Finding(
    name="diatonic-guide-foreign-chord",
    title="The diatonic-chords skill says that Gb major has the chord Cm",
    cause="Its example of right spelling names a chord that is not in the key, whose fourth triad is Cb.",
    severity=Severity.DOCS,
    file="skills/diatonic-chords/SKILL.md",
    symbol="B#m",
)
