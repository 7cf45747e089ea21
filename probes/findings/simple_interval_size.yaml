size-readers-throw:
  title: The TryParse of interval sizes throws instead of returning false
  cause: SimpleIntervalSize and CompoundIntervalSize throw on text that is no number, and on a number
    out of their range.
  severity: refusal
  file: Common/GA.Domain.Core/Primitives/Intervals/SimpleIntervalSize.cs
  symbol: TryParse
  issue: 711
  reach: library only
  inputs: rare
  theme: throws
