symbol-parser-defaults-to-major:
  title: ChordSymbolParser reads any unknown suffix, and words such as Can, as a major triad
  cause: Whatever follows the root and is in no table gives the major formula. A Unicode sharp or flat
    is not part of the root, so it is such a suffix too.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/Parsing/ChordSymbolParser.cs
  symbol: ParseComplexSuffix
  issue: 820
  reach: MCP
  through: get_chord_voicings
  inputs: occasional
  theme: silent-default

symbol-parser-one-alteration:
  title: ChordSymbolParser builds an altered chord from one alteration and ignores the rest of the symbol
  cause: The first alteration found in the suffix picks a fixed formula. So C7b5 has no seventh, Cm(b5)
    a major third, C7#11 a major seventh and C7alt a natural fifth.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/Parsing/ChordSymbolParser.cs
  symbol: ParseComplexSuffix
  issue: 820
  reach: MCP
  through: get_chord_voicings
  inputs: occasional
  theme: chord-tones

symbol-parser-folds-case:
  title: ChordSymbolParser reads CM7 as a minor seventh
  cause: The suffix is put in small letters before it is looked up, so M becomes m.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/Parsing/ChordSymbolParser.cs
  symbol: ParseChordSuffix
  issue: 820
  reach: MCP
  through: get_chord_voicings
  inputs: occasional
  theme: capital-m
