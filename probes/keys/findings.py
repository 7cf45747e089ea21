"""Causes of wrong answers about keys."""

from harness import Finding, Severity

_TOOLS = "GaMcpServer/Tools"
_AGENTS = "Common/GA.Business.ML/Agents"
_CLOSURES = "Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs"
_API = "Apps/ga-server/GaApi"
_CIRCLE = "skills/circle-of-fifths/SKILL.md"
_TONAL = "Common/GA.Domain.Core/Theory/Tonal"

PARALLEL_KEY_IS_RELATIVE = Finding(
    name="parallel-key-is-relative",
    title="get_parallel_key returns the relative key",
    cause="It keeps the signature and changes the mode, where it should keep the tonic.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_TOOLS}/KeyTools.cs",
    symbol="GetParallelKey",
)

NEIGHBORING_KEYS_THROW = Finding(
    name="neighboring-keys-throw",
    title="get_neighboring_keys throws for every key",
    cause="It looks a position up by the text of the signature, where a key's name is needed.",
    severity=Severity.REFUSAL,
    file=f"{_TOOLS}/KeyTools.cs",
    symbol="GetNeighboringKeys",
)

SHARP_AND_FLAT_KEYS_SHARE_NOTHING = Finding(
    name="sharp-and-flat-keys-share-nothing",
    title="compare_keys finds no note in common between a flat key and any key without flats",
    cause="Notes are compared as records, and the C of a flat key is of another type than the C of a "
    "sharp key. For the same reason C major and C minor do not have the same root.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_TOOLS}/KeyTools.cs",
    symbol="CompareKeys",
)

KEY_INTERVAL_INVERTED = Finding(
    name="key-interval-inverted",
    title="Key.GetInterval measures from the note up to the tonic",
    cause="The two notes are passed in the wrong order, so E in C major is a minor sixth.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_TONAL}/Key.cs",
    symbol="GetInterval",
)

RELATIVE_KEY_BY_SOUND = Finding(
    name="relative-key-by-sound",
    title="The relative of B major is given as Ab minor",
    cause="The relative is the first key with the same pitch classes, and the flat keys come first. "
    "Keys with five sharps or more get the relative of their enharmonic twin.",
    severity=Severity.SPELLING,
    file=f"{_AGENTS}/KeyNaming.cs",
    symbol="RelativeKeyName",
)

SCALE_INFO_READS_PART = Finding(
    name="scale-info-reads-part",
    title="ScaleInfoSkill answers for a major or minor key that it finds inside another question",
    cause="The first letter that stands before major or minor is the key. The minor pentatonic on A "
    'gets seven notes, and the article in "a major scale" is a tonic.',
    severity=Severity.WRONG_ANSWER,
    file=f"{_AGENTS}/Skills/ScaleInfoSkill.cs",
    symbol="KeyPattern",
)

SCALE_INFO_CLAIMS_RELATED_KEYS = Finding(
    name="scale-info-claims-related-keys",
    title="ScaleInfoSkill claims questions about relative and parallel keys",
    cause='A key\'s name and an opening such as "what is" are enough, while RelativeKeySkill claims nothing.',
    severity=Severity.WRONG_ANSWER,
    file=f"{_AGENTS}/Skills/ScaleInfoSkill.cs",
    symbol="CanHandle",
    issue=689,
)

RELATIVE_SKILL_STOPS_AT_LETTER = Finding(
    name="relative-skill-stops-at-letter",
    title="RelativeKeySkill reads E-flat as E, and the signature of Am as that of A major",
    cause="Its patterns know signs but not words, and min but not m, and ignore whatever follows the "
    "part that they match, such as the name of a mode. PromptSanitizationHook does not rewrite the "
    "words either.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_AGENTS}/Skills/RelativeKeySkill.cs",
    symbol="KeySignaturePattern",
    issue=628,
)

RELATIVE_SKILL_LACKS_C_FLAT = Finding(
    name="relative-skill-lacks-c-flat",
    title="RelativeKeySkill refuses the signature and the parallel minor of Cb major",
    cause="Cb is on its circle of fifths, but not in the table of roots that is checked first.",
    severity=Severity.REFUSAL,
    file=f"{_AGENTS}/Skills/RelativeKeySkill.cs",
    symbol="RootPc",
)

UNLISTED_KEY_HAS_NO_SIGNS = Finding(
    name="unlisted-key-has-no-signs",
    title="RelativeKeySkill says that G# major and Db minor have no sharps or flats",
    cause="A tonic that is not among the 15 of its mode counts as position 0 on the circle.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_AGENTS}/Skills/RelativeKeySkill.cs",
    symbol="MajorSharpsFlats",
)

C_FLAT_EQUALS_C_SHARP = Finding(
    name="c-flat-equals-c-sharp",
    title="The circle of fifths text equates Cb major with C# major",
    cause="The table of flat keys marks position 5 so. That position is B major's.",
    severity=Severity.DOCS,
    file=_CIRCLE,
    symbol="5 (\u2261 C# major)",
)

