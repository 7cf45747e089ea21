expression-no-nesting:
  title: The Grothendieck parser refuses chains and nested operations, which its skill gives as examples
  cause: An operand can only be a musical object, never another operation.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/GrothendieckOperationsParser.fs
  symbol: categoryOperation
  issue: 806
  reach: chat
  through: GrothendieckParseSkill
  inputs: rare
  theme: grammar
  change: expression-grammar

expression-space-needed-twice:
  title: The Grothendieck parser cannot read forms that need a space after a keyword, such as transpose
    5
  cause: A keyword's parser skips the space after it, and the next parser requires one.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/GrothendieckOperationsParser.fs
  symbol: str
  issue: 806
  reach: chat
  through: GrothendieckParseSkill
  inputs: rare
  theme: grammar
  change: expression-grammar

expression-alternatives-unreachable:
  title: The Grothendieck parser never reaches the later forms of an operation, such as C tensor G
  cause: The alternatives of one operation do not backtrack, so once the first has read a name or a note
    the others are not tried.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/GrothendieckOperationsParser.fs
  symbol: tensorProduct
  issue: 806
  reach: chat
  through: GrothendieckParseSkill
  inputs: rare
  theme: grammar
  change: expression-grammar

expression-equalizer-parenthesis:
  title: The Grothendieck parser wants two opening parentheses after equalizer and coequalizer
  cause: The operators that join the long and the short keyword have one precedence, so the parenthesis
    of the short form is also required after that of the long one.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/GrothendieckOperationsParser.fs
  symbol: limitOperation
  issue: 806
  reach: chat
  through: GrothendieckParseSkill
  inputs: rare
  theme: grammar
  change: expression-grammar

expression-space-not-skipped:
  title: The Grothendieck parser refuses a space after a Forte name, a | or the comma of an equalizer
  cause: Each token must skip the space that follows it, and these do not.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/GrothendieckOperationsParser.fs
  symbol: forteNumber
  issue: 806
  reach: chat
  through: GrothendieckParseSkill
  inputs: rare
  theme: grammar
  change: expression-grammar

expression-power-is-functor:
  title: The Grothendieck parser reads P(C), power(C) and Ω(C) as the application of a functor
  cause: Functor application is tried first and takes any name before a parenthesis.
  severity: wrong answer
  file: Common/GA.Business.DSL/Parsers/GrothendieckOperationsParser.fs
  symbol: grothendieckOperation
  issue: 806
  reach: chat
  through: GrothendieckParseSkill
  inputs: rare
  theme: grammar
  change: expression-grammar

expression-no-minor-symbol:
  title: The Grothendieck parser does not know Am, though the grammar's own example has it
  cause: Its qualities are min, min7 and dom7; the usual m, m7 and 7 are missing.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/GrothendieckOperationsParser.fs
  symbol: chordQuality
  issue: 806
  reach: chat
  through: GrothendieckParseSkill
  inputs: rare
  theme: grammar
  change: expression-grammar

expression-blues-is-flat:
  title: The Grothendieck parser cannot read a blues scale on a natural note
  cause: A space may stand between a letter and its accidental, so the b of blues is taken for a flat.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/GrothendieckOperationsParser.fs
  symbol: noteLetter
  reach: chat
  through: GrothendieckParseSkill
  inputs: rare
  theme: grammar
  change: expression-grammar

expression-forte-is-empty:
  title: The Grothendieck parser reads every Forte name as the empty set
  cause: The name is parsed and dropped; a comment marks the look-up as still to do. The chat skill shows
    only the operation, so the empty set reaches no user.
  severity: wrong answer
  file: Common/GA.Business.DSL/Parsers/GrothendieckOperationsParser.fs
  symbol: setClassObject
  reach: library only
  inputs: rare
  theme: grammar
  change: expression-grammar
