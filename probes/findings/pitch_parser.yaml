pitch-pattern-unanchored:
  title: Pitch readers accept any text that contains a pitch
  cause: The pattern has no anchors and ignores case, so Pitch.Sharp.TryParse finds b4 inside Eb4 and
    answers B4.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Notes/PitchParser.cs
  symbol: TryParse
  issue: 711
  reach: library only
  inputs: everyday
  theme: lost-sign
  change: note-parsers

pitch-reader-throws:
  title: Pitch.TryParse throws on octaves 10 and 11
  cause: The pattern accepts two octaves that the Octave type rejects.
  severity: refusal
  file: Common/GA.Domain.Core/Primitives/Notes/PitchParser.cs
  symbol: TryParse
  reach: library only
  inputs: rare
  theme: throws
  change: note-parsers
