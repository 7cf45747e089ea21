harmony-file-polychord-count:
  title: AdvancedHarmony.yaml says that two triads hold all twelve pitch classes
  cause: Two triads have six notes at most.
  severity: docs
  file: Common/GA.Business.Config/AdvancedHarmony.yaml
  symbol: Triad over Triad
  reach: unused
  inputs: rare
  theme: typed-data
