"""Causes of wrong answers in the parser of category-theory expressions."""

from harness import Finding, Severity

_PARSER = "Common/GA.Business.DSL/Parsers/GrothendieckOperationsParser.fs"
_WRONG, _REFUSAL = Severity.WRONG_ANSWER, Severity.REFUSAL

SPACE_NEEDED_TWICE = Finding(
    name="expression-space-needed-twice",
    title="The Grothendieck parser cannot read forms that need a space after a keyword, such as transpose 5",
    cause="A keyword's parser skips the space after it, and the next parser requires one.",
    severity=_REFUSAL,
    file=_PARSER,
    symbol="str",
    issue=806,
)
NO_BACKTRACKING = Finding(
    name="expression-alternatives-unreachable",
    title="The Grothendieck parser never reaches the later forms of an operation, such as C tensor G",
    cause="The alternatives of one operation do not backtrack, so once the first has read a name or a note "
    "the others are not tried.",
    severity=_REFUSAL,
    file=_PARSER,
    symbol="tensorProduct",
    issue=806,
)
SPACE_NOT_SKIPPED = Finding(
    name="expression-space-not-skipped",
    title="The Grothendieck parser refuses a space after a Forte name, a | or the comma of an equalizer",
    cause="Each token must skip the space that follows it, and these do not.",
    severity=_REFUSAL,
    file=_PARSER,
    symbol="forteNumber",
    issue=806,
)
PARENTHESIS_TWICE = Finding(
    name="expression-equalizer-parenthesis",
    title="The Grothendieck parser wants two opening parentheses after equalizer and coequalizer",
    cause="The operators that join the long and the short keyword have one precedence, so the parenthesis of "
    "the short form is also required after that of the long one.",
    severity=_REFUSAL,
    file=_PARSER,
    symbol="limitOperation",
    issue=806,
)
TOPOS_IS_FUNCTOR = Finding(
    name="expression-power-is-functor",
    title="The Grothendieck parser reads P(C), power(C) and Ω(C) as the application of a functor",
    cause="Functor application is tried first and takes any name before a parenthesis.",
    severity=_WRONG,
    file=_PARSER,
    symbol="grothendieckOperation",
    issue=806,
)
NO_NESTING = Finding(
    name="expression-no-nesting",
    title="The Grothendieck parser refuses chains and nested operations, which its skill gives as examples",
    cause="An operand can only be a musical object, never another operation.",
    severity=_REFUSAL,
    file=_PARSER,
    symbol="categoryOperation",
    issue=806,
)
MINOR_CHORD_UNKNOWN = Finding(
    name="expression-no-minor-symbol",
    title="The Grothendieck parser does not know Am, though the grammar's own example has it",
    cause="Its qualities are min, min7 and dom7; the usual m, m7 and 7 are missing.",
    severity=_REFUSAL,
    file=_PARSER,
    symbol="chordQuality",
    issue=806,
)
BLUES_IS_FLAT = Finding(
    name="expression-blues-is-flat",
    title="The Grothendieck parser cannot read a blues scale on a natural note",
    cause="A space may stand between a letter and its accidental, so the b of blues is taken for a flat.",
    severity=_REFUSAL,
    file=_PARSER,
    symbol="noteLetter",
)
GATE_LACKS_OPERATORS = Finding(
    name="expression-skill-gate",
    title="GrothendieckParseSkill declines operators that its description lists",
    cause="A prompt reaches the parser only with one of a list of signs and words, which lacks +, "
    "a spaced ^, Ω, power( and limit.",
    severity=_REFUSAL,
    file="Common/GA.Business.ML/Agents/Skills/GrothendieckParseSkill.cs",
    symbol="GrothendieckSurface",
    issue=806,
)
