naming-query-invents-bass:
  title: chordBestName names a G major triad G/D when no bass is given
  cause: Without a bass it takes the lowest pitch-class number, counted from C, instead of the root.
  severity: wrong answer
  file: Apps/ga-server/GaApi/GraphQL/Queries/ChordNamingQuery.cs
  symbol: ChordBestName
  reach: API
  inputs: everyday
  theme: slips
