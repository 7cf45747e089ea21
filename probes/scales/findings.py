"""Causes of wrong scales and modes."""

from harness import Finding, Severity

_CONFIG = "Common/GA.Business.Config"
_MODES = f"{_CONFIG}/Modes.yaml"
_SCALES = f"{_CONFIG}/Scales.yaml"
_ATONAL = f"{_CONFIG}/AtonalModalFamilies.yaml"
_SKILL = "Common/GA.Business.ML/Agents/Skills/ModesSkill.cs"
_COMPARISON = "Common/GA.Business.ML/Agents/Skills/TheoryComparisonSkill.cs"
_TONAL = "Common/GA.Domain.Core/Theory/Tonal"
_UNIFIED = "Common/GA.Domain.Services/Unified/UnifiedModeService.cs"

MODE_NOTES_MISTYPED = Finding(
    name="modes-file-wrong-notes",
    title="Modes.yaml gives many modes the wrong notes, among them the minor pentatonic",
    cause="The notes of each mode are typed in, not computed from the family's first, and these entries are "
    "not the scale that their name or their place in the family says.",
    severity=Severity.WRONG_ANSWER,
    file=_MODES,
    symbol="Minor Pentatonic",
    issue=813,
)
MODE_ALIAS_MISPLACED = Finding(
    name="modes-file-alias-misplaced",
    title="Modes.yaml files some alternate names under another scale",
    cause="Dominant Diminished is listed for the whole-half scale, Lydian Augmented #2 for Lydian #2, and "
    "Persian for Oriental.",
    severity=Severity.WRONG_ANSWER,
    file=_MODES,
    symbol="Dominant Diminished",
)
MODE_ALIASES_DROPPED = Finding(
    name="mode-lookup-drops-aliases",
    title="get_mode_info does not find a mode by any of its alternate names",
    cause="The lookup searches each mode's alternate names, but the list that it searches is built with "
    "none.",
    severity=Severity.REFUSAL,
    file=f"{_CONFIG}/ModesConfig.fs",
    symbol="GetAllModes",
    issue=818,
)
FAMILY_VECTOR_MISTYPED = Finding(
    name="modes-file-wrong-vectors",
    title="Modes.yaml gives modes a vector that their notes do not have",
    cause="A mode takes its family's vector, which is typed in. It is wrong for several families and "
    "missing for others, and two families hold sets with different vectors.",
    severity=Severity.WRONG_ANSWER,
    file=_MODES,
    symbol="IntervalClassVector",
    issue=818,
)
SKILL_DEFAULTS_TO_MAJOR = Finding(
    name="modes-skill-defaults-to-major",
    title="ModesSkill lists the modes of the major scale for any name that it does not find",
    cause="The last branch answers with the major scale's family at full confidence, and does not say that "
    "the name was not recognised.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ExecuteAsync",
    issue=765,
)
SKILL_MATCHES_PART = Finding(
    name="modes-skill-matches-part",
    title="ModesSkill answers for a part of a name: Aeolian for the jazz minor scale",
    cause="The longest listed name that occurs anywhere in the question wins, even if it is only a part of "
    "the name asked or takes in the word scale. The signs ♯ and ♭ match nothing.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="TryFindModeByName",
)
SKILL_DROPS_TETRACHORD = Finding(
    name="modes-skill-drops-tetrachord",
    title="ModesSkill takes the All Interval Tetrachord family for a family of chords",
    cause="The filter looks for Chord Family without regard to case or word boundaries, and finds it in "
    "Tetrachord Family.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="IsChordOrTriadFamilyName",
    issue=813,
)
FORMULA_BY_POSITION = Finding(
    name="modes-skill-formula-by-position",
    title="ModesSkill numbers a formula's degrees by position: 1 2 3 ##4 ##5 for C D E G A",
    cause="The nth note is always degree n, which suits only seven-note scales. A note more than two "
    "semitones from that degree gets no sign at all, so the formula names another note.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ComputeFormulaFromNotes",
)
ORDINALS_AS_FORTE = Finding(
    name="scale-catalogues-ordinals-as-forte",
    title="The generated scale catalogues give ordinals as Forte numbers: 7-1 for the major scale",
    cause="AtonalModalFamilies.yaml and ExtendedScales.yaml number the classes of each size by rising "
    "vector, with no Z. ModesSkill presents these as Forte numbers.",
    severity=Severity.WRONG_ANSWER,
    file=_ATONAL,
    symbol="ForteNumbers",
)
SYMMETRIC_IS_ONE_MODE = Finding(
    name="atonal-families-symmetric-is-one-mode",
    title="The octatonic scale is not among ModesSkill's modes of limited transposition",
    cause="A family is marked symmetric when it has a single mode. That leaves out every symmetric scale "
    "with two or more, and takes in the single note.",
    severity=Severity.WRONG_ANSWER,
    file=_ATONAL,
    symbol="IsSymmetric",
)
ATONAL_NAME_BY_VOTE = Finding(
    name="atonal-families-misnamed",
    title="AtonalModalFamilies.yaml names families after scales and chords with another vector",
    cause="A vector takes the name of any family of Modes.yaml that has an entry with it, so each mistyped "
    "or stray entry names one more family.",
    severity=Severity.WRONG_ANSWER,
    file=_ATONAL,
    symbol="FamilyName",
)
COMPARISON_WORD_IS_KEY = Finding(
    name="comparison-word-is-key",
    title="TheoryComparisonSkill declines major vs minor after a word that ends in a to g",
    cause="The guard against a key, as in C major vs C minor, looks at the last letter before the space, so "
    "it also rejects the, me and describe.",
    severity=Severity.REFUSAL,
    file=_COMPARISON,
    symbol="VsPattern",
)
COMPARISON_LACKS_PATTERN = Finding(
    name="comparison-lacks-pattern",
    title="TheoryComparisonSkill declines a wording that its comment lists",
    cause="The comment on the patterns includes the form with the word difference last, and no pattern "
    "reads it.",
    severity=Severity.REFUSAL,
    file=_COMPARISON,
    symbol="DifferencePattern",
)
SCALE_NOTES_MISTYPED = Finding(
    name="scales-file-wrong-notes",
    title="Scales.yaml has wrong notes for the tritone scale, Ukrainian Dorian and Man Gong",
    cause="The tritone scale ends on A instead of Bb, Ukrainian Dorian has the notes of harmonic major, and "
    "Man Gong those of Ritsusen.",
    severity=Severity.WRONG_ANSWER,
    file=_SCALES,
    symbol="ManGong",
)
SCALE_ALIAS_HIDES_NAME = Finding(
    name="scale-alias-hides-name",
    title="ga_scale_by_name returns the whole-tone scale for Augmented, which has its own entry",
    cause="Names and alternate names share one index in which the first wins, and the whole-tone scale "
    "comes first with the alternate name Augmented.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_CONFIG}/ScalesConfig.fs",
    symbol="buildIndices",
)
SCALE_ID_NOT_FOUND = Finding(
    name="scale-id-natural-minor-missing",
    title="ga_scale_by_id does not find 1453, its own example for the natural minor scale",
    cause="Scales.yaml writes the natural minor scale on A, so its id is that of C major.",
    severity=Severity.REFUSAL,
    file=_SCALES,
    symbol="NaturalMinor",
)
MODAL_CONFIG_IDS = Finding(
    name="modal-config-wrong-ids",
    title="ModalScalesConfig.yaml gives its families the ids of other sets",
    cause="The ids are typed in and are not the bitmasks of the scales named. No code reads the file.",
    severity=Severity.DOCS,
    file=f"{_CONFIG}/ModalScalesConfig.yaml",
    symbol="PitchClassSetId",
)
DOMAIN_SCALE_MISTYPED = Finding(
    name="domain-scale-wrong-note",
    title="Scale.NeapolitanMinor is the Phrygian mode, and Scale.Tritone has a wrong note",
    cause="The first ends on Bb instead of B, and the second on A instead of Bb. Every mode built on them "
    "is wrong too.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_TONAL}/Scales/Scale.cs",
    symbol="NeapolitanMinor",
)
DOMAIN_MODE_MISNAMED = Finding(
    name="domain-modes-misnamed",
    title="Rotations of the bebop, blues and other scales carry the names of different scales",
    cause="Bebop major, Dorian and minor are given to the second to fourth modes of bebop dominant. The "
    "degree types of the blues, hirajoshi and Neapolitan major scales each have such a name too.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_TONAL}/Primitives/Exotic/BebopScaleDegree.cs",
    symbol="ToName",
)
FORMULA_ONE_PER_NUMBER = Finding(
    name="mode-formula-one-per-number",
    title="ModeFormula repeats a degree where a scale has two notes on one letter",
    cause="Qualities are looked up by interval number, and only the first of each number is kept, so the #4 "
    "of the blues scale is printed as a second 4.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Domain.Core/Primitives/Formulas/ModeFormula.cs",
    symbol="CreateModeIntervals",
)
MODE_COUNT_COMMENTS = Finding(
    name="symmetric-mode-count-comments",
    title="The comments on three symmetric scales miscount their distinct modes",
    cause="For the whole-tone and augmented scales they give the number of transpositions. The tritone "
    "scale has three modes, not two.",
    severity=Severity.DOCS,
    file=f"{_TONAL}/Modes/Symmetric/WholeToneScaleMode.cs",
    symbol="distinct modes",
)
MESSIAEN_IDS_NOT_PRIME = Finding(
    name="messiaen-modes-not-recognised",
    title="UnifiedModeService never recognises Messiaen's modes 4 to 7",
    cause="It compares the id of the prime form with the ids of other transpositions.",
    severity=Severity.WRONG_ANSWER,
    file=_UNIFIED,
    symbol="IdentifyMessiaenMode",
)
MESSIAEN_COMMENTS = Finding(
    name="messiaen-comments-wrong",
    title="The comments on Messiaen's modes 3 and 6 are wrong",
    cause="Mode 3 has four transpositions, not three, and the sets given for mode 6 are forms of mode 4.",
    severity=Severity.DOCS,
    file=_UNIFIED,
    symbol="IdentifyMessiaenMode",
)
MODE_NAME_CUT = Finding(
    name="modes-file-name-cut-at-sharp",
    title="Eight modes of Modes.yaml lose their sharps: Lydian #6 is loaded as Lydian",
    cause="Their names are not quoted, so YAML reads the sharp and what follows as a comment. The modes "
    "cannot be asked for, and are listed under the names of other scales.",
    severity=Severity.WRONG_ANSWER,
    file=_MODES,
    symbol="Lydian #2 #6",
)
PRIME_FORMS_NOT_LOADED = Finding(
    name="extended-scales-prime-forms-zero",
    title="ExtendedScalesConfig gives every set the prime form 0",
    cause="The loader's naming convention drops the underscore of PrimeForm_Forte and PrimeForm_Rahn, so "
    "the file's keys match nothing and are ignored.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_CONFIG}/ExtendedScalesConfig.fs",
    symbol="PascalCaseNamingConvention",
)
