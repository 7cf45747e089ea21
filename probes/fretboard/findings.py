"""Causes of wrong answers on tunings, the capo and the neck."""

from harness import Finding, Severity

_CAPO = "Common/GA.Business.ML/Agents/Skills/CapoSkill.cs"
_TUNINGS = "Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs"
_CONFIG = "Common/GA.Business.Config"
_INSTRUMENTS, _SPECIALIZED = f"{_CONFIG}/Instruments.yaml", f"{_CONFIG}/SpecializedTunings.yaml"
_WRONG, _REFUSAL, _DOCS = Severity.WRONG_ANSWER, Severity.REFUSAL, Severity.DOCS

CAPO_CUTS_KEY = Finding(
    name="capo-key-cut-short",
    title="CapoSkill cuts a key short: F for F#, C# for C#m, E for E flat",
    cause="The pattern for the key ends at a word boundary, which lies before a final #, ♯ or ♭ or between "
    "that sign and an m, and it knows no accidental in words.",
    severity=_WRONG,
    file=_CAPO,
    symbol="SoundingToShape",
    issue=787,
)
CAPO_WRONG_WAY = Finding(
    name="capo-played-key-is-sounding",
    title="CapoSkill transposes down when asked what a played key sounds as",
    cause="Without the word shape after it, a key is always taken as the sounding one, even in the skill's "
    "own example that asks for the sounding key.",
    severity=_WRONG,
    file=_CAPO,
    symbol="SoundingToShape",
    issue=787,
)
CAPO_DECLINES_KEY = Finding(
    name="capo-key-wording-declined",
    title="CapoSkill declines a song in Em, and a shape for a key",
    cause="The pattern for the key has no m, and needs in or key before it, though an example says for.",
    severity=_REFUSAL,
    file=_CAPO,
    symbol="SoundingToShape",
    issue=787,
)
CAPO_LACKS_ROOTS = Finding(
    name="capo-roots-missing",
    title="CapoSkill declines Cb, Fb, E# and B#",
    cause="Its table of roots has seventeen spellings, though its help asks for any letter with # or b.",
    severity=_REFUSAL,
    file=_CAPO,
    symbol="RootPc",
    issue=787,
)
TUNING_NAME_CUT = Finding(
    name="tuning-name-cut-short",
    title="AlternateTuningsSkill answers open G for open G minor, and drop C for drop C♯",
    cause=(
        "A name matches up to any word boundary, so a ♯, a ♭ or a word such as minor or flat after it is"
        " ignored. Only the pattern for drop C looks out for a #."
    ),
    severity=_WRONG,
    file=_TUNINGS,
    symbol="TuningPatterns",
)
TUNING_LOSES_SIGNS = Finding(
    name="tuning-notes-lose-signs",
    title="AlternateTuningsSkill reads F# as F in a list of open strings",
    cause="The pattern for a note ends at a word boundary, which lies before a final #, ♯ or ♭.",
    severity=_WRONG,
    file=_TUNINGS,
    symbol="TryParseSixNoteTuning",
)
TUNING_TAKES_FIRST_SIX = Finding(
    name="tuning-notes-first-six",
    title="AlternateTuningsSkill takes the article a for a string, and drops a seventh string",
    cause="It takes the first six words that are note names in either case, wherever they stand.",
    severity=_WRONG,
    file=_TUNINGS,
    symbol="TryParseSixNoteTuning",
)
DIAGRAM_CUT = Finding(
    name="diagram-extra-strings-dropped",
    title="The fret span of a seven-string diagram is that of its first six strings",
    cause="The pattern finds six positions inside a longer diagram, which is then answered and not refused.",
    severity=_WRONG,
    file="Common/GA.Business.ML/Agents/FretDiagram.cs",
    symbol="DashDiagramRegex",
)
BANJO_REVERSED = Finding(
    name="tuning-banjo-reversed",
    title="Tuning numbers the strings of a five-string banjo backwards",
    cause="It guesses the order of a list by comparing its two ends, and the banjo's drone is its top note.",
    severity=_WRONG,
    file="Common/GA.Domain.Core/Instruments/Tuning.cs",
    symbol="BuildPitchArray",
    issue=734,
)
NOTE_NOT_FOUND = Finding(
    name="fretboard-finds-only-chromatic-notes",
    title="Fretboard.GetPositionsForNote finds no position for a sharp, flat or accidented note",
    cause="It compares records, and the neck's notes are all of the type Note.Chromatic.",
    severity=_WRONG,
    file="Common/GA.Domain.Core/Instruments/Primitives/Fretboard.cs",
    symbol="GetPositionsForNote",
)
INSTRUMENTS_NOT_LOADED = Finding(
    name="instruments-file-never-loaded",
    title="The instrument tools know one guitar with two tunings, and nothing of Instruments.yaml",
    cause="The loader expects a list under the key Instruments, and the file is a mapping by instrument. The "
    "error is swallowed, and built-in data is served.",
    severity=_WRONG,
    file=f"{_CONFIG}/InstrumentsConfig.fs",
    symbol="loadInstrumentsData",
)
UNKNOWN_INSTRUMENT_THROWS = Finding(
    name="instrument-unknown-null-reference",
    title="The instrument tools throw NullReferenceException for an instrument that they do not know",
    cause="The value of an empty option is read before the test that would give the intended message.",
    severity=_REFUSAL,
    file="GaMcpServer/Tools/InstrumentTool.cs",
    symbol="tryGetInstrument",
)
NAME_AMONG_STRINGS = Finding(
    name="instruments-file-name-among-strings",
    title="Instruments.yaml has the names of tunings among their strings, such as C6 before G4 C4 E4 A4",
    cause="The first item is part of the name. C6 and the like then pass for one more string.",
    severity=_WRONG,
    file=_INSTRUMENTS,
    symbol="SopranoConcertAndTenorC",
    issue=734,
)
BAR_AMONG_STRINGS = Finding(
    name="instruments-file-bar-among-strings",
    title="Instruments.yaml has a | among the strings of the harp guitars",
    cause="It sets the bass strings apart, but the web client's createInstrumentConfig splits the list at "
    "spaces and counts it as one more string.",
    severity=_DOCS,
    file=_INSTRUMENTS,
    symbol="HarpGuitar",
    issue=734,
)
OCTAVE_SLIP = Finding(
    name="instruments-file-octave-slip",
    title="Instruments.yaml puts one string of some well-known tunings in the wrong octave",
    cause="The note is right and its octave number is off by one, as in C3 for C4 in open C.",
    severity=_WRONG,
    file=_INSTRUMENTS,
    symbol="OpenCMajor",
)
MINOR_CALLED_MAJOR = Finding(
    name="instruments-file-minor-called-major",
    title="Instruments.yaml shows open E minor as Open E Major V 2",
    cause="The entry's full name says minor; its key and its display name say major.",
    severity=_DOCS,
    file=_INSTRUMENTS,
    symbol="OpenEMajorV2",
)
CHICAGO_IN_FIFTHS = Finding(
    name="specialized-tunings-chicago",
    title="SpecializedTunings.yaml gives the tenor guitar's standard tuning as Chicago tuning",
    cause="Chicago tuning is D G B E, the guitar's top four strings.",
    severity=_DOCS,
    file=_SPECIALIZED,
    symbol="Chicago Tuning",
)
OPEN_STRINGS_MISNAMED = Finding(
    name="specialized-tunings-open-chord",
    title="SpecializedTunings.yaml calls the open strings C G D G B D a Gsus2",
    cause="Gsus2 is G A D. These strings are a G major triad over C.",
    severity=_DOCS,
    file=_SPECIALIZED,
    symbol="CGDGBD",
)
COURSES_IN_UNISON = Finding(
    name="specialized-tunings-twelve-string",
    title="SpecializedTunings.yaml has the twelve-string guitar's G and D courses in unison",
    cause="The lower four courses are in octaves, as the entry's own next line says.",
    severity=_DOCS,
    file=_SPECIALIZED,
    symbol="Course4",
)
FALLBACK_DROP_D = Finding(
    name="specialized-tunings-fallback-drop-d",
    title="SpecializedTuningsService serves a drop D whose pitch classes are D G C G B E",
    cause="Its file cannot be read, and the one built-in entry has two wrong numbers.",
    severity=_WRONG,
    file=f"{_CONFIG}/Configuration/SpecializedTuningsConfigLoader.cs",
    symbol="LoadConfiguration",
)
