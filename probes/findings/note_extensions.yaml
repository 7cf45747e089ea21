interval-quality-falls-back:
  title: GetInterval calls an interval perfect or major when it cannot name its quality
  cause: The semitones are taken modulo 12 before they are compared with the size, and any difference
    outside the table counts as none. C# to C is a perfect unison, Cb to B a major seventh.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Extensions/NoteExtensions.cs
  symbol: DetermineQuality
  issue: 768
  reach: chat
  through: IntervalSkill
  inputs: rare
  theme: intervals
