flat-factories-wrong-note:
  title: Pitch.Flat.DFlat, FFlat and GFlat build D, G and A
  cause: Each of the three factories passes another note's constant.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Notes/Pitch.cs
  symbol: DFlat
  issue: 711
  reach: unused
  inputs: everyday
  theme: slips

c-flat-an-octave-high:
  title: The MIDI number of a Cb is an octave too high
  cause: It is made from the octave and the pitch class, which wraps. Cb4 lies a semitone below C4, at
    59, and gets 71.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Notes/Pitch.cs
  symbol: GetMidiNote
  reach: library only
  inputs: rare
  theme: intervals
