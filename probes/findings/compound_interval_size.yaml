compound-sizes-off-by-one:
  title: 'Compound intervals are one degree too small: a major ninth has 12 semitones'
  cause: CompoundIntervalSize takes 9 for the octave and 16 for the double octave, in its semitones, in
    ToSimple and in which of the two is perfect.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Intervals/CompoundIntervalSize.cs
  symbol: Semitones
  reach: library only
  inputs: everyday
  theme: intervals
