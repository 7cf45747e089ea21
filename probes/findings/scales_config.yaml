scale-alias-hides-name:
  title: ga_scale_by_name returns the whole-tone scale for Augmented, which has its own entry
  cause: Names and alternate names share one index in which the first wins, and the whole-tone scale comes
    first with the alternate name Augmented.
  severity: wrong answer
  file: Common/GA.Business.Config/ScalesConfig.fs
  symbol: buildIndices
  reach: MCP
  through: ga_scale_by_name
  inputs: rare
  theme: typed-data
