vextab-refuses-sequences:
  title: tab.parseVexTab refuses two chords with a space between them
  cause: The closing parenthesis swallows the space after it, which the line then misses as its separator.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/VexTabParser.fs
  symbol: notesLine
  issue: 736
  reach: library only
  inputs: everyday
  theme: grammar

vextab-articulation-not-read-back:
  title: tab.parseVexTab refuses the articulations that it writes
  cause: The generator begins one with a full stop after the dollar sign, as VexTab does, and the parser
    reads it only without.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/VexTabParser.fs
  symbol: articulationType
  reach: library only
  inputs: rare
  theme: grammar

vextab-stave-not-read-back:
  title: tab.parseVexTab refuses every tabstave line that it writes
  cause: The name of a clef swallows the space after it, which the next setting then misses, and the generator
    always writes a tuning after the clef.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/VexTabParser.fs
  symbol: clefType
  reach: library only
  inputs: everyday
  theme: grammar
