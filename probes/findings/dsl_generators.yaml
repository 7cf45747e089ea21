expression-generator-writes-other-forms:
  title: GrothendieckGenerator writes products, sets and voicings in forms that its parser refuses
  cause: A product gets × inside product(...), a set loses its PC, and a position is written as fret/string
    where the parser reads string:fret.
  severity: wrong answer
  file: Common/GA.Business.DSL/Generators/GrothendieckGenerator.fs
  symbol: formatMusicalObject
  reach: API
  inputs: occasional
  through: DslController
  theme: grammar

progression-generator-writes-other-forms:
  title: ChordProgressionGenerator writes progressions that its parser refuses
  cause: "It puts only a space between chords, writes m7b5 for ø7, and gives the key, time and tempo as `|
    key: G`. The parser reads none of these."
  severity: wrong answer
  file: Common/GA.Business.DSL/Generators/ChordProgressionGenerator.fs
  symbol: generate
  reach: unused
  inputs: everyday
  theme: grammar

progression-generator-drops-parts:
  title: ChordProgressionGenerator writes bVII as VII, and C/E as C
  cause: A numeral's accidental and a chord's extensions and duration are not written.
  severity: wrong answer
  file: Common/GA.Business.DSL/Generators/ChordProgressionGenerator.fs
  symbol: formatProgressionChord
  reach: unused
  inputs: everyday
  theme: lost-sign
