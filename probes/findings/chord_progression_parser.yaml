progression-parser-number-is-octave:
  title: The DSL's progression parser reads G7 as a G major triad in octave 7
  cause: A chord's root is parsed as a note with an optional octave, which takes any number straight after
    it, with its sign. The grammar's own examples have G7 and A7.
  severity: wrong answer
  file: Common/GA.Business.DSL/Parsers/ChordProgressionParser.fs
  symbol: absoluteChord
  reach: API
  through: the DslController of GA.MusicTheory.Service
  inputs: everyday
  theme: grammar
