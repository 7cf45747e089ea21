"""Causes of wrong notes, pitches and intervals."""

from harness import Finding, Severity

_PRIMITIVES = "Common/GA.Domain.Core/Primitives"
_AGENTS = "Common/GA.Business.ML/Agents"
_TONAL = "Common/GA.Domain.Core/Theory/Tonal"

INTERVAL_QUALITY_FALLS_BACK = Finding(
    name="interval-quality-falls-back",
    title="GetInterval calls an interval perfect or major when it cannot name its quality",
    cause="The semitones are taken modulo 12 before they are compared with the size, and any difference "
    "outside the table counts as none. C# to C is a perfect unison, Cb to B a major seventh.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_PRIMITIVES}/Extensions/NoteExtensions.cs",
    symbol="DetermineQuality",
    issue=768,
)

DOUBLE_QUALITY_NOT_IN_WORDS = Finding(
    name="double-quality-not-in-words",
    title="Doubly augmented and doubly diminished intervals are left as AA and dd in words",
    cause="The table of long names stops at the five single qualities.",
    severity=Severity.SPELLING,
    file=f"{_AGENTS}/IntervalNaming.cs",
    symbol="QualityLongName",
    issue=767,
)

INTERVAL_SKILL_DROPS_ACCIDENTAL = Finding(
    name="interval-skill-drops-accidental",
    title="IntervalSkill drops the second note's sharp, and its flat unless written b",
    cause="The pattern ends in a word boundary, which a final # fails, and knows neither Unicode signs "
    "nor words. It then settles for the bare letter: E to G# is answered as E to G.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_AGENTS}/Skills/IntervalSkill.cs",
    symbol="IntervalPattern",
    issue=767,
)

INTERVAL_SKILL_REFUSES_UNICODE = Finding(
    name="interval-skill-refuses-unicode",
    title="IntervalSkill refuses a first note written with ♯ or ♭",
    cause="The pattern accepts only # and b between the first letter and the joining word.",
    severity=Severity.REFUSAL,
    file=f"{_AGENTS}/Skills/IntervalSkill.cs",
    symbol="IntervalPattern",
    issue=767,
)

NOTE_READERS_SKIP_THE_MIDDLE = Finding(
    name="note-readers-skip-the-middle",
    title="Note.Sharp.TryParse and Note.Flat.TryParse read only the first and last character",
    cause="Whatever lies between the letter and a final sign is ignored, so F## is F#, Bbb is Bb and "
    "the word Club is Cb.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_PRIMITIVES}/Notes/Note.cs",
    symbol="TryParse",
)

FLAT_READER_LOWERS_B = Finding(
    name="flat-reader-lowers-b",
    title="Note.Flat.TryParse reads B as Bb",
    cause="The text is put in capitals and a final B is taken for a flat, even when it is the letter itself.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_PRIMITIVES}/Notes/Note.cs",
    symbol="Flat",
)

FLAT_READER_REFUSES_UNICODE = Finding(
    name="flat-reader-refuses-unicode",
    title="Note.Flat.TryParse refuses the sign ♭ that it means to accept",
    cause="The sign is replaced by a small b after the text was put in capitals, and only a capital B "
    "counts as a flat.",
    severity=Severity.REFUSAL,
    file=f"{_PRIMITIVES}/Notes/Note.cs",
    symbol="Flat",
)

FLAT_ACCIDENTAL_READS_SHARPS = Finding(
    name="flat-accidental-reads-sharps",
    title="FlatAccidental.TryParse accepts # and refuses b",
    cause="Its pattern and its table are those of the sharp. Pitch.Flat.TryParse ignores the failure, "
    "and reads Eb4 as E4.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_PRIMITIVES}/Notes/FlatAccidental.cs",
    symbol="RegexPattern",
)

