ascii-tab-is-one-bar:
  title: tab.parseAscii counts one measure, however many bar lines the tablature has
  cause: The parser reads the bar lines, and then puts all the lines that it read into a single measure.
  severity: wrong answer
  file: Common/GA.Business.DSL/Parsers/AsciiTabParser.fs
  symbol: StringCount
  reach: library only
  inputs: everyday
  theme: slips

ascii-tab-refuses-staves:
  title: tab.parseAscii refuses tablature with a second staff
  cause: The parser takes string lines up to the end of the text, so the empty line between staves fails.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/AsciiTabParser.fs
  symbol: stringLine
  reach: library only
  inputs: everyday
  theme: grammar
