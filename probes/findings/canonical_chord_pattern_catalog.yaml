chord-pattern-listed-twice:
  title: CanonicalChordPatternCatalog lists interval sets twice, so the second name is never found
  cause: Two patterns have the same intervals, and the one with the lower priority number always wins.
  severity: docs
  file: Common/GA.Domain.Core/Theory/Harmony/CanonicalChordPatternCatalog.cs
  symbol: BuildCatalog
  reach: docs
  inputs: rare
  theme: descriptions
