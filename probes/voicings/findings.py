"""Causes of wrong grips and tablature in tools, skills and files."""

from harness import Finding, Severity

_EASIER = "GaMcpServer/Tools/GuitaristProblemTools.cs"
_COMFORT = "Apps/ga-server/GaApi/Skills/VoicingComfortSkill.cs"
_EMBEDDING = "GaMcpServer/Tools/VoicingEmbeddingTool.cs"

EASIER_GRIP_MISTYPED = Finding(
    name="easier-grip-mistyped",
    title="ga_easier_voicings has grips for C5 and Gsus4 with a foreign note",
    cause="In the tool's table, C5 leaves the B string open, and Gsus4 frets a Bb on the A string.",
    severity=Severity.WRONG_ANSWER,
    file=_EASIER,
    symbol="OpenVoicings",
)
EASIER_IGNORES_QUALITY = Finding(
    name="easier-ignores-quality",
    title="ga_easier_voicings offers B7 for Bm: any chord on the same root",
    cause=(
        "The table is filtered by root alone, so an alternative may have the other third, fifth or seventh."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_EASIER,
    symbol="sameRoot",
)
EASIER_TABLE_TOO_SMALL = Finding(
    name="easier-table-too-small",
    title="ga_easier_voicings has no grip without a barre for any root with a sharp or flat",
    cause=(
        "The only entry on such a root is the barred Bb, so the tool finds nothing for Bb, one of its own"
        " examples."
    ),
    severity=Severity.REFUSAL,
    file=_EASIER,
    symbol="OpenVoicings",
)
EASIER_DROPS_SIGN = Finding(
    name="easier-drops-sign",
    title="ga_easier_voicings answers B♭ with chords on B",
    cause="Only # and b count as part of the root.",
    severity=Severity.WRONG_ANSWER,
    file=_EASIER,
    symbol="ExtractRoot",
)
EASIER_TWIN_SKIPS_CONSTRAINT = Finding(
    name="easier-twin-skips-constraint",
    title="ga_easier_voicings offers the barred Bb as the no-barre alternative to A#",
    cause="When nothing meets the constraint, the enharmonic chord is looked up without it.",
    severity=Severity.WRONG_ANSWER,
    file=_EASIER,
    symbol="altChord",
)
ANY_SUBSET_IS_A_VOICING = Finding(
    name="any-subset-is-a-voicing",
    title="GaApi offers grips without the chord's root, third or seventh as its voicings",
    cause=(
        "Any three strings on notes of the chord make a voicing, even three of one note. Such grips are the"
        " easiest, so they are ranked first."
    ),
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Domain.Services/Fretboard/Engine/FretboardChordsGenerator.cs",
    symbol="GenerateCombinations",
)
COMFORT_PATTERN_CUTS_SYMBOL = Finding(
    name="comfort-pattern-cuts-symbol",
    title="VoicingComfortSkill answers for F when asked about F#",
    cause=(
        "The pattern ends in a word boundary, which no # or + before a space has, and it knows neither ♯"
        " nor ♭. The letter alone then matches."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_COMFORT,
    symbol="ChordSymbol",
)
COMFORT_FALLS_BACK_TO_C = Finding(
    name="comfort-falls-back-to-c",
    title="VoicingComfortSkill answers for C when it does not know the chord's suffix",
    cause="A symbol such as Bsus4 or D9 does not match, and a message without a match means C.",
    severity=Severity.WRONG_ANSWER,
    file=_COMFORT,
    symbol="chordMatch",
)
COMFORT_ARTICLE_AS_CHORD = Finding(
    name="comfort-article-as-chord",
    title="VoicingComfortSkill takes the article A for the chord",
    cause="The first capital from A to G that stands alone is the chord.",
    severity=Severity.WRONG_ANSWER,
    file=_COMFORT,
    symbol="ChordSymbol",
)
COMFORT_DIAGRAMS_REVERSED = Finding(
    name="comfort-diagrams-reversed",
    title="VoicingComfortSkill prints its diagrams from the high string, with no legend",
    cause=(
        "The frets are printed in the order of Voicing.Positions. Read from the low string, the order that"
        " BeginnerChordsSkill and FretSpanSkill state, they sound other notes."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_COMFORT,
    symbol="FormatFrets",
)
EMBEDDING_READS_REVERSED = Finding(
    name="embedding-reads-reversed",
    title="ga_generate_voicing_embedding reads a diagram from the high string, against its own example",
    cause=(
        "The first fret goes to string 1. The description's x-3-2-0-1-0, a C chord from the low string,"
        " becomes E A# D A D."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_EMBEDDING,
    symbol="ParseDiagram",
)
EMBEDDING_SIZE_STALE = Finding(
    name="embedding-size-stale",
    title="The embedding tools describe a vector of another size than they return",
    cause=(
        "The description and the list of partitions are written out by hand, and the schema has grown since."
    ),
    severity=Severity.DOCS,
    file=_EMBEDDING,
    symbol="GaGetEmbeddingSchema",
)
PLAIN_WORD_AS_TAG = Finding(
    name="plain-word-as-tag",
    title="Voicing search takes words such as for, the and what for style tags",
    cause="A word is a tag if it occurs anywhere inside a tag's name, as `for` does in `normal-form`.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.Config/Configuration/SymbolicTagRegistry.cs",
    symbol="GetBitIndex",
    issue=795,
)
TAB_COLUMNS_DRIFT = Finding(
    name="tab-columns-drift",
    title="PositionToTabGenerator breaks up the chords that follow a two-digit fret",
    cause=(
        "Frets are not padded to one width, so each two-digit fret shifts the rest of its line to the right."
    ),
    severity=Severity.WRONG_ANSWER,
    file="Apps/ga-server/GaApi/Services/PositionToTabGenerator.cs",
    symbol="RenderMeasure",
)
VEXTAB_REFUSES_SEQUENCES = Finding(
    name="vextab-refuses-sequences",
    title="tab.parseVexTab refuses two chords with a space between them",
    cause="The closing parenthesis swallows the space after it, which the line then misses as its separator.",
    severity=Severity.REFUSAL,
    file="Common/GA.Business.DSL/Parsers/VexTabParser.fs",
    symbol="notesLine",
)
COMPING_GRIPS_DIFFER = Finding(
    name="comping-grips-differ",
    title="The comping grips of ChordProgressions.yaml do not sound their chords",
    cause=(
        "On the strings that their recipes name, the frets have a foreign note or lack one that the symbol"
        " names."
    ),
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.Config/ChordProgressions.yaml",
    symbol="GuitarCompingRecipes",
)
PATTERN_NOTES_DIFFER = Finding(
    name="technique-pattern-notes-differ",
    title="The sweep-picking patterns of GuitarTechniques.yaml list other notes than their frets sound",
    cause="The notes given for the G and D strings are not those of the frets.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.Config/GuitarTechniques.yaml",
    symbol="Sweep Picking",
)
TWO_WORD_MODE_CUT = Finding(
    name="two-word-mode-cut",
    title="Voicing search reads the advertised Lydian dominant as Lydian",
    cause="A word that is a mode on its own is taken before the pair of words is tried.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.ML/Search/TypedMusicalQueryExtractor.cs",
    symbol="twoWord",
)
CHAT_TAB_REVERSED = Finding(
    name="chat-tab-reversed",
    title="The chatbot's tablature for a voicing from the index has its strings reversed",
    cause=(
        "ChordVoicingsSkill prints an index's diagram, which begins with string 1, and the notation"
        " formatter reads it from string 6."
    ),
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.ML/Agents/Skills/ChordVoicingsSkill.cs",
    symbol="r.Document.Diagram",
    issue=689,
)
NAME_FILTER_BY_BASS = Finding(
    name="name-filter-by-bass",
    title="ChordVoicingsSkill offers F#m7/A for Am",
    cause=(
        "The name filter wants the quality somewhere in the stored name and the root in the bass, and never"
        " compares the notes."
    ),
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.ML/Search/OptickSearchStrategy.cs",
    symbol="filterQuality",
)
