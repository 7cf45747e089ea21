"""Causes of wrong generated progressions."""

from harness import Finding, Severity

COMPOSITION_TOOLS = "GaMcpServer/Tools/CompositionTools.cs"

TWELVE_NAMES = Finding(
    name="progression-twelve-names",
    title="ga_generate_progression cannot write Cb, Fb or E#",
    cause=(
        "A root is named from one of two lists of twelve names and not by its degree, so the IV of Gb is B."
    ),
    severity=Severity.SPELLING,
    file=COMPOSITION_TOOLS,
    symbol="BuildSymbol",
    issue=792,
)
FLATS_BY_LETTER = Finding(
    name="progression-flats-by-letter",
    title="ga_generate_progression picks sharps or flats from the root's text, not from the key signature",
    cause=(
        "Flats are used when the root argument holds the letter b or is exactly F. D, G and C minor and"
        " `F major` therefore get sharps, and a small `b` gets flats for B major."
    ),
    severity=Severity.SPELLING,
    file=COMPOSITION_TOOLS,
    symbol="PrefersFlats",
    issue=792,
)
MODE_DROPPED = Finding(
    name="progression-mode-dropped",
    title="ga_generate_progression answers a minor key with the major key's chords",
    cause=(
        "The root is read as a chord symbol whose quality is thrown away, so `D minor` means D, with no"
        " warning."
    ),
    severity=Severity.WRONG_ANSWER,
    file=COMPOSITION_TOOLS,
    symbol="GaGenerateProgression",
    issue=792,
)
UNBOUNDED_LENGTH = Finding(
    name="progression-unbounded-length",
    title="ga_generate_progression puts no limit on its length",
    cause=(
        "The length is never clamped, unlike the counts of ga_voice_leading_pair, and no limit is documented."
    ),
    severity=Severity.DOCS,
    file=COMPOSITION_TOOLS,
    symbol="GaGenerateProgression",
    issue=792,
)
TABLE_B_FOR_C_FLAT = Finding(
    name="progression-table-b-for-c-flat",
    title="ChordProgressions.yaml writes B for the IV of Gb major",
    cause="The Gb row of the I-V-vi-IV table ends on B; the fourth degree of Gb is Cb.",
    severity=Severity.SPELLING,
    file="Common/GA.Business.Config/ChordProgressions.yaml",
    symbol="TransposeTables",
)
PAIRS_DO_NOT_JOIN = Finding(
    name="progression-pairs-do-not-join",
    title="The pairs of ga_voice_leading_pair may not join when a progression is stitched as advised",
    cause=(
        "The tool ranks each move on its own and cannot be told which voicing to start from, so one move can"
        " end on a voicing that the next does not begin with. Which progressions join depends on the index."
        " This is with the default of five pairs. On the small index at c781df5, a limit of 20 lets every"
        " template join, but the advice does not mention it."
    ),
    severity=Severity.DOCS,
    file=COMPOSITION_TOOLS,
    symbol="GaVoiceLeadingPair",
    issue=792,
)
PAIR_OF_OTHER_CHORDS = Finding(
    name="voicing-pair-of-other-chords",
    title="ga_voice_leading_pair offers voicings that lack a third or seventh, or have a foreign note",
    cause=(
        "The candidates are the nearest embeddings in the index, and nothing checks that their notes are the"
        " chord's. A near miss that moves less wins the ranking. Which moves suffer depends on the index."
    ),
    severity=Severity.WRONG_ANSWER,
    file=COMPOSITION_TOOLS,
    symbol="SearchByChordAsync",
)
DRAFT_OF_ANOTHER_TOOL = Finding(
    name="progression-draft-of-another-tool",
    title="The parked progression-generator skill does not match ga_generate_progression",
    cause=(
        "The draft waits for a tool that is driven by mood and style. The tool that already has the name"
        " takes a root and a template, and lives in another file."
    ),
    severity=Severity.DOCS,
    file="skills-dev/_pending-tools/progression-generator/DRAFT.md",
    symbol="Calling the tool",
    issue=792,
)
