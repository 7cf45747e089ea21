"""Causes of wrong arpeggios, chord-scales and verdicts on a note."""

from harness import Finding, Severity
from probes.common.caveats import FALLBACK_ONLY

_TOOL = "GaMcpServer/Tools/GuitaristProblemTools.cs"
_SKILL = "Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs"
_OUTSIDE = "Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs"

TOOL_APPENDS_SUFFIX = Finding(
    name="arpeggio-tool-appends-suffix",
    title="ga_arpeggio_suggestions appends a suffix to the whole symbol: Amm7, G77",
    cause=(
        "The suffix of the degree's seventh chord is added to the chord as written instead of to its root."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_TOOL,
    symbol="GaArpeggioSuggestions",
    issue=626,
)

TOOL_IGNORES_QUALITY = Finding(
    name="arpeggio-tool-ignores-quality",
    title="ga_arpeggio_suggestions finds the degree from the root and ignores the chord's quality",
    cause=(
        "A chord whose root is in the key is taken for the key's own chord on that degree, so A in C "
        "major gets vi, Am7 and Aeolian."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_TOOL,
    symbol="GaArpeggioSuggestions",
    issue=626,
)

TOOL_CHROMATIC_NOTES = Finding(
    name="arpeggio-tool-chromatic-major-third",
    title="ga_arpeggio_suggestions offers a major third over every chord from outside the key",
    cause=(
        "A root outside the key gets one fixed list of notes, with a major third, even under a minor chord."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_TOOL,
    symbol="GaArpeggioSuggestions",
)

TOOL_KEY_IS_MAJOR = Finding(
    name="arpeggio-tool-short-minor-key",
    title="ga_arpeggio_suggestions reads the key Am as A major",
    cause="The key is minor only if its second word is exactly minor; Am and A min are taken for A major.",
    severity=Severity.WRONG_ANSWER,
    file=_TOOL,
    symbol="GaArpeggioSuggestions",
)

TOOL_KEY_LOSES_SIGN = Finding(
    name="arpeggio-tool-key-loses-sign",
    title="ga_arpeggio_suggestions drops a key's accidental unless it is written # or b",
    cause=(
        "The tonic is looked up by its first two characters and then by its letter alone, so B♭ major is "
        "B major."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_TOOL,
    symbol="ChordRootPc",
)

CAPITAL_M_IS_MINOR = Finding(
    name="improvisation-capital-m-is-minor",
    title="ImprovisationSkill reads CM7 as a minor seventh",
    cause="The suffix is put in lower case before it is classified, so M becomes m.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="InferQuality",
)

MAJ_IS_MINOR = Finding(
    name="improvisation-maj-is-minor",
    title="ImprovisationSkill reads Cmaj, Cmaj6 and Cmaj11 as minor triads",
    cause="The test for a suffix that starts with m comes before the test for maj, which is never reached.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="InferQuality",
)

ALTERATION_IGNORED = Finding(
    name="improvisation-alteration-ignored",
    title="ImprovisationSkill ignores alterations such as the #11 of C7#11",
    cause=(
        "A chord falls into the first class whose mark its suffix contains, and gets that class's scales "
        "and arpeggio whatever else the suffix alters."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="InferQuality",
    issue=758,
)

NEAREST_CLASS = Finding(
    name="improvisation-nearest-class",
    title="ImprovisationSkill answers for another chord of its class: CmMaj7 for Cm6, C for C6",
    cause=(
        "There are fourteen classes of chords, matched by substring, and one arpeggio for each. A chord "
        "without a class of its own loses its sixth or seventh, or gains a tone that it does not have."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="InferQuality",
    issue=758,
)

UNKNOWN_IS_MAJOR = Finding(
    name="improvisation-unknown-is-major",
    title="ImprovisationSkill gives a major arpeggio and scale to chords that it cannot classify",
    cause=(
        "A suffix without a class, such as sus4 or 5, falls back to the major triad and the major scale "
        "of the root."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ArpeggioFor",
    issue=758,
)

RUN_SPLITS_SLASH = Finding(
    name="improvisation-run-splits-slash",
    title="ImprovisationSkill takes the bass of a slash chord for another chord",
    cause="The pattern for the chords of a request stops at the slash and starts again after it.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ChordTokenRegex",
)

RUN_LOSES_SHARP = Finding(
    name="improvisation-run-loses-sharp",
    title="ImprovisationSkill reads F# in a progression as F",
    cause=(
        "The pattern for a chord ends in a word boundary. There is none between # and a space, so the "
        "match falls back to the letter."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ChordTokenRegex",
)

RUN_CUTS_SYMBOL = Finding(
    name="improvisation-run-cuts-symbol",
    title="ImprovisationSkill silently shortens or skips chords of a progression",
    cause=(
        "The pattern has a fixed list of suffixes. A chord with another is cut at its first sign, as G7#5"
        " to G7, or left out, as G7sus4."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ChordTokenRegex",
)

RUN_IGNORES_KEY = Finding(
    name="improvisation-run-ignores-key",
    title="ImprovisationSkill leaves the key of a diatonic progression: F Ionian over Am F C G",
    cause=(
        "Each chord is classified alone, so every major triad gets Ionian and every minor triad Aeolian, "
        "with notes that contradict the other chords."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="BuildProgressionResponse",
    issue=744,
)

IMPROVISATION_GATE = Finding(
    name="improvisation-gate-rejects-example",
    title="ImprovisationSkill.CanHandle turns down one of the skill's example prompts",
    cause="Keywords count only as whole words, and the list has some phrases in the singular alone."
    + FALLBACK_ONLY,
    severity=Severity.REFUSAL,
    file=_SKILL,
    symbol="ImprovKeywords",
)

OUTSIDE_IS_TENSION = Finding(
    name="outside-notes-foreign-note-is-tension",
    title="OutsideNotesSkill calls notes outside every scale of the chord available tensions",
    cause=(
        "Any note that is not a semitone above a chord tone is called a tension that is safe to hold, "
        "even the minor seventh against a major seventh chord."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_OUTSIDE,
    symbol="Classify",
    issue=814,
)

ELEVENTH_MAKES_AVOID = Finding(
    name="outside-notes-sharp-eleven-avoided",
    title="OutsideNotesSkill calls the #11 an avoid note over a thirteenth chord",
    cause=(
        "The formula of a thirteenth chord has the natural eleventh, which players leave out, and the #11"
        " lies a semitone above it. Over a dominant, the text under that headline allows the note if it is"
        " resolved."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_OUTSIDE,
    symbol="Classify",
)

ALTERED_IS_AVOID = Finding(
    name="outside-notes-altered-tension-avoided",
    title="OutsideNotesSkill calls a dominant's b9 and b13 avoid notes, then says they are not",
    cause=(
        "The headline comes from the semitone rule and the advice from the chord's family, so one reply "
        "gives both verdicts."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_OUTSIDE,
    symbol="Classify",
    issue=814,
)

AVOID_IS_ALTERED = Finding(
    name="outside-notes-avoid-note-recommended",
    title="OutsideNotesSkill recommends the major seventh and the 11 as altered tensions of a dominant",
    cause="Every avoid note over a dominant chord gets the advice that was meant for the b9 and the b13.",
    severity=Severity.WRONG_ANSWER,
    file=_OUTSIDE,
    symbol="Classify",
)

TONES_FROM_TWO_ROWS = Finding(
    name="outside-notes-tones-misspelled",
    title="OutsideNotesSkill spells C7 with A# and F# major with flats",
    cause=(
        "Chord tones are named from a row of sharps or a row of flats, chosen by the root's pitch class "
        "and the quality."
    ),
    severity=Severity.SPELLING,
    file=_OUTSIDE,
    symbol="ChordToneNames",
    issue=814,
)

OUTSIDE_WORD_IS_CHORD = Finding(
    name="outside-notes-word-is-chord",
    title="OutsideNotesSkill reads an article or a word's first letter as the chord",
    cause=(
        "The pattern ignores case and needs no boundary after the chord, so a minor chord is A major and "
        "a dominant chord is D major."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_OUTSIDE,
    symbol="ChordAfterPrepRegex",
    issue=814,
)

OUTSIDE_CUTS_SYMBOL = Finding(
    name="outside-notes-cuts-symbol",
    title="OutsideNotesSkill answers for the beginning of a chord's name: C for C minor, B for B♭7",
    cause=(
        "The pattern stops at the first character that it does not list, such as a space, a hyphen, a "
        "bracket or ♭, and the rest is ignored."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_OUTSIDE,
    symbol="ChordAfterPrepRegex",
)

OUTSIDE_NOTE_LOSES_SIGN = Finding(
    name="outside-notes-note-loses-sign",
    title="OutsideNotesSkill reads the note B♭ as B",
    cause="The pattern for the note knows # and b only, and accepts a letter that is followed by ♯ or ♭.",
    severity=Severity.WRONG_ANSWER,
    file=_OUTSIDE,
    symbol="NoteTokenRegex",
)

OUTSIDE_NEEDS_NOTE_NAME = Finding(
    name="outside-notes-declines-degree",
    title="OutsideNotesSkill declines its own example that names the note by its degree",
    cause=(
        "The note must be a letter name; a degree such as b9 is not read. The class's remarks put degrees "
        "out of scope, yet this example draws such questions to the skill."
    ),
    severity=Severity.REFUSAL,
    file=_OUTSIDE,
    symbol="NoteTokenRegex",
    issue=814,
)

OUTSIDE_GATE = Finding(
    name="outside-notes-gate-rejects-example",
    title="OutsideNotesSkill.CanHandle turns down one of the skill's example prompts",
    cause="The gate needs one of its keywords, and a plain question about a note over a chord has none."
    + FALLBACK_ONLY,
    severity=Severity.REFUSAL,
    file=_OUTSIDE,
    symbol="OutsideKeywords",
    issue=814,
)

DIMINISHED_NAMES_SWAPPED = Finding(
    name="diminished-mode-names-swapped",
    title="The half-whole and whole-half diminished modes have each other's names",
    cause="The parent scale starts with a whole step, but its first degree is named half-whole.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Domain.Core/Theory/Tonal/Primitives/Symmetric/DiminishedScaleDegree.cs",
    symbol="ToName",
    issue=810,
)
