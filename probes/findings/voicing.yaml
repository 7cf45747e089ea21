open-strings-as-barre:
  title: Voicing.HasBarre takes three open strings for a barre
  cause: Fret 0 is counted like any other, so open E, Em and G have a barre.
  severity: wrong answer
  file: Common/GA.Domain.Core/Instruments/Fretboard/Voicings/Core/Voicing.cs
  symbol: HasBarre
  issue: 711
  reach: library only
  inputs: everyday
  theme: voicing-traits
