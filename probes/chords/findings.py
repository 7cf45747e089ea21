"""Causes of wrongly spelled, named or tabulated chords."""

from harness import Finding, Severity

_SKILL = "Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs"
_CHORD = "Common/GA.Domain.Core/Theory/Harmony/Chord.cs"
_RECOGNIZER = "Common/GA.Domain.Services/Chords/CanonicalChordRecognizer.cs"
_ICONIC = "Common/GA.Business.Config/IconicChords.yaml"

CHORD_INFO_NARROW_PATTERNS = Finding(
    name="chord-info-narrow-patterns",
    title="ChordInfoSkill declines chord names that its vocabulary or its own examples have",
    cause="Its two patterns list fewer qualities than ChordVocabulary, read words only before the word chord "
    "or triad, and cannot end on a sign such as + or °.",
    severity=Severity.REFUSAL,
    file=_SKILL,
    symbol="CompactChordRegex",
    issue=782,
)
CHORD_INFO_NOTE_LOSES_SIGN = Finding(
    name="chord-info-note-loses-sign",
    title="ChordInfoSkill names another chord when a note has ♭, ♯ or a double accidental",
    cause="A note is a letter and at most one # or b. A Unicode sign or a second sharp is ignored, and a "
    "note with two flats is skipped, so C E G B♭ is named C major 7.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="NoteTokenRegex",
    issue=782,
)
OPTIONAL_ARGUMENTS_DEMANDED = Finding(
    name="dsl-eval-demands-optional-arguments",
    title="ga_dsl_eval refuses a call that leaves out an optional argument",
    cause="Every key of the closure's schema is required, even where its type ends in a question mark.",
    severity=Severity.REFUSAL,
    file="Common/GA.Business.ML/Agents/Mcp/DslEvalMcpTools.cs",
    symbol="CoerceArgs",
)
CHORD_NOTES_ALL_SHARP = Finding(
    name="chord-notes-all-sharp",
    title="Chord.Notes spells every note above the root with sharps: Cm is C D# G",
    cause="The notes are made from pitch classes, with no regard to the root's letter.",
    severity=Severity.SPELLING,
    file=_CHORD,
    symbol="Notes",
)
GENERATED_SYMBOL_TOO_COARSE = Finding(
    name="generated-symbol-too-coarse",
    title="Chord generates the symbol C7 for Cmaj7, and Cdim7 for Cm7b5",
    cause="The symbol is one sign for the triad and one for the highest extension. "
    "Neither tells the kind of seventh, and six-nine chords have no sign.",
    severity=Severity.WRONG_ANSWER,
    file=_CHORD,
    symbol="GenerateSymbol",
)
INVERSION_LOSES_BASS = Finding(
    name="inversion-loses-its-bass",
    title="Chord.ToInversion leaves the bass note out of the formula, so Cm over Eb is no longer minor",
    cause="The formula is taken from every note but the first, which is the root only in root position.",
    severity=Severity.WRONG_ANSWER,
    file=_CHORD,
    symbol="AnalyzeChordFormula",
)
PATTERN_LISTED_TWICE = Finding(
    name="chord-pattern-listed-twice",
    title="CanonicalChordPatternCatalog lists interval sets twice, so the second name is never found",
    cause="Two patterns have the same intervals, and the one with the lower priority number always wins.",
    severity=Severity.DOCS,
    file="Common/GA.Domain.Core/Theory/Harmony/CanonicalChordPatternCatalog.cs",
    symbol="BuildCatalog",
)
SIX_NINE_NAMED_SIX = Finding(
    name="six-nine-named-six",
    title="The chord recognizer names a six-nine chord as a plain sixth",
    cause="The pattern that wins has no suffix of its own, and the general rule prints nothing for add9.",
    severity=Severity.WRONG_ANSWER,
    file=_RECOGNIZER,
    symbol="FormatAlteration",
)
NEAREST_PATTERN_AS_NAME = Finding(
    name="nearest-pattern-as-name",
    title="chordBestName gives the name of a nearby chord with no sign that it differs",
    cause="A pattern may lack one of the notes and add another. The query returns its name alone, "
    "without the distance of the match.",
    severity=Severity.WRONG_ANSWER,
    file=_RECOGNIZER,
    symbol="IdentifyChordSet",
)
INVENTED_BASS = Finding(
    name="naming-query-invents-bass",
    title="chordBestName names a G major triad G/D when no bass is given",
    cause="Without a bass it takes the lowest pitch-class number, counted from C, instead of the root.",
    severity=Severity.WRONG_ANSWER,
    file="Apps/ga-server/GaApi/GraphQL/Queries/ChordNamingQuery.cs",
    symbol="ChordBestName",
)
ICONIC_SYMBOL_DIFFERS = Finding(
    name="iconic-symbol-differs",
    title="IconicChords.yaml gives chords a symbol that does not match their pitch classes",
    cause="The symbol and the pitch classes are written apart, and nothing checks one against the other.",
    severity=Severity.WRONG_ANSWER,
    file=_ICONIC,
    symbol="TheoreticalName",
)
ICONIC_VOICING_DIFFERS = Finding(
    name="iconic-voicing-differs",
    title="IconicChords.yaml has guitar voicings that do not sound their chord",
    cause="The frets, in standard tuning, sound notes that the entry's symbol does not have.",
    severity=Severity.WRONG_ANSWER,
    file=_ICONIC,
    symbol="GuitarVoicing",
)
ICONIC_OTHER_CHORD = Finding(
    name="iconic-other-chord",
    title="IconicChords.yaml has the wrong notes for the Elektra, Farben and mu chords",
    cause="Their pitch classes are no transposition of the chords that bear those names.",
    severity=Severity.WRONG_ANSWER,
    file=_ICONIC,
    symbol="PitchClasses",
)
