normal-form-ignores-span:
  title: PitchClassSet.ToNormalForm does not give the most compact rotation
  cause: 'It compares the largest step minus the smallest, which is the same for every rotation, so the
    tie-break decides: the rotation that starts with the smallest steps. A major triad becomes 038, not
    047. The comment defines the form by the smallest span, and its example repeats the mistake.'
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Atonal/PitchClassSet.cs
  symbol: ToNormalForm
  reach: library only
  inputs: everyday
  theme: set-theory

monomodal-example-has-two-modes:
  title: The comment on PitchClassSet.IsMonomodal gives the diminished scale, for which it is false
  cause: The diminished scale has two modes, so the property is rightly false and the example is wrong.
  severity: docs
  file: Common/GA.Domain.Core/Theory/Atonal/PitchClassSet.cs
  symbol: IsMonomodal
  reach: docs
  inputs: rare
  theme: descriptions

step-brightness-counts-notes:
  title: PitchClassSet.StepBrightness depends only on the number of notes
  cause: It averages the steps, and the steps of every set add up to an octave.
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Atonal/PitchClassSet.cs
  symbol: StepBrightness
  reach: library only
  inputs: all
  theme: set-theory
