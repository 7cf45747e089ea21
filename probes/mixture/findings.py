"""Causes of wrong borrowed chords."""

from harness import Finding, Severity

_SERVICE = "Apps/ga-server/GaApi/Services/ContextualChordService.cs"
_YAML = "Common/GA.Business.Config/ModalInterchange.yaml"

CONTEXTUAL_SHARPS = Finding(
    name="contextual-chords-all-sharps",
    title="ContextualChordService spells every black key with a sharp: C minor is C D# G",
    cause="Roots and chord tones are rebuilt from pitch classes, which are always named with sharps.",
    severity=Severity.SPELLING,
    file=_SERVICE,
    symbol="GenerateChordsForModeAsync",
)

NUMERAL_LACKS_ACCIDENTAL = Finding(
    name="borrowed-numeral-lacks-accidental",
    title="Borrowed chords have numerals without accidentals: Db and D are both II in C major",
    cause="The numeral is made from the degree in the lending mode and the chord's quality, and never gets "
    "the flat or sharp of its root.",
    severity=Severity.WRONG_ANSWER,
    file=_SERVICE,
    symbol="GetRomanNumeral",
)

NOTHING_BORROWED = Finding(
    name="interchange-yaml-nothing-borrowed",
    title="ModalInterchange.yaml lists A minor's own chords as borrowed from A major",
    cause="F, G and C belong to A minor. On those degrees A major has F#m, G#dim and C#m.",
    severity=Severity.DOCS,
    file=_YAML,
    symbol="SourceMode: Major",
)

CHORD_NOT_IN_MODE = Finding(
    name="interchange-yaml-chord-not-in-mode",
    title="ModalInterchange.yaml credits modes with chords that they lack",
    cause="Phrygian's bII and harmonic minor's bVI are major triads. So is melodic minor's IV, and "
    "its vii takes a half-diminished seventh.",
    severity=Severity.DOCS,
    file=_YAML,
    symbol="bVI+",
)

TUNINGS_YAML_INVALID = Finding(
    name="specialized-tunings-yaml-invalid",
    title="SpecializedTunings.yaml is not valid YAML, so the knowledge loader skips it",
    cause="A flow sequence has text after a quoted item. The loader writes one line to standard error and "
    "goes on without any of the file's entries.",
    severity=Severity.REFUSAL,
    file="Common/GA.Business.Config/SpecializedTunings.yaml",
    symbol="AlternativeStringConfigurations",
    issue=808,
)
