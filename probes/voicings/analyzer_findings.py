"""Causes of wrong facts about a grip, in the analyzer and the documents made from it."""

from harness import Finding, Severity

_PHYSICAL = "Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingPhysicalAnalyzer.cs"
_HARMONIC = "Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingHarmonicAnalyzer.cs"
_ANALYZER = "Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingAnalyzer.cs"
_FACTORY = "Common/GA.Business.ML/Rag/VoicingDocumentFactory.cs"

BARRE_IS_THREE_IN_A_ROW = Finding(
    name="barre-is-three-in-a-row",
    title="The voicing analyzer finds a barre in open A major and none in barred F major",
    cause=(
        "A barre is taken to be one fret on three neighbouring strings. A real barre lies under the other"
        " fingers, so its fret shows only on the strings that they leave."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_PHYSICAL,
    symbol="DetectBarreRequirement",
)
OPEN_STRINGS_AS_BARRE = Finding(
    name="open-strings-as-barre",
    title="Voicing.HasBarre takes three open strings for a barre",
    cause="Fret 0 is counted like any other, so open E, Em and G have a barre.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Domain.Core/Instruments/Fretboard/Voicings/Core/Voicing.cs",
    symbol="HasBarre",
)
BEGINNER_SPAN_TOO_SMALL = Finding(
    name="beginner-span-too-small",
    title="The voicing analyzer rates open C and Dm as Intermediate",
    cause="A beginner's grip may span 64 mm, and the first to the third fret is more.",
    severity=Severity.WRONG_ANSWER,
    file=_PHYSICAL,
    symbol="spanScore",
)
ONE_FINGER_PER_FRET = Finding(
    name="one-finger-per-fret",
    title="The voicing analyzer lets one finger hold notes on both sides of an open string",
    cause="The fewest fingers are taken to be the number of different frets, so open G needs two.",
    severity=Severity.WRONG_ANSWER,
    file=_PHYSICAL,
    symbol="minimumFingers",
)
CAGED_STRINGS_REVERSED = Finding(
    name="caged-strings-reversed",
    title="The voicing analyzer finds CAGED shapes only in their mirror images",
    cause="The detector takes the first fret position for string 6, and a Voicing begins with string 1.",
    severity=Severity.WRONG_ANSWER,
    file=_PHYSICAL,
    symbol="DetectCagedShape",
)
CAGED_LACKS_G_AND_D = Finding(
    name="caged-lacks-g-and-d",
    title="The voicing analyzer knows neither the G nor the D shape",
    cause="Only the E, A and C shapes are tested for, although the search filter offers all five.",
    severity=Severity.WRONG_ANSWER,
    file=_PHYSICAL,
    symbol="DetectCagedShape",
)
CAGED_FILTER_MISSES_TAG = Finding(
    name="caged-filter-misses-tag",
    title="The CAGED search filter matches no tag that the analyzer writes",
    cause="The filter looks for `CAGED-E` or `E shape`, and the tag is `e-shape`.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.ML/Search/VoicingFilterEngine.cs",
    symbol="hasCaged",
)
DROP_TEST_TOO_LOOSE = Finding(
    name="drop-test-too-loose",
    title="The voicing analyzer calls close and drop-3 voicings drop-2",
    cause=(
        "It asks only whether the notes fit in an octave once the bass is raised by one, and not where the"
        " bass lands."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_HARMONIC,
    symbol="DetectDropVoicing",
    issue=819,
)
DROP_2_AND_4_UNKNOWN = Finding(
    name="drop-2-and-4-unknown",
    title="The voicing analyzer does not recognise drop-2-and-4 voicings",
    cause="Only the bass is ever raised, although the voicing filters offer this kind.",
    severity=Severity.WRONG_ANSWER,
    file=_HARMONIC,
    symbol="DetectDropVoicing",
    issue=819,
)
OPEN_AND_ROOTLESS_SWAPPED = Finding(
    name="open-and-rootless-swapped",
    title="The voicing analyzer calls every voicing wider than an octave rootless, and none open",
    cause=(
        "The test for an open voicing is passed in the place of IsRootless, and IsOpenVoicing gets the"
        " constant false. A wide triad then counts as a rootless shell voicing."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_HARMONIC,
    symbol="intervalSpread > 12",
)
TONE_INVENTORY_EMPTY = Finding(
    name="tone-inventory-empty",
    title="The voicing analyzer lists no tones and never finds guide tones",
    cause=(
        "The inventory is a constant, so the search filters on guide, omitted and doubled tones have"
        " nothing to match."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_ANALYZER,
    symbol="toneInventory",
)
SHELL_BY_STRING_COUNT = Finding(
    name="shell-by-string-count",
    title="The voicing analyzer tags triads and power chords as shell voicings",
    cause="Any grip on three or four strings gets the tag, whatever its notes.",
    severity=Severity.WRONG_ANSWER,
    file=_PHYSICAL,
    symbol="shellFamily",
)
DOCUMENT_BASS_IS_TOP_NOTE = Finding(
    name="document-bass-is-top-note",
    title="An indexed voicing has its highest string's note as bass and as root",
    cause=(
        "The first MIDI note is taken for both, and a Voicing begins with string 1. The inversion follows"
        " from that bass."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_FACTORY,
    symbol="MidiBassNote",
    issue=689,
)
DOCUMENT_ROOT_READ_AS_NUMBER = Finding(
    name="document-root-read-as-number",
    title="An indexed voicing's inversion is counted from the wrong root for chords on A and E",
    cause=(
        "The root's name goes through PitchClass.Parse, for which the letters A and E are the numbers ten"
        " and eleven."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_FACTORY,
    symbol="PitchClass.Parse",
)
SET_CLASS_PLACEHOLDER = Finding(
    name="voicing-set-class-placeholder",
    title="Every indexed voicing has the Forte name Unknown",
    cause=(
        "The analyzer fills in the word Unknown, so the document factory never falls back to its own look-up."
    ),
    severity=Severity.WRONG_ANSWER,
    file=_ANALYZER,
    symbol="equivalenceInfo",
)
CONSONANCE_IN_BRIGHTNESS = Finding(
    name="consonance-in-brightness",
    title="Every indexed voicing has consonance 0, and its consonance as brightness",
    cause="The consonance is passed as the first argument of PerceptualQualities, which is the brightness.",
    severity=Severity.WRONG_ANSWER,
    file=_ANALYZER,
    symbol="PerceptualQualities",
    issue=616,
)
