tuning-banjo-reversed:
  title: Tuning numbers the strings of a five-string banjo backwards
  cause: It guesses the order of a list by comparing its two ends, and the banjo's drone is its top note.
  severity: wrong answer
  file: Common/GA.Domain.Core/Instruments/Tuning.cs
  symbol: BuildPitchArray
  issue: 734
  reach: library only
  inputs: rare
  theme: string-order
