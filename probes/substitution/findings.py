"""Causes of wrong substitutions."""

from harness import Finding, Severity

_CLOSURES = "Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs"

EXTENSION_LACKS_SEVENTH = Finding(
    name="closure-extension-lacks-seventh",
    title="Domain closures build 9th, 11th and 13th chords without their seventh",
    cause="An extension adds only its own degree to the triad, so G9 is built as G B D A.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="extensionSemitone",
    issue=681,
)

ALTERATIONS_DROPPED = Finding(
    name="closure-alterations-dropped",
    title="Domain closures drop a chord's alterations",
    cause="A chord is built from its quality and its extensions alone. The parser keeps b5, #5, b9 and the "
    "like, but nothing applies them, so Bm7b5 is built as B D F# A.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="chordPitchClasses",
    issue=681,
)

ZERO_DELTA_BECOMES_ONE = Finding(
    name="zero-delta-becomes-one",
    title="GrothendieckDelta.FromIcVs reports distance 1 between equal interval-class vectors",
    cause="A difference of zero is replaced by +1 in interval class 1, so a chord is one step from itself "
    "and from every chord with its vector.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Domain.Services/Atonal/Grothendieck/GrothendieckDelta.cs",
    symbol="FromIcVs",
    issue=776,
)

_SKILL = "Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs"

DEFAULT_KEY_DROPS_ACCIDENTAL = Finding(
    name="substitution-default-key-drops-accidental",
    title="ga_chord_substitutions without a key compares Bb7 with the chords of B major",
    cause="The default key is the letter of the chord's root, without its accidental.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="chordSubstitutions",
    issue=778,
)

DESCRIPTION_MISCOUNTS = Finding(
    name="substitution-description-miscounts",
    title="The example in ga_chord_substitutions' description miscounts the shared notes",
    cause="It rates C, Em and F at 3, 2 and 1 against Am. They share 2, 1 and 2 notes, as the tool answers.",
    severity=Severity.DOCS,
    file="GaMcpServer/Tools/GaDslTool.cs",
    symbol="GaChordSubstitutions",
    issue=778,
)

DOMINANT_BY_ROOTS = Finding(
    name="secondary-dominant-by-roots",
    title="Any chord a fifth above another is labelled its secondary dominant",
    cause="The skill and ga_chord_compare test only the roots, so a minor chord counts as a dominant and a "
    "diminished triad as a tonic.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ClassifySubstitution",
    issue=777,
)

TIES_IN_BITMASK_ORDER = Finding(
    name="substitutes-tie-in-bitmask-order",
    title="The five substitutes are the five lowest bitmasks of the chord's set class",
    cause="Every chord of a set class has the same cost and nothing breaks the tie, so the skill and its MCP "
    "twin cut the list in the order of enumeration. The useful substitutes tie too, further down.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ExecuteAsync",
    issue=777,
)

RANKING_IGNORES_SHARED_NOTES = Finding(
    name="substitutes-ignore-shared-notes",
    title="Ranking by interval-class vector offers only transpositions for maj7, m7, aug and dim7 chords",
    cause="A vector does not say where a chord lies, so the chord's own transpositions fill the list. Em7 "
    "and Am7 keep three notes of Cmaj7, but are 4 away, beyond the radius of 3.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ExecuteAsync",
    issue=777,
)

REQUEST_IGNORED = Finding(
    name="substitution-request-ignored",
    title="ChordSubstitutionSkill gives its general list when asked for a tritone substitute or a dominant",
    cause="Only the chord symbols of a message are read. A request for the tritone substitute, the secondary "
    "dominant or the backdoor dominant gets the same list as any other.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ExecuteAsync",
    issue=777,
)

KEY_IS_SECOND_CHORD = Finding(
    name="substitution-key-is-second-chord",
    title="ChordSubstitutionSkill takes the key for a second chord",
    cause="Any two symbols make a comparison, so a request for substitutes in a named key compares the chord "
    "with the key's letter.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ExtendedChordSymbol",
    issue=777,
)

MINOR_WORD_IGNORED = Finding(
    name="substitution-minor-word-ignored",
    title="ChordSubstitutionSkill lists substitutes for F major when asked about F minor",
    cause="The pattern reads only a suffix that touches the root. The word after it is skipped, although the "
    "skill's own examples name chords in words.",
    severity=Severity.WRONG_ANSWER,
    file=_SKILL,
    symbol="ExtendedChordSymbol",
)

DOCUMENTED_SYMBOL_REFUSED = Finding(
    name="substitution-documented-symbol-refused",
    title="The substitution tools refuse symbols that their SKILL.md lists: Cmin7, and the roots Cb and E#",
    cause="The pattern has no min7, and the table of roots has no Cb, Fb, E# or B#. The skill has copies of "
    "both.",
    severity=Severity.REFUSAL,
    file="Common/GA.Business.ML/Agents/Mcp/ChordSubstitutionMcpTools.cs",
    symbol="TryParseFullChord",
    issue=777,
)
