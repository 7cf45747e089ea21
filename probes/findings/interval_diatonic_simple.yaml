impossible-quality-accepted:
  title: Interval readers accept a major fifth and a perfect third
  cause: The quality is never checked against the size.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Intervals/Interval.Diatonic.Simple.cs
  symbol: TryParse
  reach: library only
  inputs: rare
  theme: intervals

interval-prefix-ignored:
  title: Interval readers ignore a prefix that they do not know, so M13 is read as M3
  cause: All but the final number is the prefix, and an unknown one counts as a natural. The simple reader
    runs first, and takes the first digit of a compound interval into that prefix.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Intervals/Interval.Diatonic.Simple.cs
  symbol: SimpleIntervalRegex
  reach: library only
  inputs: occasional
  theme: intervals
