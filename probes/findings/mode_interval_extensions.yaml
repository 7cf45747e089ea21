formula-to-compound-throws:
  title: ModeIntervalExtensions.ToCompound throws for every mode's formula
  cause: A formula starts with the unison, which an octave up is 8, and the compound sizes start at 9.
  severity: refusal
  file: Common/GA.Domain.Core/Primitives/Extensions/ModeIntervalExtensions.cs
  symbol: ToCompound
  reach: unused
  inputs: all
  theme: throws
