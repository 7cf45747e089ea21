"""Causes of wrong keys, numerals and continuations."""

from harness import Finding, Severity

_TOOLS = "GaMcpServer/Tools/GuitaristProblemTools.cs"
_CLOSURES = "Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs"
_SERVICE = "Common/GA.Business.ML/Agents/KeyIdentificationService.cs"
_MOOD = "Common/GA.Business.ML/Agents/Skills/ProgressionMoodSkill.cs"

TOOL_KEY_FROM_ROOTS = Finding(
    name="key-tool-ignores-qualities",
    title="ga_key_from_progression finds the key from chord roots alone",
    cause=(
        "Qualities and cadences do not count, and a tie goes to the first chord's root, major first. Dm7 G7"
        " Cmaj7 comes out in D minor, and Am Dm E7 Am in A major."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_TOOLS,
    symbol="GaKeyFromProgression",
    issue=625,
)
TOOL_KEY_NAME = Finding(
    name="key-tool-fixed-tonic-names",
    title="ga_key_from_progression names a key without regard to how its chords are spelled",
    cause=(
        "Each pitch class has one name as a tonic, so chords written in Gb major are said to be in F# major."
    ),
    severity=Severity.SPELLING,
    file=_TOOLS,
    symbol="KeyName",
)
CLOSURE_KEY_FROM_ROOTS = Finding(
    name="closure-key-ignores-qualities",
    title="The progression closures find the key from chord roots alone",
    cause=(
        "Qualities and cadences do not count. A tie goes to the first chord's root, and then to the tonic"
        " nearest above C. ga_analyze_progression and both completions inherit the key."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="scoreKey",
)
CLOSURE_KEY_NAME = Finding(
    name="closure-fixed-tonic-names",
    title="Domain closures give each pitch class one name in every key and chord",
    cause=(
        "Keys, suggested chords and common tones are named from one list of twelve. So the ii of B major is"
        " Dbm, Gb major is called F# major, and E and G#m share Ab."
    ),
    severity=Severity.SPELLING,
    file=_CLOSURES,
    symbol="conventionalKeyName",
)
NUMERAL_FROM_ROOT = Finding(
    name="closure-numeral-ignores-quality",
    title="ga_analyze_progression picks a numeral from the chord's root alone",
    cause=(
        "Every chord gets the numeral of the diatonic triad on its root, so in C major D7 is ii and Fm is IV."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="romanFor",
)
COMPLETION_CASE = Finding(
    name="completion-major-numeral-minor-chord",
    title="ga_progression_completion writes a minor chord for V in a minor key",
    cause=(
        "Numerals are looked up without regard to case, so V, IV and I resolve to the minor key's v, iv and"
        " i."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_TOOLS,
    symbol="ResolveRoman",
)
COMPLETION_SPELLING = Finding(
    name="completion-sharps-or-flats-by-tonic",
    title="ga_progression_completion spells its chords against the key that it names",
    cause=(
        "Sharps or flats are chosen from the tonic's pitch class, whatever the mode or the key's name, and"
        " from twelve names. D minor gets A#, and F# major gets Db."
    ),
    severity=Severity.SPELLING,
    file=_TOOLS,
    symbol="PreferFlat",
)
CLOSURE_HALF_CADENCE = Finding(
    name="closure-half-cadence-on-tonic",
    title="domain.progressionCompletion calls bVII to i a half cadence",
    cause="The second suggestion in a minor key has that label. A half cadence ends on V.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="progressionCompletion",
)
PROMPT_HALF_CADENCE = Finding(
    name="completion-prompt-half-cadence-on-tonic",
    title="ProgressionCompletionSkill's prompt shows bVII to i as a half cadence",
    cause="The model is given this as an example to follow. A half cadence ends on V.",
    severity=Severity.DOCS,
    file="Common/GA.Business.ML/Agents/Skills/ProgressionCompletionSkill.cs",
    symbol="BuildPrompt",
    issue=774,
)
COMPLETION_GUIDE = Finding(
    name="completion-guide-misquotes-tool",
    title="The progression-completion skill misquotes what ga_key_identify returns",
    cause=(
        "Its worked example has C major as the first candidate, which the skill is told to use. Tied keys"
        " are sorted by name, so the tool puts A minor first."
    ),
    severity=Severity.DOCS,
    file="skills/progression-completion/SKILL.md",
    symbol="TopCandidates",
    issue=774,
)
KEY_GUIDE = Finding(
    name="key-guide-hides-a-tie",
    title="The key-identification skill shows one top candidate where ga_key_identify returns two",
    cause=(
        "Its example of a single top candidate is Dm G C in C major. The tool counts diatonic chords, so it"
        " ties A minor with C major, and the guide's own rule then calls for the answer that names both."
    ),
    severity=Severity.DOCS,
    file="skills/key-identification/SKILL.md",
    symbol="Single top candidate",
    issue=772,
)
SUFFIX_NOT_EXTRACTED = Finding(
    name="key-service-skips-suffixes",
    title="Key identification skips or cuts short chords with a seventh or another suffix",
    cause="The pattern allows only m, dim, aug or maj after a root. G7 is skipped, and F#m7 is cut to F#.",
    severity=Severity.WRONG_ANSWER,
    file=_SERVICE,
    symbol="ChordPattern",
    issue=625,
)
ACCIDENTAL_NOT_EXTRACTED = Finding(
    name="key-service-drops-accidentals",
    title="Key identification reads F#, F♯ and B♭ as F and B",
    cause="The pattern ends on a word boundary, which a final # does not make, and it knows neither ♯ nor ♭.",
    severity=Severity.WRONG_ANSWER,
    file=_SERVICE,
    symbol="ChordPattern",
    issue=771,
)
BASS_EXTRACTED = Finding(
    name="key-service-bass-as-chord",
    title="Key identification counts the bass of a slash chord as a major chord",
    cause="The pattern does not know the slash, so C/E is read as C major and E major.",
    severity=Severity.WRONG_ANSWER,
    file=_SERVICE,
    symbol="ChordPattern",
)
SUFFIX_STRIPPED = Finding(
    name="key-service-strips-quality",
    title="KeyIdentificationService.Identify loses the triad when it strips an extension",
    cause=(
        "Everything from the first digit on is removed, with a `min` or `aug` before it. Bm7b5 counts as"
        " Bm, and Amin7 as A major."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_SERVICE,
    symbol="NormalizeChord",
    issue=775,
)
QUALITY_GUESSED = Finding(
    name="key-service-guesses-quality",
    title="KeyIdentificationService.Identify takes an unknown quality for major, and M for minor",
    cause=(
        "The rest of the symbol is lower-cased and compared with m and dim; anything else is major. So"
        " Amin, B° and Caug count as major triads, and CM7 as a minor one."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_SERVICE,
    symbol="ParseChordRootAndQuality",
)
ENHARMONIC_RELATIVE = Finding(
    name="key-service-enharmonic-relative",
    title="KeyIdentificationService gives C# major the relative Bb minor",
    cause="Relatives are matched by pitch classes, and of two enharmonic keys the first is taken.",
    severity=Severity.SPELLING,
    file=_SERVICE,
    symbol="BuildAllKeys",
)
MOOD_DIRECTION = Finding(
    name="mood-brighten-gets-darken",
    title="ProgressionMoodSkill answers a request to brighten with ways to darken",
    cause=(
        "Only three words select the advice for brightening, and `brighten` is not one of them. Everything"
        " else gets the advice for darkening."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_MOOD,
    symbol="ExecuteAsync",
    issue=773,
)
MOOD_FLAT_FIRST = Finding(
    name="mood-flat-before-letter",
    title="ProgressionMoodSkill writes the chords Ab and Bb as bA and bB",
    cause="Its fixed text puts the flat before the letter, as for a numeral.",
    severity=Severity.SPELLING,
    file=_MOOD,
    symbol="DarkenAnswer",
    issue=773,
)
PLANED_NUMERAL = Finding(
    name="progression-yaml-major-numeral-minor-chord",
    title="ChordProgressions.yaml labels Ebm7 as bII7",
    cause=(
        "The file writes minor chords with small numerals, and elsewhere means a dominant seventh by bII7."
        " The second chord of this vamp is bii7."
    ),
    severity=Severity.DOCS,
    file="Common/GA.Business.Config/ChordProgressions.yaml",
    symbol="So What Vamp",
)
