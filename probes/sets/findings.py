"""Causes of wrong answers in set theory."""

from harness import Finding, Severity

_ATONAL = "Common/GA.Domain.Core/Theory/Atonal"
_SKILLS = "Common/GA.Business.ML/Agents/Skills"
_TOOL = "GaMcpServer/Tools/ChordAtonalTool.cs"
_WRONG, _REFUSAL, _DOCS = Severity.WRONG_ANSWER, Severity.REFUSAL, Severity.DOCS

VECTOR_OVERFLOWS = Finding(
    name="vector-id-overflows",
    title="The interval-class vector of the twelve-note set overflows its base-12 id",
    cause="A vector is stored as six digits in base 12. A count of 12 carries into the next digit, so "
    "<12 12 12 12 12 6> comes back as <1 1 1 1 0 6>. The type's comment calls this a known limitation, "
    "but the tools and skills print the wrong vector without a warning.",
    severity=_WRONG,
    file=f"{_ATONAL}/IntervalClassVectorId.cs",
    symbol="ToValue",
)
PARENT_IGNORED = Finding(
    name="hierarchy-parent-ignored",
    title="musicHierarchyItems ignores parentId",
    cause="The parameter is documented to narrow prime forms to one set class, and is never read.",
    severity=_WRONG,
    file="Apps/ga-server/GaApi/GraphQL/Queries/MusicHierarchyQuery.cs",
    symbol="MusicHierarchyItems",
)
CATALOGUE_CREDITS_FORTE = Finding(
    name="catalogue-holds-rahn-forms",
    title="CanonicalForteCatalog says that it stores Forte's prime forms, and stores Rahn's",
    cause="The two conventions differ on 5-20, 6-Z29 and 6-31. The data is right by Rahn's; the comment "
    "names the other.",
    severity=_DOCS,
    file=f"{_ATONAL}/CanonicalForteCatalog.cs",
    symbol="CoreData",
)
NORMAL_FORM_BY_EVENNESS = Finding(
    name="normal-form-ignores-span",
    title="PitchClassSet.ToNormalForm does not give the most compact rotation",
    cause="It compares the largest step minus the smallest, which is the same for every rotation, so the "
    "tie-break decides: the rotation that starts with the smallest steps. A major triad becomes 038, not "
    "047. The comment defines the form by the smallest span, and its example repeats the mistake.",
    severity=_WRONG,
    file=f"{_ATONAL}/PitchClassSet.cs",
    symbol="ToNormalForm",
)
MONOMODAL_EXAMPLE = Finding(
    name="monomodal-example-has-two-modes",
    title="The comment on PitchClassSet.IsMonomodal gives the diminished scale, for which it is false",
    cause="The diminished scale has two modes, so the property is rightly false and the example is wrong.",
    severity=_DOCS,
    file=f"{_ATONAL}/PitchClassSet.cs",
    symbol="IsMonomodal",
)
BRIGHTNESS_BY_SIZE = Finding(
    name="step-brightness-counts-notes",
    title="PitchClassSet.StepBrightness depends only on the number of notes",
    cause="It averages the steps, and the steps of every set add up to an octave.",
    severity=_WRONG,
    file=f"{_ATONAL}/PitchClassSet.cs",
    symbol="StepBrightness",
)
MODE_ZERO = Finding(
    name="set-card-mode-zero",
    title="ga_chord_to_set calls every chord without a C mode 0 of its family",
    cause="A family holds only sets that contain pitch class 0. Any other has the index -1, which is printed "
    "plus one.",
    severity=_WRONG,
    file=_TOOL,
    symbol="AtonalCard",
)
SET_MISNAMED = Finding(
    name="set-card-names-another-chord",
    title="ga_chord_to_set names a chord type with other intervals: a dominant seventh is a Major Seventh",
    cause="The name is looked up by vector in Modes.yaml, and the first type of the family is returned. The "
    "augmented triads there have the vector of sus4, and the seventh chords all have that of the dominant.",
    severity=_WRONG,
    file="Common/GA.Business.Config/ModesConfig.fs",
    symbol="TryGetModeByIntervalClassVector",
)
ALL_UNDER_MAJOR = Finding(
    name="set-class-subs-all-major",
    title="ga_set_class_subs files every chord under [maj]",
    cause="A chord's group is the first suffix that its symbol ends with, and the first is the empty one.",
    severity=_WRONG,
    file=_TOOL,
    symbol="GaSetClassSubs",
    issue=681,
)
SUBS_DESCRIPTION = Finding(
    name="set-class-subs-description",
    title="The description of ga_set_class_subs denies that major and minor triads are equivalent",
    cause="They are inversions of each other, both 3-11, and the tool itself lists them together.",
    severity=_DOCS,
    file=_TOOL,
    symbol="GaSetClassSubs",
)
POLYCHORD_DESCRIPTION = Finding(
    name="polychord-description",
    title="The example in the description of ga_polychord has D for D#",
    cause="The notes given for a B triad over a C triad are those of B minor over C.",
    severity=_DOCS,
    file=_TOOL,
    symbol="GaPolychord",
)
RELATION_LOST = Finding(
    name="equivalence-relation-lost",
    title="SetTheoryEquivalenceSkill says yes to a question on transposition for sets that need inversion",
    cause="The pattern uses up the space before the word under, so its optional relation never matches and "
    "every question is answered as one on set classes.",
    severity=_WRONG,
    file=f"{_SKILLS}/SetTheoryEquivalenceSkill.cs",
    symbol="EquivalencePattern",
    issue=806,
)
ADVERB_DECLINED = Finding(
    name="equivalence-adverb-declined",
    title="SetTheoryEquivalenceSkill declines to say whether sets are transpositionally equivalent",
    cause="The pattern allows no adverb before the word equivalent, though an example prompt has one.",
    severity=_REFUSAL,
    file=f"{_SKILLS}/SetTheoryEquivalenceSkill.cs",
    symbol="EquivalencePattern",
    issue=806,
)
DELTA_GUESSES_QUALITY = Finding(
    name="delta-skill-guesses-quality",
    title="GrothendieckDeltaSkill takes a chord that it does not know for a major triad, and M7 for m7",
    cause="The suffix is put in lower case and looked up in a short table, whose default is the major triad. "
    "The reply still names the chord asked for.",
    severity=_WRONG,
    file=f"{_SKILLS}/GrothendieckDeltaSkill.cs",
    symbol="QualityIntervals",
    issue=802,
)
DELTA_MISREADS_PROMPT = Finding(
    name="delta-skill-misreads-second-chord",
    title="GrothendieckDeltaSkill cuts the second chord short, or takes an article for it",
    cause="The pattern ignores case and ends at any word boundary, so B° and B+ are B, and a is A major.",
    severity=_WRONG,
    file=f"{_SKILLS}/GrothendieckDeltaSkill.cs",
    symbol="TwoChordPattern",
    issue=802,
)
DELTA_DECLINES_WORDING = Finding(
    name="delta-skill-declines-own-wording",
    title="GrothendieckDeltaSkill declines the wording of its own examples",
    cause="The pattern needs two symbols with only to or and between them, so neither X from Y nor a quality "
    "in words is read.",
    severity=_REFUSAL,
    file=f"{_SKILLS}/GrothendieckDeltaSkill.cs",
    symbol="TwoChordPattern",
    issue=802,
)
GARBLED_ARROW = Finding(
    name="delta-arrow-garbled",
    title="GrothendieckDelta.Explain prints three stray characters for an arrow",
    cause="The source file was saved with its UTF-8 bytes read as Windows-1252.",
    severity=Severity.SPELLING,
    file="Common/GA.Domain.Services/Atonal/Grothendieck/GrothendieckDelta.cs",
    symbol="Explain",
    issue=802,
)
PATH_GUESSES_QUALITY = Finding(
    name="path-skill-guesses-quality",
    title="IcvShortestPathSkill starts from a major triad when it does not know a chord, and reads M7 as m7",
    cause="The skill has its own copy of the lower-case table whose default is the major triad.",
    severity=_WRONG,
    file=f"{_SKILLS}/IcvShortestPathSkill.cs",
    symbol="QualityIntervals",
    issue=802,
)
PATH_CUTS_GOAL = Finding(
    name="path-skill-cuts-goal",
    title="IcvShortestPathSkill drops the sharp or the word minor from the chord to reach",
    cause="The pattern ends at a word boundary, which lies before a final #, and knows no quality in words.",
    severity=_WRONG,
    file=f"{_SKILLS}/IcvShortestPathSkill.cs",
    symbol="PathPattern",
    issue=802,
)
PATH_DECLINES_WORDING = Finding(
    name="path-skill-declines-own-wording",
    title="IcvShortestPathSkill declines the wording of its own examples",
    cause="The pattern needs a symbol directly before to, and one of a few phrases for a path.",
    severity=_REFUSAL,
    file=f"{_SKILLS}/IcvShortestPathSkill.cs",
    symbol="PathPattern",
    issue=802,
)
POLYCHORD_HAS_SIX = Finding(
    name="harmony-file-polychord-count",
    title="AdvancedHarmony.yaml says that two triads hold all twelve pitch classes",
    cause="Two triads have six notes at most.",
    severity=_DOCS,
    file="Common/GA.Business.Config/AdvancedHarmony.yaml",
    symbol="Triad over Triad",
)
TETRACHORD_MISNUMBERED = Finding(
    name="atonal-file-forte-number",
    title="AtonalTechniques.yaml gives 0134 the Forte number 4-25",
    cause="0134 is 4-3; 4-25 is 0268.",
    severity=_DOCS,
    file="Common/GA.Business.Config/AtonalTechniques.yaml",
    symbol="Octatonic Tetrachord",
)
