"""Causes of failures on GA's own examples that no other topic declares."""

from harness import Finding, Severity
from probes.common.caveats import FALLBACK_ONLY

_AGENTS = "Common/GA.Business.ML/Agents"
_SKILLS = f"{_AGENTS}/Skills"

INTERVAL_NEEDS_TWO_NOTES = Finding(
    name="interval-skill-needs-two-notes",
    title="IntervalSkill declines its own examples that name an interval",
    cause="Its one pattern reads two notes. Its examples also ask what an interval is, and which note lies "
    "that far above another.",
    severity=Severity.REFUSAL,
    file=f"{_SKILLS}/IntervalSkill.cs",
    symbol="IntervalPattern",
)

SCALE_INFO_NEEDS_KEY = Finding(
    name="scale-info-declines-own-wording",
    title="ScaleInfoSkill declines its own examples on a scale's formula and on B flat major",
    cause="Its one pattern needs a letter, with # or b if any, directly before major or minor.",
    severity=Severity.REFUSAL,
    file=f"{_SKILLS}/ScaleInfoSkill.cs",
    symbol="KeyPattern",
)

PARSE_EXAMPLES_OUTSIDE_GRAMMAR = Finding(
    name="expression-examples-outside-grammar",
    title="GrothendieckParseSkill has examples in forms that it does not read",
    cause='One opens with "what is", which is not among the openings that the skill looks for. Another '
    "writes an equalizer without the parentheses and the comma that the parser needs.",
    severity=Severity.REFUSAL,
    file=f"{_SKILLS}/GrothendieckParseSkill.cs",
    symbol="ExamplePrompts",
)

CHORD_INFO_ARTICLE_IS_ROOT = Finding(
    name="chord-info-article-is-root",
    title="ChordInfoSkill takes the article before the word chord for the root A",
    cause="The pattern takes a small letter before the word chord for a root, and a missing quality for "
    "major. The skill's own examples on types of chord are answered so, at full confidence.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/ChordInfoSkill.cs",
    symbol="ChordQuestionRegex",
)

MODES_GATE = Finding(
    name="modes-gate-needs-bare-name",
    title="ModesSkill.CanHandle turns down most of the skill's example prompts",
    cause="The gate needs one of five openings and then nothing but a name from the catalogue. An article, "
    "the word scale, a question about a family or a name that only ExecuteAsync knows fails it."
    + FALLBACK_ONLY,
    severity=Severity.REFUSAL,
    file=f"{_SKILLS}/ModesSkill.cs",
    symbol="CanHandle",
    issue=813,
)

SUBSTITUTION_GATE_STEMS = Finding(
    name="substitution-gate-stems-never-match",
    title="ChordSubstitutionSkill.CanHandle never matches the words substitute and reharmonize",
    cause="The stems substitut and reharmoni stand before a word boundary, so no real word matches them."
    + FALLBACK_ONLY,
    severity=Severity.REFUSAL,
    file=f"{_SKILLS}/ChordSubstitutionSkill.cs",
    symbol="SubstituteTrigger",
)

GATES_LACK_WORDING = Finding(
    name="gates-lack-example-wording",
    title="Several skills' keyword gates lack the wording of their own examples",
    cause="Each skill keeps its keywords apart from its examples, and nothing holds the two together."
    + FALLBACK_ONLY,
    severity=Severity.REFUSAL,
    file=f"{_AGENTS}/IOrchestratorSkill.cs",
    symbol="CanHandle",
)

CHORD_INFO_GATE_TOO_WIDE = Finding(
    name="chord-info-gate-too-wide",
    title="ChordInfoSkill.CanHandle claims other skills' questions, and spells their first chord",
    cause='A chord symbol with the word chord or note, or after an opening such as "what is", is enough.'
    + FALLBACK_ONLY,
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/ChordInfoSkill.cs",
    symbol="HasChordIntent",
)

SUBSTITUTION_GATE_TAKES_RELATED = Finding(
    name="substitution-gate-takes-related",
    title="ChordSubstitutionSkill.CanHandle claims a question for the neighbours of one chord",
    cause="The words that mark a comparison, such as related, count even with a single chord."
    + FALLBACK_ONLY,
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/ChordSubstitutionSkill.cs",
    symbol="TwoChordTrigger",
)

KEY_EXAMPLE_NOT_KEPT = Finding(
    name="key-tool-description-other-key",
    title="ga_key_from_progression answers A minor for the example that its description calls C major",
    cause="Both keys hold all four chords, and the tool breaks the tie by the first chord.",
    severity=Severity.DOCS,
    file="GaMcpServer/Tools/GuitaristProblemTools.cs",
    symbol="GaKeyFromProgression",
)

CHUNKS_LOSE_WHITESPACE = Finding(
    name="stream-chunks-lose-whitespace",
    title="Streamed replies lose the spaces and line breaks between sentences",
    cause="The text is split at the whitespace after a full stop, ! or ?, and no chunk keeps it.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.Core.Orchestration/Helpers/SseChunker.cs",
    symbol="SentenceSplit",
    issue=743,
)

HINTS_TOO_WIDE = Finding(
    name="routing-hints-match-other-skills",
    title="Routing hints favour another skill for the skills' own example prompts",
    cause='Several rules match words that other subjects use too: "notes in" before any note name, so also '
    'before a key; any form of transpose; "move to" a note; diatonic; "key is". A hint is a small boost, so '
    "the question may still reach its own skill.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_AGENTS}/Intents/DefaultRoutingHintProvider.cs",
    symbol="Rules",
)
