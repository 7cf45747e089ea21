fingering-holds-open-strings:
  title: The suggested fingering of open C lays a barre across its open strings
  cause: Open strings are grouped with the fingered ones, so two of them become a barre at fret 0.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Analysis/PhysicalFretboardCalculator.cs
  symbol: GenerateSuggestedFingering
  reach: unused
  inputs: everyday
  theme: voicing-traits
