"""Causes of misread chord symbols."""

from harness import Finding, Severity

_CHORD = "Common/GA.Domain.Core/Theory/Harmony/Chord.cs"
_SYMBOL_PARSER = "Common/GA.Domain.Services/Chords/Parsing/ChordSymbolParser.cs"
_CADENCE_PARSER = "Common/GA.Domain.Services/Chords/Parsing/CadenceChordParser.cs"
_CLOSURES = "Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs"
_ENCODER = "Common/GA.Business.ML/Search/MusicalQueryEncoder.cs"
_VOCABULARY = "Common/GA.Business.ML/Agents/ChordVocabulary.cs"
_SKILLS = "Common/GA.Business.ML/Agents/Skills"

FROM_SYMBOL_FOLDS_CASE = Finding(
    name="from-symbol-folds-case",
    title="Chord.FromSymbol reads CM7 as a minor seventh",
    cause="The suffix is put in small letters before it is looked up, so M becomes m.",
    severity=Severity.WRONG_ANSWER,
    file=_CHORD,
    symbol="ParseSuffix",
    issue=820,
)
SYMBOL_PARSER_FOLDS_CASE = Finding(
    name="symbol-parser-folds-case",
    title="ChordSymbolParser reads CM7 as a minor seventh",
    cause="The suffix is put in small letters before it is looked up, so M becomes m.",
    severity=Severity.WRONG_ANSWER,
    file=_SYMBOL_PARSER,
    symbol="ParseChordSuffix",
    issue=820,
)
SYMBOL_PARSER_DEFAULTS_TO_MAJOR = Finding(
    name="symbol-parser-defaults-to-major",
    title="ChordSymbolParser reads any unknown suffix, and words such as Can, as a major triad",
    cause="Whatever follows the root and is in no table gives the major formula. "
    "A Unicode sharp or flat is not part of the root, so it is such a suffix too.",
    severity=Severity.WRONG_ANSWER,
    file=_SYMBOL_PARSER,
    symbol="ParseComplexSuffix",
    issue=820,
)
SYMBOL_PARSER_ONE_ALTERATION = Finding(
    name="symbol-parser-one-alteration",
    title="ChordSymbolParser builds an altered chord from one alteration and ignores the rest of the symbol",
    cause="The first alteration found in the suffix picks a fixed formula. "
    "So C7b5 has no seventh, Cm(b5) a major third, C7#11 a major seventh and C7alt a natural fifth.",
    severity=Severity.WRONG_ANSWER,
    file=_SYMBOL_PARSER,
    symbol="ParseComplexSuffix",
    issue=820,
)
DSL_PARSER_STOPS_EARLY = Finding(
    name="dsl-parser-stops-early",
    title="The DSL's chord parser silently drops the part of a symbol that it cannot read",
    cause="The parser need not reach the end of its input. "
    "So C7sus4 is C7, Cmadd9 and Cø7 are C, and the word Can is a chord.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.DSL/Parsers/ChordParser.fs",
    symbol="pChord",
)
CLOSURE_SEVENTH_IS_MINOR = Finding(
    name="closure-seventh-always-minor",
    title="Domain closures give CM7, CΔ7 and Cdim7 a minor seventh",
    cause="A 7 adds ten semitones, whatever sign stands before it. Only the spelling maj7 gives eleven.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="extensionSemitone",
    issue=681,
)
CLOSURE_IGNORES_ADDED_TONES = Finding(
    name="closure-ignores-added-tones",
    title="Domain closures ignore sixths and added tones, and build Csus2 as Csus4 and C5 as C",
    cause="The parser keeps 2, 5, 6, 6/9, add9, maj11 and the like, but the table of extensions has no entry "
    "for them, so the triad stays as it is.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="extensionSemitone",
    issue=681,
)
SEARCH_DISCARDS_SIGNS = Finding(
    name="search-reader-discards-signs",
    title="ChordPitchClasses discards - and + in a symbol, so C-7 is a dominant seventh",
    cause="A minus is never read as minor or flat, nor a plus after the first place as sharp. "
    "The check for unread text then strips both as separators.",
    severity=Severity.WRONG_ANSWER,
    file=_ENCODER,
    symbol="TryComputeChordOffsets",
)
SEARCH_WRONG_SEVENTH = Finding(
    name="search-reader-wrong-seventh",
    title="ChordPitchClasses gives CdimMaj7 a diminished seventh",
    cause="Any seventh on a diminished triad is taken as diminished, even when the symbol says major.",
    severity=Severity.WRONG_ANSWER,
    file=_ENCODER,
    symbol="TryComputeChordOffsets",
)
SEARCH_SLASH_IS_BASS = Finding(
    name="search-reader-slash-is-bass",
    title="ChordPitchClasses reads Cm/maj7 as a minor triad",
    cause="Everything after a slash and a letter is dropped as a bass note, even if it is no note.",
    severity=Severity.WRONG_ANSWER,
    file=_ENCODER,
    symbol="TryParse",
)
EXTRACTOR_SPLITS_SYMBOL = Finding(
    name="query-extractor-splits-symbol",
    title="The voicing query extractor takes the first word of a chord's name for the whole chord",
    cause="The query is split at spaces and commas, and the first piece that is a chord wins. "
    "So the chord of C minor is C major, B flat is B, and C7(#5,b9) loses its ninth.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.ML/Search/TypedMusicalQueryExtractor.cs",
    symbol="TokenDelimiters",
)
VOCABULARY_DEFAULTS_TO_MAJOR = Finding(
    name="vocabulary-defaults-to-major",
    title="ChordVocabulary gives a major triad for any quality that it does not know",
    cause="An unknown quality falls to the major formula, as the method's comment says, and "
    "OutsideNotesSkill passes it qualities such as maj7#11 unchecked. "
    "Δ7 is unknown too, since it is compared after being put in small letters.",
    severity=Severity.WRONG_ANSWER,
    file=_VOCABULARY,
    symbol="GetFormula",
    issue=783,
)
VOCABULARY_FOLDS_CASE = Finding(
    name="vocabulary-folds-case",
    title="ChordVocabulary reads M6, M9, M11 and M13 as minor chords",
    cause="Only M and M7 are matched before the quality is put in small letters.",
    severity=Severity.WRONG_ANSWER,
    file=_VOCABULARY,
    symbol="NormalizeQuality",
)
CHORD_INFO_READS_PART = Finding(
    name="chord-info-reads-part-of-symbol",
    title="ChordInfoSkill answers for a part of the chord symbol",
    cause="Its patterns may start or end at any word boundary, and a sign, bracket or slash makes one. "
    "So C7#11 is answered as C7, Cm(maj7) as Cm, and the C/E chord as E.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/ChordInfoSkill.cs",
    symbol="CompactChordRegex",
    issue=782,
)
SUBSTITUTION_READS_PART = Finding(
    name="substitution-reads-part-of-symbol",
    title="ChordSubstitutionSkill lists substitutes for a part of the chord symbol: B for B♭7, C7 for C7#9",
    cause="The pattern has nine suffixes and no ♭ or ♯, and may end before any sign, bracket or slash.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/ChordSubstitutionSkill.cs",
    symbol="ExtendedChordSymbol",
)
FIRST_CHORD_IS_BASS = Finding(
    name="two-chord-skills-start-at-bass",
    title="Skills that take two chords read C/E to G as E major to G",
    cause="The pattern does not know the slash, and may start just after it. "
    "GrothendieckDeltaSkill and IcvShortestPathSkill have copies of it.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/VoiceLeadingSkill.cs",
    symbol="TwoChordPattern",
)
CAPO_SHAPE_IS_BASS = Finding(
    name="capo-shape-is-bass",
    title="CapoSkill takes a C/E shape for an E shape",
    cause="The pattern does not know the slash, and may start just after it.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/CapoSkill.cs",
    symbol="ShapeToSounding",
)
CAPO_CAPITAL_M = Finding(
    name="capo-capital-m-is-minor",
    title="CapoSkill takes a CM shape for a minor shape",
    cause="A final m is looked for without regard to case.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/CapoSkill.cs",
    symbol="AnswerShapeToSounding",
)
NUMBER_IS_OCTAVE = Finding(
    name="progression-parser-number-is-octave",
    title="The DSL's progression parser reads G7 as a G major triad in octave 7",
    cause="A chord's root is parsed as a note with an optional octave, which takes any number straight after "
    "it, with its sign. The grammar's own examples have G7 and A7.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.DSL/Parsers/ChordProgressionParser.fs",
    symbol="absoluteChord",
)
CADENCE_PARSER_SEARCHES_TEXT = Finding(
    name="cadence-parser-searches-text",
    title="CadenceChordParser classes Cmaj9 as minor, C°7 as dominant and C9 as major",
    cause="The name is put in small letters and searched for a list of suffixes. The first that occurs "
    "anywhere in it wins, such as the m of maj9, and with none the chord is major.",
    severity=Severity.WRONG_ANSWER,
    file=_CADENCE_PARSER,
    symbol="ParseQuality",
)
CADENCE_PARSER_GUESSES_ROOT = Finding(
    name="cadence-parser-guesses-root",
    title="CadenceChordParser reads the root B♭ as B, and one that it cannot read as C",
    cause="Only # and b count as signs, and a failed parse gives pitch class 0. At c781df5 its one caller "
    "passes the chords of Cadences.yaml, whose roots are all read rightly, so no reply shows this yet.",
    severity=Severity.WRONG_ANSWER,
    file=_CADENCE_PARSER,
    symbol="ParseRoot",
)
