"""Causes of wrong vectors and neighbours."""

from harness import Finding, Severity

_NEIGHBORS = "Common/GA.Business.ML/Agents/Skills/IcvNeighborsSkill.cs"
_VECTOR = "Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs"
_HINTS = "Common/GA.Business.ML/Agents/Intents/DefaultRoutingHintProvider.cs"
_DRAFT = "skills-dev/_pending-tools/icv-neighbors/DRAFT.md"

NEIGHBOR_WORDING = Finding(
    name="icv-neighbors-declines-own-wording",
    title="IcvNeighborsSkill declines its own example prompts and documented phrasings",
    cause=(
        "Its patterns need a word such as neighbors, near or close to beside the chord. The example "
        "prompts were reworded without those words, and the patterns were not."
    ),
    severity=Severity.REFUSAL,
    file=_NEIGHBORS,
    symbol="NeighborsPattern",
    issue=798,
)

VECTOR_WORDING = Finding(
    name="icv-skill-declines-own-wording",
    title="IntervalClassVectorSkill declines example prompts that do not name the vector",
    cause="A chord or a scale is read only after ICV, interval vector or interval-class vector.",
    severity=Severity.REFUSAL,
    file=_VECTOR,
    symbol="ChordPattern",
)

ICV_CAPITAL_M = Finding(
    name="icv-skills-capital-m-is-minor",
    title="The ICV skills build CM7 as a minor seventh",
    cause=(
        "The suffix is put in lower case before the table is read, so its entry for M7 never matches. "
        "IntervalClassVectorSkill has a copy of the table."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_NEIGHBORS,
    symbol="QualityIntervals",
    issue=798,
)

ICV_UNKNOWN_IS_MAJOR = Finding(
    name="icv-skills-unknown-is-major",
    title="The ICV skills answer for a major triad when they do not know the suffix",
    cause=(
        "The table has sixteen qualities and gives a major triad for any other, without a warning. "
        "IntervalClassVectorSkill has a copy of the table."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_NEIGHBORS,
    symbol="QualityIntervals",
    issue=798,
)

ICV_CUTS_SYMBOL = Finding(
    name="icv-skills-cut-symbol",
    title="The ICV skills answer for the beginning of a chord's name: C for C°, F for F#",
    cause=(
        "The pattern for the chord ends at a word boundary, which falls before a final sign, a bracket or"
        " a space. IntervalClassVectorSkill has a copy of the pattern."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_NEIGHBORS,
    symbol="NeighborsPattern",
    issue=798,
)

ICV_ARTICLE_IS_CHORD = Finding(
    name="icv-skills-article-is-chord",
    title="The ICV skills read the article a as an A major chord",
    cause="The pattern for the chord ignores case. IntervalClassVectorSkill has a copy of the pattern.",
    severity=Severity.WRONG_ANSWER,
    file=_NEIGHBORS,
    symbol="NeighborsPattern",
    issue=798,
)

ICV_REFUSES_OWN_SUFFIX = Finding(
    name="icv-skills-refuse-own-suffix",
    title="The ICV skills decline ø7 and o7, which their table of qualities lists",
    cause=(
        "The pattern for the chord has no place for these signs, so the table is never asked. "
        "IntervalClassVectorSkill has a copy of the pattern."
    ),
    severity=Severity.REFUSAL,
    file=_NEIGHBORS,
    symbol="NeighborsPattern",
    issue=798,
)

SCALE_IS_TRIAD = Finding(
    name="icv-skill-scale-is-triad",
    title="IntervalClassVectorSkill gives the vector of a major triad for D Dorian",
    cause="The pattern for a chord is tried before the one for a scale, and matches the tonic.",
    severity=Severity.WRONG_ANSWER,
    file=_VECTOR,
    symbol="ChordPattern",
)

SCALE_BY_ONE_WORD = Finding(
    name="icv-skill-scale-by-one-word",
    title="IntervalClassVectorSkill answers for the major scale when asked for the major pentatonic",
    cause="The first word that names a scale wins, and the rest of the name is ignored.",
    severity=Severity.WRONG_ANSWER,
    file=_VECTOR,
    symbol="ScaleNamePattern",
)

HINT_FOR_ANY_ICV = Finding(
    name="routing-hint-any-icv",
    title="Routing hints favour the vector skill for any question that mentions an ICV",
    cause=(
        "The rule for the vector skill matches ICV anywhere, while the rule for the neighbours skill "
        "needs one of a few phrases, in American spelling."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_HINTS,
    symbol="Rules",
)

HINT_FOR_DIMINISHED = Finding(
    name="routing-hint-diminished-chord",
    title="Routing hints favour the interval skill for any question with the word diminished",
    cause="The rule for the interval skill matches the word diminished wherever it stands.",
    severity=Severity.WRONG_ANSWER,
    file=_HINTS,
    symbol="Rules",
)

DRAFT_EXAMPLE = Finding(
    name="icv-neighbors-draft-example",
    title="The parked icv-neighbors draft has a wrong worked example",
    cause=(
        "It gives Am7 the vector of Cmaj7, and a distance above zero to Cm9 without its root, which is a "
        "major seventh chord."
    ),
    severity=Severity.DOCS,
    file=_DRAFT,
    symbol="Cm9 (no root)",
    issue=798,
)
