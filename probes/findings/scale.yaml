domain-scale-wrong-note:
  title: Scale.NeapolitanMinor is the Phrygian mode, and Scale.Tritone has a wrong note
  cause: The first ends on Bb instead of B, and the second on A instead of Bb. Every mode built on them
    is wrong too.
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Tonal/Scales/Scale.cs
  symbol: NeapolitanMinor
  issue: 810
  reach: library only
  inputs: rare
  theme: typed-data
