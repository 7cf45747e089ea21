function-parse-matches-part:
  title: HarmonicFunctionAnalyzer.Parse reads Supertonic as Tonic, and Submediant as Mediant
  cause: It looks for each name anywhere in the text, and tries the shorter name first.
  severity: wrong answer
  file: Common/GA.Domain.Services/Tonal/HarmonicFunctionAnalyzer.cs
  symbol: Parse
  reach: library only
  inputs: everyday
  theme: part-of-name
