"""Causes of wrong voice leadings."""

from harness import Finding, Severity
from probes.progressions.findings import COMPOSITION_TOOLS

_SKILL = "Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs"

PATTERN_LACKS_SYMBOLS = Finding(
    name="voice-leading-pattern-lacks-symbols",
    title="VoiceLeadingSkill cannot read many of the chord symbols that it lists",
    cause=(
        "The pattern that finds the chords and the table that builds them know different suffixes. A chord"
        " such as Cø7, C-7 or `C minor` is refused in first place, and in second place may be cut short to"
        " another chord."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="TwoChordPattern",
    issue=789,
)
LAST_SIGN_DROPPED = Finding(
    name="voice-leading-drops-last-sign",
    title="VoiceLeadingSkill leads to F when asked for F#",
    cause="The pattern ends on a word boundary, so a final #, ♯, ♭ or ° of the second chord is left out.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="TwoChordPattern",
    issue=789,
)
CAPITAL_M_IS_MINOR = Finding(
    name="voice-leading-capital-m-is-minor",
    title="VoiceLeadingSkill builds CM7 as Cm7",
    cause="The suffix is lower-cased before the look-up, so the table's entry for M7 is never reached.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="BuildChord",
)
ROOT_DOUBLED = Finding(
    name="voice-leading-always-doubles-root",
    title="VoiceLeadingSkill calls a voice leading optimal when a smoother one exists",
    cause=(
        "The smaller chord is filled up with its root before the search, though doubling another note often"
        " moves less."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="Pad",
    issue=789,
)
ONE_SIGN = Finding(
    name="voice-leading-one-sign-for-all",
    title="VoiceLeadingSkill misspells chord tones, such as A# in Gm",
    cause=(
        "Every note is named from a list of twelve sharps or twelve flats, chosen by a b in either symbol"
        " and not by the note's place in its chord."
    ),
    severity=Severity.SPELLING,
    file=_SKILL,
    symbol="Spell",
    issue=789,
)
FIRST_MOVE_ONLY = Finding(
    name="voice-leading-first-move-only",
    title="VoiceLeadingSkill silently ignores every chord after the second",
    cause="Only the first match of a two-chord pattern is answered.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ExecuteAsync",
    issue=789,
)
PAIRED_FROM_THE_BASS = Finding(
    name="voicing-distance-pairs-from-bass",
    title="ga_voice_leading_pair overstates the distance between voicings of different sizes",
    cause=(
        "Notes are paired from the bass up, not with their nearest neighbours as the method's comment says."
        " Adding one bass note then moves every voice. The comment promises only a greedy matching, but"
        " even a greedy choice of neighbours gives less."
    ),
    severity=Severity.WRONG_ANSWER,
    file=COMPOSITION_TOOLS,
    symbol="VoiceLeadingDistance",
    issue=791,
)
COMMON_TONES_MISCOUNTED = Finding(
    name="voice-leading-yaml-common-tones",
    title="VoiceLeading.yaml counts two common tones between C and F",
    cause="The two triads share only C, and the example holds only that note.",
    severity=Severity.DOCS,
    file="Common/GA.Business.Config/VoiceLeading.yaml",
    symbol="Two common tones",
)
