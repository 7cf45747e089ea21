zero-delta-becomes-one:
  title: GrothendieckDelta.FromIcVs reports distance 1 between equal interval-class vectors
  cause: A difference of zero is replaced by +1 in interval class 1, so a chord is one step from itself
    and from every chord with its vector.
  severity: wrong answer
  file: Common/GA.Domain.Services/Atonal/Grothendieck/GrothendieckDelta.cs
  symbol: FromIcVs
  issue: 776
  reach: chat
  through: GrothendieckDeltaSkill and ChordSubstitutionSkill
  inputs: occasional
  aside: deliberate
  theme: set-theory

delta-arrow-garbled:
  title: GrothendieckDelta.Explain prints three stray characters for an arrow
  cause: The source file was saved with its UTF-8 bytes read as Windows-1252.
  severity: spelling
  file: Common/GA.Domain.Services/Atonal/Grothendieck/GrothendieckDelta.cs
  symbol: Explain
  issue: 802
  reach: chat
  through: GrothendieckDeltaSkill
  inputs: occasional
