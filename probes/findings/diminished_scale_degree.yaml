diminished-mode-names-swapped:
  title: The half-whole and whole-half diminished modes have each other's names
  cause: The parent scale starts with a whole step, but its first degree is named half-whole.
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Tonal/Primitives/Symmetric/DiminishedScaleDegree.cs
  symbol: ToName
  issue: 810
  reach: library only
  inputs: occasional
  theme: typed-data
