caged-filter-misses-tag:
  title: The CAGED search filter matches no tag that the analyzer writes
  cause: The filter looks for `CAGED-E` or `E shape`, and the tag is `e-shape`.
  severity: wrong answer
  file: Common/GA.Business.ML/Search/VoicingFilterEngine.cs
  symbol: hasCaged
  reach: library only
  inputs: everyday
  theme: slips
  change: voicing-analyzer
