flat-five-as-power-chord:
  title: AutoTaggingService tags Cm7b5 as a power chord
  cause: Any name that ends in 5 is taken for one.
  severity: wrong answer
  file: Common/GA.Business.ML/Musical/Enrichment/AutoTaggingService.cs
  symbol: isPowerChord
  reach: library only
  inputs: occasional
  theme: part-of-name