CLOSURE_KEY_FROM_TWELVE_NAMES = Finding(
    name="closure-key-from-twelve-names",
    title="Domain closures spell a key's chords and relative from one of two rows of twelve names",
    cause="The row is chosen by the tonic's own sign, whatever the mode, and neither has E#, B#, Cb or "
    "Fb. G minor gets A# and D#, F# major gets Fdim.",
    severity=Severity.SPELLING,
    file=_CLOSURES,
    symbol="preferFlat",
    issue=770,
)

CLOSURE_UNKNOWN_TONIC_IS_C = Finding(
    name="closure-unknown-tonic-is-c",
    title="Domain closures take a tonic that they cannot read for C",
    cause="An unknown name has the semitone 0, so B♭ major and H major are answered as C major.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="noteToSemitone",
)

CLOSURE_UNKNOWN_MODE_IS_MAJOR = Finding(
    name="closure-unknown-mode-is-major",
    title="Domain closures take any mode that they do not know for major",
    cause="Only three names choose the minor pattern. D Dorian, A min and A harmonic minor are answered "
    "as major keys.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="diatonicChords",
)

QUERY_FOLDS_INTERVAL_CASE = Finding(
    name="query-folds-interval-case",
    title="domain.queryChords returns the major chords when asked for a minor third",
    cause="The interval's name is put in capitals before it is looked up, so m3 becomes M3.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="queryChords",
)

SCALE_TOOL_SHARPS_ONLY = Finding(
    name="scale-tool-sharps-only",
    title="get_scale_notes names every note from one row of sharps",
    cause="F major gets A#, and F# major gets F.",
    severity=Severity.SPELLING,
    file=f"{_TOOLS}/ScaleTool.cs",
    symbol="GetScaleNotes",
)

SCALE_TOOL_REFUSES_FLATS = Finding(
    name="scale-tool-refuses-flats",
    title="get_scale_notes refuses flat keys, though its description offers Bb major",
    cause="The tonic is looked up in a row of sharps.",
    severity=Severity.REFUSAL,
    file=f"{_TOOLS}/ScaleTool.cs",
    symbol="GetScaleNotes",
)

SCALE_TOOL_GUESSES_MODE = Finding(
    name="scale-tool-guesses-mode",
    title="get_scale_notes answers any mode as major, or as minor if it starts with that word",
    cause="Its description offers only major and natural minor, but another mode is not refused: D Dorian "
    "and A harmonic minor get the notes of major keys, with no warning.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_TOOLS}/ScaleTool.cs",
    symbol="GetScaleNotes",
)

API_NOTES_FROM_ONE_ROW = Finding(
    name="api-notes-from-one-row",
    title="ScaleNoteService names every note from one row of twelve",
    cause="The row has F# and four flats, whatever the key: E major gets Ab, Db and Eb.",
    severity=Severity.SPELLING,
    file=f"{_API}/Services/ScaleNoteService.cs",
    symbol="NoteNames",
)

API_NOTES_LACK_C_FLAT = Finding(
    name="api-notes-lack-c-flat",
    title="ScaleNoteService refuses Cb major",
    cause="Cb is missing from its table of tonics.",
    severity=Severity.REFUSAL,
    file=f"{_API}/Services/ScaleNoteService.cs",
    symbol="RootPc",
)

API_NOTES_UNKNOWN_MODE_IS_MAJOR = Finding(
    name="api-notes-unknown-mode-is-major",
    title="ScaleNoteService answers every mode but minor as major",
    cause="The mode is only compared with the word minor: A min and D Dorian are answered as major keys.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_API}/Services/ScaleNoteService.cs",
    symbol="GetNotes",
)

GRAPHQL_UNKNOWN_MODE_IS_MAJOR = Finding(
    name="graphql-unknown-mode-is-major",
    title="The GraphQL key query answers every mode but minor as major",
    cause="The major key is tried unless the mode is exactly the word minor.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_API}/GraphQL/Queries/MusicTheoryQuery.cs",
    symbol="GetKey",
)

CONTEXTUAL_KEY_GUESSES_MODE = Finding(
    name="contextual-key-guesses-mode",
    title="ContextualChordService reads a key as major unless its second word contains min",
    cause="The word is not checked otherwise, and later words are dropped: A harmonic minor is answered "
    "as A major.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_API}/Services/ContextualChordService.cs",
    symbol="ParseKey",
)

CONTEXTUAL_SCALE_BY_ONE_WORD = Finding(
    name="contextual-scale-by-one-word",
    title="ContextualChordService answers for the natural minor when asked for the harmonic minor",
    cause="Any name that contains major or minor is taken for that key, so A harmonic minor gets Em and G.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_API}/Services/ContextualChordService.cs",
    symbol="GetChordsForScaleAsync",
)
