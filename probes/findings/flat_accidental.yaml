flat-accidental-reads-sharps:
  title: 'FlatAccidental.TryParse accepts # and refuses b'
  cause: Its pattern and its table are those of the sharp. Pitch.Flat.TryParse ignores the failure, and
    reads Eb4 as E4.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Notes/FlatAccidental.cs
  symbol: RegexPattern
  reach: library only
  inputs: everyday
  theme: lost-sign