DOUBLE_SHARP_REFUSED = Finding(
    name="double-sharp-refused",
    title="SharpAccidental.TryParse refuses the x that its pattern lists",
    cause="The match is put in capitals and then compared with a small x.",
    severity=Severity.REFUSAL,
    file=f"{_PRIMITIVES}/Notes/SharpAccidental.cs",
    symbol="TryParse",
)

PITCH_PATTERN_UNANCHORED = Finding(
    name="pitch-pattern-unanchored",
    title="Pitch readers accept any text that contains a pitch",
    cause="The pattern has no anchors and ignores case, so Pitch.Sharp.TryParse finds b4 inside Eb4 and "
    "answers B4.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_PRIMITIVES}/Notes/PitchParser.cs",
    symbol="TryParse",
)

PITCH_READER_THROWS = Finding(
    name="pitch-reader-throws",
    title="Pitch.TryParse throws on octaves 10 and 11",
    cause="The pattern accepts two octaves that the Octave type rejects.",
    severity=Severity.REFUSAL,
    file=f"{_PRIMITIVES}/Notes/PitchParser.cs",
    symbol="TryParse",
)

FLAT_FACTORIES_WRONG_NOTE = Finding(
    name="flat-factories-wrong-note",
    title="Pitch.Flat.DFlat, FFlat and GFlat build D, G and A",
    cause="Each of the three factories passes another note's constant.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_PRIMITIVES}/Notes/Pitch.cs",
    symbol="DFlat",
    issue=711,
)

C_FLAT_AN_OCTAVE_HIGH = Finding(
    name="c-flat-an-octave-high",
    title="The MIDI number of a Cb is an octave too high",
    cause="It is made from the octave and the pitch class, which wraps. Cb4 lies a semitone below C4, "
    "at 59, and gets 71.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_PRIMITIVES}/Notes/Pitch.cs",
    symbol="GetMidiNote",
)

SIZE_READERS_THROW = Finding(
    name="size-readers-throw",
    title="The TryParse of interval sizes throws instead of returning false",
    cause="SimpleIntervalSize and CompoundIntervalSize throw on text that is no number, and on a number "
    "out of their range.",
    severity=Severity.REFUSAL,
    file=f"{_PRIMITIVES}/Intervals/SimpleIntervalSize.cs",
    symbol="TryParse",
    issue=711,
)

KEY_READERS_THROW = Finding(
    name="key-readers-throw",
    title="Key.Major.TryParse and Key.Minor.TryParse throw instead of returning false",
    cause="A tonic that the note reader refuses raises InvalidOperationException.",
    severity=Severity.REFUSAL,
    file=f"{_TONAL}/Key.cs",
    symbol="TryParse",
    issue=711,
)

INTERVAL_PREFIX_IGNORED = Finding(
    name="interval-prefix-ignored",
    title="Interval readers ignore a prefix that they do not know, so M13 is read as M3",
    cause="All but the final number is the prefix, and an unknown one counts as a natural. The simple "
    "reader runs first, and takes the first digit of a compound interval into that prefix.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_PRIMITIVES}/Intervals/Interval.Diatonic.Simple.cs",
    symbol="SimpleIntervalRegex",
)

IMPOSSIBLE_QUALITY_ACCEPTED = Finding(
    name="impossible-quality-accepted",
    title="Interval readers accept a major fifth and a perfect third",
    cause="The quality is never checked against the size.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_PRIMITIVES}/Intervals/Interval.Diatonic.Simple.cs",
    symbol="TryParse",
)

COMPOUND_SIZES_OFF_BY_ONE = Finding(
    name="compound-sizes-off-by-one",
    title="Compound intervals are one degree too small: a major ninth has 12 semitones",
    cause="CompoundIntervalSize takes 9 for the octave and 16 for the double octave, in its semitones, "
    "in ToSimple and in which of the two is perfect.",
    severity=Severity.WRONG_ANSWER,
    file=f"{_PRIMITIVES}/Intervals/CompoundIntervalSize.cs",
    symbol="Semitones",
)
