dsl-parser-stops-early:
  title: The DSL's chord parser silently drops the part of a symbol that it cannot read
  cause: The parser need not reach the end of its input. So C7sus4 is C7, Cmadd9 and Cø7 are C, and the
    word Can is a chord.
  severity: wrong answer
  file: Common/GA.Business.DSL/Parsers/ChordParser.fs
  symbol: pChord
  reach: chat
  through: CommonTonesSkill
  inputs: everyday
  theme: cut-symbol
  change: closure-chords
