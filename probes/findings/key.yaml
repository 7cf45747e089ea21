key-readers-throw:
  title: Key.Major.TryParse and Key.Minor.TryParse throw instead of returning false
  cause: A tonic that the note reader refuses raises InvalidOperationException.
  severity: refusal
  file: Common/GA.Domain.Core/Theory/Tonal/Key.cs
  symbol: TryParse
  issue: 711
  reach: library only
  inputs: occasional
  theme: throws

key-interval-inverted:
  title: Key.GetInterval measures from the note up to the tonic
  cause: The two notes are passed in the wrong order, so E in C major is a minor sixth.
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Tonal/Key.cs
  symbol: GetInterval
  issue: 711
  reach: unused
  inputs: all
  theme: intervals
