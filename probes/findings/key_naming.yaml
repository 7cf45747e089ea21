relative-key-by-sound:
  title: The relative of B major is given as Ab minor
  cause: The relative is the first key with the same pitch classes, and the flat keys come first. Keys
    with five sharps or more get the relative of their enharmonic twin.
  severity: spelling
  file: Common/GA.Business.ML/Agents/KeyNaming.cs
  symbol: RelativeKeyName
  issue: 769
  reach: chat
  through: ScaleInfoSkill
  inputs: occasional
  theme: twelve-names
  change: spell-by-degree
