specialized-tunings-fallback-drop-d:
  title: SpecializedTuningsService serves a drop D whose pitch classes are D G C G B E
  cause: Its file cannot be read, and the one built-in entry has two wrong numbers.
  severity: wrong answer
  file: Common/GA.Business.Config/Configuration/SpecializedTuningsConfigLoader.cs
  symbol: LoadConfiguration
  reach: library only
  inputs: everyday
  theme: typed-data
