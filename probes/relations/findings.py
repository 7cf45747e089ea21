"""Causes that show only when a question is reworded."""

from harness import Finding, Severity

_SKILLS = "Common/GA.Business.ML/Agents/Skills"

CHORD_INFO_WORD_IS_CHORD = Finding(
    name="chord-info-word-is-chord",
    title='ChordInfoSkill answers for A minor when the question has the words "I am"',
    cause="The pattern for a symbol ignores case, and its first match wins over the chord that follows.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/ChordInfoSkill.cs",
    symbol="CompactChordRegex",
)
RELATIVE_ARTICLE_IS_KEY = Finding(
    name="relative-skill-article-is-key",
    title='RelativeKeySkill answers for A major when asked about "a D major scale"',
    cause="Its patterns ignore case and take the first letter after their last keyword for the tonic.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/RelativeKeySkill.cs",
    symbol="RelativeMinorPattern",
)
CAPO_ARTICLE_IS_KEY = Finding(
    name="capo-article-is-key",
    title='CapoSkill answers for A major when the song is "in a D major key"',
    cause="The pattern ignores case and takes the first letter after its keyword for the tonic.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/CapoSkill.cs",
    symbol="SoundingToShape",
    issue=787,
)
LEADING_ARTICLE_IS_CHORD = Finding(
    name="voice-leading-article-is-chord",
    title='VoiceLeadingSkill leads to A major when asked for "a Dmaj7 chord"',
    cause="The pattern takes a small letter for a root, so the article is the second chord.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/VoiceLeadingSkill.cs",
    symbol="TwoChordPattern",
)
RUN_ARTICLE_IS_CHORD = Finding(
    name="improvisation-article-is-chord",
    title='ImprovisationSkill adds an A major chord to a request that begins "A quick question"',
    cause="Any capital from A to G that stands alone counts as a chord, and two chords make a progression.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_SKILLS}/ImprovisationSkill.cs",
    symbol="ExtractChordRun",
)
