fretboard-finds-only-chromatic-notes:
  title: Fretboard.GetPositionsForNote finds no position for a sharp, flat or accidented note
  cause: It compares records, and the neck's notes are all of the type Note.Chromatic.
  severity: wrong answer
  file: Common/GA.Domain.Core/Instruments/Primitives/Fretboard.cs
  symbol: GetPositionsForNote
  reach: unused
  inputs: everyday
  theme: slips
