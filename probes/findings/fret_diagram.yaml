diagram-extra-strings-dropped:
  title: The fret span of a seven-string diagram is that of its first six strings
  cause: The pattern finds six positions inside a longer diagram, which is then answered and not refused.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/FretDiagram.cs
  symbol: DashDiagramRegex
  reach: chat
  through: FretSpanSkill
  inputs: rare
  theme: request-ignored
