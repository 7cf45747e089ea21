mode-formula-one-per-number:
  title: ModeFormula repeats a degree where a scale has two notes on one letter
  cause: 'Qualities are looked up by interval number, and only the first of each number is kept, so the
    #4 of the blues scale is printed as a second 4.'
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Formulas/ModeFormula.cs
  symbol: CreateModeIntervals
  reach: library only
  inputs: occasional
  theme: intervals
