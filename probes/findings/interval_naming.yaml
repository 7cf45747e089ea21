double-quality-not-in-words:
  title: Doubly augmented and doubly diminished intervals are left as AA and dd in words
  cause: The table of long names stops at the five single qualities.
  severity: spelling
  file: Common/GA.Business.ML/Agents/IntervalNaming.cs
  symbol: QualityLongName
  issue: 767
  reach: chat
  through: IntervalSkill
  inputs: rare
  theme: intervals
