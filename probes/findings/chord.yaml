chord-notes-all-sharp:
  title: 'Chord.Notes spells every note above the root with sharps: Cm is C D# G'
  cause: The notes are made from pitch classes, with no regard to the root's letter.
  severity: spelling
  file: Common/GA.Domain.Core/Theory/Harmony/Chord.cs
  symbol: Notes
  issue: 711
  reach: MCP
  through: get_diatonic_chords
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

generated-symbol-too-coarse:
  title: Chord generates the symbol C7 for Cmaj7, and Cdim7 for Cm7b5
  cause: The symbol is one sign for the triad and one for the highest extension. Neither tells the kind
    of seventh, and six-nine chords have no sign.
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Harmony/Chord.cs
  symbol: GenerateSymbol
  issue: 711
  reach: library only
  inputs: everyday
  theme: chord-tones

inversion-loses-its-bass:
  title: Chord.ToInversion leaves the bass note out of the formula, so Cm over Eb is no longer minor
  cause: The formula is taken from every note but the first, which is the root only in root position.
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Harmony/Chord.cs
  symbol: AnalyzeChordFormula
  issue: 711
  reach: unused
  inputs: everyday
  theme: slips

from-symbol-folds-case:
  title: Chord.FromSymbol reads CM7 as a minor seventh
  cause: The suffix is put in small letters before it is looked up, so M becomes m.
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Harmony/Chord.cs
  symbol: ParseSuffix
  issue: 820
  reach: unused
  inputs: occasional
  theme: capital-m
