tension-counts-notes:
  title: FretboardChordAnalyzer finds a major triad as tense as a cluster of three semitones
  cause: The tension is the sum of the interval vector, which depends only on the number of notes.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Analysis/FretboardChordAnalyzer.cs
  symbol: CalculateTension
  reach: library only
  inputs: all
  theme: voicing-traits
