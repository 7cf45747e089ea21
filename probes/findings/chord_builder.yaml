builder-bass-drops-tones:
  title: ChordBuilder's WithBass keeps only the root and the bass
  cause: It starts a new builder on the root and adds the bass, without the chord's intervals, so C/E has no
    G.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/ChordBuilderEx.cs
  symbol: WithBass
  reach: unused
  inputs: all
  theme: slash-chord

builder-polychord-lacks-root:
  title: ChordBuilder's AsPolychord leaves out the upper chord's root
  cause: Only the upper formula's intervals are added, and a formula does not list its root. D over C has no
    D.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/ChordBuilderEx.cs
  symbol: AsPolychord
  reach: unused
  inputs: everyday
  theme: chord-tones

progression-transposed-keeps-symbols:
  title: ChordProgression.Transpose moves the notes and keeps the old symbols
  cause: Each new chord is given the symbol of the old one.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/ChordBuilderEx.cs
  symbol: Transpose
  reach: unused
  inputs: all
  theme: slips

progression-numerals-are-symbols:
  title: ChordProgression.GetRomanNumeralAnalysis returns the chord symbols
  cause: It joins the symbols and does not use the key.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/ChordBuilderEx.cs
  symbol: GetRomanNumeralAnalysis
  reach: unused
  inputs: all
  theme: request-ignored
