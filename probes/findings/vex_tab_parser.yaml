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
